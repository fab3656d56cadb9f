import { type PatternName, paintedPatterns } from '../textures/catalogue.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

/** Runs a job in a worker of its own or, where one cannot start or fails, on this thread. */
export async function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
  let worker: Worker | undefined;
  try {
    const { default: JobWorker } = await import('./worker.ts?worker');
    return await new Promise((resolve, reject) => {
      worker = new JobWorker();
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = worker.onmessageerror = reject;
      worker.postMessage({ name, input });
    });
  } catch {
    return (await import('./jobs.ts')).doJob(name, input);
  } finally {
    worker?.terminate();
  }
}

/** Paints patterns before the first frame asks for them, which would block the page. */
export async function paintAhead(names: readonly PatternName[], workers = 2): Promise<void> {
  const missing = names.filter((name) => !paintedPatterns.has(name));
  const shares = Array.from({ length: Math.min(workers, missing.length) }, (_, worker) =>
    missing.filter((_, i) => i % workers === worker),
  );
  await Promise.all(
    shares.map(async (share) => {
      for (const [i, painted] of (await runJob('paint', share)).entries()) paintedPatterns.set(share[i], painted);
    }),
  );
}
