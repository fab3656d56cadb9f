import type { InputScope } from '../input/controls.ts';
import type { Settings } from '../settings.ts';
import type { Walk } from '../walk.ts';
import type { Player } from './player.ts';

/** Fetches and starts the sound at the visitor's first gesture, and holds it while he mutes it or is in another tab. */
export class SoundSwitch {
  private context: AudioContext | undefined;
  private player: Player | undefined;
  private wanted = false;
  private failed = false;
  private readonly onFailure: () => void;

  constructor(settings: Settings, { keys, signal }: InputScope, onFailure: () => void) {
    this.onFailure = onFailure;
    const update = (): void => {
      this.wanted = settings.values.sound && !document.hidden && navigator.userActivation?.hasBeenActive !== false;
      this.apply();
    };
    for (const gesture of ['keydown', 'pointerup', 'click']) keys.addEventListener(gesture, update, { signal });
    document.addEventListener('visibilitychange', () => this.context && update(), { signal });
    settings.watch(() => this.context && update());
    signal.addEventListener('abort', () => this.context?.close());
  }

  private async apply(): Promise<void> {
    if (this.failed || !(this.wanted || this.context)) return;
    try {
      // Before anything is awaited: Safari lets sound start only within the gesture itself.
      const first = !this.context;
      this.context ??= new AudioContext();
      const switching = this.wanted ? this.context.resume() : this.context.suspend();
      if (first) this.player = (await import('./player.ts')).createPlayer(this.context);
      await switching;
    } catch {
      this.failed = true;
      this.onFailure();
    }
  }

  advance(dt: number, walk: Walk, hour?: number): void {
    if (this.wanted && this.context?.state === 'running') this.player?.(dt, walk, hour);
  }
}
