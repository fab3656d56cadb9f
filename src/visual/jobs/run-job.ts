import { type PatternName, paintedPatterns } from '../textures/catalogue.ts';
import { doJob, type JobInput, type JobName, type JobOutput } from './jobs.ts';

/** Runs a job in a worker of its own or, where one cannot start or fails, on this thread. */
export async function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = worker.onmessageerror = reject;
      worker.postMessage({ name, input });
    });
  } catch {
    return doJob(name, input);
  } finally {
    worker?.terminate();
  }
}

/** Paints patterns before the first frame asks for them, which would block the page. */
export async function paintAhead(names: readonly PatternName[]): Promise<void> {
  const missing = names.filter((name) => !paintedPatterns.has(name));
  const halves = [0, 1].map((half) => missing.filter((_, i) => i % 2 === half)).filter((half) => half.length > 0);
  await Promise.all(
    halves.map(async (half) => {
      for (const [i, painted] of (await runJob('paint', half)).entries()) paintedPatterns.set(half[i], painted);
    }),
  );
}
