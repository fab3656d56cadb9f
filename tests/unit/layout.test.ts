import { Box3, Group, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { buildBuilding, createVisualMaterials } from '../../src/index.ts';
import { depthInside } from '../../src/layout/polygon.ts';
import { straightStreet } from '../../src/layout/straight.ts';
import { collectAnchors } from '../../src/visual/geometry/anchors.ts';

const layout = straightStreet({ length: 60, ends: [-28, 31], ground: { halfWidth: 4 } });

test('a straight street is level along its way, and open between its fronts', () => {
  expect(layout.bounds).toEqual({ minX: -7.7, maxX: 7.7, minZ: -28, maxZ: 31 });
  expect([3.9, -4.1].map((x) => layout.isRoad(x, 5))).toEqual([true, false]);
  expect(layout.groundAt(-6, 20)).toBe(0.11);
  expect(layout.groundAt(0, 20)).toBeLessThan(layout.groundAt(2, -9));
  expect([layout.distanceOutside(-9, 0), layout.distanceOutside(0, 33), layout.distanceOutside(5, 0)]).toEqual([
    1, 3, -3,
  ]);
  expect([-40, -0.2, 40].map((z) => layout.progressAt(0, z))).toEqual([0, expect.closeTo(0.5), 1]);
});

test.each([{}, { side: 'east', z: 9, width: 7 }, { side: 'west', x: -6.5, z: -4, depth: 11 }])(
  'the house %o stands on its lot, with its door toward the way',
  (house) => {
    const { frontage, outline } = layout.lotOf(house);
    const { group } = buildBuilding(createVisualMaterials(), house);
    const [{ position, normal }] = collectAnchors(group).doors;
    const middle = new Box3().setFromObject(new Group().add(group)).getCenter(new Vector3());
    expect(depthInside(outline, middle.x, middle.z)).toBeGreaterThan(2);
    expect(depthInside(outline, frontage.x, frontage.z)).toBeCloseTo(0);
    expect(depthInside(outline, position[0], position[2])).toBeLessThan(0);
    expect(normal[0]).toBeCloseTo(Math.sin(frontage.yaw));
    expect(layout.distanceToWay(position[0], position[2])).toBeLessThan(layout.distanceToWay(frontage.x, frontage.z));
  },
);

test('an outline may have a notch, and run either way round', () => {
  const outline = [
    [0, 0],
    [6, 0],
    [6, 2],
    [2, 2],
    [2, 6],
    [0, 6],
  ];
  for (const corners of [outline, outline.toReversed()]) {
    expect(depthInside(corners, 1, 4)).toBe(1);
    expect(depthInside(corners, 4, 5)).toBe(-2);
    expect(depthInside(corners, -3, -4)).toBe(-5);
  }
});
