import { DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { blocksWalker, Probe, WALKER_RADIUS } from '../../src/core/colliders.ts';
import { lerp, spread, TURN } from '../../src/core/math.ts';
import { Random } from '../../src/core/random.ts';
import { depthInside } from '../../src/layout/polygon.ts';
import { STYLE_NAMES } from '../../src/visual/facade/options.ts';
import { planOpenings } from '../../src/visual/facade/plan-openings.ts';
import { raiseShell } from '../../src/visual/facade/raise-shell.ts';
import { ALL_STYLES } from '../../src/visual/facade/styles/all-styles.ts';
import { collectAnchors } from '../../src/visual/geometry/anchors.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { buildBuilding, createVisualMaterials } from '../../src/visual/index.ts';
import { countTriangles, FLAWLESS, flawsOf, meshesOf } from './geometry-checks.ts';

const mats = createVisualMaterials();
const build = (options) => buildBuilding(mats, options).group;

function shellOf(options) {
  const b = new MeshBuilder(mats, new Random('town'));
  raiseShell(b, options, ALL_STYLES);
  return b.build();
}

const pairs = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
const oblong = (w, d) => pairs(0, 0, w, 0, w, -d, 0, -d);

/** Each has its first edge along x, `w` long, and lies behind it. */
const SHAPES = {
  oblong: (w, d) => ({ outline: oblong(w, d) }),
  wedge: (w, d, r) => ({
    outline: pairs(0, 0, w, 0, w * r.range(0.65, 1.4), -d, w * r.jitter(0.3), -d * r.range(0.7, 1.2)),
  }),
  triangle: (w, d, r) => ({ outline: pairs(0, 0, w, 0, w * r.range(-0.2, 1.2), -d) }),
  cutCorner(w, d, r) {
    const cut = r.range(0.4, 2.2);
    return { outline: pairs(0, 0, w, 0, w + cut, -cut, w + cut + r.jitter(0.3), -d - cut, r.jitter(1), -d - cut) };
  },
  ell: (w, d) => ({ outline: pairs(0, 0, w, 0, w, -d - 4, w * 0.55, -d - 4, w * 0.55, -d, 0, -d) }),
  horseshoe: (w, d) => ({
    outline: pairs(0, 0, w + 6, 0, w + 6, -d - 5, w + 2, -d - 5, w + 2, -d, 3, -d, 3, -d - 4, 0, -d - 4),
  }),
  court: (w, d) => ({ outline: oblong(w + 8, d + 8), courts: [oblong(w, d).map(([x, z]) => [x + 4, z - 4])] }),
  ragged(w, d, r) {
    const back = spread(r.integer(3, 14), 0, Math.PI).map((turn) => {
      const reach = r.range(0.6, 1.1);
      return [w / 2 + Math.cos(turn) * w * reach, -Math.sin(turn) * d * reach];
    });
    return { outline: [[0, 0], [w, 0], ...back] };
  },
};

function someHouse(seed) {
  const r = new Random(`lot ${seed}`);
  const lot = r.pick(Object.values(SHAPES))(r.range(2.5, 12), r.range(3.5, 13), r);
  const [turn, mirror, climb] = [r.range(0, TURN), r.pick([1, -1]), r.pick([0, r.jitter(0.1), r.jitter(0.3)])];
  const place = ([x, z]) => [
    40 + mirror * x * Math.cos(turn) + z * Math.sin(turn),
    z * Math.cos(turn) - mirror * x * Math.sin(turn) - 25,
    3 + (x + z / 3) * climb,
  ];
  const stories = r.integer(1, 4);
  const flags = ['shop', 'dormer', 'balcony', 'oriel', 'quoins', 'cornice', 'balustrade', 'secondChimney', 'ivy'];
  return {
    seed,
    style: STYLE_NAMES[seed % STYLE_NAMES.length],
    outline: lot.outline.map(place),
    courts: lot.courts?.map((court) => court.map(place)),
    fronts: r.pick([[0], [0], [0, 1], [0, 1, 2], [0, 2]]),
    stories,
    height: 3.2 * stories + 0.5,
    roof: r.pick(['eaves', 'gable', 'sawtooth']),
    roofRise: r.range(1.5, 4.5),
    doorWidth: r.pick([1.25, 1.25, 3]),
    loggia: r.pick([0, 0, 0, 6]),
    ...Object.fromEntries(flags.map((flag) => [flag, r.chance(0.4)])),
  };
}

const depthIn = ({ outline, courts = [] }, x, z) =>
  Math.min(depthInside(outline, x, z), ...courts.map((court) => -depthInside(court, x, z)));

const BOTH_SIDES = new MeshBasicMaterial({ side: DoubleSide });

/** Returns the first thing that a ray meets, and whether it meets its outside. Leaves and railings do not count. */
function caster(group) {
  const meshes = meshesOf(group)
    .filter(({ material }) => material.side !== DoubleSide && !material.transparent)
    .map(({ geometry, matrixWorld }) => Object.assign(new Mesh(geometry, BOTH_SIDES), { matrixWorld }));
  return (from, toward) => {
    const direction = new Vector3(...toward).normalize();
    const hits = new Raycaster(new Vector3(...from), direction).intersectObjects(meshes, false);
    const isOutside = (hit) => hit.face.normal.clone().transformDirection(hit.object.matrixWorld).dot(direction) < 0;
    return { ...hits[0], outside: hits.some((hit) => hit.distance < hits[0].distance + 0.35 && isOutside(hit)) };
  };
}

/** A point on each wall, with the way out of the house. */
function onWalls(house, random) {
  return [house.outline, ...(house.courts ?? [])].flatMap((ring) =>
    ring.map((from, i) => {
      const [to, share] = [ring[(i + 1) % ring.length], random.range(0.05, 0.95)];
      const [x, z, level] = [0, 1, 2].map((axis) => lerp(from[axis], to[axis], share));
      const out = new Vector3(from[1] - to[1], 0, to[0] - from[0]).normalize();
      if (depthIn(house, x + out.x * 1e-3, z + out.z * 1e-3) > 0) out.negate();
      return { x, z, level, out };
    }),
  );
}

const distanceTo = (colliders, x, y, z) =>
  Math.min(...colliders.map((collider) => Object.assign(new Probe(), { x, y, z }).measureVolume(collider).distance));

function cornersOfBox({ x, z, halfX, halfZ, angle = 0 }) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return pairs(-1, -1, 1, -1, 1, 1, -1, 1).map(([i, j]) => [
    x + i * halfX * cos + j * halfZ * sin,
    z - i * halfX * sin + j * halfZ * cos,
  ]);
}

