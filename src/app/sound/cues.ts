import type { Cue } from '../../relics/game.ts';
import type { Phrase } from '../../street/ambience.ts';
import type { Settings } from '../settings.ts';
import { Synth } from './synth.ts';

const CUES: Record<Cue, Phrase> = {
  tick: { tone: { wave: 'triangle', gain: 0.08, decay: 0.05 }, notes: [1320] },
  shot: { tone: { wave: 'square', gain: 0.025, decay: 0.11, glide: 0.4 }, notes: [740] },
  hit: { tone: { gain: 0.35, decay: 0.12, glide: 0.4 }, notes: [1100] },
  blast: { tone: { gain: 0.8, decay: 0.55, glide: 0.2, partials: [1, 3] }, notes: [240] },
  gain: { tone: { wave: 'sine', gain: 0.1, decay: 0.35, partials: [1, 2] }, notes: [784, 1175], gap: 0.07 },
  loss: { tone: { wave: 'triangle', gain: 0.14, decay: 0.35, glide: 0.85 }, notes: [294, 220], gap: 0.13 },
  fanfare: {
    tone: { wave: 'triangle', gain: 0.1, decay: 0.7, partials: [1, 2] },
    notes: [392, 523, 659, 784, 1047],
    gap: 0.11,
  },
};
/** Ten shots in one frame make one sound, not one ten times as loud. In seconds. */
const LEAST_GAP = 0.04;

/** Returns what plays a cabinet's sounds, while the visitor wants sound and until `signal` is aborted. */
export function createCues(settings: Settings, signal: AbortSignal): (cue: Cue) => void {
  let context: AudioContext | undefined;
  let synth: Synth | undefined;
  const last: Partial<Record<Cue, number>> = {};
  function start(): Synth {
    context = new AudioContext();
    signal.addEventListener('abort', () => context?.close());
    return new Synth(context);
  }
  return (cue) => {
    if (!settings.values.sound || signal.aborted) return;
    try {
      synth ??= start();
    } catch {
      // The walk's own sound fails in the same way, and says so.
      return;
    }
    // A phone suspends it for a call, or until a gesture.
    if (context?.state !== 'running') context?.resume().catch(() => {});
    const { currentTime, destination } = synth.context;
    if (currentTime - (last[cue] ?? -Infinity) < LEAST_GAP) return;
    last[cue] = currentTime;
    synth.play(CUES[cue], destination);
  };
}
