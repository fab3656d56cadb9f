import { Box2, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { showPicture } from '../../src/visual/geometry/faces.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { createVisualMaterials } from '../../src/visual/materials/visual-materials.ts';

const pictures = (count) =>
  Array.from({ length: count }, (_, i) => ({ key: `${i}`, width: 200 + (i % 5) * 90, height: 90 + (i % 7) * 60 }));
const boxOf = ({ left, bottom, right, top }) => new Box2(new Vector2(left, bottom), new Vector2(right, top));

function boardOf(mats, picture) {
  const b = new MeshBuilder(mats, new Random(0));
  showPicture(b.paint('signs'), picture, 1, 1);
  return b.build();
}

function shownOn({ children: [{ geometry }] }) {
  const { uv } = geometry.attributes;
  return new Box2().setFromPoints(Array.from({ length: uv.count }, (_, i) => new Vector2().fromBufferAttribute(uv, i)));
}

test.each([
  [12, 2048],
  [70, 4096],
])('%d signs keep their size in pixels in an atlas of %d, and each board shows its own', (count, side) => {
  const [mats, signs] = [createVisualMaterials(), pictures(count)];
  mats.atlas.collect();
  const boards = signs.map((picture) => boardOf(mats, picture));
  // A copy shares its geometry, which must move only once.
  mats.atlas.pack([...boards, boards[0].clone()]);
  const late = { key: 'late', width: 300, height: 100 };
  const shown = [...boards, boardOf(mats, late)].map(shownOn);

  for (const [i, picture] of [...signs, late].entries()) {
    const place = boxOf(mats.atlas.place(picture));
    expect(shown[i].min.distanceTo(place.min) + shown[i].max.distanceTo(place.max)).toBeLessThan(1e-5);
    expect(place.getSize(new Vector2()).multiplyScalar(side).toArray()).toEqual([picture.width, picture.height]);
    expect(new Box2(new Vector2(), new Vector2(1, 1)).containsBox(place)).toBe(true);
    expect(shown.filter((other) => other.intersectsBox(place))).toHaveLength(1);
  }
});

test('an atlas that nobody will pack refuses what it cannot hold, and so does one with too much to read', () => {
  const [plain, collecting] = [createVisualMaterials().atlas, createVisualMaterials().atlas];
  collecting.collect();
  expect(() => pictures(70).map((picture) => plain.place(picture))).toThrow(/No room for the sign/);
  expect(() => pictures(7000).map((picture) => collecting.place(picture))).toThrow(/No room for the sign/);
});
