import fc from 'fast-check';
import {
  Box3,
  BoxGeometry,
  Color,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  PointLight,
  SphereGeometry,
  TetrahedronGeometry,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { finish } from '../../src/core/steps.ts';
import { makeBirds } from '../../src/visual/decor/animals/birds.ts';
import {
  buildBuilding,
  createVisualMaterials,
  makeBarrel,
  makeWell,
  mergeStaticMeshes,
} from '../../src/visual/index.ts';
import { readColor } from '../../src/visual/materials/packing.ts';
import { batchMovingParts } from '../../src/visual/merge/moving-parts.ts';
import { countTriangles, FLAWLESS, flawsOf, meshesOf } from './geometry-checks.ts';

const plain = new MeshBasicMaterial();
const cube = () => new Mesh(new BoxGeometry(), plain);

function expectSameShape(root, change) {
  const [triangles, box] = [countTriangles(root), new Box3().setFromObject(root, true)];
  change();
  const after = new Box3().setFromObject(root, true);
  expect(countTriangles(root)).toBe(triangles);
  expect(after.min.distanceTo(box.min) + after.max.distanceTo(box.max)).toBeLessThan(1e-3);
}

test('anyone’s meshes keep their triangles, bounds and facing, however they are placed or mirrored', () => {
  const materials = [plain, new MeshBasicMaterial()];
  const number = (values) => fc.tuple(values, values, values);
  const shape = fc.record({
    geometry: fc.constantFrom(
      new BoxGeometry(),
      new SphereGeometry(1, 6, 4),
      new TetrahedronGeometry(),
      new BoxGeometry().deleteAttribute('uv'),
    ),
    material: fc.constantFrom(...materials),
    position: number(fc.integer({ min: -9, max: 9 })),
    rotation: number(fc.integer({ min: 0, max: 6 })),
    scale: number(fc.constantFrom(-1.5, -1, 1, 1.5)),
    nested: fc.boolean(),
  });
  const check = (shapes) => {
    const root = new Group().rotateY(1).translateX(4);
    let last = root;
    for (const { geometry, material, position, rotation, scale, nested } of shapes) {
      const mesh = new Mesh(geometry, material);
      mesh.position.set(...position);
      mesh.rotation.set(...rotation);
      mesh.scale.set(...scale);
      (nested && last.parent === root ? last : root).add(mesh);
      last = mesh;
    }
    expectSameShape(root, () => mergeStaticMeshes(root));
    expect(meshesOf(root).length).toBeLessThanOrEqual(4);
    expect(flawsOf(root)).toEqual(FLAWLESS);
  };
  fc.assert(fc.property(fc.array(shape, { minLength: 1, maxLength: 12 }), check), { seed: 7, numRuns: 60 });
});

test('a mesh with several materials is split among them', () => {
  const other = new MeshBasicMaterial();
  const root = new Group().add(new Mesh(new BoxGeometry(), [plain, plain, other, other, other, other]), cube());
  expect(mergeStaticMeshes(root).map((mesh) => [mesh.material, countTriangles(mesh)])).toEqual([
    [plain, 16],
    [other, 8],
  ]);
});

test('what is kept, hidden or instanced stays, with its children', () => {
  const [kept, unmerged, listed, hidden, child] = Array.from({ length: 5 }, cube);
  kept.userData.keep = true;
  unmerged.userData.noMerge = true;
  hidden.visible = false;
  const stay = [kept.add(child), unmerged, listed, hidden, new InstancedMesh(new BoxGeometry(), plain, 3)];
  const root = new Group().add(...stay, cube(), cube());
  const merged = mergeStaticMeshes(root, [listed, null]);
  expect(root.children).toEqual([...stay, ...merged]);
  expect(merged.map(countTriangles)).toEqual([24]);
  expect(child.parent).toBe(kept);
});

test('a light that hung from a merged mesh stays where it was', () => {
  const light = new PointLight().translateY(1);
  const root = new Group().add(cube().translateX(5).add(light));
  mergeStaticMeshes(root);
  expect(root.getObjectById(light.id).getWorldPosition(new Vector3()).toArray()).toEqual([5, 1, 0]);
});

test('the kit’s surfaces fold into one material a family, anyone’s box included', () => {
  const mats = createVisualMaterials();
  const house = buildBuilding(mats, { shop: true, awning: 'madder', ivy: true });
  const box = Object.assign(new Mesh(new BoxGeometry(), mats.plaster('ochre')), {
    castShadow: true,
    receiveShadow: true,
  });
  const root = new Group().add(house.group, makeWell(mats), box);
  expect(new Set(meshesOf(root).map((mesh) => mesh.material)).size).toBeGreaterThan(12);
  expectSameShape(root, () =>
    expect(
      mergeStaticMeshes(root)
        .map((mesh) => mesh.name)
        .sort(),
    ).toEqual(['sheet', 'solid', 'water', 'window']),
  );
  expect(meshesOf(root)).toContain(house.doorMesh);
});

test('anyone’s geometry folds with its own UVs, and white where it has no colour', () => {
  const mats = createVisualMaterials();
  const [material, box] = [mats.plaster('ochre'), new BoxGeometry()];
  const [{ geometry }] = mergeStaticMeshes(new Group().add(new Mesh(box, material).translateX(3)));
  const { position, normal, uv, trait } = geometry.attributes;
  expect(position.array).toEqual(box.clone().translate(3, 0, 0).attributes.position.array);
  expect(uv.array).toEqual(box.attributes.uv.array.map((value) => value * material.map.repeat.x));
  for (let i = 0; i < position.count; i++) {
    expect([...new Vector3().fromBufferAttribute(normal, i)]).toEqual([
      ...new Vector3().fromBufferAttribute(box.attributes.normal, i),
    ]);
    expect([...readColor(geometry, i, new Color())]).toEqual(
      [...material.color].map((value) => expect.closeTo(value, 2)),
    );
  }
  expect(new Set(trait.array)).toEqual(new Set([0]));
});

test('moving parts share one mesh, and still move', () => {
  const mats = createVisualMaterials();
  const root = new Group().add(makeBarrel(mats), makeBirds(mats, { radius: 1 }), makeBirds(mats, { x: 2 }));
  mergeStaticMeshes(root);
  const parts = finish(batchMovingParts(root));
  const skinned = meshesOf(root).filter((mesh) => mesh.isSkinnedMesh);
  expect([meshesOf(root).length, skinned.length]).toEqual([2, 1]);
  const vertexAt = (time) => {
    parts.update({ time, hour: 0 });
    root.updateMatrixWorld(true);
    return skinned[0].getVertexPosition(10, new Vector3());
  };
  expect(vertexAt(0).distanceTo(vertexAt(8))).toBeGreaterThan(0.005);
  expect(vertexAt(0).length()).toBeLessThan(2.2);
});
