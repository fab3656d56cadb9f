import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Governor } from '../../src/app/governor.ts';

const RUNGS = 5;

/** The rungs visited in ten minutes on a device whose frames take `costOf(rung, frame)`, at 60 Hz. */
function visits(start, costOf) {
  const governor = new Governor(start, RUNGS);
  const visited = [start];
  for (let frame = 0, time = 0; time < 600_000; frame++) {
    const ms = Math.ceil(costOf(governor.rung, frame) / 16.7) * 16.7;
    time += ms;
    if (governor.record(ms)) visited.push(governor.rung);
  }
  return visited;
}

test('a fast device climbs, a slow one descends, and one between tries once and settles', () => {
  expect(visits(3, () => 5)).toEqual([3, 4]);
  expect(visits(2, () => 900)).toEqual([2, 1, 0]);
  expect(visits(3, (rung) => (rung === 4 ? 30 : 12))).toEqual([3, 4, 3]);
});

test('a stall now and then changes nothing', () => {
  expect(visits(4, (_, frame) => (frame % 50 ? 10 : 2000))).toEqual([4]);
});

test('whatever the frames do, it never climbs after it has fallen', () => {
  const check = (start, costs) => {
    const visited = visits(start, (rung, frame) => costs[(rung + (frame >> 8)) % costs.length]);
    const moves = visited.slice(1).map((rung, i) => (rung > visited[i] ? 'up' : 'down'));
    expect(moves.join(' ')).not.toContain('down up');
  };
  fc.assert(fc.property(fc.nat(RUNGS - 1), fc.array(fc.integer({ min: 2, max: 80 }), { minLength: 1 }), check), {
    seed: 8,
    numRuns: 40,
  });
});
