/** A copy with some keys set. What is `undefined` is left out. */
export function withOptions<Options extends object>(options: Options, changes: object): Options {
  const changed = Object.entries({ ...options, ...changes });
  return Object.fromEntries(changed.filter(([, each]) => each !== undefined)) as Options;
}

export const withOption = <Options extends object>(options: Options, key: string, value: unknown): Options =>
  withOptions(options, { [key]: value });
