import { expect, test, vi } from 'vitest';
import { motionOf } from '../../src/relics/automate/screen/field.ts';
import { Show } from '../../src/relics/automate/screen/show.ts';
import { played, subject } from './automate-subjects.ts';

const ALL = { turning: [0, 1, 2] };
const maths = subject({
  bands: ['AAB!', 'A!B!', 'AAB!'],
  freeSpins: { keys: 2, spins: 2 },
  multiplier: { ladder: [1, 3] },
});

function open(calm = false) {
  const finish = vi.fn();
  return { show: new Show({ seed: 1, calm, sound() {}, finish }, maths.version), finish };
}

test.each([1 / 60, 0.7, 100])('in steps of %f s, the show finishes once, with the score of the rules', (seconds) => {
  const { show, finish } = open();
  for (let i = 0; i < 3000; i++) {
    show.turn();
    show.step(seconds);
  }
  const { books, state } = played(maths, Array(6).fill(ALL));
  expect(books.flat().map(({ type }) => type)).toEqual(expect.arrayContaining(['score', 'freeSpinsEnd']));
  expect(finish.mock.calls).toEqual([[state.score]]);
});

test('a reel comes to rest where the book says, and with reduced motion is never between two stops', () => {
  const [[, { stops }]] = played(maths, [ALL]).books;
  const placesOfLastReel = (calm) => {
    const { show } = open(calm);
    const places = [];
    show.turn();
    show.step(0.2);
    for (; show.machine.event?.type === 'reveal'; show.step(0.02)) places.push(motionOf(show, 2).place);
    expect(places.at(-1)).toBe(stops[2]);
    return places;
  };
  expect(placesOfLastReel(false).every(Number.isInteger)).toBe(false);
  expect(placesOfLastReel(true).every(Number.isInteger)).toBe(true);
});

test('a pin is taken only when it is allowed, and falls out after its turn', () => {
  const { show } = open();
  show.choose([1, 2]);
  expect(show.turning).toEqual([0, 1, 2]);
  for (const turning of [ALL.turning, [1, 2]]) {
    show.choose(turning);
    show.turn();
    show.step(100);
  }
  expect(show.machine.state.pins).toBe(2);
  expect(show.turning).toEqual([0, 1, 2]);
});
