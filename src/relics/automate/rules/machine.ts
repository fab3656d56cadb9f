import type { Seed } from '../../../core/random.ts';
import { apply, type BookEvent, type State } from './book.ts';
import type { Maths, Move } from './maths.ts';

/** Plays books, one event at a time: ready → playing → ready again, or over when the spring has run down. */
export class Machine {
  readonly maths: Maths;
  private readonly seed: Seed;
  private current: State;
  private unread: BookEvent[] = [];

  constructor(maths: Maths, seed: Seed) {
    this.maths = maths;
    this.seed = seed;
    this.current = maths.start(seed);
  }

  get state(): State {
    return this.current;
  }

  get phase(): 'ready' | 'playing' | 'over' {
    if (this.event) return 'playing';
    return this.current.spring > 0 ? 'ready' : 'over';
  }

  /** The event being shown. The state takes it in at `advance`, so nothing gives it away early. */
  get event(): BookEvent | undefined {
    return this.unread[0];
  }

  play(move: Move): void {
    if (this.phase !== 'ready') throw new Error(`L’Automate: no move can be played while it is ${this.phase}.`);
    this.unread = [...this.maths.write(this.seed, this.current, move)];
  }

  advance(): void {
    const event = this.unread.shift();
    if (event) this.current = apply(this.current, event);
  }
}

/** Plays a game to its end with nobody watching, and gives its score. */
export function playOut(maths: Maths, seed: Seed, choose: (state: State) => Move): number {
  const machine = new Machine(maths, seed);
  while (machine.phase !== 'over') {
    if (machine.phase === 'ready') machine.play(choose(machine.state));
    machine.advance();
  }
  return machine.state.score;
}
