import { QUARTER_TURN, spread } from '../../../core/math.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { card } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';
import { bend, block, turn } from './shapes.ts';

const BINDINGS: readonly Tint[] = ['hide', 'blood', 'hide', 'forest', 'navy', 'russet', 'burlap'];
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
