import type { Combat, Die, Ending, Entry, Side } from './combat.ts';
import { healthLeft, isMutual, nextArrow, ownerOf, type Phase, phaseOf } from './queries.ts';
import { AWAITED } from './service.ts';

const RECENT_ENTRIES = 12;

/** A duel as it stands, in plain JSON that fits in a prompt. It is a copy: changing it changes nothing. */
export interface DuelSummary {
  round: number;
  phase: Phase;
  /** Which tool to call next, in a sentence. */
  next: string;
  /** The die whose turn comes next. */
  turn: string | null;
  ending: Ending | null;
  fighters: { id: string; name: string; side: Side; health: number; fullHealth: number }[];
  /** In the order of initiative. `aim` is the die that its arrow points at; `clash` says that this one points back. */
  dice: (Die & { side: Side; aim: string | null; clash: boolean })[];
  /** The last twelve entries of the log. */
  log: Entry[];
}

export function summarise(combat: Combat): DuelSummary {
  const phase = phaseOf(combat);
  return {
    round: combat.round,
    phase,
    next: AWAITED[phase],
    turn: nextArrow(combat)?.from ?? null,
    ending: combat.ending,
    fighters: combat.fighters.map((fighter) => {
      const { id, name, side, health } = fighter;
      return { id, name, side, health: healthLeft(fighter), fullHealth: health };
    }),
    dice: combat.dice.map((die) => {
      const arrow = combat.arrows.find(({ from }) => from === die.id);
      const clash = arrow !== undefined && isMutual(combat, arrow);
      return { ...die, side: ownerOf(combat, die.id).side, aim: arrow?.to ?? null, clash };
    }),
    log: structuredClone(combat.log.slice(-RECENT_ENTRIES)),
  };
}
