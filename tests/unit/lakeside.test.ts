import { Box3, Group, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { groundDistance, WALKER_RADIUS } from '../../src/core/colliders.ts';
import { divide } from '../../src/core/math.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { makeParasol } from '../../src/tableaux/future/props/structures/parasol.ts';
import { makeLake } from '../../src/tableaux/future/props/water/lake.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { collectAnchors } from '../../src/visual/geometry/anchors.ts';
import { buildBuilding, createVisualMaterials } from '../../src/visual/index.ts';
import { texelsOf } from '../../src/visual/textures/catalogue.ts';
import { PATTERN_SIZE } from '../../src/visual/textures/pattern.ts';
import { FLAWLESS, flawsOf, meshesOf } from './geometry-checks.ts';

const mats = createVisualMaterials(THEMES.future);

function streetOf(changes) {
  const definition = loadStreet({ era: 'future', buildings: [], props: [], people: [], ...changes });
  return composeStreet(new Group(), themeOf(definition.file), definition);
}

test.each([{}, { x: -6 }, { yaw: 1.57 }, { scale: 0.5 }])('nobody can stand on a lake placed at %o', (placement) => {
  const lake = makeLake(mats, placement);
  const { colliders } = collectAnchors(lake);
  const water = meshesOf(lake).filter(({ material }) => material === mats.stillWater());
  const ray = new Raycaster(new Vector3(), new Vector3(0, -1, 0));
  const afloat = divide(16, 0, 7.7)
    .flatMap((x) => divide(76, -19, 19).map((z) => [x, z]))
    .filter(([x, z]) => {
      ray.ray.origin.set(x, 1, z);
      return ray.intersectObjects(water).length > 0;
    });
  expect(afloat.length).toBeGreaterThan(300);
  expect(afloat.filter(([x, z]) => colliders.every((each) => groundDistance(each, x, z) > WALKER_RADIUS))).toEqual([]);
});

test('a lake or rain makes a street reflective, and a pond does not', () => {
  const files = [{ props: [{ kind: 'lake' }] }, { era: 'neon' }, { props: [{ kind: 'pond', x: 4 }] }];
  expect(files.map((file) => streetOf(file).reflective)).toEqual([true, true, false]);
});

test('a street of 2126 has no kerbs unless its file asks for them', () => {
  const stepAt = (ground) => {
    const street = streetOf({ ground: { halfWidth: 7.5, ...ground } });
    return street.heightAt(7.6, 0) - street.heightAt(7.4, 0);
  };
  expect(stepAt({ kerbs: true })).toBeGreaterThan(0.1);
  expect(stepAt({})).toBeCloseTo(0, 2);
});

test('without kerbs, a door is at the level of the ground before it', () => {
  const street = streetOf({ ground: { kerbs: false }, buildings: [{ z: 0 }] });
  const [x, y, z] = street.anchors.doors[0].position;
  expect(y).toBeCloseTo(street.heightAt(x, z), 1);
});

test('the houses of a waterfront are solid, and add no door to their street', () => {
  const street = streetOf({ buildings: [{ z: 0 }], props: [{ kind: 'waterfront', x: 13, yaw: -1.57 }] });
  const tall = street.colliders.filter((each) => each.height > 5 && groundDistance(each, 15, 0) <= 0);
  expect(tall.length).toBeGreaterThan(0);
  expect(street.anchors.doors).toHaveLength(1);
});

test('the floors of a house with steps recede from the street', () => {
  const { group } = buildBuilding(mats, { style: 'garden', front: 'steps', depth: 10, height: 13.4, stories: 4 });
  const frontAt = (y) =>
    new Raycaster(new Vector3(0, y, 0), new Vector3(-1, 0, 0)).intersectObjects(meshesOf(group))[0].distance;
  const [first, second, third] = [6, 9.1, 12.2].map(frontAt);
  expect([second - first > 1, third - second > 1]).toEqual([true, true]);
});

test.each([
  [4, 2],
  [4, 6],
  [12, 2],
  [12, 6],
])('a parasol %d m high and %d m in radius is sound, and as large as it was asked to be', (height, radius) => {
  const parasol = makeParasol(mats, { height, radius });
  const { max } = new Box3().setFromObject(parasol);
  expect(flawsOf(parasol)).toEqual(FLAWLESS);
  expect(max.x).toSatisfy((x) => x > radius && x < radius + 1);
  expect(max.y).toSatisfy((y) => y > height && y < height + 2.5);
});

describe.each(['alps', 'firWood', 'farTown'])('the picture of %s', (name) => {
  const { color } = texelsOf(name);
  const coverOf = (row) =>
    divide(PATTERN_SIZE - 1, 0, PATTERN_SIZE - 1).filter((x) => color[(row * PATTERN_SIZE + Math.round(x)) * 4 + 3])
      .length / PATTERN_SIZE;

  test.each([0, PATTERN_SIZE / 2])('from row %d, it has a closed foot, a broken skyline and a clear sky', (foot) => {
    expect([coverOf(foot + 3), coverOf(foot + 246)]).toEqual([1, 0]);
    expect(coverOf(foot + 110)).toSatisfy((share) => share > 0.05 && share < 0.95);
  });
});
