import { expect, test } from 'vitest';
import { readParameters } from '../../src/app/boot/parameters.ts';
import { languageOf } from '../../src/core/language.ts';

test('good values are taken', () => {
  expect(readParameters('?tableau=1&seed=0&quality=low&lang=fr&stats=1&manual=1')).toEqual({
    parameters: { tableau: 1, seed: 0, quality: 'low', lang: 'fr', stats: true, manual: true },
    refusals: [],
  });
});

test('bad values give the defaults, and each is reported', () => {
  const { parameters, refusals } = readParameters('?tableau=99&seed=1e999&quality=constructor&lang=&stats=yes');
  expect(parameters).toEqual(readParameters('').parameters);
  expect(refusals.map(({ name }) => name).sort()).toEqual(['lang', 'quality', 'seed', 'stats', 'tableau']);
});

test('without a parameter, the language is the browser’s, or English', () => {
  expect(['fr-BE', 'fy', 'de'].map(languageOf)).toEqual(['fr', 'en', 'en']);
});
