import { closest, distance } from 'fastest-levenshtein';
import { remember } from '../../core/remember.ts';

/** A name without its case, its accents, its spaces and its hyphens. */
const fold = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\s_-]/gu, '')
    .toLowerCase();

/** Nothing longer is a name, and comparing it would take long. */
const LONGEST_NAME = 60;
const foldedLists = new WeakMap<readonly string[], Map<string, string>>();

const byFolded = (names: readonly string[]): Map<string, string> =>
  remember(foldedLists, names, () => new Map(names.map((name) => [fold(name), name])));

/** The name that `written` spells, however it is cased, accented or spaced: "Grand Siècle" is `grandSiecle`. */
export const spelledBy = (written: string, names: readonly string[]): string | undefined =>
  names.includes(written) ? written : byFolded(names).get(fold(written));

const keyLists = new WeakMap<object, string[]>();

/** The same list each time, since `spelledBy` remembers lists by identity. */
export const keysOf = (table: object): string[] => remember(keyLists, table, () => Object.keys(table));

/** The rank of the table whose keys are the fewest slips away from those written. */
export function nearestVariant(variants: readonly object[], written: readonly string[]): number {
  const wanted = written.map((key) => fold(key.slice(0, LONGEST_NAME)));
  const slips = variants.map((variant) =>
    wanted.reduce((sum, key) => sum + distance(key, closest(key, keysOf(variant))), 0),
  );
  return slips.indexOf(Math.min(...slips));
}

/** Words that people reach for first, and that no spelling would lead from to ours. */
const OUR_WORDS = new Map(
  Object.entries({
    houses: 'buildings',
    floors: 'stories',
    storeys: 'stories',
    sign: 'relic',
    color: 'wall',
    colour: 'color',
    type: 'kind',
    rotation: 'yaw',
    angle: 'yaw',
    left: 'east',
    right: 'west',
    red: 'madder',
    blue: 'woad',
    green: 'forest',
    yellow: 'weld',
    black: 'soot',
    brown: 'oak',
    grey: 'granite',
    gray: 'granite',
    pink: 'rose',
    purple: 'plum',
  }),
);

/** A sentence that offers the valid name nearest to `written`. */
export function suggest(written: string, names: readonly string[]): string {
  const folded = byFolded(names);
  const wanted = fold(written.slice(0, LONGEST_NAME));
  const ours = OUR_WORDS.get(wanted);
  if (ours && names.includes(ours)) return `Did you mean "${ours}"?`;
  const nearest = closest(wanted, [...folded.keys()]);
  const name = folded.get(nearest);
  return distance(wanted, nearest) <= wanted.length / 2 ? `Did you mean "${name}"?` : `The nearest is "${name}".`;
}
