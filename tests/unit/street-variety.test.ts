import { describe, expect, test } from 'vitest';
import { planar } from '../../src/core/math.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { LotPlanner } from '../../src/street/generate/lot-planner.ts';
import { outlineOf } from '../../src/street/generate/outline.ts';
import { MANIFESTS } from '../../src/tableaux/every-era.ts';
import { ERAS } from '../../src/tableaux/tableaux.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const streetsOf = (file) => SEEDS.map((seed) => outlineOf({ ...file, seed }).street);
const range = (values) => Math.max(...values) - Math.min(...values);

describe.each(ERAS)('twenty seeds of the %s era', (era) => {
  const { landmarks, backdrop } = MANIFESTS[era].file;

  test('have their clock on both sides, and each a skyline of its own', () => {
    const streets = streetsOf({ era });
    const clocks = streets.map(({ landmarks: [clock] }) => clock);
    expect(clocks.filter(({ x }) => x > 0).length).toSatisfy((east) => east >= 4 && east <= 16);
    expect(range(clocks.map(({ z }) => z))).toBeGreaterThan(4);
    const ahead = streets.map((street) => street.backdrop.filter(({ z }) => z > 23));
    expect(new Set(ahead.map((props) => `${props.map(({ x, height }) => [x, height])}`)).size).toBe(SEEDS.length);
    expect(new Set(ahead.map((props) => `${props.map(({ kind }) => kind).sort()}`)).size).toBeGreaterThan(1);
  });

  test('keep every row that closes the view', () => {
    const rows = (props) =>
      props.filter(({ kind }) => ['roofline', 'skyline', 'hills', 'panorama'].includes(kind)).length;
    for (const street of streetsOf({ era })) expect(rows(street.backdrop)).toBe(rows(backdrop));
  });

  test('are low or tall, with a forecourt or without, and always have three Relics', () => {
    const plans = SEEDS.map((seed) => {
      const { recipe, shape, random } = outlineOf({ era, seed });
      return new LotPlanner(recipe, [-19.6, 19.2], shape, [], random.fork('lots')).plan().houses;
    });
    const heights = plans.map((houses) => houses.reduce((sum, { height }) => sum + height, 0) / houses.length);
    expect(range(heights)).toBeGreaterThan(2);
    const opened = plans.filter((houses) => houses.some(({ x = 0 }) => Math.abs(x) >= 12));
    expect(opened.length).toSatisfy((count) => count >= 8 && count < SEEDS.length);
    expect(plans.map((houses) => houses.filter(({ relic }) => relic).length)).toEqual(SEEDS.map(() => 3));
  });

  test('keep the lists that a file gives, and put nothing on them', () => {
    const own = [-5, 5].flatMap((x) => [60, 80].map((z) => ({ kind: 'tower', x, z })));
    for (const street of streetsOf({ era, landmarks: [...landmarks, ...own] })) {
      expect(street.landmarks).toEqual([...landmarks, ...own]);
      expect(street.backdrop.filter(({ x, z }) => own.some((tower) => planar(tower.x - x, tower.z - z) < 4))).toEqual(
        [],
      );
    }
    const house = { side: landmarks[0].x > 0 ? 'west' : 'east', x: -Math.sign(landmarks[0].x) * 3, z: 32, width: 20 };
    for (const street of streetsOf({ era, buildings: [house] }))
      expect(street.landmarks[0].x * house.x).toBeLessThan(2 * Math.abs(house.x));
  });
});

test('the view of the clock looks toward it, on whichever side it stands', () => {
  for (const seed of [1, 2, 3, 4]) {
    const { landmarks, views } = loadStreet({ era: 'medieval', seed, buildings: [], props: [], people: [] }).file;
    expect(Math.sign(views.clock.to[0])).toBe(Math.sign(landmarks[0].x));
  }
});
