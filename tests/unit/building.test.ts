import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Box3, DoubleSide, Raycaster, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { buildingSchema, STYLE_NAMES } from '../../src/visual/facade/options.ts';
import { raiseBuilding } from '../../src/visual/facade/raise-building.ts';
import { settle } from '../../src/visual/facade/settle.ts';
import { ALL_STYLES } from '../../src/visual/facade/styles/all-styles.ts';
import { FRONT_NAMES } from '../../src/visual/facade/styles/garden-options.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { buildBuilding, createVisualMaterials, makePlaque } from '../../src/visual/index.ts';
import { FLAWLESS, fingerprint, flawsOf, meshesOf } from './geometry-checks.ts';

const mats = createVisualMaterials();
const build = (options) => buildBuilding(mats, options);

test('a house is raised in steps, of which none writes half of its vertices', () => {
  const put = vi.spyOn(MeshBuilder.prototype, 'put');
  const steps = raiseBuilding(mats, { height: 12, stories: 4 }, ALL_STYLES);
  const written = [];
  for (let done = false; !done; put.mockClear()) {
    ({ done } = steps.next());
    written.push(put.mock.calls.length);
  }
  put.mockRestore();
  expect(Math.max(...written)).toBeLessThan(written.reduce((sum, count) => sum + count) / 2);
});

const BASE = {
  seed: 1,
  height: 9,
  stories: 3,
  doorSide: 'left',
  bracing: 'cross',
  front: 'cabins',
  base: 'stone',
  flowers: true,
  trade: 'baker',
};
const OUTLINE = [
  [0, 0],
  [8, 0],
  [9, -8],
  [1, -7],
];
/** For each option, a value that differs from what BASE gives. */
const CHANGES = {
  side: 'east',
  z: 3,
  x: -7,
  y: 1,
  yaw: 0.4,
  outline: OUTLINE,
  courts: [
    [
      [3, -3],
      [5, -3],
      [4, -5],
    ],
  ],
  fronts: [0, 1],
  passage: true,
  width: 8.5,
  depth: 5,
  height: 11,
  wall: 0x8899aa,
  stories: 2,
  timber: false,
  timberColor: 0x221100,
  roofRise: 4,
  dormer: true,
  shop: true,
  doorWidth: 1.8,
  doorHeight: 2.8,
  doorSteps: 3,
  sign: makePlaque(),
  banner: 'woad',
  lantern: false,
  chimney: false,
  balcony: true,
  awning: 'madder',
  ivy: true,
  flowers: false,
  flowerColor: 'weld',
  quoins: true,
  secondChimney: true,
  style: 'gothic',
  seed: 2,
  roof: 'gable',
  roofColor: 'moss',
  base: 'plaster',
  baseColor: 'moss',
  shutterColor: 'plum',
  jetty: 0.8,
  bracing: 'studs',
  oriel: true,
  doorSide: 'right',
  flank: 'both',
  trade: 'smith',
  name: 'Le Pain',
  renaissance: true,
  pilasterBays: 4,
  rusticatedBase: true,
  archedWindows: true,
  pediments: true,
  cornice: true,
  loggia: 3,
  medallions: 2,
  doorPediment: true,
  tallChimneys: true,
  roofMat: mats.terracotta(),
  facing: 'brick',
  front: 'nave',
  trimColor: 'moss',
  panes: 'sash',
  panelledDoor: true,
  balustrade: true,
  neonColor: 'moss',
};

/** The options that only some styles have, each with one such style. */
const STYLE_FOR = {
  pilasterBays: 'classical',
  facing: 'classical',
  balustrade: 'classical',
  neonColor: 'modern',
  front: 'garden',
};

const ON_OUTLINE = ['courts', 'fronts', 'passage'];

