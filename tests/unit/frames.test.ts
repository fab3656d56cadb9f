import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  FrontSide,
  Group,
  OrthographicCamera,
  PerspectiveCamera,
  Ray,
  Raycaster,
  Vector2,
  Vector3,
} from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { describe, expect, test } from 'vitest';
import { STREET_TRIANGLES } from '../../src/core/budgets.ts';
import { Random } from '../../src/core/random.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { MANIFESTS } from '../../src/tableaux/every-era.ts';
import { countTriangles, meshesOf } from './geometry-checks.ts';

/** What `low` leaves the street when Ivo is drawn whole. */
const AT_LOW = STREET_TRIANGLES - 60_000;

function build(file) {
  const definition = loadStreet(file);
  // Nothing here needs the light.
  return Object.assign(composeStreet(new Group(), themeOf(definition.file), definition), { bake() {} });
}

function poseIn({ bounds }, random) {
  const camera = new PerspectiveCamera(65, 1.6, 0.1, 500);
  camera.position.set(
    random.range(bounds.minX, bounds.maxX),
    random.range(0.5, 5),
    random.range(bounds.minZ, bounds.maxZ),
  );
  camera.rotation.set(random.range(-0.4, 0.5), random.range(0, 2 * Math.PI), 0, 'YXZ');
  return camera;
}

function entranceOf({ bounds }) {
  const camera = new PerspectiveCamera(65, 1.6, 0.1, 500).rotateY(Math.PI);
  camera.position.set(0, 2.4, bounds.minZ);
  return camera;
}

const cornersOf = ({ geometry: { index, drawRange } }) =>
  index.array.slice(drawRange.start, drawRange.start + drawRange.count);
/** Of places, since the fine level's vertices are lent wherever there is room. */
const sumsIn = ({ group }) =>
  meshesOf(group).map((mesh) =>
    cornersOf(mesh).reduce((sum, vertex, i) => sum + mesh.geometry.attributes.position.getY(vertex) * (i % 7), 0),
  );

/** For each ray, the distances of all that is drawn along it, up to the first thing that hides the rest. */
function look({ group }, rays) {
  const point = new Vector3();
  const trees = meshesOf(group)
    .filter((mesh) => mesh.name !== 'particles' && cornersOf(mesh).length > 0)
    .map((mesh) => {
      const corners = cornersOf(mesh);
      const points = new Float32Array(corners.length * 3);
      for (const [i, vertex] of corners.entries())
        mesh
          .getVertexPosition(vertex, point)
          .applyMatrix4(mesh.matrixWorld)
          .toArray(points, 3 * i);
      return {
        side: mesh.material.side,
        tree: new MeshBVH(new BufferGeometry().setAttribute('position', new BufferAttribute(points, 3))),
      };
    });
  return rays.map((ray) => {
    const hits = (sides) =>
      trees
        .filter(({ side }) => side === sides)
        .flatMap(({ tree }) => tree.raycast(ray, sides, 0, 500).map(({ distance }) => distance));
    const solid = Math.min(...hits(FrontSide));
    return [solid, ...hits(DoubleSide).filter((distance) => distance < solid)].sort().join();
  });
}

function raysOf(camera, random) {
  const caster = new Raycaster();
  camera.updateMatrixWorld();
  return Array.from({ length: 1500 }, () => {
    caster.setFromCamera(new Vector2(random.jitter(1), random.jitter(1)), camera);
    return caster.ray.clone();
  });
}

/** Rays that are aimed at some of the triangles now drawn, since a small one would slip between any others. */
function raysAtTriangles({ group }, camera, random) {
  const rays = meshesOf(group)
    .filter(({ name }) => name !== 'particles')
    .flatMap((mesh) => {
      const corners = cornersOf(mesh);
      return Array.from({ length: Math.ceil(corners.length / 30) }, () => {
        const first = 3 * random.integer(0, corners.length / 3 - 1);
        const middle = new Vector3();
        for (const [i, weight] of [0.3, 0.33, 0.37].entries())
          middle.addScaledVector(mesh.getVertexPosition(corners[first + i], new Vector3()), weight);
        return middle.applyMatrix4(mesh.matrixWorld);
      });
    });
  return rays
    .filter((point) => [...point.clone().project(camera)].every((value) => Math.abs(value) < 1))
    .map((point) => new Ray(camera.position, point.sub(camera.position).normalize()));
}

const STREETS = [
  ...Object.entries(MANIFESTS).map(([era, { file }]) => [era, file]),
  ['500 m', { era: 'belleEpoque', seed: 3, length: 500 }],
];

