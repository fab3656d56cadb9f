import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { drum, lump, rod } from '../../../visual/geometry/curved.ts';
import { emit, solidBox, solidPost, sound } from '../../../visual/geometry/declare.ts';
import { face } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { wrapMoulding } from '../../../visual/geometry/moulding.ts';
import type { SurfaceName } from '../../../visual/materials/surfaces.ts';
import type { Tint } from '../../../visual/palette.ts';
import { points } from '../plan.ts';
import { drawPanel } from './joinery.ts';
import { shine } from './lights.ts';
import { bend, block, board, boss, extrudeAcross, slab, turn } from './shapes.ts';

/** Burning logs on andirons, in a sooty recess that stands against a wall. */
function drawFirebox(b: MeshBuilder, width: number, height: number, intensity: number): void {
  block(b.paint('brick', 'sootBrick', 0.3), [width, height, 0.06], [0, 0, 0.03]);
  b.at({ y: 0.05, z: 0.27 }, () => {
    for (const x of spread(9, -width * 0.3, width * 0.3))
      lump(b.paint('glow', 'ember', b.random.range(0.1, 0.7)), [0.06, 0.03, 0.06], [x, 0.01, b.random.jitter(0.1)], 5);
    for (const [i, z] of [-0.08, 0.08, 0].entries()) {
      const y = i < 2 ? 0.12 : 0.2;
      b.at({ y, z, yaw: b.random.jitter(0.25), roll: QUARTER_TURN + b.random.jitter(0.12) }, () =>
        drum(b.paint('bark', 'coal', 1.6), 0.05, -width * 0.26, width * 0.26, 6),
      );
    }
    for (const side of SIDES)
      b.at({ x: side * width * 0.2, z: 0.17 }, () => {
        turn(b.paint('iron'), '0.04 0, 0.012 0.06, 0.012 0.24, 0.03 0.27, 0 0.3', 6);
        rod(b, [0, 0.07, 0], [0, 0.07, -0.35], 0.012);
      });
    for (const x of [-0.13, 0, 0.13]) emit(b, 'flame', [x * width, 0.1, 0.03], height * (x ? 0.32 : 0.45), 'ember');
    emit(b, 'halo', [0, 0.3, 0.1], 0.9, 'hearth', 0.7);
    shine(b, [0, 0.45, 0.4], 'hearth', intensity, true);
    sound(b, 'fire');
  });
}

/** A great hooded fireplace on corbels, with a pot on its chain. */
export function drawHoodedHearth(b: MeshBuilder, ceiling: number): void {
  const [half, lintel, depth] = [0.95, 1.5, 0.62];
  block(b.paint('flagstones', 'stone'), [2.1, 0.05, 0.8], [0, 0, 0.4]);
  for (const side of SIDES) {
    const x = side * (half - 0.11);
    const jamb = '0 0, 0.42 0, 0.42 0.16, 0.34 0.22, 0.34 1.05, 0.42 1.2, 0.56 1.3, 0.6 1.5, 0 1.5';
    extrudeAcross(b.paint('stoneLight', 'sandstone'), jamb, x - 0.11, x + 0.11);
  }
  board(b.paint('wood', 'darkOak'), [2 * half + 0.1, 0.24, depth], [0, lintel, depth / 2]);
  board(b, [2 * half + 0.22, 0.04, depth + 0.1], [0, lintel + 0.24, depth / 2 + 0.05]);
  const [low, front] = [lintel + 0.28, depth - 0.12];
  b.paint('stoneLight', 'sandstone');
  face(
    b,
    [
      [-half, low, front],
      [half, low, front],
      [0.6, ceiling, 0.2],
      [-0.6, ceiling, 0.2],
    ],
    [0.6, 0.6, 1, 1],
  );
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () =>
      face(b, [
        [half, low, front],
        [half, low, 0],
        [0.6, ceiling, 0],
        [0.6, ceiling, 0.2],
      ]),
    );
  drawFirebox(b, 1.5, lintel, 4.5);
  b.at({ x: 0.12, y: 0.68, z: 0.33 }, () => {
    turn(b.paint('iron', 'soot', 2), '0 0, 0.13 0.03, 0.18 0.13, 0.14 0.24, 0.16 0.27, 0.13 0.26, 0 0.2');
    bend(b, '-0.15 0.26 0, -0.1 0.4 0, 0.1 0.4 0, 0.15 0.26 0', 0.007, 3);
    rod(b, [0, 0.41, 0], [0, 0.85, 0], 0.01);
  });
  solidBox(b, [2 * half + 0.1, ceiling, depth + 0.1], [0, ceiling / 2, depth / 2]);
}

