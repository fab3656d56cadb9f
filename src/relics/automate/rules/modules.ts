import type { AutomateVersion } from '../schema.ts';

// The three modules. A version that leaves one out gets the answer that changes nothing.

/** Multiplier: what each rung multiplies the points by. */
export const ladderOf = ({ multiplier }: AutomateVersion): number[] => multiplier?.ladder ?? [1];

/** A turn that scores climbs a rung. One that does not falls to the foot, unless free spins shelter it. */
export function nextRung(version: AutomateVersion, rung: number, scores: boolean, sheltered: boolean): number {
  if (scores) return Math.min(rung + 1, ladderOf(version).length - 1);
  return sheltered ? rung : 0;
}

/** Free spins: how many these keys open. */
export const spinsOpened = ({ freeSpins }: AutomateVersion, keys: number): number =>
  freeSpins && keys >= freeSpins.keys ? freeSpins.spins : 0;

/** Bonus buy: the notches that the free spins would take, if the spring has them. */
export const notchesToBuy = ({ bonusBuy }: AutomateVersion, spring: number): number | undefined =>
  bonusBuy && bonusBuy.notches <= spring ? bonusBuy.notches : undefined;