function faultsOfSkin(house, group, eaves) {
  const [cast, random, faults] = [caster(group), new Random(house.seed), []];
  if (Object.values(flawsOf(group)).some(Boolean)) faults.push(JSON.stringify(flawsOf(group)));
  for (const { x, z, level, out } of onWalls(house, random)) {
    const behind = random.range(0.1, 4);
    const [atX, atZ] = [x - out.x * behind, z - out.z * behind];
    const roof = depthIn(house, atX, atZ) > 0 && cast([atX, 99, atZ], [0, -1, 0]);
    // The floors of one front of 2126 recede, and leave terraces below the eaves.
    if (roof && !(roof.outside && (roof.point.y > eaves || house.style === 'garden'))) faults.push('open roof');
    const y = random.range(level - 0.4, eaves);
    // From just under the roof's surface, no way leads out but through the back of something.
    if (
      roof &&
      roof.point?.y > eaves &&
      cast([atX, eaves - 0.01, atZ], [out.x, random.range(0, 0.6), out.z]).point === undefined &&
      house.style !== 'garden'
    )
      faults.push('open gable');
    if (level > eaves) continue;
    const wall = cast([x + out.x * 2.5, y, z + out.z * 2.5], [-out.x, 0, -out.z]);
    const isClear = spread(12, 0, 2.6).every((far) => depthIn(house, x + out.x * far, z + out.z * far) < -far * 0.9);
    if (isClear && !(wall.outside && wall.distance < (house.style === 'garden' ? 12 : 3.5))) faults.push('open wall');
  }
  return faults;
}

