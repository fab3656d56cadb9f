import { centimetres } from '../../core/math.ts';
import { Random, type Seed } from '../../core/random.ts';
import { USUAL_LENGTH } from '../../tableaux/file/limits.ts';
import { seedAt } from '../../tableaux/piece-maker.ts';
import type { StreetFile } from '../../tableaux/street-file.ts';
import { wholeOf } from './definitions.ts';
import { type Entry, entriesOf, type List, type Place } from './entries.ts';

/** What stands this near an end of the street, or beyond it, belongs to that end. */
const END_ZONE = 5;

/** A copy with one key set. What is `undefined` is left out. */
export function withOption<Options extends object>(options: Options, key: string, value: unknown): Options {
  const changed = Object.entries({ ...options, [key]: value });
  return Object.fromEntries(changed.filter(([, each]) => each !== undefined)) as Options;
}

/** Whether the draft holds houses or props of its own, which another seed would sweep away. */
export const isHandMade = ({ buildings, props }: StreetFile): boolean => Boolean(buildings ?? props);

/** Another generated street. Its name and its length stay, and so does its sun within one era. */
export function regenerated(draft: StreetFile, change: Partial<Pick<StreetFile, 'era' | 'seed'>>): StreetFile {
  const { name, era, seed, length, theme } = { ...draft, ...change };
  return withOption({ name, era, seed, length }, 'theme', era === draft.era ? theme : undefined);
}

/** Writes out one list, and all that the generator would otherwise rearrange around a change to it. */
function writtenOut(draft: StreetFile, list: List): StreetFile {
  const whole = wholeOf(draft);
  const { ground, buildings, props, people, views } = whole;
  return withOption({ ...draft, ground, buildings, props, people, views, [list]: whole[list] }, 'fill', undefined);
}

/** Replaces an entry or, for `undefined`, removes it. One past the end of its list, it is added. */
export function withEntry(draft: StreetFile, { list, index }: Place, entry: Entry | undefined): StreetFile {
  const street = writtenOut(draft, list);
  const items: object[] = street[list] ?? [];
  const item = entry && list === 'gates' ? { ...items[index], prop: entry } : entry;
  return { ...street, [list]: items.toSpliced(index, 1, ...(item ? [item] : [])) };
}

/** The seed that the composer gives an entry: its own, or else one drawn from its place. */
export const seedOf = (file: StreetFile, entry: Entry): Seed => entry.seed ?? seedAt(new Random(file.seed ?? 0), entry);

/** An entry with some options changed. One that moves takes its seed along, and so keeps its looks. */
export function changed(file: StreetFile, entry: Entry, changes: Partial<Entry>): Entry {
  const moves = ['x', 'z', 'side'].some((key) => key in changes);
  const crosses = 'side' in changes && (changes.side ?? 'west') !== (entry.side ?? 'west');
  const all = {
    ...(moves && { seed: seedOf(file, entry) }),
    ...(crosses && entry.x !== undefined && { x: -entry.x }),
    ...changes,
  };
  return Object.entries(all).reduce((options, [key, value]) => withOption(options, key, value), entry);
}

/** The two ends move, with what the draft has put there. Its own houses and props stay where they are. */
export function withLength(draft: StreetFile, length: number | undefined): StreetFile {
  const before = draft.length ?? USUAL_LENGTH;
  const growth = (length ?? USUAL_LENGTH) - before;
  const carried = <Prop extends Entry>(prop: Prop): Prop => {
    const { z = 0 } = prop;
    return Math.abs(z) < before / 2 - END_ZONE ? prop : { ...prop, z: centimetres(z + (Math.sign(z) * growth) / 2) };
  };
  const { ends: _ends, spawn: _spawn, views: _views, ...street } = draft;
  for (const list of ['landmarks', 'backdrop'] as const)
    if (street[list]) Object.assign(street, { [list]: entriesOf(street, list).map(carried) });
  street.gates &&= street.gates.map((gate) => ({ ...gate, prop: carried(gate.prop) }));
  return withOption(street, 'length', length);
}
