import { Group } from 'three';
import { describe, expect, test } from 'vitest';
import { ColliderIndex } from '../../src/core/collider-index.ts';
import { blocksWalker, collide, groundDistance } from '../../src/core/colliders.ts';
import { Random } from '../../src/core/random.ts';
import { checkStreet } from '../../src/street/check/check-street.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { Walker } from '../../src/traveler/walker.ts';

const build = (definition) => composeStreet(new Group(), themeOf(definition.file), definition);
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
const STEP = 1 / 30;

function visitorIn({ bounds, colliders, crowd, spawn }) {
  const visitor = Object.assign(new Walker(), { bounds, moving: crowd.vehicles.flatMap(({ boxes }) => boxes) });
  visitor.setColliders(colliders);
  visitor.place(spawn.x, spawn.z);
  return visitor;
}

/** The deepest that anyone now is in another, in a prop or in a vehicle, in metres. */
function overlap({ people, vehicles }, fixed) {
  const outside = people.filter(({ away }) => !away);
  const boxes = vehicles.flatMap((vehicle) => vehicle.boxes);
  let deepest = 0;
  for (const [i, person] of outside.entries()) {
    const { x, z, radius } = person;
    for (let k = 0; k < i; k++) deepest = Math.max(deepest, radius + outside[k].radius - apart(person, outside[k]));
    // A sitter's feet are by the bench.
    for (const solid of [...(person.seat ? [] : fixed.near(person, radius)), ...boxes])
      deepest = Math.max(deepest, radius - groundDistance(solid, x, z));
  }
  return deepest;
}

/** Runs a street, and tells the worst of it. A jam is time spent within a metre of one place, while bound for another. */
function watch(street, seconds, everyStep = () => undefined) {
  const { crowd } = street;
  const fixed = new ColliderIndex(street.colliders.filter(blocksWalker));
  const movers = [...crowd.people, ...crowd.vehicles];
  const held = movers.map(({ x, z }) => ({ x, z, seconds: 0 }));
  const inside = crowd.people.map(() => 0);
  const seen = { overlap: 0, jam: 0, halt: 0, indoors: 0, collisions: 0, doings: new Set() };
  for (let step = 0; step < seconds / STEP; step++) {
    crowd.advance(STEP, everyStep(step));
    if (step % 3) continue;
    seen.overlap = Math.max(seen.overlap, overlap(crowd, fixed));
    for (const [i, mover] of movers.entries()) {
      if (apart(mover, held[i]) > 1) held[i] = { x: mover.x, z: mover.z, seconds: 0 };
      if (mover.boxes || mover.way.length > 0) held[i].seconds += 3 * STEP;
      const key = mover.boxes ? 'halt' : 'jam';
      seen[key] = Math.max(seen[key], held[i].seconds);
    }
    for (const [i, { indoors, seat, activity }] of crowd.people.entries()) {
      seen.doings.add(indoors ? 'indoors' : seat ? 'seated' : activity);
      inside[i] = indoors ? inside[i] + 3 * STEP : 0;
      seen.indoors = Math.max(seen.indoors, inside[i]);
    }
    for (const [i, { boxes }] of crowd.vehicles.entries())
      for (const other of crowd.vehicles.slice(0, i))
        seen.collisions += boxes.some((a) => other.boxes.some((b) => collide(a, b)));
  }
  return seen;
}

const BUSY = ['belleEpoque', 'neon'];
const STREETS = TABLEAUX.flatMap(({ era }, i) => [
  [era, 'own', () => loadEra(era), 600],
  [era, 'generated', () => loadStreet({ era, seed: i + 1 }), 180],
]);

