import { Group, PerspectiveCamera, Ray, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { DEFAULT_ORBIT, FIELD_OF_VIEW, OrbitCamera } from '../../src/traveler/orbit-camera.ts';
import { Walker } from '../../src/traveler/walker.ts';

const FEET = { x: 0, y: 0, z: 0 };

function lensOf({ position, direction }, aspect = 1.6) {
  const lens = new PerspectiveCamera(FIELD_OF_VIEW, aspect);
  lens.position.copy(position);
  lens.lookAt(position.clone().add(direction));
  lens.updateMatrixWorld();
  return lens;
}

function inPicture(camera, point) {
  const { x, y, z } = point.clone().project(lensOf(camera));
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1;
}

describe('with no room behind the traveler', () => {
  const behind = (halfX, height) => ({ kind: 'box', x: 0, z: -1.32, halfX, halfZ: 1, height });
  function settled(collider) {
    const camera = new OrbitCamera();
    camera.setColliders([collider]);
    camera.follow(FEET, Infinity);
    return camera;
  }

  test.each([
    ['a van', behind(2, 2)],
    ['a wall', behind(20, 20)],
    ['a column', { kind: 'circle', x: 0, z: -0.72, radius: 0.4, height: 6 }],
  ])('the camera keeps its distance from him, and keeps him in the picture: %s', (name, collider) => {
    const camera = settled(collider);
    expect(camera.reach).toBeGreaterThan(1.2);
    expect(inPicture(camera, new Vector3(0, 1.6, 0))).toBe(true);
    if (name !== 'a column') expect(camera.position.y).toBeGreaterThan(2.4);
    expect([camera.yaw, camera.pitch], 'as the visitor set them').toEqual([DEFAULT_ORBIT.yaw, DEFAULT_ORBIT.pitch]);
  });

  test('backing into a wall at a sprint, he is never too near to be drawn; the camera comes down as he leaves', () => {
    const wall = { ...behind(20, 20), z: -7 };
    const [walker, camera] = [new Walker(), settled(wall)];
    walker.setColliders([wall]);
    const run = (forward) =>
      Array.from({ length: 180 }, () => {
        walker.step(1 / 60, { forward, right: 0, sprint: true }, 0);
        camera.follow(walker, 1 / 60);
        return camera.reach;
      });
    expect(Math.min(...run(-1))).toBeGreaterThan(0.8);
    run(1);
    expect(camera.position.y).toBeCloseTo(1.55 + 4.6 * Math.sin(0.3), 1);
  });

  test('a passer-by who stands between them is avoided too', () => {
    const camera = new OrbitCamera();
    camera.orbit({ pitch: 0 });
    camera.setClutter(undefined, [{ kind: 'circle', x: 0, z: -4, radius: 0.28, height: 2 }]);
    camera.follow(FEET, Infinity);
    expect(camera.position.z > -3.8 || camera.position.y > 2.2).toBe(true);
  });
});

/** Every triangle that is drawn, with its middle and its size. */
function trianglesOf(group) {
  const triangles = [];
  group.updateMatrixWorld(true);
  group.traverseVisible(({ isMesh, geometry, matrixWorld, material }) => {
    if (!isMesh || material.isShaderMaterial) return;
    for (let i = 0; i < geometry.index.count; i += 3) {
      const triangle = new Triangle().setFromAttributeAndIndices(
        geometry.attributes.position,
        ...geometry.index.array.slice(i, i + 3),
      );
      const corners = [triangle.a, triangle.b, triangle.c].map((corner) => corner.applyMatrix4(matrixWorld));
      const middle = triangle.getMidpoint(new Vector3());
      triangles.push({ corners, middle, size: Math.max(...corners.map((corner) => corner.distanceTo(middle))) });
    }
  });
  return triangles;
}

/** Judged by true rays: whether his head and chest are hidden, and how much of the picture is within a metre. */
function flawsOfPicture(camera, feet, triangles) {
  const { position } = camera;
  const within = (reach) => triangles.filter(({ middle, size }) => middle.distanceTo(position) < reach + size);
  const hit = new Vector3();
  const meets = (near, target, reach) => {
    const ray = new Ray(position, target.sub(position).normalize());
    return near.some(({ corners }) => ray.intersectTriangle(...corners, false, hit)?.distanceTo(position) < reach);
  };
  const [around, close, lens] = [within(camera.reach), within(1), lensOf(camera)];
  const bust = [1.65, 1.3].map((y) => new Vector3(0, y, 0).add(feet));
  const grid = Array.from({ length: 54 }, (_, i) => new Vector3((i % 9) / 4.5 - 0.89, Math.floor(i / 9) / 3 - 0.83, 0));
  return [
    camera.reach < 0.9 && 'against him',
    !inPicture(camera, bust[0]) && 'out of the picture',
    bust.every((point) => meets(around, point.clone(), camera.reach - 0.25)) && 'hidden',
    grid.filter((point) => meets(close, point.unproject(lens), 1)).length > grid.length / 5 && 'blocked',
  ].filter(Boolean);
}

describe.each(TABLEAUX)('in $year', async ({ era }) => {
  const STREET = await loadEra(era);
  const street = composeStreet(new Group(), themeOf(STREET.file), STREET);
  const [walker, camera] = [
    Object.assign(new Walker(), { bounds: street.bounds, heightAt: street.heightAt }),
    new OrbitCamera(),
  ];
  walker.setColliders(street.colliders);
  walker.moving = street.crowd.vehicles.flatMap(({ boxes }) => boxes);
  camera.setColliders(street.colliders);
  camera.setCameraBounds(street.bounds);
  camera.setClutter(street.clutter, [...street.crowd.people.map(({ disc }) => disc), ...walker.moving]);

  test('from random places, the picture shows the traveler and the street', () => {
    const random = new Random('wander');
    const { minX, maxX, minZ, maxZ } = street.bounds;
    const triangles = trianglesOf(street.group);
    const spoilt = Array.from({ length: 120 }, () => {
      walker.place(random.range(minX + 2, maxX - 2), random.range(minZ + 4, maxZ - 4));
      camera.orbit({ yaw: random.range(0, 7), pitch: random.range(0, 0.4), distance: random.range(1.6, 5) });
      camera.follow(walker, Infinity);
      const flaws = flawsOfPicture(camera, walker, triangles);
      return (
        flaws.length > 0 &&
        `${flaws} at ${[walker.x, walker.z, camera.yaw, camera.pitch, camera.distance].map((each) => each.toFixed(2))}`
      );
    });
    expect(spoilt.filter(Boolean)).toEqual([]);
  });
});
