import * as v from 'valibot';

/** A finite number between two limits, both included. */
export function measure(min: number, max: number) {
  const allowed = `a number from ${min} to ${max}`;
  return v.pipe(v.number(allowed), v.minValue(min, allowed), v.maxValue(max, allowed));
}

export function count(min: number, max: number) {
  const allowed = `a whole number from ${min} to ${max}`;
  return v.pipe(v.number(allowed), v.integer(allowed), v.minValue(min, allowed), v.maxValue(max, allowed));
}

/** Marks the options that a street file may also give in degrees. */
export const IN_RADIANS = v.description<number, string>('An angle, in radians.');

export function radians(min: number, max: number) {
  return v.pipe(...measure(min, max).pipe, IN_RADIANS);
}

export function oneOf<const Name extends string>(names: readonly Name[]) {
  return v.picklist(names, `one of ${names.join(', ')}`);
}

export function keyOf<Table extends object>(table: Table) {
  return oneOf(Object.keys(table) as (keyof Table & string)[]);
}

/** An object that refuses the keys it does not know, and lists those it does. */
export function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, `an object with the keys ${Object.keys(entries).join(', ')}`);
}

export const flag = v.boolean('true or false');
export const text = v.string('a text');
export const coordinate = measure(-10_000, 10_000);
export const angle = radians(-100, 100);
export const position = v.strictTuple([coordinate, coordinate, coordinate], 'a point [x, y, z]');
export const seed = v.union(
  [v.pipe(v.number(), v.finite('a finite number or a text')), v.string()],
  'a finite number or a text',
);

function explain(issue: v.BaseIssue<unknown>): string {
  const name = v.getDotPath(issue);
  if (name === null) return `expected ${issue.message}; got ${issue.received}`;
  if (issue.path?.at(-1)?.origin !== 'key') return `"${name}" must be ${issue.message}; got ${issue.received}`;
  return `${issue.expected === 'never' ? 'unknown' : 'missing'} option "${name}"; expected ${issue.message}`;
}

/** Returns `input` with its defaults, or throws an error that names the first bad option and what it allows. */
export function readOptions<Schema extends v.GenericSchema>(
  owner: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new RangeError(`${owner}: ${explain(result.issues[0])}.`);
  return result.output;
}
