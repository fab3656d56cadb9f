import { expect, test } from 'vitest';
import { checkStreet } from '../../src/street/check/check-street.ts';
import { farOutside } from '../../src/street/check/faults.ts';
import { themeOf } from '../../src/street/compose-street.ts';
import { layoutOf } from '../../src/street/extent.ts';
import { ERAS } from '../../src/tableaux/tableaux.ts';
import { spotNear } from '../../src/workshop/draft/placing.ts';
import { ownSunOf, sunOf, withSunAngle } from '../../src/workshop/draft/sun.ts';
import { readNumber } from '../../src/workshop/form/read-number.ts';
import { titleAt } from '../../src/workshop/subject.ts';
import { retell } from '../../src/workshop/words/retell.ts';
import { wordsIn } from '../../src/workshop/words/words.ts';

const typed = (text) => readNumber(text, { min: -2000, max: 2000 }, 'm');

test('a number is read as in a street file, with or without its unit', () => {
  expect(['1,5', ' 1.5 ', '−0,25', '0,125', '1,5 m', '1.500'].map(typed)).toEqual([1.5, 1.5, -0.25, 0.125, 1.5, 1.5]);
});

test.each([
  ['1,500', 'ambiguous'],
  ['1 500', 'not a number'],
  ['1,2,3', 'not a number'],
  ['15 cm', 'not a number'],
  ['0x10', 'not a number'],
  ['1e999', 'not a number'],
  ['-', 'not a number'],
  ['2001', 'from -2000 to 2000'],
])('%s is refused: %s', (text, cause) => {
  expect(typed(text)(wordsIn('en'))).toContain(cause);
});

test.each(ERAS)('%s: each angle of the sun is reset on its own', (era) => {
  const usual = sunOf(themeOf({ era }));
  const lit = withSunAngle(withSunAngle({ era }, 'bearing', 77), 'elevation', 83);
  const lowered = withSunAngle(lit, 'elevation', undefined);
  expect(sunOf(themeOf(lowered))).toEqual({ ...usual, bearing: 77 });
  expect([ownSunOf(lowered), ownSunOf(withSunAngle(lit, 'bearing', undefined))]).toEqual([
    { bearing: 77 },
    { elevation: 83 },
  ]);
  expect(withSunAngle(lowered, 'bearing', undefined)).toStrictEqual({ era });
});

test('a fault names its subject, a passer-by too', () => {
  const file = { era: 'neon', people: [{ route: [[0, 30]] }] };
  const told = (fault, words) => retell(fault, words, (path) => titleAt(file, path, words)).replace(/\s/g, ' ');
  expect(told(farOutside(file, layoutOf(file))[0], wordsIn('fr'))).toBe('Passant 1 : hors de la rue, en x 0, z 30.');
  for (const path of ['people.0.route.0', 'ground.rails.1', 'gates', 'spawn'])
    expect(told({ path, message: 'wrong.' }, wordsIn('en'))).toMatch(/^[A-Z].+: wrong\.$/);
});

test('what blocks a route, or is out of place, is told in French by its title', () => {
  const file = {
    era: 'medieval',
    length: 20,
    buildings: [{ z: 0, name: 'Le Cygne' }],
    props: [{ kind: 'fountain' }, { kind: 'barrel', x: -12 }, { kind: 'barrel', x: 5, y: 90 }],
    people: [
      {
        top: 'woad',
        route: [
          [0, -6],
          [0, 6],
        ],
      },
    ],
    gates: [],
  };
  const told = checkStreet(file).faults.map((fault) =>
    retell(fault, wordsIn('fr'), (path) => titleAt(file, path, wordsIn('fr'))).replace(/\s/g, ' '),
  );
  expect(told).toEqual(
    [/aucune issue/, /enfermé dans « Le Cygne »/, /flotte en l’air/, /« Fontaine » lui barre/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

test('a new prop is put out of people’s way', () => {
  const file = {
    era: 'neon',
    people: [
      {
        route: [
          [0, -9],
          [0, 9],
        ],
      },
    ],
  };
  expect(Math.abs(spotNear({ x: 0, z: 0 }, 1, file, []).x)).toBeGreaterThan(0.85);
});