describe.each(STREETS)('the street of %s', (name, file) => {
  const street = build(file);
  const { detail } = street;

  // Where the budget is all spent, what people take is lost to the far houses.
  test.each([
    ['empty', { short: 1.01, long: 5 }],
    ['peopled', { short: 1.2, long: 9 }],
  ])('%s, keeps to each budget from any pose, and to the larger with little or no loss', async (state, error) => {
    if (state === 'peopled') await street.populate();
    const random = new Random(name);
    const poses = [entranceOf(street), ...Array.from({ length: 20 }, () => poseIn(street, random))];
    for (const [budget, leniency] of [
      [AT_LOW, 3],
      [STREET_TRIANGLES, 1],
    ]) {
      Object.assign(detail, { budget, leniency });
      for (const camera of poses) {
        street.update(0.3);
        street.focus(camera);
        expect(countTriangles(street.group)).toBe(detail.drawn.triangles);
        expect(detail.drawn.triangles).toBeLessThanOrEqual(budget);
        if (leniency === 1) expect(detail.drawn.pixels).toBeLessThan(file.length > 40 ? error.long : error.short);
      }
    }
  });

  test('after a jump of the eye, the first frame is already the one that stays', () => {
    const random = new Random(`${name} jumps`);
    for (const camera of [entranceOf(street), poseIn(street, random), poseIn(street, random)]) {
      const [first, second] = [0, 1].map(() => {
        street.focus(camera);
        return countTriangles(street.group.getObjectByName('company'));
      });
      expect(second).toBe(first);
    }
  });

  test('is few meshes, and so few calls in each pass, whatever is chosen', () => {
    expect(meshesOf(street.group).length).toBeLessThanOrEqual(20);
  });

  test('shows the same to every ray with and without culling', () => {
    const random = new Random(`${name} rays`);
    // A ray meets no figure.
    street.group.getObjectByName('company').removeFromParent().visible = false;
    // From behind the houses, they hide most of the street.
    const outside = entranceOf(street);
    outside.position.set(-26, random.range(6, 12), street.spawn.z + 10);
    outside.lookAt(0, 8, street.spawn.z + 16);
    for (const camera of [entranceOf(street), poseIn(street, random), poseIn(street, random), outside]) {
      street.update(0.7);
      const rays = [];
      const [all, culled] = [false, true].map((culling) => {
        detail.culling = culling;
        // So small a picture that the whole street is within the budget.
        detail.settle(camera, file.length > 40 ? 12 : 120);
        expect(detail.drawn.pixels).toBe(1);
        if (!culling) rays.push(...raysOf(camera, random), ...raysAtTriangles(street, camera, random));
        return { triangles: detail.drawn.triangles, seen: look(street, rays) };
      });
      expect(culled.triangles).toBeLessThan(all.triangles * 0.75);
      const changed = [...rays.keys()].filter((i) => culled.seen[i] !== all.seen[i]);
      if (changed.length === 0) continue;
      // A ray may slip into a house where a reveal of less than a pixel is left out. The whole house stops it.
      street.focus();
      const truly = look(
        street,
        changed.map((i) => rays[i]),
      );
      expect(changed.filter((i, k) => !(parseFloat(truly[k]) < parseFloat(all.seen[i]) - 1))).toEqual([]);
    }
  });
});

