import type { HouseEntry, StreetFile } from '../../street/street-file.ts';

export const LISTS = ['buildings', 'props', 'landmarks', 'gates', 'backdrop'] as const;
export type List = (typeof LISTS)[number];

/** Where a house or a prop is in a file. */
export interface Place {
  list: List;
  index: number;
}

/** A house, or a prop if it has a `kind`. */
export type Entry = HouseEntry & { kind?: string; y?: number; yaw?: number } & Record<string, unknown>;

/** A gate is edited through its prop. */
export const entriesOf = (file: StreetFile, list: List): Entry[] =>
  (list === 'gates' ? file.gates?.map(({ prop }) => prop) : file[list]) ?? [];

export const pathOf = ({ list, index }: Place): string => `${list}.${index}`;

/** The entry that a path such as `buildings.2.relic.id` is about. */
export function placeAt(path: string): Place | undefined {
  const [list, index] = path.split('.') as [List, string?];
  return LISTS.includes(list) && index ? { list, index: Number(index) } : undefined;
}

export const samePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a?.list === b?.list && a?.index === b?.index;
