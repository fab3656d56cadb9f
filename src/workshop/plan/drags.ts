import type { MapFrame } from '../../app/ui/map/map-frame.ts';
import { clamp, type Vec2 } from '../../core/math.ts';
import { reachAlong } from '../../layout/polygon.ts';
import { type Drawing, type Part, WIDTH, widthOf } from './drawing.ts';
import type { Handle } from './handles.ts';
import type { Level } from './levels.ts';
import {
  placeOfPoint,
  withLevel,
  withPartMoved,
  withPartOptions,
  withPointAfter,
  withPointMoved,
} from './plan-edits.ts';
import { roughly, snapped } from './snapping.ts';

const PIXELS_A_METRE_OF_LEVEL = 20;

/** What a drag selects, and the drawing once the hand has moved by so many pixels. */
export interface Drag {
  part: Part;
  after(by: Vec2): Drawing;
}

/** `reach` is how far a point is drawn to others, in pixels. */
function dragOfPoint(drawing: Drawing, part: Required<Part>, frame: MapFrame, reach: number): Drag {
  const from = placeOfPoint(drawing, part);
  const after = ([x, y]: Vec2): Drawing => {
    const to: Vec2 = [from[0] + x / frame.scale, from[1] + y / frame.scale];
    return withPointMoved(drawing, part, snapped(drawing, to, reach / frame.scale, from).at);
  };
  return { part, after };
}

export const dragOfPart = (drawing: Drawing, part: Part, { scale }: MapFrame): Drag => ({
  part,
  after: ([x, y]) => withPartMoved(drawing, part, [roughly(x / scale), roughly(y / scale)]),
});

/** `level` is that of the handle's part. */
export function dragOfHandle(drawing: Drawing, handle: Handle, frame: MapFrame, reach: number, level?: Level): Drag {
  const { part } = handle;
  switch (handle.kind) {
    case 'point':
      return dragOfPoint(drawing, handle.part, frame, reach);
    case 'add':
      return dragOfPoint(withPointAfter(drawing, handle.part), { ...part, point: handle.part.point + 1 }, frame, reach);
    case 'width': {
      const widthAfter = (by: Vec2): number =>
        widthOf(drawing.ways[part.index]) + (2 * reachAlong([0, 0], handle.outward, ...by)) / frame.scale;
      const after = (by: Vec2): Drawing =>
        withPartOptions(drawing, part, { width: clamp(roughly(widthAfter(by)), WIDTH.min, WIDTH.max) });
      return { part, after };
    }
    case 'level': {
      const { holder = part, settled = 0 } = level ?? {};
      return { part, after: ([, y]) => withLevel(drawing, holder, roughly(settled - y / PIXELS_A_METRE_OF_LEVEL)) };
    }
  }
}