describe('buildBuilding', () => {
  test('every option is covered here', () => {
    expect(Object.keys(CHANGES).sort()).toEqual(Object.keys(buildingSchema.entries).sort());
  });

  test.each(Object.entries(CHANGES))('%s changes the house', (option, value) => {
    const base = { ...BASE, style: STYLE_FOR[option], ...(ON_OUTLINE.includes(option) && { outline: OUTLINE }) };
    expect(fingerprint(build({ ...base, [option]: value }).group)).not.toBe(fingerprint(build(base).group));
  });

  test('equal options give equal houses, and an undefined one is left out', () => {
    expect(fingerprint(build({ ...BASE, width: undefined }).group)).toBe(fingerprint(build(BASE).group));
  });

  test.each(['medieval', 'classical'])(
    'in the %s style, every pair of options gives finite, outward-facing geometry',
    (style) => {
      const changes = Object.entries(CHANGES);
      const flawed = changes.flatMap((first, i) =>
        changes.slice(i + 1).flatMap((second) => {
          const flaws = flawsOf(build({ ...BASE, style, ...Object.fromEntries([first, second]) }).group);
          return Object.values(flaws).some(Boolean) ? [[first[0], second[0], flaws]] : [];
        }),
      );
      expect(flawed).toEqual([]);
    },
  );

  test.each(FRONT_NAMES)('a garden house with %s is sound, narrow or wide', (front) => {
    for (const [seed, width] of [5, 6.5, 9, 14].entries()) {
      const { group } = build({
        style: 'garden',
        front,
        width,
        height: 10,
        stories: 3,
        shop: true,
        seed,
      });
      expect(flawsOf(group)).toEqual(FLAWLESS);
    }
  });

  test('a garden house that names no front may get any', () => {
    const frontOf = (seed) => settle({ style: 'garden', seed }, ALL_STYLES).front;
    expect(new Set(Array.from({ length: 60 }, (_, seed) => frontOf(seed)))).toEqual(new Set(FRONT_NAMES));
  });

  test('any size either builds soundly or is refused by name', () => {
    const metres = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
    const options = fc.record({
      width: metres(3, 14),
      depth: metres(3, 12),
      height: metres(3, 16),
      stories: fc.integer({ min: 1, max: 5 }),
      roofRise: metres(0.5, 8),
      doorWidth: metres(0.7, 3),
      doorHeight: metres(1.8, 3.5),
      shop: fc.boolean(),
      dormer: fc.boolean(),
      oriel: fc.boolean(),
      ivy: fc.boolean(),
      roof: fc.constantFrom('eaves', 'gable', 'sawtooth'),
      style: fc.constantFrom(...STYLE_NAMES),
      loggia: fc.constantFrom(0, 0, 2),
      pediments: fc.boolean(),
      archedWindows: fc.boolean(),
      doorPediment: fc.boolean(),
      flank: fc.constantFrom('none', 'both'),
    });
    let built = 0;
    const check = (each) => {
      let house: ReturnType<typeof build>;
      try {
        house = build(each);
      } catch (error) {
        expect(error.message).toMatch(/^buildBuilding: "\w+" must be /);
        return;
      }
      built++;
      expect(flawsOf(house.group)).toEqual(FLAWLESS);
    };
    fc.assert(fc.property(options, check), { seed: 1350, numRuns: 400 });
    expect(built).toBeGreaterThan(30);
  });

  test('seen from outside, the walls show no hole and no back', () => {
    const { group } = build({ ...BASE, shop: true, flank: 'both', x: 0 });
    const walls = meshesOf(group).filter(({ material }) =>
      ['stone', 'plaster', 'window', 'matte'].includes(material.name),
    );
    for (const mesh of walls) mesh.material = Object.assign(mesh.material.clone(), { side: DoubleSide });
    for (let ray = 0; ray < 300; ray++) {
      const outward = new Vector3(Math.sin(ray * 2.4), 0, Math.cos(ray * 2.4));
      const from = new Vector3(-4, 0.1 + ray * 0.029, 0).addScaledVector(outward, 20);
      const [hit] = new Raycaster(from, outward.clone().negate(), 0, 20).intersectObjects(walls, false);
      expect(hit.face.normal.clone().transformDirection(hit.object.matrixWorld).dot(outward)).toBeGreaterThan(0);
    }
  });

  test('the default house is 6 by 8 m, on the west side, with its roof 2 m over 6 m walls', () => {
    const { group, frontX, doorMesh, signMesh, smokePositions } = build();
    const boxOf = (name) => new Box3().setFromObject(meshesOf(group).find((mesh) => mesh.name === name));
    expect(frontX).toBe(-8);
    expect(boxOf('plaster').min.x).toBeCloseTo(-16, 0);
    expect(boxOf('plaster').getSize(new Vector3()).z).toBeCloseTo(6, 0);
    expect(boxOf('plaster').max.y).toBeCloseTo(8, 0);
    expect(new Box3().setFromObject(doorMesh).getSize(new Vector3()).y).toBeCloseTo(2.3, 1);
    expect(signMesh).toBeNull();
    expect(smokePositions).toHaveLength(1);
    expect(smokePositions[0].y).toBeGreaterThan(8);
  });

  test('glass lies at least 15 cm behind its wall', () => {
    const { group } = build({ x: 0, jetty: 0, timber: false, lantern: false });
    const front = (name) => new Box3().setFromObject(meshesOf(group).find((mesh) => mesh.name === name)).max.x;
    expect(front('plaster') - front('window')).toBeGreaterThan(0.15);
  });

  test.each([
    [{ width: Number.NaN }, /"width" must be a number from 3 to 40; got NaN/],
    [{ width: -2 }, /"width" must be a number from 3 to 40; got -2/],
    [{ height: Infinity }, /"height" must be a number from 3 to 60; got Infinity/],
    [{ width: 4, doorWidth: 5 }, /"doorWidth" must be at most 2.5 in a house 4 wide; got 5/],
    [{ stories: 5 }, /"stories" must be at most 2 in a house 6 high/],
    [{ stories: 1.5 }, /"stories" must be a whole number/],
    [{ side: 'north' }, /"side" must be one of west, east; got "north"/],
    [{ wall: 'puce' }, /"wall" must be .* one of night, mist/],
    [{ sign: 'yes' }, /"sign" must be .*makePlaque/],
    [{ widht: 6 }, /unknown option "widht"; expected an object with the keys side, z, x, y/],
  ])('%o is refused', (options, message) => {
    expect(() => build(options)).toThrow(message);
  });
});

test('the manual names every option and every style', () => {
  const manual = readFileSync('docs/kit.md', 'utf8');
  const names = [...Object.keys(buildingSchema.entries), ...STYLE_NAMES];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
