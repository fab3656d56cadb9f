import { QUARTER_TURN, SIDES, spread, TURN } from '../../../core/math.ts';
import { drawFoliage } from '../../../visual/decor/plants.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { drum, lump, rod, sheet } from '../../../visual/geometry/curved.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';
import { card, face } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';
import { bend, block, turn } from './shapes.ts';

export const BINDINGS: readonly Tint[] = ['hide', 'blood', 'hide', 'forest', 'navy', 'russet', 'burlap'];
export const JACKETS: readonly Tint[] = ['cream', 'vermilion', 'turquoise', 'charcoal', 'mustard', 'white', 'woad'];

/** Books along x, in sets of one binding, with a gap here and there. */
export function drawBooks(b: MeshBuilder, width: number, colors = BINDINGS): void {
  for (let x = -width / 2; x < width / 2 - 0.08; x += b.random.chance(0.25) ? 0.07 : 0) {
    const [color, height, thick] = [b.random.pick(colors), b.random.range(0.19, 0.3), b.random.range(0.03, 0.06)];
    for (let left = b.random.integer(1, 4); left > 0 && x + thick < width / 2; left--, x += thick) {
      const z = b.random.jitter(0.012);
      box(b.paint('leather', color, 1.3), [thick - 0.004, height, 0.18], [x + thick / 2, height / 2, z], {
        omit: ['back', 'bottom'],
      });
      b.paint('gilding', 'gold', 0.6);
      for (const y of [0.2, 0.75])
        b.at({ x: x + thick / 2, y: y * height, z: z + 0.091 }, () => card(b, thick * 0.8, y * 0.03));
    }
  }
}

export function drawBookPile(b: MeshBuilder, count: number, colors = BINDINGS): void {
  for (let i = 0; i < count; i++)
    b.at({ y: i * 0.05, yaw: b.random.jitter(0.4), scale: [1 - i * 0.06, 1, 1 - i * 0.06] }, () => {
      b.paint('leather', b.random.pick(colors), 1.3);
      for (const y of [0, 0.042]) block(b, [0.22, 0.008, 0.3], [0, y, 0]);
      block(b, [0.008, 0.04, 0.3], [-0.106, 0.005, 0]);
      block(b.paint('matte', 'cream'), [0.2, 0.036, 0.28], [0, 0.007, 0]);
    });
}

/** Loose sheets, and an inkwell with its quill. */
export function drawPapers(b: MeshBuilder): void {
  for (let i = 0; i < 3; i++)
    b.at({ x: b.random.jitter(0.08), y: 0.002 * (i + 1), yaw: b.random.jitter(0.7), pitch: -QUARTER_TURN }, () =>
      card(b.paint('matte', 'cream', 0.8 + i * 0.1), 0.2, 0.28),
    );
  b.at({ x: 0.2, z: -0.12 }, () => {
    turn(b.paint('glazed', 'charcoal'), '0.035 0, 0.04 0.03, 0.018 0.05, 0.02 0.06, 0 0.055', 8);
    bend(b.paint('matte', 'white'), '0 0.04 0, 0.04 0.16 0, 0.11 0.26 0', [0.003, 0.014], 3);
  });
}

const VESSELS = {
  jug: '0.05 0, 0.085 0.09, 0.07 0.16, 0.04 0.21, 0.05 0.26, 0 0.22',
  jar: '0.055 0, 0.07 0.03, 0.055 0.1, 0.07 0.17, 0.045 0.2, 0 0.22',
  bottle: '0.04 0, 0.042 0.16, 0.014 0.22, 0.016 0.29, 0 0.29',
  bowl: '0.05 0, 0.11 0.04, 0.13 0.08, 0.1 0.05, 0 0.02',
  cup: '0.03 0, 0.04 0.09, 0.033 0.085, 0 0.03',
  vase: '0.05 0, 0.045 0.03, 0.11 0.2, 0.1 0.27, 0.04 0.33, 0.06 0.39, 0 0.35',
};
type Vessel = keyof typeof VESSELS;

export function drawVessel(b: MeshBuilder, kind: Vessel, color: Tint, x = 0, z = 0): void {
  b.at({ x, z, yaw: b.random.jitter(0.7) }, () => {
    turn(b.paint('glazed', color), VESSELS[kind]);
    if (kind === 'jug') bend(b, '0.04 0.22 0, 0.11 0.21 0, 0.12 0.15 0, 0.08 0.1 0', 0.01, 4);
  });
}

/** A row of odd crockery along x. */
export function drawCrockery(b: MeshBuilder, width: number, colors: readonly Tint[]): void {
  for (const x of spread(Math.floor(width / 0.24), -width / 2, width / 2))
    drawVessel(b, b.random.pick(['jug', 'jar', 'jar', 'bottle', 'bowl', 'cup']), b.random.pick(colors), x);
}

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

/** A curtain that hangs from the origin toward +x, gathered by a tie near its edge at x = 0. */
export function drawCurtain(b: MeshBuilder, width: number, height: number, color: Tint, tied = true): void {
  const spreadAt = (v: number): number =>
    tied ? 0.42 + (v > 0.36 ? 0.58 * Math.sin((v - 0.36) * 2.45) : (0.36 - v) * 0.4) : 1;
  const fold = (u: number): number => Math.sin(u * 5 * TURN);
  sheet(b.paint('sacking', color), 30, 10, (u, v) => [u * width * spreadAt(v), (v - 1) * height, fold(u) * 0.04], {
    dress: (u) => Object.assign(b, { shade: 1 + fold(u) * 0.3 }),
  });
  if (tied) lump(b.paint('gilding', 'gold', 0.6), [width * 0.25, 0.02, 0.07], [width * 0.21, -0.64 * height, 0], 8);
}
