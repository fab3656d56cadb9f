import { SHORTEST_RUN } from '../schema.ts';
import type { Route } from './routes.ts';
import { type Odds, total } from './template.ts';

/** What a reel shows at one stop: by how many rows each route crosses it, and how many keys. */
export interface Face {
  crossings: number[];
  keys: number;
}

const outcomesOf = (reels: Face[][]): number => reels.reduce((product, faces) => product * faces.length, 1);

/** Reels stop independently, so a sum over all outcomes is a product of sums over each reel. */
function pointsOn({ points }: Route, index: number, reels: Face[][]): number {
  let ways = 1;
  let sum = 0;
  for (const [reel, faces] of reels.entries()) {
    ways *= total(faces.map(({ crossings }) => crossings[index]));
    if (reel + 1 < SHORTEST_RUN) continue;
    const breaks = reels[reel + 1]?.filter(({ crossings }) => crossings[index] === 0).length ?? 1;
    sum += points[reel + 1 - SHORTEST_RUN] * ways * breaks * outcomesOf(reels.slice(reel + 2));
  }
  return sum;
}

const EVERY_ROUTE = -1n;

const crossedBy = ({ crossings }: Face): bigint =>
  crossings.reduce((bits, rows, index) => (rows > 0 ? bits | (1n << BigInt(index)) : bits), 0n);

/** Goes from reel to reel, and counts together the outcomes that have the same routes still open, one bit each. */
function tallyOf(reels: Face[][]): Odds['tally'] {
  let countsByKeys = new Map<bigint, number[]>([[EVERY_ROUTE, [1]]]);
  for (const [reel, faces] of reels.entries()) {
    const next = new Map<bigint, number[]>();
    for (const face of faces) {
      const crossed = reel < SHORTEST_RUN ? crossedBy(face) : EVERY_ROUTE;
      for (const [open, counts] of countsByKeys) {
        // Once a run is long enough to score, it no longer matters which.
        const stillOpen = reel + 1 >= SHORTEST_RUN && open & crossed ? EVERY_ROUTE : open & crossed;
        const merged = next.get(stillOpen) ?? [];
        counts.forEach((count, keys) => {
          merged[keys + face.keys] = (merged[keys + face.keys] ?? 0) + count;
        });
        next.set(stillOpen, merged);
      }
    }
    countsByKeys = next;
  }
  return [...countsByKeys].flatMap(([open, counts]) =>
    counts.flatMap((count, keys) => ({ scores: open !== 0n, keys, count })),
  );
}

/** Counts every outcome without visiting each: five reels have a million. A pinned reel has one face. */
export function countOdds(routes: Route[], reels: Face[][]): Odds {
  return {
    outcomes: outcomesOf(reels),
    points: total(routes.map((route, index) => pointsOn(route, index, reels))),
    tally: tallyOf(reels),
  };
}
