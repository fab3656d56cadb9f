import type { Die, Entry } from '../rules/combat.ts';
import { oddsOf, reversed } from '../rules/dice.ts';
import { dieOf, fighterOf, isMutual, isStanding, ownerOf } from '../rules/queries.ts';
import { nameOf, type View } from './view.ts';

/** A veiled die shows its move once it has had its turn. */
export const isHidden = ({ beat }: View, die: Die): boolean => die.veiled && !beat.combat.spent.includes(die.id);

/** The chance of winning a clash, as far as the player may know it. */
export function tellOdds(view: View, own: string, other: string): string {
  const { combat } = view.beat;
  return isHidden(view, dieOf(combat, other)) ? '?' : view.words.percent(oddsOf(combat, { from: own, to: other }));
}

export function tellDie(view: View, id: string): string {
  const { words, beat } = view;
  const die = dieOf(beat.combat, id);
  const move = isHidden(view, die) ? words.veiled : words.moves[die.move];
  return words.die(nameOf(view, ownerOf(beat.combat, id)), die.speed, move);
}

/** Its text on the keypad, which offers the player's dice; or, with one in hand, that one and its targets. */
export function keyOfDie(view: View, id: string): string | undefined {
  const { words, beat, grip } = view;
  const die = dieOf(beat.combat, id);
  const isOwn = ownerOf(beat.combat, id).side === 'heroes';
  const isOffered = grip ? !isOwn || id === grip.die : isOwn;
  return isOffered ? `${die.speed}\n${isHidden(view, die) ? '?' : words.moves[die.move]}` : undefined;
}

function tellEntry(view: View, entry: Entry | undefined): string {
  const { words } = view;
  const { combat, bout } = view.beat;
  const name = (die: string): string => nameOf(view, ownerOf(combat, die));
  const move = (die: string): string => words.moves[dieOf(combat, die).move];
  switch (entry?.type) {
    case undefined:
      return '';
    case 'round':
      return bout === 0 && entry.round === 1 ? words.begin : words.round(entry.round);
    case 'aim': {
      const { from, to } = ownerOf(combat, entry.from).side === 'heroes' ? entry : reversed(entry);
      if (!isMutual(combat, entry)) return words.unanswered(name(to));
      return words.answered(name(to), isHidden(view, dieOf(combat, to)) ? undefined : tellOdds(view, from, to));
    }
    case 'withdraw':
      return words.withdrawn;
    case 'strike':
      return words.strike(name(entry.from), move(entry.from));
    case 'clash': {
      const [low, high] = entry.totals.toSorted((a, b) => a - b);
      return entry.winner ? words.clash(name(entry.winner), move(entry.winner), high, low) : words.tie(high);
    }
    case 'damage': {
      const victim = fighterOf(combat, entry.target);
      return (isStanding(victim) ? words.wound : words.fall)(nameOf(view, victim), entry.amount);
    }
    case 'end':
      return words.endings[entry.ending][1];
  }
}

/** The action on show, in words. A turn is too brief to read, so it stays beside its damage. */
export function tellBeat(view: View): string {
  const { entry, combat } = view.beat;
  const told = entry?.type === 'damage' ? combat.log.slice(-2) : [entry];
  return told.map((each) => tellEntry(view, each)).join(' ');
}
