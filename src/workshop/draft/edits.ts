import { Random, type Seed } from '../../core/random.ts';
import { sideOf } from '../../layout/straight.ts';
import { seedAt } from '../../street/piece-maker.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { wholeOf } from './definitions.ts';
import type { Entry, List, Place } from './entries.ts';

const SCENERY: readonly List[] = ['landmarks', 'backdrop'];

/** A copy with some keys set. What is `undefined` is left out. */
export function withOptions<Options extends object>(options: Options, changes: object): Options {
  const changed = Object.entries({ ...options, ...changes });
  return Object.fromEntries(changed.filter(([, each]) => each !== undefined)) as Options;
}

export const withOption = <Options extends object>(options: Options, key: string, value: unknown): Options =>
  withOptions(options, { [key]: value });

/** Whether the draft holds houses, props, people or traffic of its own, which another seed would sweep away. */
export const isHandMade = ({ buildings, props, people, crowd, traffic }: StreetFile): boolean =>
  Boolean(buildings ?? props ?? people ?? crowd ?? traffic);

/** Another generated street. Its name and its size stay, and so does its sun within one era. */
export function regenerated(
  draft: StreetFile,
  change: Partial<Pick<StreetFile, 'era' | 'seed' | 'width'>>,
): StreetFile {
  const { name, era, seed, length, width, theme } = { ...draft, ...change };
  return withOption({ name, era, seed, length, width }, 'theme', era === draft.era ? theme : undefined);
}

/** Writes out one list, and all that the generator would otherwise rearrange around a change to it. */
function writtenOut(draft: StreetFile, list: List): StreetFile {
  const whole = wholeOf(draft);
  // The clock and the skyline make way for each other.
  const rearranged: readonly List[] = SCENERY.includes(list) ? SCENERY : [list];
  // The draft's own entries come first, and stay as their author wrote them.
  const lists = (['buildings', 'props', 'people', ...rearranged] as const).map((name) => [
    name,
    whole[name]?.map((entry, i) => draft[name]?.[i] ?? entry),
  ]);
  const street = { ...draft, ground: whole.ground, ...Object.fromEntries(lists), views: whole.views };
  return withOptions(street, { crowd: whole.crowd, traffic: whole.traffic, fill: undefined });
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
  const crosses = 'side' in changes && sideOf(changes) !== sideOf(entry);
  return withOptions(entry, {
    ...(moves && { seed: seedOf(file, entry) }),
    ...(crosses && entry.x !== undefined && { x: -entry.x }),
    ...changes,
  });
}
