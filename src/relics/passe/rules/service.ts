import type { Combat, Ending, Entry, Retreat, Side } from './combat.ts';
import { reversed, rollClash, rollSpeedDice, runOf } from './dice.ts';
import {
  dieOf,
  fighterOf,
  healthLeft,
  isMutual,
  isStanding,
  nextArrow,
  ownerOf,
  type Phase,
  phaseOf,
  Refusal,
  sideOf,
} from './queries.ts';

export const AWAITED: Record<Phase, string> = {
  ready: 'Call roll_initiative to begin a round.',
  aiming: 'Aim dice with perform_attack, then call resolve_attack.',
  fighting: 'Call resolve_attack to play the next turn.',
  wounding: 'A blow has landed: call calculate_damage, then apply_damage.',
  ended: 'The combat is over.',
};

/** The only way to change a combat. Each action makes a new state, logs one entry, and is handed to `onAction`. */
export class CombatService {
  #combat: Combat;
  readonly #onAction: (combat: Combat) => void;

  constructor(combat: Combat, onAction: (combat: Combat) => void = () => {}) {
    this.#combat = combat;
    this.#onAction = onAction;
  }

  get combat(): Combat {
    return this.#combat;
  }

  rollInitiative(): Entry {
    const combat = this.#during('ready');
    const round = combat.round + 1;
    return this.#commit({ type: 'round', round }, { round, dice: rollSpeedDice(combat, round), arrows: [], spent: [] });
  }

  /** Draws an arrow. A die has one, so its last is dropped. */
  performAttack(from: string, to: string): Entry {
    const combat = this.#during('aiming');
    const ends = [ownerOf(combat, from), ownerOf(combat, to)];
    const fallen = ends.find((fighter) => !isStanding(fighter));
    if (ends[0].side === ends[1].side) throw new Refusal(`"${from}" and "${to}" are on the same side.`);
    if (fallen) throw new Refusal(`"${fallen.id}" is down.`);
    const others = combat.arrows.filter((arrow) => arrow.from !== from);
    return this.#commit({ type: 'aim', from, to }, { arrows: [...others, { from, to }] });
  }

  /** Removes the arrows that leave a die, and those that reach it. */
  withdraw(die: string): Entry {
    const combat = this.#during('aiming');
    const { id } = dieOf(combat, die);
    const arrows = combat.arrows.filter(({ from, to }) => from !== id && to !== id);
    return this.#commit({ type: 'withdraw', die }, { arrows });
  }

  /** Plays one turn. A lone arrow always lands; of two that are mutual, the higher roll does. */
  resolveAttack(): Entry {
    const combat = this.#during('aiming', 'fighting');
    const arrow = nextArrow(combat);
    if (!arrow) throw new Refusal(`No die is aimed. ${AWAITED.aiming}`);
    const spent = [...combat.spent, arrow.from];
    if (!isMutual(combat, arrow))
      return this.#commit({ type: 'strike', ...arrow }, { spent, blow: { ...arrow, clash: false } });

    const totals: [number, number] = [rollClash(combat, arrow), rollClash(combat, reversed(arrow))];
    const blow = totals[0] === totals[1] ? null : { ...(totals[0] > totals[1] ? arrow : reversed(arrow)), clash: true };
    const winner = blow?.from ?? null;
    return this.#commit({ type: 'clash', ...arrow, totals, winner }, { spent: [...spent, arrow.to], blow });
  }

  calculateDamage(): { target: string; amount: number } {
    const combat = this.#combat;
    const { blow, rules } = combat;
    if (!blow) throw new Refusal(`No blow has landed. ${AWAITED[phaseOf(combat)]}`);
    const extra = blow.clash ? rules.flourish + rules.streak * (runOf(combat, blow.from) - 1) : 0;
    return { target: ownerOf(combat, blow.to).id, amount: rules.power[dieOf(combat, blow.from).move] + extra };
  }

  /** Wounds a fighter. If a blow had landed on them, its turn ends. */
  applyDamage(target: string, asked: number): Entry {
    const combat = this.#whileItLasts();
    const victim = fighterOf(combat, target);
    if (!isStanding(victim)) throw new Refusal(`"${target}" is already down.`);
    const amount = Math.min(asked, healthLeft(victim));
    const fighters = combat.fighters.map((each) =>
      each === victim ? { ...each, wounds: each.wounds + amount } : each,
    );
    const blow = combat.blow && ownerOf(combat, combat.blow.to) !== victim ? combat.blow : null;
    const entry = this.#commit({ type: 'damage', target, amount }, { fighters, blow });
    this.checkEnd();
    return entry;
  }

  checkEnd(): Ending | null {
    const isBeaten = (side: Side): boolean => !sideOf(this.#combat, side).some(isStanding);
    if (this.#combat.ending) return this.#combat.ending;
    if (isBeaten('foes')) this.#end('victory');
    else if (isBeaten('heroes')) this.#end('defeat');
    return this.#combat.ending;
  }

  endCombat(reason: Retreat): Entry {
    this.#whileItLasts();
    return this.#end(reason);
  }

  #end(ending: Ending): Entry {
    return this.#commit({ type: 'end', ending }, { ending, arrows: [], blow: null });
  }

  #whileItLasts(): Combat {
    return this.#during('ready', 'aiming', 'fighting', 'wounding');
  }

  #during(...phases: Phase[]): Combat {
    const phase = phaseOf(this.#combat);
    if (!phases.includes(phase)) throw new Refusal(`Not now. ${AWAITED[phase]}`);
    return this.#combat;
  }

  #commit(entry: Entry, changes: Partial<Combat>): Entry {
    this.#combat = { ...this.#combat, ...changes, log: [...this.#combat.log, entry] };
    this.#onAction(this.#combat);
    return entry;
  }
}
