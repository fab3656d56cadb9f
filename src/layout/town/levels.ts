import { gap } from '../polygon.ts';
import { across, type Graph, type Node, segmentOf } from './graph.ts';

const MOST_ROUNDS = 2000;
const SETTLED = 1e-4;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The level that the plan sets for a node, if it does. A way that has levels starts and ends at 0, unless it says or joins another. */
function fixedLevel({ place, given, links }: Node): number | undefined {
  const isEnd = new Set(links.map(({ way }) => way)).size === links.length;
  const startsFromNothing = isEnd && !place && links.some(({ way }) => way.points.some((point) => point.length > 2));
  return place?.square.level ?? given ?? (startsFromNothing ? 0 : undefined);
}

/** Each free node comes to lie on the slope between its neighbours. */
function relax(free: readonly Node[]): void {
  for (let round = 0, change = Infinity; round < MOST_ROUNDS && change > SETTLED; round++) {
    change = 0;
    for (const node of free) {
      let [sum, weights] = [0, 0];
      for (const link of node.links) {
        const weight = 1 / gap(...segmentOf(link));
        sum += across(link, node).level * weight;
        weights += weight;
      }
      change = Math.max(change, Math.abs(sum / weights - node.level));
      node.level = sum / weights;
    }
  }
}

/** Gives every node and every square its level. A square is flat, and the ways that enter it come to its level. */
export function settleLevels({ nodes, places }: Graph): void {
  const used = nodes.filter(({ links }) => links.length > 0);
  const fixed = used.map(fixedLevel);
  const usual = mean(fixed.filter((level) => level !== undefined)) || 0;
  for (const [i, node] of used.entries()) node.level = fixed[i] ?? usual;
  const free = used.filter((_, i) => fixed[i] === undefined);
  relax(free);
  for (const place of places) {
    const own = used.filter((node) => node.place === place);
    const given = own.filter((node) => node.given !== undefined);
    const levels = (given.length > 0 ? given : own).map(({ level }) => level);
    place.level = place.square.level ?? (levels.length > 0 ? mean(levels) : usual);
    for (const node of own) node.level = place.level;
  }
  relax(free.filter(({ place }) => !place));
}
