import { Group } from 'three';
import { expect, test } from 'vitest';
import { composeStreet } from '../../src/street/compose-street.ts';
import { ERA as LUMIERES } from '../../src/tableaux/belleEpoque/index.ts';
import { linkageAt } from '../../src/tableaux/industrial/props/beam-engine.ts';
import { makeClockHoarding } from '../../src/tableaux/neon/props/clock-hoarding.ts';
import { beyond, TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { makeBladeSign } from '../../src/visual/decor/lights/blade-sign.ts';
import { collectAnchors } from '../../src/visual/geometry/anchors.ts';
import { createVisualMaterials } from '../../src/visual/index.ts';
import { setStrokes } from '../../src/visual/signs/stroke-font.ts';
import { meshesOf } from './geometry-checks.ts';

const mats = createVisualMaterials(THEMES.neon);

test('the last gate leads round to the first street', () => {
  expect([1, 6, TABLEAUX.length].map((tableau) => beyond(tableau, 'forward'))).toEqual([2, 7, 1]);
  expect(beyond(7, 'back')).toBe(6);
});

test('the beam engine’s rod keeps its length through a whole turn', () => {
  const poses = Array.from({ length: 50 }, (_, i) => structuredClone(linkageAt(i / 10)));
  const lengths = poses.map(({ pin, end }) => Math.hypot(pin.x - end.x, pin.y - end.y));
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThan(1e-9);
  expect(Math.max(...poses.map(({ tilt }) => tilt))).toBeGreaterThan(0.2);
});

test.each([
  [10 + 10 / 60, 'bc abcdef bc abcdef'],
  [23.99, 'abdeg abcdg acdfg abcdfg'],
  [7.8, 'abcdef abc bcfg abcdefg'],
])('at %d hours the display lights %s', (hour, expected) => {
  const segments = [];
  makeClockHoarding(mats).traverse((joint) => {
    joint.motion?.(joint, { hour, time: 0 });
    if (joint.motion) segments.push(joint.position.z === 0);
  });
  const digits = [0, 7, 14, 21].map((first) => [...'abcdefg'].filter((_, i) => segments[first + i]).join(''));
  expect(digits.join(' ')).toBe(expected);
});

test('neon spells accents over their letters, and lights the street in its own colour', () => {
  const [stem, accent] = setStrokes('î').strokes;
  expect(accent[1][0]).toBeCloseTo(stem[0][0]);
  const { lamps, colliders } = collectAnchors(
    makeBladeSign(mats, { y: 4, words: 'Hôtel', color: 'neonGreen', border: 'neonGreen' }),
  );
  expect(lamps.length).toBeGreaterThan(4);
  expect(lamps.filter(({ color: [red, green] }) => green < red * 10)).toEqual([]);
  expect(
    colliders.map(({ bottom }) => bottom),
    'one walks under it',
  ).toEqual([4]);
});

test('words that no tube can spell go whole on a lit panel', () => {
  expect(meshesOf(makeBladeSign(mats, { words: '東京' })).map(({ name }) => name)).toContain('screen');
});

test('a pit that is not in the pavement is refused', () => {
  const ground = { halfWidth: 3.9, pits: [{ x: -4.2, z: 0, width: 1.6, length: 3 }] };
  expect(() =>
    composeStreet(new Group(), THEMES.belleEpoque, { ...LUMIERES, file: { ...LUMIERES.file, ground } }),
  ).toThrow(/"ground.pits.0" must lie in the pavement/);
});
