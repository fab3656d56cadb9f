import { Group } from 'three';
import { expect, test } from 'vitest';
import { divide } from '../../src/core/math.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { makeLake } from '../../src/tableaux/future/props/water/lake.ts';
import { WATER_LEVEL } from '../../src/tableaux/future/props/water/waterside.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { collectAnchors } from '../../src/visual/geometry/anchors.ts';
import { createVisualMaterials } from '../../src/visual/index.ts';
import { FLAWLESS, flawsOf } from './geometry-checks.ts';

const mats = createVisualMaterials(THEMES.future);
const fileOf = (changes) => loadStreet({ era: 'future', buildings: [], props: [], people: [], ...changes });

test('a frozen lake is sound, and stops nobody', () => {
  const lake = makeLake(mats, { frozen: true });
  expect(flawsOf(lake)).toEqual(FLAWLESS);
  expect(collectAnchors(lake).colliders).toEqual([]);
});

test('a walker stands on the ice, and not in it', () => {
  const definition = fileOf({ ground: { kerbs: false }, props: [{ kind: 'lake', frozen: true }] });
  const street = composeStreet(new Group(), themeOf(definition.file), definition);
  // The lake itself lies on the road's camber.
  for (const z of divide(70, -9, 6)) expect(street.heightAt(5, z)).toBeCloseTo(WATER_LEVEL + street.heightAt(0, 0), 3);
});

test('nobody skates in a generated street, which has no ice', () => {
  for (let seed = 0; seed < 6; seed++) {
    const { people } = loadStreet({ era: 'future', seed }).file;
    expect(people.length).toBeGreaterThan(3);
    expect(people.filter(({ activity }) => activity === 'skate')).toEqual([]);
  }
});

test('a trail leaves prints where nobody walks', () => {
  const trodden = (ground) => {
    const definition = fileOf({ ground });
    const street = composeStreet(new Group(), themeOf(definition.file), definition);
    return street.mats.shading.uniforms.uFootprints.value.image.data.some(Boolean);
  };
  expect([
    trodden({}),
    trodden({
      trails: [
        [
          [0, -5],
          [2, 5],
        ],
      ],
    }),
  ]).toEqual([false, true]);
});

test.each([
  [[[[0, 0]]], /ground\.trails\.0: .*at least two/],
  [[Array(21).fill([0, 0])], /ground\.trails\.0: .*20/],
  [
    [
      [
        [0, 0],
        [0, 9000],
      ],
    ],
    /ground\.trails\.0\.1\.1: .*260/,
  ],
])('the trails %j are refused, by their place in the file', (trails, message) => {
  expect(() => fileOf({ ground: { trails } })).toThrow(message);
});