describe.each(STREETS)('%s, %s', (era, sort, define, seconds) => {
  test(`lives for ${seconds} seconds with no overlap and no jam`, async () => {
    const definition = await define();
    const [street, { file }] = [build(definition), definition];
    const { people, vehicles } = street.crowd;
    expect(street.crowd.census().people.length).toBeGreaterThanOrEqual(BUSY.includes(era) ? 40 : 20);
    expect(file.crowd.wardrobe.length).toBeGreaterThanOrEqual(6);
    expect(vehicles.length).toBeGreaterThan(0);

    const centre = street.group.position.z;
    const unvisited = file.people.map(({ route }) => new Set(route.map(([x, z]) => ({ x, z: z + centre }))));
    const seen = watch(street, seconds, () => {
      for (const [i, points] of unvisited.entries())
        for (const point of points) if (apart(people[i], point) < 1) points.delete(point);
    });
    expect(vehicles.filter(({ obstacle }) => obstacle)).toEqual([]);
    expect(seen.indoors).toBeLessThan(90);
    expect(seen.overlap).toBeLessThan(0.05);
    expect(seen.jam).toBeLessThan(15);
    // A vehicle waits at its stops too.
    expect(seen.halt).toBeLessThan(22);
    expect(seen.collisions).toBe(0);
    expect(unvisited.flatMap((points) => [...points])).toEqual([]);
    expect([...seen.doings]).toEqual(expect.arrayContaining(['stroll', 'talk', 'indoors']));
    if (sort === 'own' && ['medieval', 'belleEpoque'].includes(era))
      expect([...seen.doings]).toEqual(expect.arrayContaining(['look', 'seated']));
  }, 120_000);

  test.runIf(sort === 'own')('people and traffic yield to a visitor who hounds them', async () => {
    const street = build(await define());
    const [random, visitor, { crowd }] = [new Random('visitor'), visitorIn(street), street];
    const solids = [...street.colliders.filter(blocksWalker), ...visitor.moving];
    const { minX, maxX } = street.bounds;
    const isCornered = ({ x, z, radius }) =>
      Math.min(x - minX, maxX - x, ...solids.map((solid) => groundDistance(solid, x, z))) < radius + 0.1;
    let [quarry, brushes, inVehicle] = [visitor, 0, 0];
    const { overlap: deepest } = watch(street, 100, (step) => {
      if (step % 75 === 0) quarry = random.pick([...crowd.people, ...Array(8).fill(crowd.vehicles).flat()]);
      visitor.step(
        STEP,
        { forward: 1, right: 0, sprint: step % 150 < 75 },
        Math.atan2(visitor.x - quarry.x, quarry.z - visitor.z),
      );
      brushes += crowd.people.some((person) => !person.away && apart(person, visitor) < 0.45 && !isCornered(person));
      inVehicle += visitor.moving.some((box) => groundDistance(box, visitor.x, visitor.z) < 0.25);
      return visitor;
    });
    expect(deepest).toBeLessThan(0.05);
    expect(inVehicle).toBe(0);
    // Nobody can outrun his sprint, but he seldom touches anyone who has room to step aside.
    expect(brushes / (100 / STEP)).toBeLessThan(0.05);
  });
});

