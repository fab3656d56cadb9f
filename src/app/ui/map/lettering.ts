import { spread, type Vec2 } from '../../../core/math.ts';
import { between, gap, middleOf } from '../../../layout/polygon.ts';
import type { PlanPoint, Square, Way } from '../../../layout/town/plan.ts';
import { fontOf, INKS, trace, write } from './inks.ts';
import type { MapFrame } from './map-frame.ts';

/** In pixels: the height of a name, and the distance between the points that stand for a line. */
const LETTERS = 14;
const STRIDE = 6;
/** The scale's bar is at most this long, and stands this far in from the corner. */
const BAR = { longest: 90, inset: 14 };

interface Named {
  ways: readonly Pick<Way, 'name' | 'points'>[];
  squares: readonly Square[];
}

/** The points of a line that are in the frame, about a stride apart. */
function seenAlong(points: readonly PlanPoint[], frame: MapFrame): Vec2[] {
  const line = points.map((point) => frame.toScreen(point));
  return line
    .slice(1)
    .flatMap((to, i) => spread(Math.round(gap(line[i], to) / STRIDE), 0, 1).map((share) => between(line[i], to, share)))
    .filter((point) => frame.shows(point));
}

/**
 * Writes each name that has room: a square's across its middle, and a way's along the part of it that shows.
 * Returns points that stand for the room that they take.
 */
export function writeNames(brush: CanvasRenderingContext2D, frame: MapFrame, { ways, squares }: Named): Vec2[] {
  const taken: Vec2[] = [];
  brush.font = fontOf(LETTERS);

  function place(name: string, [x, y]: Vec2, angle: number): void {
    const half = brush.measureText(name).width / 2;
    const room = spread(Math.ceil(half / STRIDE), -half, half).map(
      (along): Vec2 => [x + along * Math.cos(angle), y + along * Math.sin(angle)],
    );
    if (!frame.shows([x, y]) || room.some((point) => taken.some((other) => gap(point, other) < LETTERS * 1.3))) return;
    taken.push(...room);
    brush.save();
    brush.translate(x, y);
    brush.rotate(angle);
    write(brush, name, [0, 0], INKS.line, INKS.open);
    brush.restore();
  }

  for (const { name, outline } of squares)
    if (name) place(name, middleOf(outline.map((each) => frame.toScreen(each))), 0);
  for (const { name, points } of ways) {
    if (!name) continue;
    const seen = seenAlong(points, frame);
    const [middle, half] = [seen.length >> 1, Math.ceil(brush.measureText(name).width / STRIDE / 2)];
    const [from, to] = [seen[middle - half], seen[middle + half]];
    if (from && to)
      place(name, middleOf([from, seen[middle], to]), Math.atan((to[1] - from[1]) / (to[0] - from[0])) || 0);
  }
  return taken;
}

/** A bar of a round length, and the way north, in the lower left corner. */
export function drawScale(brush: CanvasRenderingContext2D, { scale, height }: MapFrame): void {
  const most = BAR.longest / scale;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = power * ([5, 2].find((round) => round * power <= most) ?? 1);
  const [left, right, foot] = [BAR.inset * 3, BAR.inset * 3 + metres * scale, height - BAR.inset];
  brush.beginPath();
  trace(brush, [
    [left, foot - 5],
    [left, foot],
    [right, foot],
    [right, foot - 5],
  ]);
  trace(brush, [
    [BAR.inset + 4, foot],
    [BAR.inset + 4, foot - 16],
    [BAR.inset, foot - 9],
  ]);
  for (const [strokeStyle, lineWidth] of [
    [INKS.line, 4.5],
    [INKS.paper, 1.5],
  ])
    Object.assign(brush, { strokeStyle, lineWidth }).stroke();
  brush.font = fontOf(LETTERS);
  write(brush, `${metres} m`, [(left + right) / 2, foot - 11]);
  write(brush, 'N', [BAR.inset + 4, foot - 25]);
}
