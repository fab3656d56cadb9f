import { Group, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { routeAlong } from '../../scripts/route.mjs';
import { STREET_TRIANGLES } from '../../src/core/budgets.ts';
import { blocksWalker, groundDistance, volumeDistance } from '../../src/core/colliders.ts';
import { bakeLight, composeStreet, loadStreet, OrbitCamera, themeOf, Walker } from '../../src/index.ts';
import { depthInside } from '../../src/layout/polygon.ts';
import { Ranges } from '../../src/visual/detail/store/ranges.ts';
import { SignAtlas } from '../../src/visual/textures/sign-atlas.ts';
import { LANE } from './town-subjects.ts';

function compose(file) {
  const definition = loadStreet(file);
  return composeStreet(new Group(), themeOf(definition.file), definition);
}
const meshesOf = (street) => street.group.children.filter(({ isMesh }) => isMesh);
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** Walks a route as the walk does, and calls `look` at each frame. Returns how many of its points were reached. */
function walk(street, route, look, sprint = false) {
  const walker = Object.assign(new Walker(), { bounds: street.bounds, heightAt: street.heightAt });
  const camera = Object.assign(new OrbitCamera(), { groundAt: street.town.layout.groundAt });
  let [next, edition] = [0, -1];
  street.buildAround(route[0].x, route[0].z, 10);
  walker.place(route[0].x, route[0].z);
  camera.setClutter(street.clutter);
  for (let frame = 0; next < route.length && frame < route.length * 20; frame++) {
    if (edition !== street.edition) for (const each of [walker, camera]) each.setColliders(street.colliders);
    edition = street.edition;
    camera.yaw = Math.atan2(walker.x - route[next].x, route[next].z - walker.z);
    walker.step(1 / 30, { forward: 1, right: 0, sprint }, camera.yaw);
    street.update(1 / 30, { visitor: walker });
    camera.follow(walker, frame ? 1 / 30 : Infinity);
    look(walker, camera);
    while (next < route.length && apart(route[next], walker) < 1.2) next++;
  }
  return next;
}

describe('a lane that climbs to a square', () => {
  const street = compose(LANE);
  street.buildAround(0, 0, Infinity);

  test('has a door on the ground in every house, and Relics to play', () => {
    const { doors } = street.anchors;
    expect(doors.length).toBe(street.houses.length);
    const above = doors.map(
      ({ position: [x, y, z], normal }) => y - street.town.layout.groundAt(x - normal[0] * 0.6, z - normal[2] * 0.6),
    );
    // A door has up to four steps.
    expect(above.filter((height) => height < -0.05 || height > 0.62)).toEqual([]);
    expect(street.plaques).toHaveLength(3);
  });

  test.each(['up', 'down'])(
    'can be walked %s, with the camera behind him, in the open and above the steps',
    (sense) => {
      const ends = [
        { x: 0, z: -45 },
        { x: 0, z: 45 },
      ];
      const route = routeAlong(street.ways(), ...(sense === 'up' ? ends : ends.reverse()));
      const [reaches, faults] = [[], []];
      const reached = walk(street, route, (walker, { position, reach }) => {
        reaches.push(reach);
        if (position.y - street.heightAt(position.x, position.z) < 0.3)
          faults.push(`in the ground at ${position.toArray()}`);
        if (street.colliders.some((each) => volumeDistance(each, ...position.toArray()) < 0.05))
          faults.push(`in a wall at ${position.toArray()}`);
        if (Math.abs(walker.y - street.heightAt(walker.x, walker.z)) > 0.3) faults.push(`off his feet at ${walker.z}`);
      });
      expect(reached).toBe(route.length);
      expect(faults).toEqual([]);
      expect(reaches.filter((reach) => reach > 2.5).length / reaches.length).toBeGreaterThan(0.9);
    },
  );

  test('is lit by its lamps and sees the sky, though it is on a hill', () => {
    street.buildAround(-2, -8, 0);
    const { texels, grid } = bakeLight(street.bakeInput);
    const [across, up] = grid.counts;
    const read = (slab, [x, y, z], channel) => {
      const [i, j, k] = [x, y, z].map((value, axis) => Math.round((value - grid.origin[axis]) / grid.spacing));
      return texels[(((k * 4 + slab) * up + j) * across + i) * 4 + channel] / 255;
    };
    // Heights are above the land.
    expect(read(0, [-2, 1.5, -8], 0)).toBeGreaterThan(0.15);
    expect(read(2, [-2, 1.5, -8], 3)).toBeGreaterThan(0.005);
    expect(read(2, [-2, 15, -8], 3)).toBeGreaterThan(0.35);
  });

  test('meets a ray where it is drawn', () => {
    const [hit] = new Raycaster(new Vector3(0, 8, 30), new Vector3(0, -1, 0)).intersectObjects(meshesOf(street));
    expect(hit.point.y).toBeCloseTo(street.heightAt(0, 30), 1);
  });
});

describe('a town', () => {
  const street = compose({ era: 'renaissance', seed: 4, plan: 'town', length: 400 });
  const far = street
    .ways()
    .flatMap(({ points }) => points)
    .reduce((a, b) => (apart(b, street.spawn) > apart(a, street.spawn) ? b : a));

  test('builds little for its first frame, then what is about the visitor, and frees what is behind', () => {
    expect(street.houses.length).toBeGreaterThan(400);
    expect(street.anchors.doors.length).toBeLessThan(30);
    const visit = ({ x, z }) => {
      street.buildAround(x, z);
      const near = street.houses.filter(({ outline }) => depthInside(outline, x, z) > -30);
      const isSolid = ({ outline }) => street.colliders.some((each) => depthInside(outline, each.x, each.z) > 0);
      expect(near.filter((house) => !isSolid(house))).toEqual([]);
      expect(street.anchors.doors.length).toBeLessThan(street.houses.length / 4);
      expect(street.town.readiness().built).toBe(40);
      return street.colliders.filter((each) => apart(each, street.spawn) < 20);
    };
    const [before, away, after] = [street.spawn, far, street.spawn].map(visit);
    const sorted = (colliders) => colliders.map((each) => JSON.stringify(each)).sort();
    expect(sorted(after)).toEqual(sorted(before));
    // A Relic's house may stay.
    expect(away.length).toBeLessThan(before.length / 2);
    expect(meshesOf(street).length).toBeLessThan(16);
  });

  test('draws within its budget from the street and from the air', () => {
    const camera = new PerspectiveCamera(65, 1.6, 0.1, 500);
    for (const height of [2, 40]) {
      camera.position.set(street.spawn.x, street.heightAt(street.spawn.x, street.spawn.z) + height, street.spawn.z);
      camera.lookAt(0, 0, 0);
      street.detail.settle(camera, 1080);
      expect(street.detail.drawn.triangles).toBeGreaterThan(15_000);
      expect(street.detail.drawn.triangles).toBeLessThanOrEqual(STREET_TRIANGLES);
    }
  });

  test('draws after a tile has come all that it would draw afresh, and little more', () => {
    const { x, z } = street.spawn;
    const camera = new PerspectiveCamera(65, 1.6, 0.1, 500).translateY(street.heightAt(x, z) + 30);
    camera.position.setX(x).setZ(z);
    camera.lookAt(0, 0, 0);
    const drawn = () =>
      meshesOf(street).flatMap(({ geometry: { index, drawRange } }, mesh) =>
        Array.from(index.array.subarray(drawRange.start, drawRange.start + drawRange.count), (at) => mesh * 1e7 + at),
      );
    street.detail.settle(camera, 100);
    const edition = street.edition;
    street.buildAround(x, z, 60);
    expect(street.edition).toBeGreaterThan(edition);
    street.focus(camera);
    const carried = drawn();
    street.detail.settle(camera, 100);
    const [afresh, known] = [drawn(), new Set(carried)];
    expect(afresh.filter((corner) => !known.has(corner))).toEqual([]);
    expect(carried.length / afresh.length).toBeCloseTo(1, 1);
  });

  test('is solid underfoot and keeps its crowd about whoever sprints through it, though nothing is built ahead', () => {
    const route = routeAlong(street.ways(), street.spawn, far).slice(0, 160);
    const faults = [];
    const company = [];
    const reached = walk(
      street,
      route,
      (walker) => {
        if (!street.town.layout.open.patchAt(walker.x, walker.z))
          faults.push(`out of the way at ${walker.x}, ${walker.z}`);
        company.push(street.crowd.census().people.filter((person) => apart(person, walker) < 25));
      },
      true,
    );
    expect([reached, faults]).toEqual([route.length, []]);
    expect(company.at(-1).length).toBeGreaterThan(15);
    // Once he has stopped and all is built, those whom a new tile has closed in on have come out.
    const visitor = route.at(-1);
    street.buildAround(visitor.x, visitor.z);
    for (let frame = 0; frame < 150; frame++) street.update(1 / 30, { visitor });
    const last = street.crowd.census().people.filter((person) => apart(person, visitor) < 25);
    // Some sit on what is solid, and some go in at a door.
    const walking = last.filter(
      (each) => each.speed > 0.1 && street.anchors.doors.every(({ position: [x, , z] }) => apart({ x, z }, each) > 1.5),
    );
    expect(walking.length).toBeGreaterThan(5);
    expect(
      walking.filter(({ x, z }) =>
        street.colliders.some((each) => blocksWalker(each) && groundDistance(each, x, z) < 0),
      ),
    ).toEqual([]);
  });
});

test('a file with a plan needs what loadStreet brings, and a spawn in the open', () => {
  const definition = loadStreet(LANE);
  const build = (changes) => () => composeStreet(new Group(), themeOf(LANE), { ...definition, ...changes });
  expect(build({ composeTown: undefined })).toThrow(/must come from loadStreet/);
  expect(build({ file: { ...definition.file, spawn: { x: 30, z: -40 } } })).toThrow(/spawn: expected a point on a way/);
});

test('a shelf lends the first gap that is long enough', () => {
  const ranges = new Ranges(10);
  const [first, second] = [4, 3, 3].map((count) => ranges.lend(count));
  expect(ranges.lend(1)).toBeUndefined();
  ranges.takeBack(second);
  expect(ranges.lend(4)).toBeUndefined();
  ranges.takeBack(first);
  expect([ranges.lend(6), ranges.lend(1)]).toEqual([
    { start: 0, count: 6 },
    { start: 6, count: 1 },
  ]);
});

test('a sign keeps its place in the atlas while a tile shows it, and then gives way', () => {
  const atlas = new SignAtlas();
  const place = (key) => atlas.place({ key, width: 1500, height: 1500, draw() {} });
  const releaseFirst = atlas.lend();
  const [a, b] = ['a', 'b'].map(place);
  atlas.lend();
  expect(place('b')).toEqual(b);
  for (const key of ['c', 'd']) place(key);
  expect(place('e').right).toBe(0);
  releaseFirst();
  expect([place('e'), place('f').right]).toEqual([a, 0]);
});
