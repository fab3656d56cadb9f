import { type PatternName, paintedPatterns } from '../textures/catalogue.ts';
import type { JobAnswer, JobInput, JobName, JobOutput } from './jobs.ts';

/** A worker waits this long for another job, such as a town's next tile, for which its code is then compiled and warm. */
const REST_MS = 1500;
const resting = new Map<Worker, ReturnType<typeof setTimeout>>();

function rest(worker: Worker): void {
  const end = (): void => {
    resting.delete(worker);
    worker.terminate();
  };
  resting.set(worker, setTimeout(end, REST_MS));
}

function wake(): Worker | undefined {
  const worker = [...resting.keys()].at(-1);
  if (!worker) return undefined;
  clearTimeout(resting.get(worker));
  resting.delete(worker);
  return worker;
}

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
  });

/** Runs a job in a worker that has no other or, only where one cannot start, on this thread. Rejects if the job fails. */
export async function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
  const worker = wake() ?? (await startWorker());
  const answer = worker && (await ask(worker, name, input));
  if (worker && answer && 'output' in answer) rest(worker);
  else worker?.terminate();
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
