import { Box3, ShaderLib } from 'three';
import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { groundHeight } from '../../src/layout/cross-section.ts';
import { themeOf } from '../../src/street/compose-street.ts';
import { readStreet } from '../../src/street/file/read-street.ts';
import { optionsTakenBy, withoutIdleOptions } from '../../src/street/house-options.ts';
import { houseSchema } from '../../src/street/street-file.ts';
import { makePond } from '../../src/tableaux/future/props/water/pond.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { buildBuilding } from '../../src/visual/facade/build-building.ts';
import { STYLE_NAMES } from '../../src/visual/facade/options.ts';
import { FRONT_NAMES } from '../../src/visual/facade/styles/garden-options.ts';
import { groundSchema } from '../../src/visual/ground/ground-plan.ts';
import { makePortal } from '../../src/visual/landmarks/monuments/classical.ts';
import { createVisualMaterials } from '../../src/visual/materials/visual-materials.ts';
import { fieldsOf } from '../../src/workshop/form/fields.ts';
import { FLAWLESS, fingerprint, flawsOf, meshesOf } from './geometry-checks.ts';

const mats = createVisualMaterials();
let painted = '';
mats.atlas.place = ({ key }) => {
  painted += key;
  return { left: 0, bottom: 0, right: 1, top: 1 };
};

function looksOf(house) {
  painted = '';
  return fingerprint(buildBuilding(mats, house).group) + painted;
}

const FIELDS = fieldsOf(houseSchema);
/** The values to try, where an option's type does not give them. */
const VALUES = {
  x: [-9],
  z: [1],
  y: [1],
  yaw: [1],
  outline: [
    [
      [0, 0],
      [7, 0],
      [3, -8],
    ],
  ],
  courts: [[]],
  fronts: [[1]],
  width: [8.5],
  depth: [6],
  height: [13.5],
  stories: [2],
  seed: [99],
  roofRise: [4.5],
  doorWidth: [1.5],
  doorHeight: [2.5],
  doorSteps: [3],
  pilasterBays: [2, 5],
  loggia: [0, 2],
  medallions: [0, 3],
  jetty: [0, 0.5],
  trade: ['baker', 'founder'],
  name: ['Au Coq'],
};
const BY_TYPE = { flag: [true, false], color: ['madder', 'woad'] };
const valuesOf = (option) => VALUES[option] ?? FIELDS[option].choices ?? BY_TYPE[FIELDS[option].type];
/** A Relic and an id are no options of the kit's. */
const OPTIONS = Object.keys(FIELDS).filter((option) => option !== 'relic' && option !== 'id');

// Cabins draw lots for their colours, and planters for their blooms: the house is large enough to have some of each.
const PLAIN = { seed: 6, width: 9, height: 10.5, stories: 3 };
const DRESSED = { ...PLAIN, shop: true, timber: true, flowers: true, chimney: true, tallChimneys: true, roof: 'gable' };

describe('an option is on offer exactly when it changes the house', () => {
  test.each([
    ...STYLE_NAMES.flatMap((style) => [PLAIN, DRESSED].map((house) => ({ style, ...house }))),
    ...FRONT_NAMES.map((front) => ({ style: 'garden', front, ...PLAIN })),
    { style: 'industrial', roof: 'sawtooth', ...PLAIN },
    { style: 'renaissance', roofMat: 'terracotta', rusticatedBase: true, ...PLAIN },
  ])('%j', (house) => {
    const looks = looksOf(house);
    const changes = (option) => valuesOf(option).some((value) => looksOf({ ...house, [option]: value }) !== looks);
    const takes = optionsTakenBy(house);
    expect(OPTIONS.filter((option) => takes(option))).toEqual(OPTIONS.filter(changes));
    expect(looksOf(withoutIdleOptions(house))).toBe(looks);
  });
});

test.each([
  ['medieval', { facing: 'brick' }],
  ['gothic', { facing: 'brick', base: 'fieldstone' }],
  ['classical', { base: 'plaster' }],
  ['industrial', { base: 'stone' }],
  ['haussmann', { facing: 'brick', base: 'stone', roofMat: 'slate', tallChimneys: true, balustrade: true }],
  ['nouveau', { facing: 'brick', roofMat: 'terracotta', panelledDoor: true }],
  ['modern', { base: 'fieldstone', panelledDoor: true }],
  ['garden', { baseColor: 'madder', panelledDoor: true }],
])('the %s style takes each of %j', (style, options) => {
  const house = { style, ...PLAIN };
  for (const [option, value] of Object.entries(options))
    expect(looksOf({ ...house, [option]: value }), option).not.toBe(looksOf(house));
  expect(flawsOf(buildBuilding(mats, { ...house, ...options }).group)).toEqual(FLAWLESS);
});

test('a house that cannot be built is offered everything', () => {
  expect(optionsTakenBy({ style: 'modern', stories: 9 })('bracing')).toBe(true);
});

test('a theme whose id names an era starts from that era', () => {
  const theme = themeOf(readStreet({ era: 'neon', theme: { id: 'Grand Siècle', accent: 0 } }));
  expect(theme).toEqual({ ...THEMES.grandSiecle, accent: 0 });
  expect(themeOf({ era: 'neon', theme: { id: 'dusk' } })).toEqual({ ...THEMES.neon, id: 'dusk' });
});

test('a pond holds water in dry weather', () => {
  const surfaces = meshesOf(makePond(createVisualMaterials(THEMES.belleEpoque))).map(({ name }) => name);
  expect(surfaces).toContain('water');
});

test('a pond in the gutter has its water above the road', () => {
  const ground = parse(groundSchema, {});
  const pond = makePond(mats, { y: groundHeight(ground, 0) });
  const water = new Box3().setFromObject(meshesOf(pond).find(({ name }) => name === 'stillWater'));
  expect(water.min.y).toBeGreaterThan(groundHeight(ground, 3));
});

test('an unmerged window glows by the colour of its vertices, which tells a lit one from a dark one', () => {
  const shader = { ...ShaderLib.physical };
  mats.window().onBeforeCompile(shader);
  expect(shader.fragmentShader).toContain('totalEmissiveRadiance *= vColor.rgb;');
});

test('a gate shows a subtitle that has no title', () => {
  expect(fingerprint(makePortal(mats, { subtitle: '1520' }))).not.toBe(fingerprint(makePortal(mats)));
});
