import { SIDES, spread, TURN } from '../../../core/math.ts';
import { drawFoliage } from '../../../visual/decor/plants/plants.ts';
import { drum, lump, rod } from '../../../visual/geometry/curved.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';
import { card, face } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';
import { drawVessel } from './clutter.ts';
import { bend, turn } from './shapes.ts';

export function drawBouquet(b: MeshBuilder, vase: Tint, blooms: Tint): void {
  drawVessel(b, 'vase', vase);
  drawFoliage(b, [0, 0.5, 0], 0.12, 7, 'leaf', 0.3);
  for (const [i, yaw] of spread(13, 0, 5 * TURN).entries())
    b.at({ y: 0.34, yaw, pitch: 0.1 + i * 0.06 }, () => {
      rod(b.paint('matte', 'leaf'), [0, 0, 0], [0, 0.3, 0], 0.003, 3);
      lump(b.paint('matte', blooms, b.random.range(0.8, 1.5)), [0.04, 0.028, 0.04], [0, 0.31, 0], 6);
    });
}

/** A palm in a glazed pot, with arching fronds of separate leaflets. */
export function drawPalm(b: MeshBuilder, pot: Tint, height = 1.5): void {
  turn(b.paint('glazed', pot), '0.16 0, 0.13 0.05, 0.24 0.25, 0.22 0.4, 0.25 0.44, 0.2 0.43, 0 0.38', 12);
  for (const [i, yaw] of spread(11, 0, 4 * TURN).entries()) {
    const [reach, tall] = [0.2 + i * 0.035, height * (1 - i * 0.055)];
    const at = (t: number, x = 0, droop = 0) =>
      [x, 0.4 + tall * Math.sin(t * 1.9) - droop, reach * t ** 2.2 + Math.abs(x) * 0.3] as const;
    b.at({ yaw }, () => {
      bend(b.paint('matte', 'leaf'), [0, 0.3, 0.6, 0.8, 1].map((t) => at(t).join(' ')).join(), [0.008, 0.003], 3);
      b.paint('cloth', 'leaf', b.random.range(0.8, 1.4));
      for (const t of spread(14, 0.35, 1))
        for (const side of SIDES) face(b, [at(t - 0.022), at(t + 0.03, side * (0.26 - t * 0.13), 0.07), at(t + 0.022)]);
    });
  }
  solidPost(b, 0.27, 0.9);
}

/** A bunch of herbs that dries head down under the origin. */
export function drawHerbs(b: MeshBuilder, color: Tint): void {
  const drop = b.random.range(0.1, 0.22);
  drum(b.paint('sacking'), 0.006, -drop, 0, 3);
  b.paint('grass', color, 1.5);
  for (const yaw of spread(3, 0, TURN / 2)) b.at({ y: -drop - 0.17, yaw, roll: TURN / 2 }, () => card(b, 0.26, 0.4));
}
