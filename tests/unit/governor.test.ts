import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Governor } from '../../src/app/render/governor.ts';

const RUNGS = 5;

/** A screen shows a frame at its next refresh. */
const heldTo = (hertz) => (cost) => (Math.ceil((cost * hertz) / 1000) * 1000) / hertz;

/** The rungs visited in ten minutes on a device whose frames take `costOf(rung, frame)`. */
function visits(start, costOf, screen = heldTo(60), governor = new Governor(start, RUNGS)) {
  const visited = [governor.rung];
  for (let frame = 0, time = 0; time < 600_000; frame++) {
    const ms = screen(costOf(governor.rung, frame));
    time += ms;
    if (governor.record(ms)) visited.push(governor.rung);
  }
  return visited;
}

test('a fast device climbs, a slow one descends, and one between tries once and settles', () => {
  expect(visits(3, () => 5)).toEqual([3, 4]);
  expect(visits(2, (rung) => 300 * (rung + 1))).toEqual([2, 1, 0, 1, 0]);
  expect(visits(3, (rung) => (rung === 4 ? 30 : 12))).toEqual([3, 4, 3]);
});

test('a stall now and then changes nothing', () => {
  expect(visits(4, (_, frame) => (frame % 50 ? 10 : 2000))).toEqual([4]);
});

test('on a screen held to 30 Hz, it takes back the steps that gained nothing, and only those', () => {
  expect(visits(3, () => 5, heldTo(30)).at(-1)).toBe(3);
  expect(visits(3, (rung) => (rung > 2 ? 50 : 20), heldTo(30)).at(-1)).toBe(2);
});

test('a step that gains nothing does not hide the next, which does', () => {
  expect(visits(3, (rung) => [10, 14, 20, 30, 40][rung]).at(-1)).toBe(1);
});

test('at 43 frames a second it stays put, though most frames are on time', () => {
  expect(visits(3, (rung, frame) => (rung === 4 || frame % 5 < 2 ? 30 : 15))).toEqual([3]);
});

test('a gate gives the higher rungs another chance, with no new descent at 30 Hz', () => {
  const governor = new Governor(3, RUNGS);
  visits(3, (rung) => (rung > 1 ? 30 : 10), heldTo(60), governor);
  governor.tryAgain();
  expect(visits(1, () => 10, heldTo(60), governor)).toEqual([1, 2, 3, 4]);
  visits(4, () => 10, heldTo(30), governor);
  governor.tryAgain();
  expect(visits(4, () => 10, heldTo(30), governor)).toEqual([4]);
});

test('at 30 Hz, neither a gate during the descent nor a view that gets easier leaves it at the foot', () => {
  const governor = new Governor(3, RUNGS);
  while (governor.rung > 0) governor.record(1000 / 30);
  governor.tryAgain();
  expect(visits(0, () => 5, heldTo(30), governor).at(-1)).toBe(3);
  let eased = false;
  const easing = (rung) => {
    eased ||= rung === 0;
    return eased ? 1000 / 30 : 38;
  };
  expect(visits(3, easing, (ms) => ms).at(-1)).toBe(RUNGS - 1);
});

test('whatever each rung costs, it settles, and no higher rung is as fast as a slow one that it keeps', () => {
  const check = (start, steps, hertz) => {
    const screen = heldTo(hertz);
    const costOf = (rung) => steps.slice(0, rung + 1).reduce((sum, step) => sum + step, 1);
    const visited = visits(start, costOf, screen);
    const last = visited.at(-1);
    expect(visited.length).toBeLessThanOrEqual(2 * RUNGS + 2);
    if (last < start) expect(screen(costOf(last + 1))).toBeGreaterThan(screen(costOf(last)));
  };
  const steps = fc.array(fc.nat(25), { minLength: RUNGS, maxLength: RUNGS });
  fc.assert(fc.property(fc.nat(RUNGS - 1), steps, fc.constantFrom(30, 60, 120), check), { seed: 8, numRuns: 60 });
});
