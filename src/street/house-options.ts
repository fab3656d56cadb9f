import { Random, type Seed } from '../core/random.ts';
import { type Lack, lacksOf } from '../visual/facade/option-needs.ts';
import { seedAt } from './piece-maker.ts';
import type { HouseEntry } from './street-file.ts';

/** A house that cannot be built lacks nothing, since any option may be the one that mends it. */
export function lacksIn({ id: _, relic, ...options }: HouseEntry, streetSeed: Seed = 0): Lack {
  try {
    return lacksOf({ ...options, seed: options.seed ?? seedAt(new Random(streetSeed), options) }, relic !== undefined);
  } catch (error) {
    if (error instanceof RangeError) return () => undefined;
    throw error;
  }
}

/**
 * Tells which options have an effect on a house, given its style and its other options. It builds nothing.
 *
 * @example
 * const takes = optionsTakenBy({ style: 'classical' }, file.seed);
 * [takes('roof'), takes('roof', 'sawtooth'), takes('bracing')] // true, false, false
 */
export function optionsTakenBy(house: HouseEntry, streetSeed?: Seed): (option: string, value?: unknown) => boolean {
  const lack = lacksIn(house, streetSeed);
  return (option, value) => lack(option, value) === undefined;
}

/** The same house, without the options that do nothing to it. */
export function withoutIdleOptions<Entry extends HouseEntry>(house: Entry, streetSeed?: Seed): Entry {
  const takes = optionsTakenBy(house, streetSeed);
  return Object.fromEntries(Object.entries(house).filter(([option]) => takes(option))) as Entry;
}
