import type { Seed } from '../../../core/random.ts';
import type { Character, Passe } from '../schema.ts';
import { type Combat, startCombat } from './combat.ts';
import { openRound, playTurns } from './narrator.ts';
import { answerChallenges, pressAttack, weighRetreat } from './opponent.ts';
import { phaseOf, sideOf } from './queries.ts';
import { scoreOf } from './score.ts';
import { CombatService } from './service.ts';
import { type Tools, toolsOf } from './tools.ts';

/** All there is to know of a game under way. */
export interface Progress {
  readonly seed: string;
  readonly bout: number;
  /** The points of the earlier bouts. */
  readonly banked: number;
  readonly combat: Combat;
}

function enterBout(version: Passe, seed: string, bout: number, wounds?: number[]): Combat {
  const enrol = (party: Character[]) => party.map(({ name, look: _, ...traits }) => ({ name: name.en, ...traits }));
  const sides = { heroes: enrol(version.heroes), foes: enrol(version.bouts[bout].foes) };
  return startCombat({ seed: `${seed}/${bout}`, rules: version.rules, ...sides }, wounds);
}

export function firstBout(version: Passe, seed: Seed): Progress {
  return { seed: String(seed), bout: 0, banked: 0, combat: enterBout(version, String(seed), 0) };
}

/** Those who flee get no rest. */
function nextBout(version: Passe, progress: Progress): Progress {
  const { seed, bout, combat } = progress;
  const rest = combat.ending === 'heroes_flee' ? 0 : version.rest;
  const wounds = sideOf(combat, 'heroes').map((hero) => Math.max(0, hero.wounds - rest));
  return { seed, bout: bout + 1, banked: scoreOf(progress), combat: enterBout(version, seed, bout + 1, wounds) };
}

export function isOver(version: Passe, { bout, combat: { ending } }: Progress): boolean {
  return ending === 'defeat' || ending === 'heroes_surrender' || (ending !== null && bout === version.bouts.length - 1);
}

/** The bouts of a version, as the player meets them. After each of its methods, it is over or waits for arrows. */
export class Tournament {
  private readonly version: Passe;
  private readonly onAction: (progress: Progress) => void;
  private current!: Progress;
  private service!: CombatService;
  private tools!: Tools;

  constructor(version: Passe, progress: Progress, onAction: (progress: Progress) => void = () => {}) {
    this.version = version;
    this.onAction = onAction;
    this.playFrom(progress);
  }

  get progress(): Progress {
    return this.current;
  }

  playFrom(progress: Progress): void {
    this.adopt(progress);
    this.carryOn();
  }

  /** Takes up a game that was played elsewhere. This is no action, so nobody is told. */
  adopt(progress: Progress): void {
    this.current = progress;
    this.service = new CombatService(progress.combat, (combat) => {
      this.current = { ...progress, combat };
      this.onAction(this.current);
    });
    this.tools = toolsOf(this.service);
  }

  aim(from: string, to: string): void {
    // The answer to its last arrow goes with that arrow.
    if (this.current.combat.arrows.some((arrow) => arrow.from === from)) this.service.withdraw(from);
    this.service.performAttack(from, to);
    answerChallenges(this.tools);
  }

  withdraw(die: string): void {
    this.service.withdraw(die);
    answerChallenges(this.tools);
  }

  engage(): void {
    pressAttack(this.tools);
    playTurns(this.tools);
    this.carryOn();
  }

  giveUp(how: 'flee' | 'surrender'): void {
    this.service.endCombat(`heroes_${how}`);
    this.carryOn();
  }

  private carryOn(): void {
    const { version } = this;
    while (!isOver(version, this.current) && phaseOf(this.current.combat) !== 'aiming') {
      if (this.current.combat.ending) this.adopt(nextBout(version, this.current));
      const { nerve } = version.bouts[this.current.bout];
      playTurns(this.tools);
      if (nerve && !this.current.combat.ending) weighRetreat(this.tools, nerve);
      openRound(this.tools);
    }
  }
}
