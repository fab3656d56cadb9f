import { type AutomateVersion, KEY } from '../schema.ts';
import { type Cell, markAt, pointsOf, type Template, total } from './template.ts';

/** No reels and nothing to match: the player picks a ring, and the one symbol that stops under the hand counts. */
export function createDial(version: AutomateVersion): Template {
  const { bands } = version;
  return {
    choices: () => bands.map((_, ring) => [ring]),
    pinned: () => [],
    unpinned: (turning) => turning,
    judge(stops, [ring]) {
      const symbol = markAt(bands[ring], stops[ring]);
      const cells: Cell[] = [[ring, 0]];
      return {
        wins: pointsOf(version, symbol).map((points) => ({ symbol, cells, points })),
        keys: symbol === KEY ? cells : [],
      };
    },
    odds(_, [ring]) {
      const marks = [...bands[ring]];
      return {
        outcomes: marks.length,
        points: total(marks.flatMap((mark) => pointsOf(version, mark))),
        tally: marks.map((mark) => ({ scores: pointsOf(version, mark).length > 0, keys: +(mark === KEY), count: 1 })),
      };
    },
  };
}
