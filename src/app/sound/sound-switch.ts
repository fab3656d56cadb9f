import type { InputScope } from '../input/controls.ts';
import type { Settings } from '../settings.ts';
import type { Walk } from '../walk.ts';
import type { Player } from './player.ts';

/** Each browser lets sound start within some of these. */
const GESTURES = ['keydown', 'pointerup', 'touchend', 'click'];

/** Fetches and starts the sound at the visitor's first gesture, and holds it while he mutes it or is in another tab. */
export class SoundSwitch {
  private context: AudioContext | undefined;
  private player: Player | undefined;
  private wanted = false;
  private starting: Promise<void> | undefined;

  constructor(settings: Settings, { keys, signal }: InputScope, onFailure: () => void) {
    const update = (): void => {
      this.wanted = settings.values.sound && !document.hidden && navigator.userActivation?.hasBeenActive !== false;
      if (this.wanted) this.starting ??= this.start().catch(onFailure);
      // iOS refuses during a call, or outside a gesture. The next gesture asks again.
      this.context?.[this.wanted ? 'resume' : 'suspend']().catch(() => {});
    };
    for (const gesture of GESTURES) keys.addEventListener(gesture, update, { signal, capture: true });
    document.addEventListener('visibilitychange', () => this.context && update(), { signal });
    settings.watch((changed) => (changed === 'sound' || this.context) && update());
    signal.addEventListener('abort', () => this.context?.close());
  }

  private async start(): Promise<void> {
    // Before anything is awaited: Safari lets sound start only within the gesture itself.
    this.context = new AudioContext();
    this.player = (await import('./player.ts')).createPlayer(this.context);
  }

  advance(dt: number, walk: Walk, hour?: number): void {
    if (this.wanted && this.context?.state === 'running') this.player?.(dt, walk, hour);
  }
}
