import { FORMAT, type StreetFile } from '../../street/street-file.ts';

export const withFormat = (street: StreetFile): StreetFile => ({ format: FORMAT, ...street });

export const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null;

const members = (record: object, write: (value: unknown) => string): string[] =>
  Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${write(value)}`);

export function onOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(', ')}]`;
  return isRecord(value) ? `{ ${members(value, onOneLine).join(', ')} }` : JSON.stringify(value);
}

/** Its lists are as long as those of the file itself. */
export const isPlan = (value: object): boolean => 'ways' in value || 'squares' in value;

/** `margin` starts the line that holds the value, and its entries go one `indent` further in. */
export function oneEntryALine(value: unknown, margin = '\n  ', indent = '  '): string {
  if (!isRecord(value) || !Object.values(value).some(isRecord)) return onOneLine(value);
  const write = isPlan(value) ? (list: unknown) => oneEntryALine(list, margin + indent, indent) : onOneLine;
  const [open, entries, close] = Array.isArray(value)
    ? ['[', value.map(onOneLine), ']']
    : ['{', members(value, write), '}'];
  return `${open}${entries.map((entry) => margin + indent + entry).join(',')}${margin}${close}`;
}

/** A street as JSON that is easy to edit by hand: one house or one prop a line. */
export const tidyJson = (street: StreetFile): string =>
  `{\n  ${members(withFormat(street), oneEntryALine).join(',\n  ')}\n}\n`;

/** A name that every file system accepts. */
export const fileNameOf = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'street';
