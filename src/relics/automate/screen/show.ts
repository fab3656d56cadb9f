import { clamp, damp } from '../../../core/math.ts';
import type { Cabinet, Cue } from '../../game.ts';
import type { BookEvent } from '../rules/book.ts';
import { Machine } from '../rules/machine.ts';
import { Maths } from '../rules/maths.ts';
import type { Cell, Turning } from '../rules/template.ts';
import type { AutomateVersion } from '../schema.ts';

const BEATS: Record<BookEvent['type'], { seconds: number; cue?: Cue }> = {
  unwind: { seconds: 0.15, cue: 'tick' },
  reveal: { seconds: 1.5 },
  score: { seconds: 1.2, cue: 'gain' },
  multiplier: { seconds: 0.2 },
  freeSpinsStart: { seconds: 1.6, cue: 'fanfare' },
  freeSpinsEnd: { seconds: 1.6, cue: 'gain' },
};
/** Seconds from the last event to the score's sheet. */
const ENDING = 2;
/** How many times faster a book plays once it is hurried. */
const HURRY = 4;
/** How fast the clockwork runs, in units a second. */
const CLOCKWORK = { turning: 260, idle: 9 };
/** The share of a turn at which the last band stops. */
const LAST_STOP = 0.92;
/** The share of a turn between the stop of one band and that of the next. */
const STAGGER = 0.13;

/** Gives each event of a book its time, and holds the choice that the player is making. It decides nothing. */
export class Show {
  readonly machine: Machine;
  readonly calm: boolean;
  turning: Turning;
  time = 0;
  /** How far the clockwork has run, and how the automaton feels, from -1 to 1. */
  travel = 0;
  mood = 0;
  /** The points of the last move. */
  earned = 0;
  private readonly cabinet: Cabinet;
  private elapsed = 0;
  private pace = 1;
  private finished = false;

  constructor(cabinet: Cabinet, version: AutomateVersion) {
    this.cabinet = cabinet;
    this.calm = cabinet.calm;
    this.machine = new Machine(new Maths(version), cabinet.seed);
    [this.turning] = this.machine.maths.template.choices(this.machine.state);
  }

  /** How much of the present event has been shown. */
  get progress(): number {
    const { event } = this.machine;
    return clamp(this.elapsed / (event ? BEATS[event.type].seconds : ENDING));
  }

  /** The cells that the present event is about. */
  get lit(): Cell[] {
    const { event } = this.machine;
    if (event?.type === 'score') return event.wins.flatMap(({ cells }) => cells);
    return event?.type === 'freeSpinsStart' ? event.keys : [];
  }

  /** How much of its turn a band has made: 1 when it is at rest. */
  turned(band: number): number {
    const { event } = this.machine;
    if (event?.type !== 'reveal' || !event.turning.includes(band)) return 1;
    const later = event.turning.length - 1 - event.turning.indexOf(band);
    return clamp(this.progress / (LAST_STOP - later * STAGGER));
  }

  allows(turning: Turning, buy = false): boolean {
    const { phase, maths, state } = this.machine;
    return phase === 'ready' && maths.allows(state, { turning, buy });
  }

  choose(turning: Turning): void {
    if (!this.allows(turning)) return;
    this.turning = turning;
    this.cabinet.sound('tick');
  }

  /** During a book, it hurries what is left of it. */
  turn(): void {
    if (this.machine.phase === 'playing') this.pace = HURRY;
    else this.play(this.turning, false);
  }

  get canBuy(): boolean {
    return this.allows(this.machine.maths.template.unpinned(this.turning), true);
  }

  buy(): void {
    this.play(this.machine.maths.template.unpinned(this.turning), true);
  }

  step(seconds: number): void {
    const { machine } = this;
    const moving = (): number => machine.state.stops.filter((_, band) => this.turned(band) < 1).length;
    const wereMoving = moving();
    this.time += seconds;
    this.travel += seconds * (wereMoving > 0 ? CLOCKWORK.turning : CLOCKWORK.idle);
    this.mood = damp(this.mood, this.feeling(), 7, seconds);
    if (machine.phase === 'ready') return;

    this.elapsed += seconds * this.pace;
    if (moving() < wereMoving) this.cabinet.sound('hit');
    while (machine.event && this.progress === 1) this.endEvent(machine.event);
    if (machine.phase !== 'over' || this.progress < 1 || this.finished) return;
    this.finished = true;
    this.cabinet.finish(machine.state.score);
  }

  private play(turning: Turning, buy: boolean): void {
    if (!this.allows(turning, buy)) return;
    this.machine.play({ turning, buy });
    Object.assign(this, { turning, elapsed: 0, earned: 0 });
    this.beginEvent();
  }

  private endEvent(event: BookEvent): void {
    const { machine } = this;
    this.elapsed -= BEATS[event.type].seconds;
    machine.advance();
    this.beginEvent();
    // The pins fall out when free spins begin, or when the book ends.
    if (machine.event && machine.state.freeSpins === null) return;
    this.turning = machine.maths.template.unpinned(this.turning);
    if (!machine.event) this.pace = 1;
  }

  private beginEvent(): void {
    const { event } = this.machine;
    if (event?.type === 'score') this.earned += event.points;
    const cue = event && (event.type === 'multiplier' && event.rung === 0 ? 'loss' : BEATS[event.type].cue);
    if (cue) this.cabinet.sound(cue);
  }

  private feeling(): number {
    const { event, phase } = this.machine;
    if (phase === 'over' || (event?.type === 'multiplier' && event.rung === 0)) return -1;
    return event && event.type !== 'unwind' && event.type !== 'reveal' ? 1 : 0;
  }
}
