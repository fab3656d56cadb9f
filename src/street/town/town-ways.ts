import { blocksWalker, type Collider, spanOf } from '../../core/colliders.ts';
import { divide, type Vec2 } from '../../core/math.ts';
import { finish } from '../../core/steps.ts';
import { between, boundsOf, depthInside, gap } from '../../layout/polygon.ts';
import { type Link, type Node, type Place, segmentOf } from '../../layout/town/graph.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import { Floor, TOLLS } from '../life/floor.ts';
import type { Street } from '../street.ts';
import { type Line, lineThrough } from '../ways.ts';
import { distanceTo } from './tiles.ts';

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

function middlesOf(links: readonly Link[]): Line[] {
  const ways = new Map<string, Line>();
  for (const link of links) {
    const before = ways.get(link.path)?.points;
    ways.set(link.path, { name: link.way.name, points: [...(before?.slice(0, -1) ?? []), ...pointsOf(link)] });
  }
  return [...ways.values()];
}

/** From each way that enters a square to the next. */
function crossingOf(place: Place, nodes: readonly Node[], colliders: readonly Collider[]): Line[] {
  const stops = nodes
    .filter((node) => node.place === place && node.links.length > 0)
    .map(({ at: [x, z] }) => ({ x, z }));
  if (stops.length < 2) return [];
  const bounds = boundsOf(place.outline, 2);
  const solids = colliders.filter((each) => blocksWalker(each) && distanceTo(bounds, [each.x, each.z]) < spanOf(each));
  const floor = finish(Floor.among(solids, bounds, stops[0]));
  floor.taxWhere((x, z) => depthInside(place.outline, x, z) < 0, TOLLS.forbidden);
  return [{ name: place.square.name, points: lineThrough(stops, floor) }];
}

/** A line along each way of a plan and across each square, with a point about every metre. */
export function linesOf({ graph }: TownLayout, { gates, colliders }: Pick<Street, 'gates' | 'colliders'>): Line[] {
  const { links, places, nodes } = graph;
  const isClear = (point: Vec2): boolean => gates.every(({ x, z }) => gap(point, [x, z]) > SHORT_OF.gate);
  return [...middlesOf(links), ...places.flatMap((place) => crossingOf(place, nodes, colliders))]
    .map(({ name, points }) => ({ name, points: points.filter(isClear) }))
    .filter(({ points }) => points.length > 0);
}