function faultsOfHouse(house) {
  const group = build(house);
  const { door, level, eaves } = planOpenings(house, ALL_STYLES);
  const { colliders, masses, doors } = collectAnchors(group);
  const faults = faultsOfSkin(house, group, eaves);
  for (const { x, z, level: ground } of onWalls(house, new Random(house.seed)))
    if (ground + 1 < eaves && distanceTo(colliders, x, ground + 1, z) > 0) faults.push('unsealed');
  if (masses.flatMap(cornersOfBox).some(([x, z]) => depthIn(house, x, z) < 0.2)) faults.push('mass outside');
  const [from, to] = house.outline;
  const share = Math.hypot(door.x - from[0], door.z - from[1]) / Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (Math.abs(lerp(from[2], to[2], share) - level) > 1e-6) faults.push('door off the ground');
  const before = [door.x + Math.sin(door.yaw) * 0.9, door.z + Math.cos(door.yaw) * 0.9];
  if (doors.length !== 1 || Math.hypot(doors[0].position[0] - before[0], doors[0].position[2] - before[1]) > 1e-6)
    faults.push('door misplaced');
  return [...faults, ...faultsOfSkin(house, shellOf(house), eaves).map((fault) => `shell: ${fault}`)];
}

test.each(STYLE_NAMES.map((style, rank) => [style, rank]))('a %s house is closed on any footprint', (_, rank) => {
  const seeds = Array.from({ length: 30 }, (_, i) => i * STYLE_NAMES.length + rank);
  expect(seeds.flatMap((seed) => faultsOfHouse(someHouse(seed)).map((fault) => `${seed}: ${fault}`))).toEqual([]);
});

describe('a house on an outline', () => {
  const CORNER = { outline: oblong(8, 7), fronts: [0, 1], height: 9, stories: 3, seed: 1 };
  const kindsOf = (house) => planOpenings(house, ALL_STYLES).openings.map(({ kind }) => kind);

  test('is the same in either winding', () => {
    const reversed = { ...CORNER, outline: CORNER.outline.toReversed(), fronts: [2, 1] };
    expect(planOpenings(reversed, ALL_STYLES)).toEqual(planOpenings(CORNER, ALL_STYLES));
  });

  test('has a shop on both fronts of a corner, and one door', () => {
    expect(kindsOf({ ...CORNER, style: 'haussmann', shop: true })).toEqual(['door', 'shop', 'shop']);
  });

  test('gives up what its front cannot hold', () => {
    const narrow = { outline: oblong(2.4, 5), shop: true, doorWidth: 4, loggia: 5, pilasterBays: 9, stories: 9 };
    expect(kindsOf({ ...narrow, style: 'renaissance' })).toEqual(['door']);
  });

  test('has its door uphill, and no window under the ground', () => {
    const outline = CORNER.outline.map(([x, z]) => [x, z, x / 4 - z]);
    const { door, level, openings } = planOpenings({ ...CORNER, outline, style: 'classical' }, ALL_STYLES);
    expect(door.x).toBeGreaterThan(6);
    expect(level).toBeCloseTo(door.x / 4);
    expect(openings.filter(({ z }) => z < -1)).toEqual([]);
  });

  test('keeps its colliders within 12 cm of a sharp lot', () => {
    const house = { outline: pairs(0, 0, 5, 0, 12, -6), fronts: [0, 1, 2], lantern: false };
    const corners = collectAnchors(build(house)).colliders.filter(blocksWalker).flatMap(cornersOfBox);
    expect(Math.min(...corners.map(([x, z]) => depthIn(house, x, z)))).toBeGreaterThan(-0.12);
  });

  test.each([
    [{ outline: pairs(0, 0, 6, 0, 0, -6, 9, -8) }, /"outline" must be a shape/],
    [{ outline: pairs(0, 0, 6, 0, 9, 0) }, /"outline" must be a shape/],
    [{ outline: pairs(1, 1, 1, 1, 1, 1) }, /"outline" must be a shape/],
    [{ outline: pairs(0, 0, 6, 0) }, /"outline" must be a list of 3 to 64/],
    [{ outline: oblong(6, 6), courts: [oblong(9, 2)] }, /"courts" must be/],
    [{ outline: oblong(6, 6), fronts: [4] }, /"fronts" must be .* from 0 to 3/],
    [{ outline: oblong(1, 6) }, /"fronts" must be .* for the door/],
    [{ outline: pairs(0, 0, 6, 0, 3, -6), passage: true }, /"passage" must be false/],
  ])('%j is refused', (options, message) => {
    expect(() => build(options)).toThrow(message);
  });
});

