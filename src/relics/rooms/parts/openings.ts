import { divide, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { rod } from '../../../visual/geometry/curved.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline } from '../../../visual/geometry/outlines.ts';
import type { Opening } from '../../../visual/geometry/wall.ts';
import { drawFrame, drawPanel } from './joinery.ts';
import { block, boss, gild, slab } from './shapes.ts';

/** Where the glass lies, behind the face of the wall. */
const GLASS = -0.26;

/** A window's frame and bars in the builder's paint, with so many panes across and up. Its wall hides their ends. */
export function drawSashes(b: MeshBuilder, hole: Opening, [columns, rows]: Vec2, bar = 0.022): void {
  const { x, y, width, height, rise } = hole;
  b.at({ x, y, z: GLASS }, () => {
    b.at({ y: 0.06 }, () =>
      drawFrame(b, archOutline(width - 0.12, height - 0.12, Math.max(rise - 0.06, 0)), '0 -0.03, 0 0.04, 0.08 0.04'),
    );
    for (const [i, at] of divide(columns, -width / 2, width / 2).entries())
      if (i % columns) block(b, [i * 2 === columns ? bar * 3 : bar, height, 0.05], [at, 0, 0]);
    for (const at of divide(rows, 0, height).slice(1, -1)) block(b, [width, bar, 0.04], [0, at - bar / 2, 0]);
  });
}

/** Diamond leading across a window. */
export function drawLeading(b: MeshBuilder, { x, y, width, height }: Opening): void {
  const [PITCH, SLOPE] = [0.17, 1.45];
  b.paint('matte', 'soot');
  for (const side of SIDES)
    for (let start = -width * SLOPE; start < height; start += PITCH * SLOPE) {
      const [from, to] = [Math.max(0, -start / SLOPE), Math.min(width, (height - start) / SLOPE)].map(
        (run) => [x + side * (run - width / 2), y + start + run * SLOPE, GLASS] as const,
      );
      rod(b, from, to, 0.006, 3);
    }
}

export const drawSill = (b: MeshBuilder, { x, y, width }: Opening): void =>
  b.at({ x, z: -0.09 }, () => slab(b, [width + 0.34, 0.06, 0.42], y + 0.012));

/** The door's leaf in the builder's paint, at the back of its reveal. */
export const drawLeaf = (b: MeshBuilder, { width, height, rise, reveal }: Opening): void =>
  plate(b, archOutline(width, height, rise), 0.01 - reveal);

/** A door of two columns of panels, whose rows end at these shares of its height. It has a brass knob. */
export function drawPanelledDoor(b: MeshBuilder, door: Opening, rows: readonly number[]): void {
  const { width, height, reveal } = door;
  drawLeaf(b, door);
  for (const x of spread(2, 0.06 - width / 2, width / 2 - 0.06))
    for (const [i, top] of rows.entries()) {
      const bottom = rows[i - 1] ?? 0.06;
      drawPanel(b, width / 2 - 0.16, (top - bottom) * height - 0.1, x, ((top + bottom) * height) / 2, 0.01 - reveal);
    }
  boss(gild(b), [width / 2 - 0.07, 1.02, -reveal], '0.04 0.01, 0.012 0.03, 0.012 0.05, 0.035 0.07, 0 0.1');
}
