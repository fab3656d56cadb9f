import { divide, type Vec2 } from '../../core/math.ts';
import { between, gap } from '../../layout/polygon.ts';
import { type Link, segmentOf } from '../../layout/town/graph.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import type { Gate } from '../street.ts';

/** A line stops this far short of a dead end, and of a gate, which would take whoever came nearer. */
const SHORT_OF = { end: 1, gate: 3 };

function pointsOf(link: Link): Vec2[] {
  const segment = segmentOf(link);
  const length = gap(...segment);
  const [start, end] = [link.from, link.to].map(({ links }) =>
    links.length > 1 ? 0 : Math.min(SHORT_OF.end / length, 0.5),
  );
  return divide(Math.max(Math.round(length), 1), start, 1 - end).map((share) => between(...segment, share));
}

/** The middle of each way of a plan, with a point about every metre. */
export function middlesOf({ graph }: TownLayout, gates: readonly Gate[]): { name?: string; points: Vec2[] }[] {
  const ways = new Map<string, { name?: string; points: Vec2[] }>();
  for (const link of graph.links) {
    const before = ways.get(link.path)?.points;
    ways.set(link.path, { name: link.way.name, points: [...(before?.slice(0, -1) ?? []), ...pointsOf(link)] });
  }
  const isClear = (point: Vec2): boolean => gates.every(({ x, z }) => gap(point, [x, z]) > SHORT_OF.gate);
  return [...ways.values()].map(({ name, points }) => ({ name, points: points.filter(isClear) }));
}
