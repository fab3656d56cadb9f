import { Triangle } from 'three';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { box } from '../../src/visual/geometry/boxes.ts';
import { lump } from '../../src/visual/geometry/curved.ts';
import { plate } from '../../src/visual/geometry/faces.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { createVisualMaterials } from '../../src/visual/index.ts';
import { FLAWLESS, fingerprint, flawsOf } from './geometry-checks.ts';

const mats = createVisualMaterials();

function build(draw) {
  const b = new MeshBuilder(mats, new Random(1));
  draw(b.paint('stone'));
  return b.build();
}

test('a builder neither changes what an earlier one built nor inherits from it', () => {
  const first = build((b) => box(b, [1, 2, 3]));
  const before = fingerprint(first);
  const wet = build((b) => lump(Object.assign(b, { wetness: 1 }), [1, 1, 1], [0, 0, 0], 40));
  const again = build((b) => box(b, [1, 2, 3]));
  expect([fingerprint(first), fingerprint(again)]).toEqual([before, before]);
  expect([wet, again].map(({ children }) => children[0].castShadow)).toEqual([false, true]);
});

test('a plate covers a dart exactly, wherever its outline starts and whichever way it runs', () => {
  const dart = [
    [0, 0],
    [2, 1],
    [4, 0],
    [2, 3],
  ];
  for (const points of [dart, [...dart].reverse()]) {
    for (const start of points.keys()) {
      const group = build((b) => plate(b, [...points.slice(start), ...points.slice(0, start)]));
      const { index, attributes } = group.children[0].geometry;
      const areaAt = (i) =>
        new Triangle().setFromAttributeAndIndices(attributes.position, ...index.array.slice(i, i + 3)).getArea();
      expect(areaAt(0) + areaAt(3)).toBe(4);
      expect(flawsOf(group)).toEqual(FLAWLESS);
    }
  }
});
