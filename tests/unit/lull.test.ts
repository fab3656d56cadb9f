import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Lull } from '../../src/relics/cabinet/lull.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const PASS = {
  hands: (_, seconds) => vi.advanceTimersByTime(seconds * 1000),
  pad: (lull, seconds) => lull.step(seconds),
};

test.each(['hands', 'pad'].flatMap((source) => [0.03, 0.3, 0.9, 1.4].map((beat) => [source, beat])))(
  'presses by %s every %s s hold it off, however long they last',
  (source, beat) => {
    const lull = new Lull(() => Date.now() / 1000);
    const onLull = vi.fn();
    for (let press = 0; press < 200; press++) {
      lull.press(source);
      if (press === 3) lull.expect(onLull);
      PASS[source](lull, beat);
    }
    expect(onLull).not.toHaveBeenCalled();
    PASS[source](lull, 1);
    expect(onLull).toHaveBeenCalledOnce();
  },
);

test('a long step is no pause of the hands', () => {
  const lull = new Lull(() => Date.now() / 1000);
  lull.press('hands');
  lull.expect(() => {});
  lull.step(60);
  expect(lull.isExpected).toBe(true);
});

test('a visitor who had stopped waits less than a second', () => {
  const lull = new Lull(() => Date.now() / 1000);
  for (const seconds of [1.4, 3]) {
    lull.press('hands');
    PASS.hands(lull, seconds);
  }
  lull.expect(() => {});
  PASS.hands(lull, 0.9);
  expect(lull.isExpected).toBe(false);
});
