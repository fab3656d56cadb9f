import type { Origin } from '../keep-tournament.ts';
import type { Arrow, Entry } from '../rules/combat.ts';
import { phaseOf } from '../rules/queries.ts';
import type { Progress } from '../rules/tournament.ts';

/** How long each kind of action stays on show, in seconds. */
const HOLDS: Record<Entry['type'], number> = {
  round: 0,
  aim: 0,
  withdraw: 0,
  strike: 0.45,
  clash: 1,
  damage: 0.55,
  end: 2.4,
};
/** When, in a clash, the weapons meet. */
export const IMPACT = 0.35;
/** More actions than a round can hold. */
const BACKLOG = 50;

/** One action on show: the state that it left, and what the log says of it. */
export interface Beat extends Progress {
  entry: Entry | undefined;
  /** The arrow whose turn it is. */
  acting: Arrow | undefined;
  origin: Origin;
}

/** The rules play a round at once. This shows its actions one after the other. */
export class Playback {
  beat!: Beat;
  /** Seconds since the beat began. */
  age = 0;
  private readonly waiting: Beat[] = [];
  private readonly onBeat: (beat: Beat) => void;

  constructor(onBeat: (beat: Beat) => void) {
    this.onBeat = onBeat;
  }

  private get hold(): number {
    return this.beat?.entry ? HOLDS[this.beat.entry.type] : 0;
  }

  get isIdle(): boolean {
    return this.waiting.length === 0 && this.age >= this.hold;
  }

  get awaitsArrows(): boolean {
    return this.isIdle && phaseOf(this.beat.combat) === 'aiming';
  }

  add(progress: Progress, origin: Origin): void {
    const entry = progress.combat.log.at(-1);
    const last: Beat | undefined = this.waiting.at(-1) ?? this.beat;
    const turn = entry?.type === 'strike' || entry?.type === 'clash' ? entry : undefined;
    const acting = entry?.type === 'damage' ? (last?.combat.blow ?? undefined) : turn;

    this.age = Math.min(this.age, this.hold);
    this.waiting.push({ ...progress, entry, acting, origin });
    if (this.waiting.length > BACKLOG) this.catchUp();
    this.step(0);
  }

  /** Goes straight to the last action, for a screen that nobody was watching. */
  catchUp(): void {
    this.waiting.splice(0, this.waiting.length - 1);
    this.age = this.hold;
    this.step(0);
  }

  step(seconds: number): void {
    this.age += seconds;
    while (this.waiting.length > 0 && this.age >= this.hold) {
      this.age -= this.hold;
      this.beat = this.waiting.shift() as Beat;
      this.onBeat(this.beat);
    }
  }
}
