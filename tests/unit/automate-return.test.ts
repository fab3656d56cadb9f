import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bot } from '../../src/relics/automate/bot.ts';
import { game } from '../../src/relics/automate/index.ts';
import { toNumber } from '../../src/relics/automate/rules/fraction.ts';
import { Maths } from '../../src/relics/automate/rules/maths.ts';
import { total, upTo } from '../../src/relics/automate/rules/template.ts';
import { exactReturn, simulatedReturn } from '../../src/relics/automate/rules/verifier.ts';
import { lookOf, NEUTRAL } from '../../src/relics/automate/screen/look.ts';
import { PINS, subject, symbol } from './automate-subjects.ts';

const ALL = { turning: [0, 1, 2] };

function expectAgreement(maths, move, games, precision) {
  const exact = toNumber(exactReturn(maths, move));
  const { mean, error } = simulatedReturn(maths, move, games);
  expect(Math.abs(mean - exact)).toBeLessThan(3.5 * error);
  expect(error).toBeLessThan(precision * exact);
}

describe('the exact return is the one worked out by hand', () => {
  const dial = (changes) => subject({ template: { kind: 'dial' }, bands: ['AA.!', 'AAAA', 'AAAA'], ...changes });
  const freeSpins = { keys: 1, spins: 3 };

  test.each([
    // Each symbol fills the line once in 8: (10 + 4) / 8.
    ['for a line', subject(), ALL, [7n, 4n]],
    // Two rows show one of each symbol on average, so one path: 10 + 4.
    ['for ways', subject({ template: { kind: 'ways', rows: 2, pins: PINS } }), ALL, [14n, 1n]],
    // 5, then 5 × (1 + 2) / 2, over two notches.
    ['with a multiplier', dial({ spring: 2, multiplier: { ladder: [1, 2] } }), { turning: [0] }, [25n, 4n]],
    // 5, and 3 × 5 once in 4.
    ['with free spins', dial({ freeSpins }), { turning: [0] }, [35n, 4n]],
    // 3 × 5 for four notches, then two turns of 35 / 4, over six notches.
    ['with a bonus buy', dial({ freeSpins, bonusBuy: { notches: 4 } }), { turning: [0], buy: true }, [65n, 12n]],
  ])('%s', (_, maths, move, expected) => expect(exactReturn(maths, move)).toEqual(expected));
});

test('the counted odds are those found by judging every outcome, with or without pins', () => {
  const band = fc.string({ unit: fc.constantFrom(...'AAB*!.'), minLength: 4, maxLength: 5 });
  const template = fc.constantFrom({ kind: 'ways' }, { kind: 'lines', lines: ['0000', '0101', '1100'] });
  const property = fc.property(
    fc.tuple(band, band, band, band),
    template,
    fc.subarray([0, 1, 2, 3]),
    (bands, kind, turning) => {
      const maths = subject({
        bands,
        template: { ...kind, rows: 2, pins: PINS },
        symbols: { A: symbol(7, 31), B: symbol(3, 11) },
      });
      const judged = bands
        .map(({ length }, reel) => (turning.includes(reel) ? upTo(length) : [1]))
        .reduce((boards, stops) => boards.flatMap((board) => stops.map((stop) => [...board, stop])), [[]])
        .map((stops) => maths.template.judge(stops, turning));
      const { outcomes, points, tally } = maths.template.odds([1, 1, 1, 1], turning);
      expect(outcomes).toBe(judged.length);
      expect(points).toBe(total(judged.flatMap(({ wins }) => wins.map((win) => win.points))));
      expect(tally.flatMap(({ scores, keys, count }) => Array(count).fill(`${scores} ${keys}`)).sort()).toEqual(
        judged.map(({ wins, keys }) => `${wins.length > 0} ${keys.length}`).sort(),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a seeded simulation agrees closely with the verifier when every module is on', () => {
  const maths = subject({
    bands: ['AAB!', 'A*B!', 'AAB!'],
    template: { kind: 'ways', rows: 2, pins: PINS },
    freeSpins: { keys: 3, spins: 2 },
    multiplier: { ladder: [1, 2, 4] },
    bonusBuy: { notches: 4 },
  });
  for (const buy of [false, true]) expectAgreement(maths, { ...ALL, buy }, 1000, 0.03);
});

describe.each(Object.entries(game.versions))('the version of the %s era', (era, version) => {
  const maths = new Maths(version);
  for (const move of maths.moves(maths.start(1))) {
    const exact = toNumber(exactReturn(maths, move)).toFixed(2);
    test(`returns ${exact} a notch for ${JSON.stringify(move)}, as the manual says, and a simulation agrees`, () => {
      expect(readFileSync('docs/relics/automate.md', 'utf8')).toContain(exact);
      expectAgreement(maths, move, 150, 0.07);
    });
  }

  test('rewards a player who thinks', () => {
    const points = (skill) => total(upTo(20).map((seed) => bot(era, seed, skill)));
    expect(points(1)).toBeGreaterThan(1.2 * points(0));
  });

  test('has a figure for each of its marks, and explains itself in five lines with no word of money', () => {
    for (const mark of version.bands.join('').replaceAll('.', ''))
      expect(lookOf(version, mark).figure).not.toBe(NEUTRAL.figure);
    const rulesIn = (language) => ['keys', 'touch', 'pad'].map((device) => game.explain(version, language, device));
    for (const lines of ['en', 'fr'].flatMap(rulesIn)) {
      expect(lines.length).toBeLessThanOrEqual(5);
      expect(lines.join(' ')).not.toMatch(/\b(bet|buy|pay|cost|coin|money|mise|pari|achet|argent|gratuit)/i);
    }
  });
});
