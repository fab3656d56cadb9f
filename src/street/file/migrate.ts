import { spelledBy } from './spelling.ts';

/** Options that houses and props once had. `lavish` asked for the model that is now the only one. */
const RETIRED_KEYS = ['lavish'];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const objectsIn = (list: unknown): Record<string, unknown>[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** Brings a parsed file of an earlier release up to date, in place. It is not validated yet, so it may hold anything. */
export function migrate<File>(file: File): File {
  if (!isObject(file)) return file;
  const { buildings, props, landmarks, backdrop, gates } = file;
  const gateProps = objectsIn(gates).map(({ prop }) => prop);
  for (const entry of [buildings, props, landmarks, backdrop, gateProps].flatMap(objectsIn))
    for (const key of Object.keys(entry)) if (spelledBy(key, RETIRED_KEYS)) delete entry[key];
  return file;
}
