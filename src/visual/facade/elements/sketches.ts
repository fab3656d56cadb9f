import type { Vec2 } from '../../../core/math.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { FASCIA, type Face } from '../plan.ts';
import { drawGlass, oldHome } from './windows.ts';

// What stands for an element on a house that is far away.

/** How far what is laid on a wall stands out from it: enough for the depth buffer, some hundreds of metres away. */
export const LAID = { trim: 0.04, glass: 0.08 };

export function panel(b: MeshBuilder, [left, right]: Vec2, [bottom, top]: Vec2, z = LAID.trim): void {
  face(b, [
    [left, bottom, z],
    [right, bottom, z],
    [right, top, z],
    [left, top, z],
  ]);
}

export const across = (width: number): Vec2 => [-width / 2, width / 2];

/** The plates and the posts of a timber frame, stout enough to stand for its braces too. */
export function sketchFraming(b: MeshBuilder, { house, storey: { height }, width, cells }: Face): void {
  b.paint('wood', house.timberColor);
  panel(b, across(width), [0, 0.35]);
  panel(b, across(width), [height - 0.2, height]);
  for (const x of [0.1 - width / 2, ...cells.map((cell) => Math.min(cell.x + cell.width / 2, width / 2 - 0.1))])
    panel(b, [x - 0.13, x + 0.13], [0.35, height - 0.2]);
}

/** The paint over the whole ground floor of a shop. */
export function sketchJoinery(b: MeshBuilder, { house, storey, width }: Face): void {
  if (storey.index === 0 && house.shop) panel(b.paint('enamel', house.shutterColor), across(width), [0, storey.height]);
}

/** Tiles under a dark fascia. */
export function sketchNeonFront(b: MeshBuilder, { house, storey: { index, height }, width }: Face): void {
  if (index > 0) return;
  panel(b.paint('mosaic', house.baseColor), across(width), [0, height - FASCIA]);
  panel(b.paint('slats', house.shutterColor, 0.5), across(width), [height - FASCIA, height]);
}

/** The window of a dormer whose front is this large. */
export function sketchDormerWindow(b: MeshBuilder, [width, height]: Vec2): void {
  const pane = { x: 0, y: 0, width: width * 0.62, height: height * 0.6, rise: 0, reveal: -LAID.glass };
  b.at({ y: height * 0.25 }, () => drawGlass(b, pane, oldHome(b, { panes: 'sash' })));
}

/** The front of a dormer in a steep slope, in the builder's paint. */
export function sketchDormer(b: MeshBuilder, size: Vec2): void {
  panel(b, across(size[0]), [0, size[1]], 0);
  sketchDormerWindow(b, size);
}