describe('in an empty street', () => {
  const streetOf = (changes) =>
    build(loadStreet({ era: 'belleEpoque', buildings: [], props: [], people: [], ...changes }));
  const run = (street, seconds, visitor) => {
    for (let step = 0; step < seconds / STEP; step++) street.crowd.advance(STEP, visitor);
  };
  const tram = {
    prop: { kind: 'tram' },
    route: [
      [2, -10],
      [2, 10],
    ],
    pace: 2,
  };

  test('the same seed gives the same lives, and another seed others', () => {
    const lives = (seed) => {
      const street = streetOf({ seed, crowd: { count: 12, wardrobe: [{ top: 'woad' }] } });
      run(street, 20);
      return street.crowd.census();
    };
    expect(lives(1)).toEqual(lives(1));
    expect(lives(1)).not.toEqual(lives(2));
  });

  test('a file that lists its people and its props gets no crowd and no traffic', () => {
    const { people, traffic } = streetOf({ people: [{ top: 'woad', route: [[1, 2]], height: 1.5 }] }).crowd.census();
    expect({ people, traffic }).toEqual({
      people: [{ x: 1, y: expect.any(Number), z: 2, height: 1.5, speed: 0 }],
      traffic: [],
    });
  });

  test('a tram stops short of the visitor, goes on when he has gone, and its wheels roll by the distance', () => {
    const street = streetOf({ traffic: [tram] });
    const [vehicle] = street.crowd.vehicles;
    run(street, 20, { x: 2, z: 3 });
    expect(vehicle.speed).toBeLessThan(0.01);
    expect(groundDistance(vehicle.boxes[0], 2, 3)).toSatisfy((gap) => gap > 0.6 && gap < 2);
    const wheels = [];
    street.group.traverse((each) => each.userData.wheel && wheels.push(each));
    const [before, turned] = [vehicle.z, wheels.map(({ rotation }) => rotation.x)];
    run(street, 4, { x: -3, z: 3 });
    expect(vehicle.z - before).toBeGreaterThan(2);
    expect(wheels).toHaveLength(4);
    for (const [i, { rotation }] of wheels.entries())
      expect(Math.abs(rotation.x - turned[i]) * 0.36).toBeCloseTo(vehicle.z - before, 3);
  });

  test('a vehicle turns back before a prop on its route, and the check says so', () => {
    const file = {
      era: 'belleEpoque',
      buildings: [],
      people: [],
      props: [{ kind: 'barrel', x: 2, z: 6 }],
      traffic: [tram],
    };
    const street = build(loadStreet(file));
    const reached = [];
    for (let second = 0; second < 40; second++) {
      run(street, 1);
      reached.push(groundDistance(street.crowd.vehicles[0].boxes[0], 2, 6));
    }
    expect(Math.min(...reached)).toSatisfy((gap) => gap > 0.25 && gap < 1.2);
    expect(reached.slice(20).some((gap) => gap > 8)).toBe(true);
    expect(checkStreet(file).remarks).toContainEqual(
      expect.objectContaining({ path: 'traffic.0.route', message: expect.stringContaining('props.0') }),
    );
  });

  test('a tram does not wait for a visitor who has left the street', () => {
    const street = streetOf({ traffic: [tram] });
    run(street, 20, { x: 2, z: 3 });
    run(street, 6);
    expect(street.crowd.vehicles[0].z).toBeGreaterThan(3);
  });

  const loop = (x, sense) =>
    Array.from({ length: 8 }, (_, i) => [x + 3 * sense * Math.cos(i * 0.785), 6 * Math.sin(i * 0.785)]);
  const mule = (route, start) => ({ prop: { kind: 'mule' }, route, start, wait: 1 });
  test.each([
    ['start on one spot', [mule(loop(0, 1)), mule(loop(0, 1))]],
    ['meet head on', [mule(tram.route), mule(tram.route.toReversed())]],
    ['cross', [mule(loop(-1.5, 1)), mule(loop(1.5, -1))]],
  ])('vehicles that %s both keep going', (_, traffic) => {
    expect(watch(streetOf({ traffic }), 200).halt).toBeLessThan(15);
  });

  test('the far end of a long train stops for the visitor too', () => {
    const route = [
      [2, 30],
      [2, 5],
    ];
    const train = { ...tram, tows: Array(3).fill(tram.prop), route: route.toReversed(), start: route[0], wait: 0 };
    const street = streetOf({ length: 80, traffic: [train] });
    const { boxes } = street.crowd.vehicles[0];
    const visitor = { x: 2, z: boxes[3].z - boxes[3].halfZ - 6 };
    run(street, 20, visitor);
    expect(groundDistance(boxes[3], visitor.x, visitor.z)).toSatisfy((gap) => gap > 0.6 && gap < 2);
  });

  test('the route places a prop that travels, whatever its own x and z', () => {
    const boxesOf = (prop) => streetOf({ traffic: [{ ...tram, prop }] }).crowd.vehicles[0].boxes;
    expect(boxesOf({ kind: 'tram', x: 4, z: -7 })).toEqual(boxesOf(tram.prop));
  });

  test('a route of a few centimetres is a place to stand', () => {
    const street = streetOf({
      people: [
        {
          top: 'woad',
          route: [
            [1, 2],
            [1.1, 2],
          ],
        },
      ],
    });
    run(street, 1);
    expect(street.crowd.people[0].waiting).toBe(Infinity);
  });

  test('pigeons fly from the visitor, and come down elsewhere', () => {
    const street = streetOf({ props: [{ kind: 'pigeon' }, { kind: 'pigeon', x: 0.5 }] });
    const { animals } = street.crowd;
    run(street, 5, { x: 0, z: -8 });
    expect(animals.map(({ altitude }) => altitude)).toEqual([0, 0]);
    run(street, 1, { x: 0.2, z: -0.5 });
    for (const { altitude } of animals) expect(altitude).toBeGreaterThan(1);
    run(street, 5, { x: 0.2, z: -0.5 });
    for (const bird of animals) expect([bird.altitude, apart(bird, { x: 0, z: 0 }) > 3]).toEqual([0, true]);
  });

  test('a head turns to the visitor as he comes, and those who talk take turns', () => {
    const talker = (x, yaw) => ({ top: 'woad', activity: 'talk', route: [[x, 0]], yaw });
    const street = streetOf({ people: [talker(0, 1.6), talker(1, -1.6)] });
    const { people } = street.crowd;
    const speakers = new Set();
    for (let second = 0; second < 20; second++) {
      run(street, 1);
      speakers.add(people.map(({ speaking }) => speaking).join());
    }
    expect([...speakers].sort()).toEqual(['false,true', 'true,false']);
    expect(people[0].gaze).toBe(people[1].eyes);
    run(street, 1.5, { x: 0.5, z: -2 });
    for (const { gaze } of people) expect(gaze).toMatchObject({ x: 0.5, z: -2 });
  });
});
