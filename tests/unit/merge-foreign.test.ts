import {
  Bone,
  BoxGeometry,
  BufferAttribute,
  Group,
  InstancedMesh,
  IntType,
  LOD,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  PointLight,
  SkinnedMesh,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { createVisualMaterials, mergeStaticMeshes } from '../../src/visual/index.ts';
import { countTriangles } from './geometry-checks.ts';

const plain = new MeshBasicMaterial();
const cube = () => new Mesh(new BoxGeometry(), plain);
const levels = () => new LOD().addLevel(cube(), 0).addLevel(cube(), 10);

function treeOf(root) {
  const tree = [];
  root.traverse(({ id, parent }) => tree.push([id, parent?.id]));
  return tree;
}

function withAttribute(attribute) {
  const mesh = cube();
  mesh.geometry.setAttribute('own', attribute);
  return mesh;
}

class Reflecting extends Mesh {
  onBeforeRender() {}
}

test.each(
  Object.entries({
    'levels of detail': levels,
    'a bone': () => new Bone(),
    'a camera': () => new PerspectiveCamera(),
    'a skinned mesh': () => new SkinnedMesh(new BoxGeometry(), plain),
    'an instanced mesh': () => new InstancedMesh(new BoxGeometry(), plain, 2),
    'a mesh whose class acts as it is drawn': () => new Reflecting(new BoxGeometry(), plain),
    'a group with its own order': () => Object.assign(new Group(), { renderOrder: 3 }),
    'a flattened mesh': () => {
      const mesh = cube();
      mesh.scale.y = 0;
      return mesh;
    },
    'whole numbers': () =>
      withAttribute(Object.assign(new BufferAttribute(new Int32Array(24), 1), { gpuType: IntType })),
    'a matrix for each vertex': () => withAttribute(new BufferAttribute(new Uint8Array(24 * 16), 16)),
  }),
)('%s: left whole, with its children', (_, make) => {
  const object = make().add(cube());
  const root = new Group().add(object, cube(), cube());
  const before = treeOf(object);
  expect(mergeStaticMeshes(root).map(countTriangles)).toEqual([24]);
  expect(treeOf(object)).toEqual(before);
});

test('levels of detail are left whole as the root too', () => {
  expect(mergeStaticMeshes(levels())).toEqual([]);
});

test('a mesh is merged whatever its userData holds, and its children stay in place', () => {
  const [light, holder] = [
    new PointLight().translateY(1),
    cube()
      .translateX(5)
      .rotateZ(Math.PI / 2),
  ];
  holder.userData = { owner: { count: 1n } };
  holder.userData.owner.data = holder.userData;
  const root = new Group().add(cube(), holder.add(light));
  expect(mergeStaticMeshes(root).map(countTriangles)).toEqual([24]);
  expect(root.getObjectById(light.id).getWorldPosition(new Vector3()).toArray()).toEqual([4, expect.closeTo(0), 0]);
  expect(light.parent.userData).toBe(holder.userData);
});

test('a merge that fails changes nothing', () => {
  const broken = new Mesh(new BoxGeometry().setAttribute('own', new BufferAttribute(new Uint8Array(24), 1)), plain);
  broken.geometry.attributes.own.getX = () => {
    throw new Error('unreadable');
  };
  const root = new Group().add(cube().add(new PointLight()), broken);
  const before = treeOf(root);
  expect(() => mergeStaticMeshes(root)).toThrow('unreadable');
  expect(treeOf(root)).toEqual(before);
});

/** Each triangle as text, with its places and its UVs. */
function trianglesOf({ index, attributes: { position, uv } }, from = 0, to = index.count) {
  const corner = (i) => [position.getX(i), position.getY(i), uv.getX(i), uv.getY(i)].map((value) => value + 0).join();
  return Array.from({ length: (to - from) / 3 }, (_, i) =>
    [0, 1, 2].map((k) => corner(index.getX(from + 3 * i + k))).join(),
  );
}

test.each([
  ['two materials', [plain, new MeshBasicMaterial()]],
  ['a material each', Array.from({ length: 200 }, () => new MeshBasicMaterial())],
])('200 groups in %s keep their triangles, and only the vertices that they use', (_, materials) => {
  const geometry = new PlaneGeometry(10, 10, 100, 100);
  for (let i = 0; i < 200; i++) geometry.addGroup(i * 300, 300, i % materials.length);
  const merged = mergeStaticMeshes(new Group().add(new Mesh(geometry, materials)));
  expect(merged.reduce((sum, mesh) => sum + mesh.geometry.attributes.position.count, 0)).toBeLessThan(21_000);
  for (const [i, material] of materials.entries()) {
    const groups = geometry.groups.filter(({ materialIndex }) => materialIndex === i);
    expect(trianglesOf(merged.find((mesh) => mesh.material === material).geometry)).toEqual(
      groups.flatMap(({ start, count }) => trianglesOf(geometry, start, start + count)),
    );
  }
});

test('a draw range keeps only its own vertices, in the kit’s materials too', () => {
  const geometry = new PlaneGeometry(10, 10, 100, 100);
  geometry.setDrawRange(600, 6);
  const [merged] = mergeStaticMeshes(new Group().add(new Mesh(geometry, createVisualMaterials().plaster())));
  expect([merged.name, merged.geometry.attributes.position.count, countTriangles(merged)]).toEqual(['solid', 4, 2]);
});
