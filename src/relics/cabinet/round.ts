import type { Cabinet, Game, Screen, Version } from '../game.ts';

interface Outcomes {
  finish(score: number): void;
  /** The game has thrown. */
  fail(): void;
}

/** One game, from its first frame to its score. A fault in it stops that game, and not the walk's loop. */
export class Round {
  private readonly game: Game;
  private readonly life = new AbortController();
  private readonly outcomes: Outcomes;
  private screen: Screen | undefined;

  constructor(game: Game, version: Version, given: Omit<Cabinet, 'signal' | 'finish'>, outcomes: Outcomes) {
    const { signal } = this.life;
    this.game = game;
    this.outcomes = outcomes;
    this.guard(() => {
      const screen = game.open({ ...given, signal, finish: (score) => this.finish(score) }, version);
      if (!signal.aborted) this.screen = screen;
    });
  }

  get isOn(): boolean {
    return this.screen !== undefined;
  }

  /** Whether its score is known, and only its ending is left to show. */
  get isDecided(): boolean {
    return this.screen?.earned() !== undefined;
  }

  /** Whether leaving now would throw it away. */
  get isAtStake(): boolean {
    return this.isOn && !this.isDecided && !this.game.canResume;
  }

  step(seconds: number): void {
    this.guard(() => this.screen?.step(seconds));
  }

  draw(): void {
    this.guard(() => this.screen?.draw());
  }

  /** A score that is decided is still given. */
  leave(): void {
    const earned = this.screen?.earned();
    if (earned !== undefined) this.finish(earned);
    this.end();
  }

  private finish(score: number): void {
    if (this.life.signal.aborted) return;
    this.end();
    this.outcomes.finish(score);
  }

  private end(): void {
    this.screen = undefined;
    this.life.abort();
  }

  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.end();
      this.outcomes.fail();
      reportError(error);
    }
  }
}