describe('a street of 1350', () => {
  const street = build(MANIFESTS.medieval.file);
  const { detail } = street;

  test('keeps its pieces, by their place in the file', () => {
    const { buildings } = MANIFESTS.medieval.file;
    const boundsOf = (id) => street.pieces.find((piece) => piece.id === id).bounds;
    for (const [i, { z, side }] of buildings.entries())
      expect(boundsOf(`buildings.${i}`).containsPoint(new Vector3(side === 'east' ? 11 : -11, 3, z))).toBe(true);
  });

  test('merges into vertices of 36 bytes', () => {
    for (const { geometry } of street.walls) {
      const bytes = Object.values(geometry.attributes).reduce((sum, { array }) => sum + array.byteLength, 0);
      expect(bytes / geometry.attributes.position.count).toBe(36);
    }
  });

  test('draws little of what a house hides, and all of it from over the roofs', () => {
    const drawnFrom = (y) => {
      const camera = new PerspectiveCamera(30, 1, 0.1, 500);
      camera.position.set(-22, y, 2);
      camera.lookAt(8, 2, 2);
      detail.settle(camera, 400);
      return detail.drawn.triangles;
    };
    expect(drawnFrom(2)).toBeLessThan(drawnFrom(30) * 0.6);
  });

  test('has no hole during a sprint with many turns, and is the same when the eye comes back', () => {
    const camera = entranceOf(street);
    const fresh = () => {
      detail.settle(camera);
      return sumsIn(street);
    };
    const before = fresh();
    const random = new Random('sprint');
    for (let frame = 0; frame < 150; frame++) {
      camera.position.z += 0.1;
      camera.rotation.y = Math.sin(frame / 9);
      street.focus(camera);
      if (frame % 50 < 49) continue;
      // Sieves that have been kept, and moved along the index, must still leave no hole.
      const rays = raysOf(camera, random);
      const kept = look(street, rays).map(Number.parseFloat);
      fresh();
      const strays = look(street, rays).filter((hits, i) => Math.abs(Number.parseFloat(hits) - kept[i]) > 0.3);
      expect(strays.length).toBeLessThan(rays.length * 0.004);
    }
    camera.copy(entranceOf(street));
    expect(fresh()).toEqual(before);
  });

  test('builds the fine levels only near the eye, and drops them behind it', () => {
    const [solid] = street.walls.filter((mesh) => mesh.name === 'solid');
    street.focus();
    const standard = cornersOf(solid).reduce((most, vertex) => Math.max(most, vertex)) + 4;
    const camera = entranceOf(street);
    detail.settle(camera);
    const point = new Vector3();
    const distances = [...cornersOf(solid)]
      .filter((vertex) => vertex > standard)
      .map((vertex) =>
        point.fromBufferAttribute(solid.geometry.attributes.position, vertex).distanceTo(camera.position),
      );
    expect(distances.length).toBeGreaterThan(9000);
    expect(distances.filter((distance) => distance > 22).length).toBeLessThan(distances.length / 10);
    camera.position.z -= 400;
    for (let frame = 0; frame < 10; frame++) street.focus(camera);
    expect(detail.stock.refiner.near).toEqual([]);
  });

  test('serves a camera with no perspective, and any budget down to none', () => {
    const camera = new OrthographicCamera(-30, 30, 30, -30, 0, 200).rotateX(-Math.PI / 2).translateZ(100);
    for (const budget of [STREET_TRIANGLES, 5000, 12]) {
      detail.budget = budget;
      street.focus(camera);
      expect(countTriangles(street.group)).toSatisfy((count) => count <= budget && count > budget / 3);
    }
    detail.budget = STREET_TRIANGLES;
  });

  test('hides nothing behind houses that are themselves hidden, clear, or cut by the near plane', () => {
    const camera = new PerspectiveCamera(30, 1, 0.1, 500);
    camera.position.set(-22, 2, -6);
    camera.lookAt(8, 2, -6);
    const sheets = street.group.children.filter(({ name }) => name === 'sheet');
    const behind = () => {
      detail.settle(camera, 400);
      return sheets.reduce((sum, mesh) => sum + cornersOf(mesh).length, 0);
    };
    const walled = behind();
    const [wall] = street.walls.filter(({ name }) => name === 'solid');
    for (const [owner, key, value] of [
      [wall, 'visible', false],
      [wall.material, 'transparent', true],
      [camera, 'near', 9],
    ]) {
      const own = owner[key];
      owner[key] = value;
      camera.updateProjectionMatrix();
      expect(behind(), key).toBeGreaterThan(walled);
      owner[key] = own;
    }
  });

  test('outlives a bad height and a bad haze, and is whole again with its far plaques', () => {
    const haze = street.mats.shading.uniforms.uHaze.value;
    const usual = haze.clone();
    detail.budget = 1000;
    haze.setScalar(Number.NaN);
    for (const height of [-800, 0, 800]) detail.settle(entranceOf(street), height);
    expect(detail.drawn.triangles).toBeLessThanOrEqual(1000);
    haze.copy(usual);
    detail.budget = STREET_TRIANGLES;
    detail.settle(entranceOf(street).translateZ(400));
    const shown = () => street.plaques.map(({ mesh }) => mesh.material.visible);
    expect(shown()).toEqual([false, false, false]);
    street.focus();
    expect(shown()).toEqual([true, true, true]);
  });

  test('is met by a ray where the last camera did not look', () => {
    street.focus(entranceOf(street).rotateY(Math.PI));
    const [hit] = new Raycaster(new Vector3(0, 5, 10), new Vector3(1, 0, 0)).intersectObjects(street.walls);
    expect(hit.distance).toSatisfy((distance) => distance > 5 && distance < 9);
  });
});
