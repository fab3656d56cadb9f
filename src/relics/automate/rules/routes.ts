import { type AutomateVersion, type ReelsTemplate, WILD } from '../schema.ts';
import { markAt, pointsOf, upTo } from './template.ts';

/** A symbol, and the rows of each reel on which it may run: one row for a line, all of them for ways. */
export interface Route {
  symbol: string;
  points: number[];
  rows: number[][];
}

export function routesOf(version: AutomateVersion, template: ReelsTemplate): Route[] {
  const paths =
    template.kind === 'lines'
      ? template.lines.map((line) => [...line].map((row) => [+row]))
      : [version.bands.map(() => upTo(template.rows))];
  return Object.keys(version.symbols)
    .flatMap((symbol) => paths.map((rows) => ({ symbol, points: pointsOf(version, symbol), rows })))
    .filter(({ points }) => points.length > 0);
}

/** The rows by which a route crosses a reel. A wild carries a run on, but cannot start one. */
export function crossings({ symbol, rows }: Route, band: string, reel: number, stop: number): number[] {
  return rows[reel].filter((row) => {
    const mark = markAt(band, stop + row);
    return mark === symbol || (mark === WILD && reel > 0);
  });
}
