import { describe, expect, test } from 'vitest';
import { groundDistance } from '../../src/core/colliders.ts';
import { divide, type Vec2 } from '../../src/core/math.ts';
import type { PropEntry } from '../../src/street/street-file.ts';
import { ALL_PROPS, MANIFESTS } from '../../src/tableaux/every-era.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { collectAnchors, isMesh } from '../../src/visual/geometry/anchors.ts';
import { createVisualMaterials } from '../../src/visual/index.ts';
import { countTriangles, FLAWLESS, flawsOf } from './geometry-checks.ts';

const MOST_TRIANGLES = 12_500;
/** Between these heights, whatever is drawn is in a walker's way. */
const BODY = [0.4, 1.7];
/** What a moulding or a door's ring may stand out by. */
const SLACK = 0.25;

/** Builds a monument, and checks that it keeps to its ground and that nobody can walk into it. */
function expectToStand({ kind, ...options }: PropEntry, [width, depth]: Vec2, forward = 0): void {
  const prop = ALL_PROPS[kind](createVisualMaterials(THEMES.medieval), { ...options, z: forward } as never);
  const { colliders } = collectAnchors(prop);
  const strays = new Set<string>();
  prop.traverse((part) => {
    if (!isMesh(part)) return;
    const points = part.geometry.getAttribute('position').clone().applyMatrix4(part.matrixWorld);
    for (let i = 0; i < points.count; i++) {
      const [x, y, z] = [points.getX(i), points.getY(i), points.getZ(i)];
      if (y < BODY[0] || y > BODY[1]) continue;
      const isOnItsGround = Math.abs(x) < width / 2 + SLACK && Math.abs(z) < depth / 2 + SLACK;
      const isSolid = colliders.some((each) => (each.bottom ?? 0) < y && groundDistance(each, x, z) < SLACK);
      if (!isOnItsGround || !isSolid) strays.add(`${x.toFixed(1)}, ${z.toFixed(1)}`);
    }
  });
  expect([...strays].slice(0, 5)).toEqual([]);
  expect(flawsOf(prop)).toEqual(FLAWLESS);
  expect(countTriangles(prop)).toBeLessThan(MOST_TRIANGLES);
}

describe.each(Object.entries(MANIFESTS))('in a town of %s', (_, { recipe: { town } }) => {
  test('the clock stands free', () => expectToStand(town.clock.prop, town.clock.size, town.clock.forward));

  test.each(town.monuments)('a $style $kind stands, at its own size and at the least', (monument) => {
    for (const seed of divide(2, 1, 3)) expectToStand({ ...monument, seed }, [monument.width, monument.length]);
    expectToStand({ ...monument, width: 12, length: 20 }, [12, 20]);
  });
});