/** The depth of a chimney breast. */
export const BREAST = 0.3;

/** A mantelpiece on scrolled jambs, whose shelf is at `height`. The caller raises the breast above it. */
export function drawMantel(b: MeshBuilder, surface: SurfaceName, color: Tint, width: number, height: number): void {
  const [half, lintel] = [width / 2, height - 0.3];
  drawFirebox(b, width - 0.4, lintel, 1.8);
  b.paint(surface, color);
  b.at({ z: 0.38 }, () => slab(b, [width + 0.1, 0.04, 0.76], 0.04));
  for (const side of SIDES) {
    const x = side * (half - 0.11);
    block(b, [0.22, lintel, 0.4], [x, 0, 0.2]);
    block(b, [0.26, 0.16, 0.5], [x, 0, 0.25]);
    const scroll = `0.4 0.16, 0.47 0.16, 0.43 0.3, 0.45 ${lintel - 0.25}, 0.52 ${lintel - 0.08}, 0.5 ${lintel}, 0.4 ${lintel}`;
    extrudeAcross(b, scroll, x - 0.07, x + 0.07);
    block(b, [0.2, 0.22, 0.5], [x, lintel, 0.25]);
    boss(b, [x, lintel + 0.11, 0.5], '0.07 0, 0.055 0.02, 0.025 0.01, 0 0.03', 8);
  }
  block(b, [width, 0.22, 0.44], [0, lintel, 0.22]);
  drawPanel(b, width - 0.5, 0.19, 0, lintel + 0.11, 0.44);
  b.at({ y: height }, () => wrapMoulding(b, points('0 -0.1, 0.03 -0.08, 0.04 -0.05, 0.08 -0.04, 0.08 0'), width, 0.48));
  block(b, [width + 0.15, 0.02, 0.555], [0, height - 0.019, 0.278]);
  solidBox(b, [width + 0.1, 3, 0.56], [0, 1.5, 0.28]);
}

/** A cast-iron stove on the origin, whose pipe climbs to the ceiling. */
export function drawStove(b: MeshBuilder, ceiling: number): void {
  b.paint('enamel', 'coal', 1.5);
  for (const yaw of [0.8, 2.4, 3.9, 5.5])
    b.at({ yaw }, () => bend(b, '0 0.24 0.2, 0 0.14 0.3, 0 0.04 0.28, 0 0 0.33', 0.025));
  const belly = '0 0.2, 0.29 0.2, 0.29 0.26, 0.23 0.29, 0.22 0.38, 0.3 0.55, 0.31 0.68, 0.35 0.69, 0.35 0.73, 0.3 0.74';
  turn(
    b,
    `${belly}, 0.22 1.02, 0.28 1.05, 0.28 1.09, 0.08 1.1, 0.075 1.6, 0.09 1.61, 0.075 1.65, 0.075 ${ceiling}`,
    14,
  );
  block(b, [0.26, 0.24, 0.1], [0, 0.42, 0.27]);
  for (const x of spread(5, -0.11, 0.11)) block(b.paint('glow', 'ember', 1.3), [0.022, 0.15, 0.01], [x, 0.465, 0.32]);
  b.at({ x: 0.15, y: 1.09, z: 0.1 }, () => {
    turn(b.paint('gilding', 'copper', 0.8), '0.08 0, 0.09 0.06, 0.05 0.13, 0 0.15');
    bend(b, '0 0.04 0.08, 0 0.08 0.13, 0 0.14 0.15', [0.016, 0.008]);
    bend(b, '0 0.12 -0.06, 0 0.22 -0.04, 0 0.22 0.04, 0 0.12 0.06', 0.005, 3);
  });
  emit(b, 'halo', [0, 0.54, 0.36], 0.5, 'hearth');
  shine(b, [0, 0.5, 0.6], 'hearth', 1.6, true);
  sound(b, 'fire');
  solidPost(b, 0.36, ceiling);
}
