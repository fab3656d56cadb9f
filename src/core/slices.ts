import type { Steps } from './steps.ts';

const SLICE_MS = 6;

const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Does long work a few milliseconds at a time, so that frames keep coming. */
export async function inSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  // What has run before in this task, such as the street's own module, has had its turn.
  await nextTask();
  for (let start = performance.now(); ; ) {
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - start < SLICE_MS) continue;
    await nextTask();
    start = performance.now();
  }
}

/** Waits for `work`, but no longer than this. */
export function atMost(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    work.finally(() => clearTimeout(timer)).then(resolve);
  });
}
