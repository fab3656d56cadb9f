import { Random, type Seed } from '../../core/random.ts';
import { sideOf } from '../../layout/straight.ts';
import { seedAt } from '../../street/piece-maker.ts';
import type { PlanEntry, StreetFile } from '../../street/street-file.ts';
import { wholeOf } from './definitions.ts';
import type { Entry, List, Place } from './entries.ts';
import { withOption, withOptions } from './options.ts';
import { furnished, isFurnished } from './town-edits.ts';

const SCENERY = ['landmarks', 'backdrop'] as const;

/** Whether the draft holds houses, props, people or traffic of its own, which another seed would sweep away. */
export const isHandMade = (draft: StreetFile): boolean =>
  Boolean(draft.buildings ?? draft.props ?? draft.people ?? draft.crowd ?? draft.traffic) || isFurnished(draft);

/** What a street is generated from. */
export type Origin = Partial<Pick<StreetFile, 'era' | 'seed' | 'width' | 'plan'>>;

/**
 * Another generated street. Its name, its size and its ways stay, and within one era so do its sun and what stands by those ways. Another kind of
 * plan comes in its own size.
 */
export function regenerated(draft: StreetFile, change: Origin): StreetFile {
  const { name, era, seed, length, width, theme, plan } = { ...draft, ...change };
  const kept = { name, era, seed, ...(!('plan' in change) && { length, width }) };
  const { landmarks, gates, spawn } = draft;
  return withOptions(kept, {
    ...(typeof plan === 'object' && plan === draft.plan && era === draft.era && { landmarks, gates, spawn }),
    theme: era === draft.era ? theme : undefined,
    plan: typeof plan === 'object' ? withOption(plan, 'lots', undefined) : plan,
  });
}

/** Writes out one list, and all that the generator would otherwise rearrange around a change to it. */
function writtenOut(draft: StreetFile, list: Exclude<List, 'plan.lots'>): StreetFile {
  const whole = wholeOf(draft);
  // The clock and the skyline make way for each other.
  const rearranged = SCENERY.some((each) => each === list) ? SCENERY : [list];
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
  if (list === 'plan.lots') {
    const street = furnished(draft, 'props');
    const { lots = [], ...plan } = street.plan as PlanEntry;
    return withOption(street, 'plan', {
      ...plan,
      lots: (lots as Entry[]).toSpliced(index, 1, ...(entry ? [entry] : [])),
    });
  }
  const street = draft.plan ? furnished(draft, list) : writtenOut(draft, list);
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
