import { add, divide, GOLDEN_ANGLE, lerp, spread, TURN } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { drawPendant } from '../../../../visual/facade/garden/pendant.ts';
import { drawIcicles } from '../../../../visual/facade/garden/trimmings.ts';
import { tube } from '../../../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { drawLattice } from './lattice.ts';
import { drawCap, drawLining, type Trumpet, trumpetOf } from './trumpet.ts';

const JOINTS = [0, 0.1, 0.24, 0.4, 0.52, 0.62, 0.71, 0.79, 0.86, 0.93, 1];
const FOOT = 0.55;
/** A narrower crown has no room for a garden. */
const PLANTED_RADIUS = 3;

const depthAt = (up: number): number => lerp(0.08, 0.24, up);

/** Icicles on the lip, and bulbs on cords behind it. */
function hangFringe(b: MeshBuilder, at: Trumpet, count: number): void {
  for (const [i, turn] of spread(count, 0, TURN).entries()) {
    const [x, y, z] = at(turn, 1);
    b.at({ x, y, z, yaw: turn }, () => drawIcicles(b, 1));
    if (i % 2 === 0) continue;
    const hook = at(turn, b.random.range(0.85, 0.97));
    const bulb = add(hook, [0, -b.random.range(0.5, 1.6), 0]);
    drawPendant(b.paint('shown', 'bronze'), bulb, hook[1], { radius: 0.06, sides: 5, halo: [0.5, 1.8] });
  }
}

/** A tree of larch ribs, lit from within, that carries shrubs and snow. Its crown is highest toward +z. */
export const makeParasol = defineProp(
  'parasol',
  { height: length(7, 4, 12), radius: length(3.2, 2, 6) },
  (b, { height, radius }) => {
    const at = trumpetOf(radius, height, FOOT);
    const ribs = Math.round(radius * 3.8);
    drawLattice(b.paint('litTimber', 'larch'), at, { ribs, joints: JOINTS, thickness: 0.055, depthAt });
    drawLining(b, at, (up) => depthAt(up) * 0.85, 0.6);
    const lip = divide(36, 0, TURN).map((turn) => at(turn, 1, 0.1));
    tube(b.paint('glulam', 'oak'), lip, 0.11);
    b.at({ y: 0.1 }, () => drawCap(b, at, 1, 36));
    hangFringe(b, at, Math.round(radius * 5));
    for (const [i, out] of spread(radius > PLANTED_RADIUS ? ribs : 0, 0.5, 0.9).entries()) {
      const [x, y, z] = at(i * GOLDEN_ANGLE, 1);
      drawFoliage(b, [x * out, lerp(height, y, out) + 0.7, z * out], 0.45, 8, 'leaf', 0.8);
    }
    for (const yaw of spread(4, 0, TURN))
      b.at({ yaw }, () => {
        steadyLight(b, [0, height * 0.6, 1.5], 'lantern', 16);
        steadyLight(b, [0, 0.7, 0.9], 'sodium', 14);
      });
    solidPost(b, FOOT, height);
    // The camera keeps out of the crown.
    for (const up of [0.75, 0.9]) {
      const [reach, bottom] = at(Math.PI / 2, up);
      b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: reach, bottom, height: height + 0.6 }] });
    }
  },
);
