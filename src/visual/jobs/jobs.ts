import { bakeLight } from '../light/bake/bake-light.ts';
import { PATTERNS, type PatternName } from '../textures/catalogue.ts';
import { paintPattern } from '../textures/pattern.ts';
import { mapShelter } from '../weather/shelter.ts';

/** The long computations. Each is pure, so it gives the same result in a worker as out of one. */
export const JOBS = {
  bake: bakeLight,
  shelter: mapShelter,
  paint: (names: PatternName[]) => names.map((name) => paintPattern(PATTERNS[name])),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

/** What a worker answers. A failure is text, since not every browser can pass an error between threads. */
export type JobAnswer<Name extends JobName> = { output: JobOutput<Name> } | { failure: string };

export function doJob<Name extends JobName>(name: Name, input: JobInput<Name>): JobOutput<Name> {
  return (JOBS[name] as (input: JobInput<Name>) => JobOutput<Name>)(input);
}