test('`yaw` and `y` turn and lift a house about the middle of its front', () => {
  const house = { x: 5, y: 2, z: 7, yaw: Math.PI, style: 'classical' };
  const { door, eaves } = planOpenings(house, ALL_STYLES);
  expect({ ...door, eaves }).toEqual({ x: expect.closeTo(5), z: expect.closeTo(7), yaw: Math.PI, eaves: 8 });
  expect(collectAnchors(build(house)).doors[0].position[2]).toBeCloseTo(6.1, 1);
});

test.each(STYLE_NAMES)('a %s passage lets a walker through, and stops the camera', (style) => {
  for (const [width, fronts] of [
    [2, [0, 2]],
    [4, [0]],
    [3, []],
  ]) {
    const outline = pairs(0, 0, width, 0, width + 0.5, -8, 0.5, -8).map(([x, z]) => [x, z, -z / 10]);
    const group = build({ style, outline, fronts, passage: true, height: 8, stories: 3, shop: true });
    const { colliders, doors, lamps } = collectAnchors(group);
    expect(flawsOf(group)).toEqual(FLAWLESS);
    expect(doors).toEqual([]);
    expect(lamps.some(({ position: [, y, z] }) => z < -1 && z > -7 && y < 3.6)).toBe(true);
    const cast = caster(group);
    for (const z of spread(12, 1, -9)) {
      const x = width / 2 - z / 16;
      expect(distanceTo(colliders.filter(blocksWalker), x, 1, z)).toBeGreaterThan(WALKER_RADIUS);
      if (z > 0 || z < -8) continue;
      expect(cast([x, 1, z], [0, 1, 0]).point.y).toBeGreaterThan(0.8 + 2.8 - 1e-3);
      expect(distanceTo(colliders, x, 5, z)).toBeLessThan(0.2);
    }
  }
});

test.each(STYLE_NAMES)('the shell of a %s house is light, silent, and as high as the house', (style) => {
  for (const place of [
    { outline: oblong(7, 9), fronts: [0, 1] },
    { side: 'east', width: 7, depth: 9 },
  ]) {
    const house = { style, ...place, height: 9, stories: 3, dormer: false, front: 'hulls', seed: 3 };
    const shell = shellOf(house);
    const { masses, ...others } = collectAnchors(shell);
    expect(countTriangles(shell)).toBeLessThan(260);
    expect(Object.values(others).flat()).toEqual([]);
    expect(masses).toHaveLength(1);
    const above = [masses[0].x + 0.3, 99, masses[0].z + 0.3];
    const [near, far] = [build(house), shell].map((group) => caster(group)(above, [0, -1, 0]).point.y);
    expect(Math.abs(near - far)).toBeLessThan(0.3);
  }
});

test.each(['medieval', 'classical', 'haussmann', 'modern'])(
  'the shell of a %s house lights the same windows',
  (style) => {
    const house = { style, outline: oblong(7, 9), fronts: [0, 1], height: 9, stories: 3, dormer: false, seed: 3 };
    const [near, far] = [build(house), shellOf(house)].map((group) => {
      const { color, trait } = meshesOf(group).find(({ name }) => name === 'window').geometry.attributes;
      return Array.from({ length: color.count }, (_, i) => `${color.getX(i)} ${trait.getZ(i)}`);
    });
    expect(far.filter((window) => !near.includes(window))).toEqual([]);
  },
);
