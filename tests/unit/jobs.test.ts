import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { JOBS } from '../../src/visual/jobs/jobs.ts';
import { runJob } from '../../src/visual/jobs/run-job.ts';

const INPUT = { area: { minX: 0, maxX: 1, minZ: 0, maxZ: 1 }, corners: new Float32Array() };
const scope = {};
let trouble = '';
let ended = 0;

/** Runs the worker's own script, and reports what it leaves uncaught as a browser would. */
class WorkerOnThisThread {
  constructor() {
    if (trouble === 'forbidden') throw new Error('no workers here');
  }
  async postMessage(data) {
    vi.stubGlobal('self', scope);
    await import('../../src/visual/jobs/worker.ts');
    scope.postMessage = (answer) => this.onmessage({ data: answer });
    try {
      if (trouble === 'missing') throw new Error('no script');
      scope.onmessage({ data });
    } catch (error) {
      this.onerror(error);
    }
  }
  terminate() {
    ended++;
  }
}
vi.mock('../../src/visual/jobs/worker.ts?worker', () => ({ default: WorkerOnThisThread }));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  [trouble, ended] = ['', 0];
});

test.each([
  ['', 1],
  ['missing', 1],
  ['forbidden', 0],
])('a job is done once, in a worker or, if that cannot start, on the page (%s)', async (kind, workers) => {
  trouble = kind;
  const job = vi.spyOn(JOBS, 'shelter');
  expect(await runJob('shelter', INPUT)).toMatchObject({ columns: 8, rows: 8 });
  vi.runAllTimers();
  expect([job.mock.calls.length, ended]).toEqual([1, workers]);
});

test('jobs that follow each other share a worker, which then ends', async () => {
  await runJob('shelter', INPUT);
  await runJob('shelter', INPUT);
  expect(vi.getTimerCount()).toBe(1);
  vi.runAllTimers();
  expect(ended).toBe(1);
});

test('a job that throws in its worker rejects with the cause, and is not run again', async () => {
  const job = vi.spyOn(JOBS, 'shelter').mockImplementationOnce(() => {
    throw new RangeError('out of memory');
  });
  await expect(runJob('shelter', INPUT)).rejects.toThrow(/"shelter".*out of memory/);
  expect([job.mock.calls.length, ended]).toEqual([1, 1]);
});
