import { divide, lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawHedge } from '../../../visual/decor/plants/hedge.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';
import { drawClippedPanel, drawCutOutPanel } from './box-scrolls.ts';

const SOIL = 0.06;
/** From the outer edge to the sand: a hedge, and the tulips inside it. */
const BORDER = 0.5;
/** About the side of one panel of the design, in metres. */
const PANEL = 1.7;
const MOST_SPRIGS = 1000;
const MOST_CLIPPED_PANELS = 16;
const SPRIGS_PER_SQUARE_METRE = 14;
const TULIPS_PER_METRE = 14;
const TULIPS = ['madder', 'vermilion', 'white', 'weld', 'white'] as const;

function drawTulip(b: MeshBuilder, color: Tint): void {
  const tall = b.random.range(0.3, 0.46);
  const corner = (point: Vec3, shade: number): number =>
    b.set({ shade, sway: point[1] * 0.03 }).vertex(point, [0, 1, 0.4], 0, 0);
  b.paint('petal', 'leaf');
  b.triangle(corner([-0.012, 0, 0], 0.3), corner([0.012, 0, 0], 0.3), corner([0, tall + 0.04, 0], 1.2));
  b.triangle(corner([-0.04, 0.04, 0], 0.3), corner([0.03, 0.02, 0.04], 0.3), corner([0.09, tall * 0.8, 0.06], 1.3));
  b.paint('petal', color);
  for (const yaw of [0, QUARTER_TURN])
    b.at({ y: tall, yaw }, () => {
      const [foot, left, right] = [
        corner([0, -0.02, 0], 0.5),
        corner([-0.036, 0.02, 0], 1),
        corner([0.036, 0.02, 0], 1),
      ];
      b.triangle(foot, right, left);
      b.quad(left, right, corner([0.024, 0.08, 0], 1.5), corner([-0.024, 0.08, 0], 1.5));
    });
}

/** A strip of tulips between two points, in drifts of one colour. */
function plantTulips(b: MeshBuilder, [fromX, fromZ]: Vec2, [toX, toZ]: Vec2): void {
  let color: Tint = b.random.pick(TULIPS);
  for (const along of spread(Math.round(Math.hypot(toX - fromX, toZ - fromZ) * TULIPS_PER_METRE), 0, 1)) {
    if (b.random.chance(0.15)) color = b.random.pick(TULIPS);
    const [x, z] = [lerp(fromX, toX, along) + b.random.jitter(0.11), lerp(fromZ, toZ, along) + b.random.jitter(0.11)];
    b.at({ x, y: SOIL, z, yaw: b.random.range(0, TURN), roll: b.random.jitter(0.15) }, () => drawTulip(b, color));
  }
}

/** Each panel mirrors its neighbours. */
function embroider(b: MeshBuilder, width: number, span: number): void {
  const [across, along] = [width, span].map((side) => 2 * Math.max(1, Math.round(side / PANEL / 2)));
  const sprigs = Math.round(Math.min(width * span * SPRIGS_PER_SQUARE_METRE, MOST_SPRIGS) / (across * along));
  const clipped = across * along <= MOST_CLIPPED_PANELS;
  for (const [row, z] of spread(along, -span / 2, span / 2).entries())
    for (const [column, x] of spread(across, -width / 2, width / 2).entries())
      b.at({ x, y: SOIL + 0.01, z, scale: [column % 2 ? 1 : -1, 1, row % 2 ? 1 : -1] }, () =>
        b.at({ pitch: -QUARTER_TURN }, () =>
          clipped
            ? drawClippedPanel(b, width / across, span / along)
            : drawCutOutPanel(b, width / across, span / along, sprigs),
        ),
      );
}

/** A bed of box scrolls on pale sand, inside a low hedge and a border of tulips. It runs along z. */
export const makeParterre = defineProp(
  'parterre',
  { width: length(3, 2, 10), length: length(6, 3, 30) },
  (b, { width, length: span }) => {
    const slab = (inset: number, top: number): void =>
      box(b, [width - 2 * inset, 0.1, span - 2 * inset], [0, top - 0.05, 0], { omit: ['bottom'], upright: true });
    b.paint('gravel', 'mud', 0.6);
    slab(0.1, SOIL - 0.01);
    b.paint('gravel', 'sandstone', 1.5);
    slab(BORDER, SOIL);
    embroider(b, width - 2 * BORDER - 0.08, span - 2 * BORDER - 0.08);
    const [x, z] = [width / 2 - 0.11, span / 2 - 0.11];
    for (const side of SIDES) {
      drawHedge(
        b,
        divide(Math.ceil(span), -z, z).map((along) => [side * x, along]),
        0.22,
        0.26,
      );
      drawHedge(
        b,
        divide(3, -x, x).map((across) => [across, side * z]),
        0.22,
        0.26,
      );
      plantTulips(b, [side * (x - 0.24), 0.24 - z], [side * (x - 0.24), z - 0.24]);
      plantTulips(b, [0.4 - x, side * (z - 0.24)], [x - 0.4, side * (z - 0.24)]);
    }
    solidBox(b, [width, 0.4, span]);
  },
);
