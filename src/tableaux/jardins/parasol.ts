import { add, divide, lerp, spread, TURN, type Vec2 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawFarFir } from '../../visual/decor/firs.ts';
import { drawFoliage } from '../../visual/decor/plants.ts';
import { drawPendant } from '../../visual/facade/garden/pendant.ts';
import { drawIcicles, paintCover } from '../../visual/facade/garden/trimmings.ts';
import { sheet, tube } from '../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { drawLattice, type Trumpet, trumpetOf, washAt } from './trumpet.ts';

const JOINTS = [0, 0.1, 0.24, 0.4, 0.52, 0.62, 0.71, 0.79, 0.86, 0.93, 1];
const FOOT = 0.55;
const CAP: Vec2[] = [
  [1, 0.05],
  [1.035, 0.12],
  [1.03, 0.27],
  [0.96, 0.4],
  [0.6, 0.5],
  [0.01, 0.5],
];

function drawCap(b: MeshBuilder, at: Trumpet, height: number, size: number, sides: number): void {
  const seed = b.random.integer(0, 99);
  sheet(paintCover(b), sides, CAP.length - 1, (u, v) => {
    const [out, lift] = CAP[Math.round(v * (CAP.length - 1))];
    const [x, y, z] = at(u * TURN, 1);
    return [x * out, lerp(height, y, out) + lift * size * lerp(0.5, 1.5, noise(u, 0, sides >> 1, 1, seed)), z * out];
  });
}

function drawSkin(b: MeshBuilder, at: Trumpet, insetAt: (up: number) => number, sides: number, gain: number): void {
  const upAt = (v: number): number => v ** 0.7;
  sheet(b.paint('lamp'), sides, 9, (u, v) => at(u * TURN, upAt(v), insetAt(upAt(v))), {
    dress: (_, v) => {
      const light = washAt(upAt(v));
      b.paint('lamp', light > 1.5 ? 'candle' : light > 0.5 ? 'lantern' : 'sodium', light * gain);
    },
  });
}

export const makeParasol = defineProp(
  'parasol',
  { height: length(7, 4, 12), radius: length(3.2, 2, 6) },
  (b, { height, radius }) => {
    const at = trumpetOf(radius, height, FOOT);
    const depthAt = (up: number): number => lerp(0.08, 0.24, up);
    drawLattice(b.paint('litTimber', 'larch'), at, {
      ribs: Math.round(radius * 3.8),
      joints: JOINTS,
      thickness: 0.055,
      depthAt,
    });
    drawSkin(b, at, (up) => depthAt(up) * 0.85, 18, 0.6);
    const lip = divide(36, 0, TURN).map((turn) => at(turn, 1, 0.1));
    tube(b.paint('glulam', 'oak'), lip, 0.11, 4);
    b.at({ y: 0.1 }, () => drawCap(b, at, height, 1, 36));
    for (const [i, turn] of spread(Math.round(radius * 5), 0, TURN).entries()) {
      const [x, y, z] = at(turn, 1);
      b.at({ x, y, z, yaw: turn }, () => drawIcicles(b, 1));
      const ceiling = at(turn, b.random.range(0.85, 0.97));
      if (i % 2)
        drawPendant(b.paint('shown', 'bronze'), add(ceiling, [0, -b.random.range(0.5, 1.6), 0]), ceiling[1], {
          radius: 0.06,
          sides: 5,
          halo: [0.5, 1.8],
        });
    }
    for (const turn of spread(4, 0, TURN)) {
      steadyLight(b, [Math.sin(turn) * 1.5, height * 0.6, Math.cos(turn) * 1.5], 'lantern', 16);
      steadyLight(b, [Math.sin(turn) * 0.9, 0.7, Math.cos(turn) * 0.9], 'sodium', 14);
    }
    for (const [i, out] of spread(Math.round(radius * 4), 0.55, 0.98).entries()) {
      const [x, y, z] = at(i * 2.4, 1);
      if (radius > 3)
        b.at({ x: x * out, y: y + 0.4, z: z * out }, () => drawFoliage(b, [0, 0.15, 0], 0.45, 8, 'leaf', 0.8));
    }
    solidPost(b, FOOT, height);
  },
);

export const makeTreeTower = defineProp(
  'treeTower',
  { height: length(26, 12, 90), radius: length(10, 5, 40) },
  (b, { height, radius }) => {
    const at = trumpetOf(radius, height, radius * 0.3);
    drawLattice(b.paint('litTimber', 'oak'), at, {
      ribs: 14,
      joints: JOINTS.filter((_, i) => i % 2 === 0 || i > 4),
      thickness: radius * 0.022,
    });
    drawSkin(b, at, () => radius * 0.02, 12, 1.1);
    for (const [floor, out] of [1, 0.8, 0.55].entries())
      b.at({ y: floor * 1.8, scale: [out, 1, out] }, () => {
        drawCap(b, at, height, 1.5, 16);
        if (floor)
          sheet(b.paint('farFloors', 'white', 3), 16, 1, (u, v) => add(at(u * TURN, 0.99), [0, (v - 1) * 1.2, 0]));
      });
    for (const [i, out] of spread(12, 0.3, 0.95).entries()) {
      const [x, y, z] = at(i * 2.4, 1);
      b.at({ x: x * out, y: lerp(height, y, out) + (out < 0.55 ? 4 : out < 0.8 ? 2 : 0.4), z: z * out }, () =>
        drawFarFir(b, b.random.range(2, 3), 2),
      );
    }
  },
);
