import { centimetres, type Vec2 } from '../../core/math.ts';
import { between, gap, nearestShare } from '../../layout/polygon.ts';
import { type Drawing, segmentsOf, widthOf } from './drawing.ts';
import { isAt } from './plan-edits.ts';

/** To the tenth of a metre, which is as fine as a hand can draw. */
export const roughly = (metres: number): number => centimetres(Math.round(metres * 10) / 10);

export interface Snap {
  at: Vec2;
  /** It has met a way or a square. */
  met: boolean;
}

/**
 * Where a point that is put near `place` goes: to another point within `reach`, else to the middle of the way that it
 * is in or the edge of a square, else to the grid. Nothing that ends at `dragged` attracts it.
 */
export function snapped({ ways, squares }: Drawing, place: Vec2, reach: number, dragged?: Vec2): Snap {
  const lines = [...ways, ...squares].flatMap((shape) =>
    segmentsOf(shape)
      .filter((ends) => !dragged || !ends.some((end) => isAt(end, dragged)))
      .map((ends) => ({ ends, within: Math.max(reach, 'points' in shape ? widthOf(shape) / 2 : 0) })),
  );
  const nearest = (places: Vec2[]): Vec2 | undefined => places.sort((a, b) => gap(a, place) - gap(b, place))[0];
  const onLine = nearest(
    lines.flatMap(({ ends, within }) => {
      const foot = between(...ends, nearestShare(...ends, ...place));
      return gap(foot, place) < within ? [foot] : [];
    }),
  );
  if (!onLine) return { at: [roughly(place[0]), roughly(place[1])], met: false };
  const points = lines.flatMap(({ ends }) => ends).filter((end) => gap(end, onLine) < reach || isAt(end, onLine));
  return { at: nearest(points) ?? [centimetres(onLine[0]), centimetres(onLine[1])], met: true };
}
