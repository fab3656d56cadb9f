import { type AutomateVersion, KEY, type ReelsTemplate, SHORTEST_RUN } from '../schema.ts';
import { countOdds, type Face } from './reel-odds.ts';
import { crossings, type Route, routesOf } from './routes.ts';
import { type Cell, markAt, type Stops, type Template, type Turning, upTo, type Win } from './template.ts';

const subsets = (items: number[]): number[][] =>
  items.reduce<number[][]>((found, item) => found.flatMap((set) => [set, [...set, item]]), [[]]);

/** Lines and ways: runs from the left, on reels that pins can hold. */
export function createReels(version: AutomateVersion, template: ReelsTemplate): Template {
  const { bands } = version;
  const reels = upTo(bands.length);
  const routes = routesOf(version, template);
  const allBut = (some: Turning): number[] => reels.filter((reel) => !some.includes(reel));
  const keyRows = (reel: number, stop: number): number[] =>
    upTo(template.rows).filter((row) => markAt(bands[reel], stop + row) === KEY);

  function winOn(route: Route, stops: Stops): Win[] {
    const run: Cell[][] = [];
    for (const reel of reels) {
      const rows = crossings(route, bands[reel], reel, stops[reel]);
      if (rows.length === 0) break;
      run.push(rows.map((row) => [reel, row]));
    }
    if (run.length < SHORTEST_RUN) return [];
    const ways = run.reduce((product, cells) => product * cells.length, 1);
    return [{ symbol: route.symbol, cells: run.flat(), points: ways * route.points[run.length - SHORTEST_RUN] }];
  }

  const faces: Face[][] = bands.map((band, reel) =>
    upTo(band.length).map((stop) => ({
      crossings: routes.map((route) => crossings(route, band, reel, stop).length),
      keys: keyRows(reel, stop).length,
    })),
  );

  return {
    choices: ({ pins, resting }) =>
      subsets(allBut(resting))
        .filter(({ length }) => length <= Math.min(pins, template.pins.atOnce, reels.length - 1))
        .map(allBut),
    pinned: allBut,
    unpinned: () => reels,
    judge: (stops) => ({
      wins: routes.flatMap((route) => winOn(route, stops)),
      keys: reels.flatMap((reel) => keyRows(reel, stops[reel]).map((row): Cell => [reel, row])),
    }),
    odds: (stops, turning) =>
      countOdds(
        routes,
        faces.map((all, reel) => (turning.includes(reel) ? all : [all[stops[reel]]])),
      ),
  };
}
