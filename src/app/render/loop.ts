import { clamp } from '../../core/math.ts';

/** After a longer stall, time resumes rather than catches up. */
const LONGEST_STALL = 1;
/** On a slow renderer frames are rare, so a timer keeps the simulation going between them. */
const HEARTBEAT_MS = 100;

interface Looped {
  step(dt: number): void;
  frame(): void;
}

/** Runs the walk in real time, and not at all in a hidden tab. Returns a function that simulates up to now. */
export function runLoop({ step, frame }: Looped, signal: AbortSignal): () => void {
  let last = performance.now();
  function simulateTo(now: number): void {
    const dt = clamp((now - last) / 1000, 0, LONGEST_STALL);
    last = Math.max(last, now);
    if (!document.hidden && !signal.aborted) step(dt);
  }
  const catchUp = (): void => simulateTo(performance.now());
  function onFrame(now: number): void {
    if (signal.aborted) return;
    requestAnimationFrame(onFrame);
    // The frame's own time, which is even where the time of this call is not.
    simulateTo(now);
    if (!document.hidden) frame();
  }
  requestAnimationFrame(onFrame);
  const heartbeat = setInterval(() => performance.now() - last > HEARTBEAT_MS && catchUp(), HEARTBEAT_MS);
  signal.addEventListener('abort', () => clearInterval(heartbeat));
  return catchUp;
}
