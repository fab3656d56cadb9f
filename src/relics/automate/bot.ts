import { Random } from '../../core/random.ts';
import { remember } from '../../core/remember.ts';
import type { Bot } from '../game.ts';
import type { State } from './rules/book.ts';
import { toNumber } from './rules/fraction.ts';
import { playOut } from './rules/machine.ts';
import { Maths, type Move } from './rules/maths.ts';
import { ladderOf, nextRung, notchesToBuy, spinsOpened } from './rules/modules.ts';
import { type Odds, type Stops, type Turning, total } from './rules/template.ts';
import { freeSpinsReturn } from './rules/verifier.ts';
import type { AutomateVersion } from './schema.ts';
import { VERSIONS } from './versions/index.ts';

/** What a pin is thought to be worth while they are scarce, in notches. */
const PIN_WORTH = 0.6;

/** Weighs each move by its odds, and by what the rest of the game would give with no pin. It never sees the seed. */
class Player {
  readonly maths: Maths;
  private readonly odds = new Map<string, Odds>();
  private readonly freeSpins = new Map<string, number[]>();
  /** The points still to come with the best play, by notches left and by rung. */
  private readonly prospects: number[][];

  constructor(version: AutomateVersion) {
    this.maths = new Maths(version);
    const ladder = ladderOf(version);
    const start = this.maths.start(0);
    this.prospects = [ladder.map(() => 0)];
    for (let spring = 1; spring <= version.spring; spring++) {
      const states = ladder.map((_, rung) => ({ ...start, spring, rung }));
      this.prospects.push(states.map((state) => this.worth(state, this.best(state))));
    }
  }

  best(state: State): Move {
    const moves = this.maths.moves(state);
    const worths = moves.map((move) => this.worth(state, move) - this.pinsSpent(state, move));
    return moves[worths.indexOf(Math.max(...worths))];
  }

  private worth({ stops, spring, rung }: State, { turning, buy }: Move): number {
    const { maths } = this;
    const { version } = maths;
    const freed = maths.template.unpinned(turning);
    const free = remember(this.freeSpins, `${freed}`, () => freeSpinsReturn(maths, freed).map(toNumber));
    const later = this.prospects[spring - ((buy && notchesToBuy(version, spring)) || 1)];
    if (buy) return free[rung] + later[0];

    const { points, outcomes, tally } = this.oddsOf(stops, turning);
    const sequels = tally.map(({ scores, keys, count }) => {
      const opens = spinsOpened(version, keys) > 0;
      const next = nextRung(version, rung, scores, opens);
      return count * (opens ? free[next] + later[0] : later[next]);
    });
    return (points * ladderOf(version)[rung] + total(sequels)) / outcomes;
  }

  private oddsOf(stops: Stops, turning: Turning): Odds {
    const { template } = this.maths;
    const key = `${turning}/${template.pinned(turning).map((reel) => stops[reel])}`;
    return remember(this.odds, key, () => template.odds(stops, turning));
  }

  /** Pins lose their worth as the turns in which to use them run out. */
  private pinsSpent({ spring, pins }: State, { turning }: Move): number {
    const { length } = this.maths.template.pinned(turning);
    if (length === 0) return 0;
    const notch = this.prospects[spring][0] / spring;
    return length * PIN_WORTH * notch * Math.min(1.5, (spring - 1) / pins);
  }
}

const players = new Map<string, Player>();

/** Its skill is the share of turns that it thinks about. On the others it takes no pin, and any ring. */
export const bot: Bot = (era, seed, skill) => {
  const player = remember(players, era, () => new Player(VERSIONS[era]));
  const { maths } = player;
  const whim = new Random(seed).fork('bot');
  const idle = (state: State): Move => ({ turning: maths.template.unpinned(whim.pick(maths.moves(state)).turning) });
  return playOut(maths, seed, (state) => (whim.chance(skill) ? player.best(state) : idle(state)));
};
