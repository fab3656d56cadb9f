import type { Arrow, Combat, Die, Fighter, Side } from './combat.ts';

/** What the combat waits for: a roll, arrows, the next turn, a blow's damage, or nothing more. */
export type Phase = 'ready' | 'aiming' | 'fighting' | 'wounding' | 'ended';

/** An action that the rules do not allow. The combat is as it was. */
export class Refusal extends Error {}

function find<Item extends { id: string }>(kind: string, items: Item[], id: string): Item {
  const found = items.find((item) => item.id === id);
  if (found) return found;
  throw new Refusal(`There is no ${kind} "${id}"; expected one of ${items.map((item) => item.id).join(', ')}.`);
}

export const dieOf = (combat: Combat, id: string): Die => find('die', combat.dice, id);
export const fighterOf = (combat: Combat, id: string): Fighter => find('fighter', combat.fighters, id);
export const ownerOf = (combat: Combat, die: string): Fighter => fighterOf(combat, dieOf(combat, die).owner);
export const healthLeft = ({ health, wounds }: Fighter): number => health - wounds;
export const isStanding = (fighter: Fighter): boolean => healthLeft(fighter) > 0;
export const sideOf = (combat: Combat, side: Side): Fighter[] => combat.fighters.filter((each) => each.side === side);
export const diceOf = (combat: Combat, side: Side): Die[] =>
  combat.dice.filter(({ id }) => ownerOf(combat, id).side === side);

/** Read from the arrows each time, so that it cannot outlive one of the two. */
export const isMutual = ({ arrows }: Combat, { from, to }: Arrow): boolean =>
  arrows.some((other) => other.from === to && other.to === from);

/** The arrow of the fastest die that has yet to act, between two fighters who still stand. */
export function nextArrow(combat: Combat): Arrow | undefined {
  const isLive = ({ from, to }: Arrow): boolean =>
    !combat.spent.includes(from) && isStanding(ownerOf(combat, from)) && isStanding(ownerOf(combat, to));
  return combat.dice.flatMap(({ id }) => combat.arrows.filter(({ from }) => from === id)).find(isLive);
}

export function phaseOf(combat: Combat): Phase {
  if (combat.ending) return 'ended';
  if (combat.blow) return 'wounding';
  if (combat.round > 0 && combat.spent.length === 0) return 'aiming';
  return nextArrow(combat) ? 'fighting' : 'ready';
}
