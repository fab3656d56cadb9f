import { Group, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { plaqueUnder } from '../../src/app/visit/plaque-finder.ts';
import { readingPlace } from '../../src/app/visit/reading.ts';
import { blocksWalker, groundDistance, volumeDistance } from '../../src/core/colliders.ts';
import { Random } from '../../src/core/random.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { ERA as LANTERNES } from '../../src/tableaux/medieval/index.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { DRONE_RADIUS, DroneFlight } from '../../src/traveler/drone-flight.ts';
import { OrbitCamera } from '../../src/traveler/orbit-camera.ts';
import { Walker } from '../../src/traveler/walker.ts';
import { FLAWLESS, fingerprint, flawsOf } from './geometry-checks.ts';

const least = (list, measure) => list.reduce((min, each) => Math.min(min, measure(each)), Infinity);

/** Every point of a 10 cm lattice that a walker can reach from the spawn. */
function reachable({ spawn, bounds, colliders }) {
  const obstacles = colliders.filter(blocksWalker);
  const [seen, queue, found] = [new Set(['0 0']), [[0, 0]], []];
  for (const [i, j] of queue) {
    const [x, z] = [spawn.x + i / 10, spawn.z + j / 10];
    if (x < bounds.minX || x > bounds.maxX || z < bounds.minZ || z > bounds.maxZ) continue;
    if (obstacles.some((collider) => groundDistance(collider, x, z) < 0.32)) continue;
    found.push({ x, z });
    for (const next of [
      [i + 1, j],
      [i - 1, j],
      [i, j + 1],
      [i, j - 1],
    ]) {
      if (!seen.has(next.join(' '))) queue.push(next);
      seen.add(next.join(' '));
    }
  }
  return found;
}

const tableaux = await Promise.all(
  TABLEAUX.map(async ({ year, era }, i) => [year, era, i, await import(`../../src/tableaux/${era}/index.ts`)]),
);

// Updating a street starts its bake, which loads its code late.
afterAll(() => vi.dynamicImportSettled());

describe.each(tableaux)('the street of %d', (year, era, rank, { ERA: STREET, ...exported }) => {
  // Through the function that the package exports, if the street has one.
  const creator =
    exported[`createStreet${rank ? rank + 1 : ''}`] ??
    ((scene, theme = themeOf(STREET.file), options) => composeStreet(scene, theme, STREET, options));
  const create = (options) => creator(new Group(), undefined, options);
  const street = create();
  street.group.updateMatrixWorld(true);
  const obstacles = street.colliders.filter(blocksWalker);

  test('is listed under its own year and era, 40 m beyond the last', () => {
    expect(STREET.file).toMatchObject({ year, era, name: street.group.name });
    expect(TABLEAUX[rank].name).toBe(street.name);
    expect(street.group.position.z).toBe(40 * rank);
  });

  test('is sound, with ten to fourteen houses, three plaques and six views', () => {
    expect(flawsOf(street.group)).toEqual(FLAWLESS);
    expect(street.anchors.doors.length).toSatisfy((houses) => houses >= 10 && houses <= 14);
    expect(new Set(street.plaques.map(({ relic }) => relic.emblem)).size).toBe(3);
    expect(Object.keys(street.views)).toEqual(
      expect.arrayContaining(['entrance', 'middle', 'back', 'facade', 'detail', 'clock']),
    );
    expect(Math.min(street.spawn.z - street.bounds.minZ, street.bounds.maxZ - street.spawn.z)).toBeGreaterThan(5);
  });

  test('equal seeds give equal streets; another seed varies the look and keeps the layout', () => {
    const [first, again, other] = [5, 5, 6].map((seed) => create({ seed }));
    expect(fingerprint(again.group)).toBe(fingerprint(first.group));
    expect(fingerprint(other.group)).not.toBe(fingerprint(first.group));
    const doors = ({ anchors }) => anchors.doors.map(({ position }) => position);
    for (const [i, door] of doors(other).entries())
      expect(new Vector3(...door).distanceTo(new Vector3(...doors(first)[i]))).toBeLessThan(0.1);
  });

  test('every door, plaque and gate can be reached, and each gate has 3 m clear before it', () => {
    const ground = reachable(street);
    const gap = ([x, , z]) => least(ground, (point) => Math.hypot(point.x - x, point.z - z));
    expect(street.anchors.doors.filter(({ position }) => gap(position) > 0.15)).toEqual([]);
    expect(street.plaques.filter(({ position }) => gap(position) > 1.5).map(({ relic }) => relic.id)).toEqual([]);
    for (const { x, z } of street.gates) {
      for (const before of [0.8, 1.5, 2.2, 3])
        expect(gap([x, 0, z + Math.sign(street.spawn.z - z) * before])).toBeLessThan(0.1);
    }
  });

  test('each face of each plaque can be read from 1.4 m, and none can be picked through its house', () => {
    const camera = new PerspectiveCamera();
    const pickFrom = (from, to) => {
      camera.position.copy(from);
      camera.lookAt(to);
      camera.updateMatrixWorld();
      return plaqueUnder(street, camera, 0, 0)?.relic.id;
    };
    for (const plaque of street.plaques) {
      for (const z of [-1000, 1000]) {
        const { from, to } = readingPlace(plaque, new PerspectiveCamera(65, 1.6).translateZ(z), {
          x: [-1, 1],
          y: [-1, 1],
        });
        expect(from.distanceTo(to)).toBeCloseTo(1.4);
        expect(
          least(street.colliders, (collider) => volumeDistance(collider, ...from.toArray())),
          plaque.relic.id,
        ).toBeGreaterThan(0.1);
        expect(pickFrom(from, to)).toBe(plaque.relic.id);
        expect(pickFrom(from.setX(from.x * 4), to)).toBeUndefined();
      }
    }
  });

  test('from the first half of the street, nothing tall hides the moon or the sun', () => {
    const solids = street.group.children.filter(({ name }) => name === 'solid');
    for (const z of [street.spawn.z, street.spawn.z + 7, street.spawn.z + 13]) {
      street.mats.shading.updateSun(street.progressAt(z));
      const ray = new Raycaster(
        new Vector3(street.spawn.x, 2.9, z - 4.4),
        street.mats.shading.uniforms.uDiscDirection.value,
      );
      expect(
        ray.intersectObjects(solids, false).map(({ point }) => point),
        `from z ${z}`,
      ).toEqual([]);
    }
  });

  test('its clock follows the hour', () => {
    const poseAt = (hour) => {
      const poses = [];
      street.update(0, { hour });
      street.group.traverse(({ motion, position, rotation }) => motion && poses.push([position.z, rotation.z]));
      return poses;
    };
    expect(street.anchors.sounds.filter(({ kind }) => kind === 'clock')).toHaveLength(1);
    expect(poseAt(4.25)).not.toEqual(poseAt(9.5));
    expect(poseAt(4.25)).toEqual(poseAt(4.25));
  });

  test('wherever the traveler is placed, he ends on free ground', () => {
    const walker = Object.assign(new Walker(), { bounds: street.bounds });
    walker.setColliders(street.colliders);
    let nearest = Infinity;
    for (let x = -8; x <= 8; x += 0.5) {
      for (let z = street.bounds.minZ; z <= street.bounds.maxZ; z += 0.5) {
        walker.place(x, z);
        nearest = Math.min(
          nearest,
          least(obstacles, (collider) => groundDistance(collider, walker.x, walker.z)),
        );
      }
    }
    expect(nearest).toBeGreaterThan(0.319);
  });

  test('random sprints never enter a collider, nor put the camera or the drone in one', () => {
    const random = new Random('sprints');
    const [walker, camera] = [
      Object.assign(new Walker(), { bounds: street.bounds, heightAt: street.heightAt }),
      new OrbitCamera(),
    ];
    walker.setColliders(street.colliders);
    camera.setColliders(street.colliders);
    camera.setCameraBounds(street.bounds);
    walker.place(street.spawn.x, street.spawn.z);
    const flight = new DroneFlight();
    const worst = { walker: Infinity, camera: Infinity, drone: Infinity, bounds: Infinity };
    for (let dash = 0; dash < 400; dash++) {
      camera.orbit({ yaw: random.range(0, 7), pitch: random.range(-0.8, 1.3), distance: random.range(1, 9) });
      const intent = { forward: random.integer(-1, 1), right: random.integer(-1, 1), sprint: true };
      for (let frame = 0; frame < 30; frame++) {
        const dt = random.pick([1 / 120, 1 / 30, 0.1]);
        walker.step(dt, intent, camera.yaw);
        camera.follow(walker, dt);
        flight.follow(walker, camera.yaw, dt, camera.colliders, street.bounds);
        worst.drone = Math.min(
          worst.drone,
          least(street.colliders, (collider) => volumeDistance(collider, ...flight.position.toArray())),
        );
        const { x, y, z } = camera.position;
        worst.walker = Math.min(
          worst.walker,
          least(obstacles, (collider) => groundDistance(collider, walker.x, walker.z)),
        );
        worst.camera = Math.min(
          worst.camera,
          least(street.colliders, (collider) => volumeDistance(collider, x, y, z)),
        );
        worst.bounds = Math.min(worst.bounds, 7.7 - Math.abs(x), z - street.bounds.minZ, street.bounds.maxZ - z);
      }
    }
    // Close to 0.32 as well: the sprints did meet something.
    expect(worst.walker).toSatisfy((distance) => distance > 0.319 && distance < 0.321);
    expect(worst.camera).toBeGreaterThan(0.12);
    expect(worst.drone).toBeGreaterThan(DRONE_RADIUS);
    expect(worst.bounds).toBeGreaterThan(-1e-9);
  });
});

describe('the composer', () => {
  const compose = (changes) =>
    composeStreet(new Group(), THEMES.medieval, { ...LANTERNES, file: { ...LANTERNES.file, ...changes } });

  test('adding a barrel reshuffles nothing', () => {
    const { lamps } = compose({ props: [{ kind: 'barrel' }, ...LANTERNES.file.props] }).anchors;
    expect(lamps).toEqual(compose({}).anchors.lamps);
    expect(lamps.length).toBeGreaterThanOrEqual(60);
  });

  test('the pavement and the steps are underfoot', () => {
    const { heightAt } = compose({
      props: [],
      buildings: [{ side: 'west', z: 0, width: 3, doorWidth: 1.5, doorSteps: 2 }],
    });
    expect([3, -6.5, -7.5, -7.8].map((x) => heightAt(x, 0))).toEqual(
      [0, 0.11, 0.25, 0.39].map((y) => expect.closeTo(y, 1)),
    );
  });

  test('a mistake is reported with its place', () => {
    expect(() => compose({ props: [{ kind: 'barrel' }, { kind: 'barel' }] })).toThrow(
      /props\.1: unknown kind "barel"; expected one of anvil/,
    );
    expect(() => compose({ buildings: [{ width: 3, doorWidth: 4 }] })).toThrow(
      /buildings\.0: buildBuilding: "doorWidth"/,
    );
  });
});
