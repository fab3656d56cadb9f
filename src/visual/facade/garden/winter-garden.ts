import type { Vec3 } from '../../../core/math.ts';
import { drawPalm } from '../../decor/plants/palm.ts';
import { drawFoliage } from '../../decor/plants/plants.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { rod, sheet } from '../../geometry/curved.ts';
import { steadyLight } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Tint } from '../../palette.ts';
import { drawGlazing } from '../elements/windows.ts';
import { drawPendant } from './pendant.ts';
import { alongEdge, type Edge, someHome } from './trimmings.ts';

/** How a winter garden is lit: its rooms, its lamps, and how much its glass has misted. */
interface Air {
  /** Default: any home's. */
  light?: Tint;
  brightness: number;
  lamps: number;
  mist: number;
  palms?: boolean;
}

const WARM: Air = { brightness: 1.1, lamps: 7, mist: 0.04 };

/** A small tree in leaf, on the origin. */
function drawIndoorTree(b: MeshBuilder, height: number): void {
  const crown: Vec3 = [b.random.jitter(0.15), height, 0];
  rod(b.paint('shown', 'wood'), [0, 0, 0], crown, 0.025, 3);
  for (const drop of [0, 0.55])
    drawFoliage(
      b,
      [crown[0] + b.random.jitter(0.2), height - drop, 0],
      0.3,
      7,
      b.random.pick(['lawn', 'boxwood']),
      0.55,
    );
}

/** Clear glass along an edge, with trees and lamps between it and the rooms. */
export function drawWinterGarden(b: MeshBuilder, edge: Edge, height: number, air: Air = WARM): void {
  const room = { x: 0, y: 0, width: edge[edge.length - 1][0] - edge[0][0], height, rise: 0, reveal: -0.03 };
  const home = someHome(b, true);
  drawGlazing(b, room, { ...home, room: 'den', brightness: air.brightness, light: air.light ?? home.light });
  alongEdge(b, edge, (width) => {
    // Its top holds the sky.
    b.paint('pane', 'fluorescent');
    sheet(b, 1, 1, (u, v) => [(u - 0.5) * width, v * height, 0], {
      dress: (u, v) => b.set({ grime: v * (air.mist + u * 0.12) }),
    });
    box(b.paint('enamel', 'charcoal'), [0.03, height, 0.04], [width / 2, height / 2, 0], OPEN_ENDED);
  });
  for (const [i, [x, z]] of edge.slice(1, -1).entries()) {
    if (i % 2)
      b.at({ x, z: z / 2 }, () =>
        air.palms
          ? drawPalm(b, height * b.random.range(0.5, 0.75), 0.85, 8)
          : drawIndoorTree(b, height * b.random.range(0.45, 0.72)),
      );
    else {
      const bulb: Vec3 = [x, height * b.random.range(0.55, 0.8), z * 0.6];
      drawPendant(b.paint('matte', 'charcoal'), bulb, height, { radius: 0.09 });
      steadyLight(b, [x, height * 0.6, z * 0.6], 'opal', air.lamps);
    }
  }
}
