import { type PatternName, paintedPatterns } from '../textures/catalogue.ts';
import type { JobAnswer, JobInput, JobName, JobOutput } from './jobs.ts';

/** Nothing where there are no workers, or where the page may have none. */
const startWorker = (): Promise<Worker | undefined> =>
  import('./worker.ts?worker').then(({ default: JobWorker }) => new JobWorker()).catch(() => undefined);

/** A worker's answer, or nothing if its script could not be loaded. */
const ask = <Name extends JobName>(
  worker: Worker,
  name: Name,
  input: JobInput<Name>,
): Promise<JobAnswer<Name> | undefined> =>
  new Promise<JobAnswer<Name> | undefined>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onmessageerror = () => resolve({ failure: 'its result could not be read' });
    worker.onerror = () => resolve(undefined);
    worker.postMessage({ name, input });
  }).finally(() => worker.terminate());

/** Runs a job in a worker of its own or, only where one cannot start, on this thread. Rejects if the job fails. */
export async function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
  const worker = await startWorker();
  const answer = worker && (await ask(worker, name, input));
  if (!answer) return (await import('./jobs.ts')).doJob(name, input);
  if ('failure' in answer) throw new Error(`The "${name}" job failed: ${answer.failure}`);
  return answer.output;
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
