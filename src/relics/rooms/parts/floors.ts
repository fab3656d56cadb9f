import { QUARTER_TURN, spread, type Vec2 } from '../../../core/math.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { plate, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../visual/geometry/outlines.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';
import { HALF, THICKNESS } from '../plan.ts';
import { drawLevel } from '../shell.ts';

/** A floor runs on under the walls. */
const REACH = HALF + THICKNESS / 2;
const JOINT = 0.004;
const TOP_ONLY = { omit: ['bottom', 'left', 'right', 'front', 'back'] } as const;

/** One tile or strip, with its own tone. */
const lay = (b: MeshBuilder, [width, depth]: Vec2): void =>
  box(b, [width - JOINT, 0.01, depth - JOINT], [0, -0.005, 0], TOP_ONLY);

/** The same paint, darker: black joints would break into dashes. */
function drawJoints(b: MeshBuilder): void {
  b.shade *= 0.4;
  drawLevel(b, -0.002);
}

/** Square tiles laid on the diagonal. `paint` chooses each from its column and its row. */
export function drawTiles(b: MeshBuilder, side: number, paint: (column: number, row: number) => unknown): void {
  const most = Math.ceil((REACH * Math.SQRT2) / side);
  for (let column = -most; column <= most; column++)
    for (let row = -most; row <= most; row++) {
      const [x, z] = [column + row, row - column].map((steps) => (steps * side) / Math.SQRT2);
      if (Math.max(Math.abs(x), Math.abs(z)) > REACH + side / 2) continue;
      paint(column, row);
      b.at({ x, z, yaw: QUARTER_TURN / 2 }, () => lay(b, [side, side]));
    }
  drawJoints(b);
}

/** Herringbone strips in the builder's paint, five times as long as they are wide. */
export function drawParquet(b: MeshBuilder, width: number): void {
  const [length, step] = [5 * width, width * Math.SQRT2];
  const columns = Math.ceil((2 * REACH) / (length / Math.SQRT2)) + 1;
  const span = (columns * length) / Math.SQRT2 / 2;
  for (const [i, x] of spread(columns, -span, span).entries())
    for (let z = -REACH - 0.2 + (i % 2) * (step / 2); z < REACH + 0.2; z += step)
      b.at({ x, z, yaw: ((i % 2 ? 1 : -1) * QUARTER_TURN) / 2 }, () => lay(b, [length, width]));
  drawJoints(b);
}

/** Boards in the builder's paint that run toward the cabinet, in uneven lengths. */
export function drawBoards(b: MeshBuilder, width: number): void {
  for (let x = -REACH; x < REACH; x += width)
    for (let z = -REACH; z < REACH; ) {
      const length = Math.min(b.random.range(1, 2.6), REACH + 0.1 - z);
      b.at({ x, z: z + length / 2 }, () => lay(b, [width - JOINT, length]));
      z += length;
    }
  drawJoints(b);
}

/** A rug about a point of the room's axis. With no depth it is round. */
export function drawRug(b: MeshBuilder, picture: Picture, z: number, width: number, depth?: number): void {
  b.paint('signs');
  b.at({ y: 0.008, z, yaw: Math.PI + b.random.jitter(0.04), pitch: -QUARTER_TURN }, () =>
    depth ? showPicture(b, picture, width, depth) : plate(b, circle(width / 2, 40), 0, b.mats.atlas.place(picture)),
  );
}
