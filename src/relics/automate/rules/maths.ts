import { Random, type Seed } from '../../../core/random.ts';
import type { AutomateVersion } from '../schema.ts';
import { apply, type Book, type BookEvent, type State } from './book.ts';
import { ladderOf, nextRung, notchesToBuy, spinsOpened } from './modules.ts';
import { type Cell, type Template, type Turning, total } from './template.ts';
import { templateOf } from './templates.ts';

export interface Move {
  turning: Turning;
  /** Straight to the free spins, for several notches. */
  buy?: boolean;
}

/** Decides everything. A book depends on the seed, the state and the move, and on nothing else. */
export class Maths {
  readonly version: AutomateVersion;
  readonly template: Template;

  constructor(version: AutomateVersion) {
    this.version = version;
    this.template = templateOf(version);
  }

  start(seed: Seed): State {
    const { spring, template, bands } = this.version;
    const random = new Random(seed).fork('start');
    const stops = bands.map(({ length }) => random.integer(0, length - 1));
    const pins = template.kind === 'dial' ? 0 : template.pins.stock;
    // The first board has not been played, so none of it can be kept.
    return { score: 0, spring, pins, resting: this.template.pinned([]), stops, rung: 0, freeSpins: null };
  }

  moves(state: State): Move[] {
    if (state.spring === 0) return [];
    const turns: Move[] = this.template.choices(state).map((turning) => ({ turning }));
    if (!notchesToBuy(this.version, state.spring)) return turns;
    const unpinned = turns.filter(({ turning }) => this.template.pinned(turning).length === 0);
    return [...turns, ...unpinned.map(({ turning }) => ({ turning, buy: true }))];
  }

  allows(state: State, { turning, buy }: Move): boolean {
    return this.moves(state).some((move) => !move.buy === !buy && `${move.turning}` === `${turning}`);
  }

  write(seed: Seed, from: State, move: Move): Book {
    if (!this.allows(from, move)) throw new RangeError(`L’Automate: ${JSON.stringify(move)} cannot be played now.`);
    const { version, template } = this;
    const random = new Random(seed).fork(from.spring);
    const book: BookEvent[] = [];
    let state = from;

    function add(event: BookEvent): void {
      book.push(event);
      state = apply(state, event);
    }

    function spin(turning: Turning): Cell[] {
      const drawn = version.bands.map(({ length }) => random.integer(0, length - 1));
      add({ type: 'reveal', turning, stops: state.stops.map((stop, i) => (turning.includes(i) ? drawn[i] : stop)) });
      const { wins, keys } = template.judge(state.stops, turning);
      const multiplier = ladderOf(version)[state.rung];
      const points = multiplier * total(wins.map((win) => win.points));
      if (points > 0) add({ type: 'score', wins, multiplier, points });
      const sheltered = state.freeSpins !== null || spinsOpened(version, keys.length) > 0;
      const rung = nextRung(version, state.rung, points > 0, sheltered);
      if (rung !== state.rung) add({ type: 'multiplier', rung });
      return keys;
    }

    const notches = (move.buy && notchesToBuy(version, state.spring)) || 1;
    add({ type: 'unwind', notches, pinned: template.pinned(move.turning) });
    const keys = move.buy ? [] : spin(move.turning);
    const spins = spinsOpened(version, move.buy ? Infinity : keys.length);
    if (spins === 0) return book;

    const before = state.score;
    add({ type: 'freeSpinsStart', spins, keys });
    while (state.freeSpins) spin(template.unpinned(move.turning));
    add({ type: 'freeSpinsEnd', points: state.score - before });
    return book;
  }
}
