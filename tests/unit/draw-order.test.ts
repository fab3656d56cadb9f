import { Group } from 'three';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { finish } from '../../src/core/steps.ts';
import { straightStreet } from '../../src/layout/straight.ts';
import { orderForDrawing } from '../../src/street/draw-order.ts';
import { box } from '../../src/visual/geometry/boxes.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { createVisualMaterials, mergeStaticMeshes } from '../../src/visual/index.ts';

const layout = straightStreet({ length: 40 });

function merged(draw) {
  const b = new MeshBuilder(createVisualMaterials(), new Random('order'));
  draw(b);
  return mergeStaticMeshes(new Group().add(b.build()));
}

const trianglesOf = ({ geometry: { index } }) =>
  Array.from({ length: index.count / 3 }, (_, i) => [...index.array.subarray(3 * i, 3 * i + 3)]);

test('triangles are drawn from the axis outward, and none is lost or turned', () => {
  const [mesh] = merged((b) => {
    for (const x of [9, -3, 40, 0.2, -6]) box(b.paint('stone'), [0.1, 1, 1], [x, 0, 0]);
  });
  const before = trianglesOf(mesh);
  finish(orderForDrawing([mesh], layout));
  const after = trianglesOf(mesh);
  expect(after.map(String).sort()).toEqual(before.map(String).sort());
  expect([...new Set(after.map(([corner]) => Math.round(mesh.geometry.attributes.position.getX(corner))))]).toEqual([
    0, -3, -6, 9, 40,
  ]);
});

test('a surface that can be wet is ground: it casts no shadow, and is drawn after what stands on it', () => {
  const meshes = merged((b) => {
    box(Object.assign(b.paint('road'), { wetness: 0.1 }), [4, 0.1, 4]);
    box(b.paint('stone'), [1, 1, 1]);
  });
  finish(orderForDrawing(meshes, layout));
  const drawn = meshes.sort((a, b) => a.renderOrder - b.renderOrder);
  expect(drawn.map(({ name, castShadow }) => [name, castShadow])).toEqual([
    ['solid', true],
    ['ground', false],
  ]);
});
