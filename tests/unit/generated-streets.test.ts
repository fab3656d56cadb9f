import fc from 'fast-check';
import { Group, PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import { STREET_TRIANGLES } from '../../src/core/budgets.ts';
import { collide, groundDistance } from '../../src/core/colliders.ts';
import { checkStreet, formatReport } from '../../src/street/check/check-street.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { LIMITS } from '../../src/street/file/limits.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { countTriangles } from '../../src/visual/count-triangles.ts';
import { FLAWLESS, flawsOf } from './geometry-checks.ts';

const build = (definition) => composeStreet(new Group(), themeOf(definition.file), definition);
const faultsOf = (source) => formatReport(checkStreet(loadStreet(source))).split('\n\n')[2];

describe.each(Object.keys(THEMES))('a generated street of the %s era', (era) => {
  test('has no overlap, no door out of reach and no figure over budget, whatever its seed and length', () => {
    fc.assert(
      fc.property(fc.nat(), fc.oneof(fc.constant(40), fc.integer({ min: 20, max: 70 })), (seed, length) => {
        expect(faultsOf({ era, seed, length })).toBe('No fault.');
      }),
      { seed: 2126, numRuns: 12, endOnFailure: true },
    );
  });

  test('has all that one of the seven has, is the same each time, and differs with its seed', () => {
    const definition = loadStreet({ era, seed: 7 });
    const { file } = definition;
    const street = build(definition);
    expect(flawsOf(street.group)).toEqual(FLAWLESS);
    expect(file.buildings.length).toSatisfy((houses) => houses >= 9 && houses <= 14);
    expect(file.people.length).toSatisfy((people) => people >= 5 && people <= 10);
    expect(file.people.length + file.crowd.count).toBeGreaterThanOrEqual(20);
    expect(file.props.length).toBeGreaterThan(12);
    expect(street.plaques).toHaveLength(3);
    expect(street.anchors.sounds.filter(({ kind }) => kind === 'clock')).toHaveLength(1);
    expect(street.gates.map(({ leads }) => leads)).toContain('forward');
    expect(Object.keys(street.views)).toEqual(['entrance', 'middle', 'back', 'facade', 'detail', 'clock']);

    expect(loadStreet({ era, seed: '7' }).file).toEqual(file);
    expect(loadStreet(JSON.stringify(file)).file).toEqual(file);
    const places = ({ buildings, props }) => [...buildings, ...props].map(({ x, z }) => `${x} ${z}`);
    const other = places(loadStreet({ era, seed: 8 }).file);
    expect(places(file).filter((place) => other.includes(place)).length).toBeLessThan(other.length / 4);
  });
});

test('a generated street of 2126 has no ice, so it takes neither the skaters nor the trails of the quay', () => {
  for (const seed of [1, 2, 3]) {
    const { people, ground } = loadStreet({ era: 'future', seed, buildings: [], props: [] }).file;
    expect(people.map(({ activity }) => activity)).toSatisfy((all) => all.length > 1 && !all.includes('skate'));
    expect(ground.trails).toBeUndefined();
  }
});

test.each([2, 3, 6])('the old house of a street of 2126 is under glass, even beside a Relic: seed %d', (seed) => {
  const { buildings, props } = loadStreet({ era: 'future', seed }).file;
  const old = buildings.filter(({ style }) => style === 'medieval').map(({ z }) => z);
  expect(old).not.toEqual([]);
  expect(props.filter(({ kind }) => kind === 'vitrine').map(({ z }) => z)).toEqual(old);
});

describe('what a file gives', () => {
  const own = { era: 'industrial', buildings: [{ side: 'west', z: -6, width: 7 }], props: [{ kind: 'well', x: 4 }] };

  test('is all that its list holds, and a house takes the style of its era', () => {
    const { buildings, props, people, crowd, gates } = loadStreet(own).file;
    expect({ buildings, props }).toEqual({
      buildings: [{ ...own.buildings[0], style: 'industrial' }],
      props: own.props,
    });
    expect([people.length > 1, people.length + crowd.count >= 20, gates.length]).toEqual([true, true, 2]);
  });

  test('stays where it is when the rest is filled in around it', () => {
    const definition = loadStreet({ ...own, fill: true });
    const { buildings, props } = definition.file;
    expect([buildings[0], props[0]]).toMatchObject([own.buildings[0], own.props[0]]);
    expect([buildings.length > 8, props.length > 20]).toEqual([true, true]);
    expect(checkStreet(definition).faults).toEqual([]);
  });
});

describe('what an author writes does not spoil what is generated', () => {
  const murals = Array.from({ length: 40 }, (_, i) => ({
    kind: 'mural',
    x: 12,
    y: 6,
    z: i - 20,
    lines: [`Réclame ${i}`],
  }));
  test.each(
    Object.entries({
      'more murals than one atlas holds': { era: 'industrial', buildings: [], props: murals },
      'a road as wide as where the métro would go': { era: 'belleEpoque', seed: 3, ground: { halfWidth: 6 } },
      'props where doors would be': {
        era: 'medieval',
        seed: 7,
        props: [
          { kind: 'cart', x: -6.8, z: -2 },
          { kind: 'barrel', x: 7.1, z: 3 },
        ],
      },
      'a house placed by x alone, with storeys but no height': {
        era: 'neon',
        fill: true,
        buildings: [{ x: 8, stories: 4 }],
      },
    }),
  )('%s', (_, file) => expect(faultsOf(file)).toBe('No fault.'));

  test('a list that is filled stays within its limit, and three houses have a Relic', () => {
    const people = Array(LIMITS.people - 1).fill({ top: 'woad', route: [[0, 0]] });
    const buildings = [{ z: 16, relic: { id: 'souffle-1984' } }];
    const { file } = loadStreet({ era: 'neon', fill: true, people, buildings });
    expect([file.people.length, file.buildings.filter(({ relic }) => relic).length]).toEqual([LIMITS.people, 3]);
  });

  test('an empty list on the ground stays empty, and `ends` that would shut out a gate are refused', () => {
    expect(loadStreet({ era: 'medieval', ground: { straw: [] } }).file.ground.straw).toEqual([]);
    expect(() => loadStreet('{ "era": "neon",\n"ends": [-15, 15] }')).toThrow(/^line 2, ends: .*"length"/);
  });
});

describe('the check', () => {
  const street = (lists) =>
    JSON.stringify({ era: 'medieval', buildings: [], props: [], people: [], ...lists }).replaceAll('},{', '},\n{');

  test('tells houses that overlap from houses that touch or face each other', () => {
    const buildings = [{ z: 0 }, { z: 6 }, { z: 0, side: 'east' }, { z: 10.5 }];
    expect(faultsOf(street({ buildings }))).toBe(
      '1 fault:\n  line 4, buildings.3: this house overlaps buildings.1 by 1.5 m.',
    );
  });

  test('finds the doors and the gate that a fence cuts off, and passes a fence with a gap', () => {
    const fenced = (length) => street({ buildings: [{ z: -8 }, { z: 8 }], props: [{ kind: 'fence', length }] });
    expect(faultsOf(fenced(17))).toMatch(
      /^2 faults:\n {2}line 2, buildings\.1: this door is unreachable.*\n {2}gates\.0: this gate/,
    );
    expect(faultsOf(fenced(13))).toBe('No fault.');
  });

  test('finds a street over budget, remarks on one that loses detail to stay within it, and finds two Relics with one id', () => {
    const lanterns = [0, 2, 4, 6, 8, 10].map((z) => ({ kind: 'lantern', x: 7.6, y: 2.6, z, light: true }));
    expect(faultsOf(street({ props: lanterns }))).toMatch(/pointLights is over budget by 2/);
    const { faults, remarks } = checkStreet(street({ props: Array(120).fill({ kind: 'locomotive', x: 4 }) }));
    expect(faults).toEqual([]);
    expect(remarks.map(({ message }) => message)).toEqual([expect.stringMatching(/err by \d+ pixels/)]);
    expect(faultsOf(street({ buildings: [0, 6].map((z) => ({ z, relic: { id: 'a' } })) }))).toMatch(/has the same id/);
  });

  test('finds a prop written in centimetres', () => {
    expect(faultsOf(street({ props: [{ kind: 'barrel', x: 680, z: -200 }] }))).toMatch(
      /props\.0: x 680, z -200 is outside/,
    );
  });

  test('prints no control character from a name', () => {
    expect(formatReport(checkStreet(loadStreet(street({ name: 'A\u001b[2JB' }))))).toMatch(/^A \[2JB, 1350/);
  });
});

test('two boxes collide exactly when a point lies in both', () => {
  const number = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
  const box = fc
    .record({ x: number(-2, 2), z: number(-2, 2), halfX: number(0.3, 2), halfZ: number(0.3, 2), angle: number(-3, 3) })
    .map((each) => ({ ...each, kind: 'box', height: 1 }));
  fc.assert(
    fc.property(box, box, (a, b) => {
      let depth = -Infinity;
      for (let x = -5; x < 5; x += 0.05)
        for (let z = -5; z < 5; z += 0.05)
          depth = Math.max(depth, -Math.max(groundDistance(a, x, z), groundDistance(b, x, z)));
      if (Math.abs(depth) > 0.05) expect(collide(a, b)).toBe(depth > 0);
      expect(collide(a, { ...b, bottom: 1, height: 2 })).toBe(false);
    }),
    { seed: 1, numRuns: 100 },
  );
});

describe('a street of 400 m, with 200 named houses and 5 000 props', () => {
  const buildings = Array.from({ length: 200 }, (_, i) => ({
    side: i % 2 ? 'east' : 'west',
    z: -198 + 4 * (i >> 1),
    width: 4,
    trade: 'baker',
    name: `Maison ${i}`,
  }));
  const props = Array.from({ length: 5000 }, (_, i) => ({
    kind: ['crate', 'bollard', 'bucket', 'sack'][i % 4],
    x: (i % 2 ? 1 : -1) * (3 + (i % 5) * 0.3),
    z: -190 + i * 0.076,
  }));

  test('builds, keeps every frame in budget, and can be whole again', () => {
    const definition = loadStreet({ era: 'medieval', length: 400, buildings, props });
    const street = build(definition);
    const camera = new PerspectiveCamera(65, 1.6, 0.1, 500);
    const drawn = (z, yaw) => {
      camera.position.set(0, 3, z);
      camera.rotation.y = yaw;
      street.focus(camera);
      return countTriangles(street.group);
    };
    const solid = street.walls.find(({ name }) => name === 'solid').geometry;
    const whole = solid.index.array.slice();
    expect(checkStreet(definition, street).faults).toEqual([]);
    expect(countTriangles(street.group)).toBeGreaterThan(8 * STREET_TRIANGLES);

    const counts = [-195, -80, 0, 133, 199].flatMap((z) => [0, 1.5, 3.14].map((yaw) => drawn(z, yaw)));
    expect(Math.max(...counts)).toBeLessThanOrEqual(STREET_TRIANGLES);
    expect(Math.max(...counts)).toBeGreaterThan(STREET_TRIANGLES * 0.8);
    expect(street.box.max.z - street.box.min.z).toBeLessThan(80);

    street.focus();
    expect(countTriangles(street.group)).toBeGreaterThan(8 * STREET_TRIANGLES);
    expect(Buffer.from(solid.index.array.buffer).equals(Buffer.from(whole.buffer))).toBe(true);
  });
});
