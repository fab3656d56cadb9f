import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ColliderIndex } from '../../src/core/collider-index.ts';
import { groundDistance } from '../../src/core/colliders.ts';
import { pushOut } from '../../src/core/push-out.ts';
import { sweep } from '../../src/traveler/sweep.ts';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const place = { x: between(-15, 15), z: between(-15, 15) };
const height = between(0.5, 6);
const colliders = fc.array(
  fc.oneof(
    fc.record({ kind: fc.constant('circle'), ...place, height, radius: between(0.05, 2) }),
    fc.record({
      kind: fc.constant('box'),
      ...place,
      height,
      halfX: between(0.02, 7),
      halfZ: between(0.02, 7),
      angle: between(-4, 4),
    }),
  ),
  { maxLength: 50, size: 'max' },
);
const points = fc.array(fc.record(place), { minLength: 20, maxLength: 20 });
const always = (...property) => fc.assert(fc.property(...property), { seed: 1520, numRuns: 60 });
const bruteForce = (index) => ({ near: () => index.all });

test('the index misses nothing within reach and keeps the order, as colliders are added', () =>
  always(colliders, colliders, points, between(0, 9), (first, later, asked, reach) => {
    const index = new ColliderIndex();
    for (const added of [first, later]) {
      index.add(added);
      for (const point of asked) {
        const inReach = (collider) => groundDistance(collider, point.x, point.z) < reach;
        expect(index.near(point, reach).filter(inReach)).toEqual(index.all.filter(inReach));
      }
    }
  }));

test('a disc is pushed out, and a sphere is stopped, exactly where a scan of all colliders has it', () =>
  always(colliders, points, between(-3, 3), (all, asked, yaw) => {
    const index = new ColliderIndex(all);
    const along = { x: Math.sin(yaw), y: 0, z: Math.cos(yaw) };
    const [indexed, scanned] = [index, bruteForce(index)].map((each) =>
      asked.map((point) => {
        const disc = { ...point };
        return [pushOut(disc, 0.32, each), disc, sweep({ ...disc, y: 1.5 }, along, 8.5, 0.2, each)];
      }),
    );
    expect(indexed).toEqual(scanned);
  }));

test('what is far is left out, and a small step makes no new list', () => {
  const index = new ColliderIndex([0, 30].map((z) => ({ kind: 'circle', x: 0, z, radius: 1, height: 1 })));
  const near = index.near({ x: 0.5, z: 0.5 }, 0.32);
  expect(near).toMatchObject([{ z: 0 }]);
  expect(index.near({ x: 0.6, z: 0.4 }, 0.32)).toBe(near);
});

test('an endless wall still stops the camera, and a collider that is not a number stops nothing', () => {
  const post = (x) => ({ kind: 'circle', x, z: 0, radius: 0.1, height: 3 });
  const wall = { kind: 'box', x: 3, z: 0, halfX: 1, halfZ: Infinity, height: 3 };
  const index = new ColliderIndex([post(Number.NaN), wall, ...Array.from({ length: 40 }, (_, i) => post(i))]);
  expect(sweep({ x: 0, y: 1, z: 500 }, { x: 1, y: 0, z: 0 }, 5, 0.2, index)).toBeCloseTo(1.8);
});
