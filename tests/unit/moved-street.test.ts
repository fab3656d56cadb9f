import { Box3, Group, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { checkStreet, composeStreet, loadStreet, themeOf } from '../../src/index.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { collectAnchors } from '../../src/visual/geometry/anchors.ts';
import { createVisualMaterials } from '../../src/visual/index.ts';
import { makeWell } from '../../src/visual/landmarks/monuments/well.ts';
import { meshesOf } from './geometry-checks.ts';

const SPARSE = { era: 'medieval', buildings: [{ z: 0 }], props: [], landmarks: [], backdrop: [] };
const compose = (definition, options) =>
  Object.assign(composeStreet(new Group(), themeOf(definition.file), definition, options), { bake() {} });

/** One street as it was built, and its twin under a parent that is moved, turned and scaled. */
function twins(file) {
  const definition = { ...loadStreet(file), centre: 80 };
  const [home, moved] = [compose(definition), compose(definition)];
  const { parent } = moved.group;
  parent.position.set(50, 3, -20);
  parent.rotation.y = 1.1;
  parent.scale.setScalar(0.5);
  return { home, moved, parent };
}

test('shaders find a point of a moved street where it was built, with no call but the renderer’s', () => {
  const { home, moved, parent } = twins({ ...SPARSE, people: [] });
  for (const street of [home, moved]) {
    street.group.parent.updateMatrixWorld();
    const point = street.group.localToWorld(new Vector3(1, 2, 3));
    const found = point.applyMatrix4(street.mats.shading.uniforms.uFromWorld.value);
    expect(found.distanceTo(new Vector3(1, 2, 83))).toBeLessThan(1e-9);
  }
  expect(moved.toWorld.elements).toEqual(parent.matrixWorld.elements.map((each) => expect.closeTo(each)));
  expect([moved.bounds, moved.colliders]).toEqual([home.bounds, home.colliders]);
});

test('people make way for a visitor given in the world, wherever their street is', () => {
  const { home, moved } = twins({ ...SPARSE, people: [{ top: 'russet', route: [[1, 0]] }] });
  for (let z = 76; z < 80; z += 0.1)
    for (const street of [home, moved])
      street.update(0.05, { visitor: new Vector3(1, 0, z).applyMatrix4(street.toWorld) });
  const [[stayed], [followed]] = [home.crowd.people, moved.crowd.people];
  expect(Math.hypot(stayed.x - 1, stayed.z - 80)).toBeGreaterThan(0.4);
  expect([followed.x, followed.z]).toEqual([expect.closeTo(stayed.x), expect.closeTo(stayed.z)]);
});

test('a long street keeps its detail about a camera that was moved with it', () => {
  const people = [-90, 0, 90].map((z) => ({ top: 'russet', route: [[1, z]] }));
  const props = [-90, 0, 90].map((z) => ({ kind: 'torch', x: 4, z }));
  const { home, moved } = twins({ ...SPARSE, length: 200, people, props });
  const drawnFrom = (street, z) => {
    const camera = new PerspectiveCamera();
    camera.position.set(0.2, 2, z).applyMatrix4(street.toWorld);
    camera.quaternion.copy(street.group.parent.quaternion);
    camera.updateMatrixWorld();
    street.focus(camera);
    return [street.box.clone(), meshesOf(street.group).map(({ geometry }) => geometry.drawRange.count)];
  };
  expect(drawnFrom(moved, 160.3)).toEqual(drawnFrom(home, 160.3));
  expect(drawnFrom(moved, 160.3)).not.toEqual(drawnFrom(moved, 0.3));
});

test.each(TABLEAUX)('without its backdrop, $year keeps off the road of a street 60 m aside', async ({ era }) => {
  const { group } = compose(await loadEra(era), { backdrop: false });
  const box = new Box3();
  for (const mesh of meshesOf(group)) box.union(new Box3().setFromBufferAttribute(mesh.geometry.attributes.position));
  expect(Math.max(-box.min.x, box.max.x)).toBeLessThan(60 - 8);
});

test('a street is checked alike once its group has been moved', () => {
  const props = [{ kind: 'well', x: 2, z: 4 }];
  const definition = loadStreet({ ...SPARSE, props, people: [{ top: 'russet', route: [[2, 4]] }] });
  const street = compose(definition);
  const { faults } = checkStreet(definition, street);
  expect(faults.map(({ path }) => path)).toContain('people.0.route.0');
  street.group.position.z = 50;
  expect(checkStreet(definition, street).faults).toEqual(faults);
});

test('a bad `backdrop` is refused by name', () => {
  expect(() => compose(loadStreet({ ...SPARSE, people: [] }), { backdrop: 'no' })).toThrow(/backdrop/);
});

test('a copy of a prop declares what the prop does, where the copy stands', () => {
  const well = makeWell(createVisualMaterials());
  const [own, copied] = [well, well.clone().translateX(5)].map((each) => collectAnchors(each).colliders);
  expect(own.length).toBeGreaterThan(0);
  expect(copied.map(({ x }) => x)).toEqual(own.map(({ x }) => expect.closeTo(x + 5)));
});
