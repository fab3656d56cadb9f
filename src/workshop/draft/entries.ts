import type { HouseEntry, StreetFile } from '../../street/street-file.ts';

export const LISTS = ['plan.lots', 'buildings', 'props', 'landmarks', 'gates', 'backdrop'] as const;
export type List = (typeof LISTS)[number];

/** Where a house or a prop is in a file. */
export interface Place {
  list: List;
  index: number;
}

/** A house, or a prop if it has a `kind`. */
export type Entry = HouseEntry & { kind?: string; y?: number; yaw?: number } & Record<string, unknown>;

/** A gate is edited through its prop. */
export function entriesOf(file: StreetFile, list: List): Entry[] {
  if (list === 'plan.lots') return typeof file.plan === 'object' ? (file.plan.lots ?? []) : [];
  return (list === 'gates' ? file.gates?.map(({ prop }) => prop) : file[list]) ?? [];
}

export const isHouse = (place: Place | undefined): boolean =>
  place?.list === 'buildings' || place?.list === 'plan.lots';

export const pathOf = ({ list, index }: Place): string => `${list}.${index}`;

/** The entry that a path such as `buildings.2.relic.id` is about. */
export function placeAt(path: string): Place | undefined {
  const [, name, index] = /^(\D+)\.(\d+)/.exec(path) ?? [];
  const list = LISTS.find((each) => each === name);
  return list && { list, index: Number(index) };
}

export const samePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a?.list === b?.list && a?.index === b?.index;
