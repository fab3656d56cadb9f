import { afterEach, expect, test, vi } from 'vitest';
import { runLoop } from '../../src/app/render/loop.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('simulated time keeps up with real time when frames come three seconds apart', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'performance'] });
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(() => callback(performance.now()), 3000));
  const [frame, steps] = [vi.fn(), []];
  runLoop({ step: (dt) => steps.push(dt), frame }, new AbortController().signal);
  vi.advanceTimersByTime(9000);
  expect(frame).toHaveBeenCalledTimes(3);
  expect(steps.reduce((sum, dt) => sum + dt)).toBeCloseTo(9);
});
