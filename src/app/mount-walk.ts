import { App } from './app.ts';
import type { Page } from './boot/host.ts';
import type { WalkParameters } from './boot/parameters.ts';
import { readWalkOptions, type WalkOptions } from './boot/walk-options.ts';
import { createInspection, type Inspection } from './inspection.ts';
import { createStats, type Stats } from './render/stats.ts';
import { SETTINGS_KEY, Settings } from './settings.ts';
import { Interface } from './ui/interface.ts';

/** A walk in an element. */
export interface MountedWalk {
  /** Resolves once the walk has begun. Rejects if it cannot, or with an `AbortError` if it is disposed of first. */
  ready: Promise<void>;
  /** True for the last frame drawn. */
  stats: Stats;
  /** Drives the walk from a script. */
  inspection: Inspection;
  /**
   * Walks a street file in place of the current street. It takes the file's text, its bytes, the file as an object, or
   * a `URL` to fetch. On a mistake it shows the message and rejects, and the current street stays. Of several calls,
   * the last wins.
   */
  showStreet(source: string | Uint8Array | object): Promise<void>;
  /** Ends the walk, at any moment, and leaves the element as it was found. */
  dispose(): void;
}

/** The composer has its own depth and antialiasing. */
const CONTEXT: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  powerPreference: 'high-performance',
};

/**
 * Puts the whole walk in an element, and fills it. It takes the keys and the wheel only while it has the focus.
 *
 * @throws RangeError for a bad option.
 * @example
 * const walk = mountWalk(document.querySelector('#walk'), { street: { era: 'neon', seed: 7 } });
 * await walk.ready;
 */
export function mountWalk(element: HTMLElement, options: WalkOptions = {}): MountedWalk {
  if (typeof element?.append !== 'function') throw new TypeError(`mountWalk: expected an element; got ${element}.`);
  return mountOn(element, readWalkOptions(options));
}

/** As `mountWalk`, with checked parameters. Given a page, the walk is at home there and no longer a guest. */
export function mountOn(element: HTMLElement, parameters: WalkParameters, page?: Page): MountedWalk {
  const life = new AbortController();
  const { signal } = life;
  const settings = new Settings(() => localStorage, { quality: parameters.quality, language: parameters.lang });
  addEventListener('storage', ({ key }) => key === SETTINGS_KEY && settings.reload(), { signal });
  const ui = new Interface({ element, signal, page }, settings, parameters.manual);
  const context = ui.canvas.getContext('webgl2', CONTEXT);
  const stats = createStats();

  async function start(): Promise<App> {
    if (!context) throw new Error('WebGL 2 is missing');
    const app = await App.start(context, ui, parameters, stats);
    try {
      if (parameters.stats) app.afterFrame = (await import('./ui/meter.ts')).showMeter(ui.middle);
    } catch {
      ui.notify(({ noMeter }) => noMeter);
    }
    signal.throwIfAborted();
    if (!parameters.manual) app.run();
    return app;
  }

  const ended = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const starting = Promise.race([start(), ended]);
  const ready = starting.then(() => {});
  ready.catch((error) => signal.aborted || ui.fail(context ? 'failed' : 'noWebGL', error));
  return {
    ready,
    stats,
    inspection: createInspection(starting, parameters.manual, signal),
    showStreet: (source) => Promise.race([starting.then((app) => app.journey.showStreet(source)), ended]),
    dispose: () => life.abort(new DOMException('The walk has been disposed of.', 'AbortError')),
  };
}
