import { describe, expect, test } from 'vitest';
import { checkStreet, formatReport } from '../../src/street/check/check-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { describeMistake } from '../../src/street/file/street-error.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { THEMES } from '../../src/tableaux/themes.ts';

const BARE = { era: 'medieval', length: 20, buildings: [], props: [], people: [], backdrop: [] };
const check = (keys) => checkStreet(loadStreet({ ...BARE, ...keys }));
const faultsOf = (keys) => check(keys).faults.map(describeMistake);
const remarksOf = (keys) => check(keys).remarks.map(describeMistake);
const NOTHING = { faults: [], remarks: [] };

test('the check takes a file as it is, or loaded', () => {
  const report = check({});
  const text = JSON.stringify(BARE);
  for (const source of [BARE, text, Buffer.from(text)]) expect(checkStreet(source)).toEqual(report);
  expect(() => checkStreet({ era: 'iron age' })).toThrow(/^era: expected one of/);
});

test('a street with no gate is at fault', () => {
  expect(faultsOf({ gates: [] })).toEqual(['gates: this street has no gate, and so no way out.']);
});

describe('a prop', () => {
  const beside = (...props) => faultsOf({ buildings: [{ z: 0 }], props });

  test.each([
    [{ kind: 'crate', x: 3, y: 7 }, 'this crate is in the air, at y 7, with nothing to carry it'],
    [{ kind: 'lantern', y: 90 }, 'this lantern is in the air, at y 90, with nothing to carry it'],
    [{ kind: 'crate', x: 3, y: -5 }, 'this crate is under the ground, at y -5'],
    [{ kind: 'well', x: -11 }, 'this well is inside buildings.0'],
  ])('is out of place as %j', (prop, message) => expect(beside(prop)).toEqual([`props.0: ${message}.`]));

  test('may be on a roof, on a wall, on a pile, hung, in flight or behind a house', () => {
    const pile = [0, 1, 2, 3].map((y) => ({ kind: 'crate', x: 5, y, size: 1 }));
    const others = [
      { kind: 'cat', x: -12, y: 8 },
      { kind: 'torch', x: -8.1, y: 2.5 },
      { kind: 'festoon', y: 7 },
      { kind: 'birds', y: 45 },
      { kind: 'tree', x: -19 },
    ];
    expect(beside(...pile, ...others)).toEqual([]);
  });
});

describe('a route', () => {
  const walking = (prop, ...route) => faultsOf({ props: [prop], people: [{ top: 'woad', route }] }).join();

  test.each(['well', 'barrel', 'fence', 'cart'])('through a %s names both', (kind) =>
    expect(walking({ kind }, [0, 4], [4, 4], [0, -4])).toMatch(
      new RegExp(`^people.0.route.2: this person's route is blocked by props.0 \\(${kind}\\), at x 0, z -?[\\d.]+\\.$`),
    ),
  );

  test('of one point may not be inside something', () => {
    expect(walking({ kind: 'well' }, [0, 0])).toMatch(/^people.0.route.0: this person stands inside props.0/);
  });

  test('may graze a barrel, and pass under a line', () => {
    expect(walking({ kind: 'barrel', x: 0.3 }, [0, 4], [0, -4])).toBe('');
    expect(walking({ kind: 'clothesline', y: 5 }, [0, 4], [0, -4])).toBe('');
  });

  test('that is generated keeps clear of what the file gives', () => {
    const definition = loadStreet({ ...BARE, length: 40, props: [{ kind: 'fountain' }], people: undefined });
    expect(definition.file.people.filter(({ route }) => route.length > 1).length).toBeGreaterThan(1);
    expect(checkStreet(definition)).toMatchObject(NOTHING);
  });
});

describe('a way through', () => {
  const gap = (width) => ({
    props: [-1, 1].map((side) => ({ kind: 'stoneWall', width: 8, x: side * (4 + width / 2) })),
  });

  test('is a fault if it is shut, a remark if it is a squeeze, and neither if it is wide', () => {
    expect(faultsOf(gap(0.5)).join()).toMatch(/^gates.0: this gate is unreachable/);
    expect(check(gap(0.79))).toMatchObject({
      faults: [],
      remarks: [{ path: 'gates.0', message: expect.stringContaining('narrower than 0.8 m') }],
    });
    expect(check(gap(1.1))).toMatchObject(NOTHING);
  });

  test('is left to a door that scenes once hemmed in', () => {
    expect(checkStreet(loadStreet({ era: 'medieval', seed: 387512 }))).toMatchObject(NOTHING);
  });
});

describe('a remark', () => {
  test('names an option that does nothing, its line, and what it needs', () => {
    const text = '{ "era": "neon", "props": [], "people": [], "buildings": [{\n"bracing": "knee" }] }';
    expect(formatReport(checkStreet(loadStreet(text)))).toMatch(
      /No fault\.\n\n1 remark:\n {2}line 2, buildings\.0\.bracing: "bracing" does nothing here: it needs .*"timber"/,
    );
  });

  test.each([
    [{ buildings: [{ roof: 'sawtooth' }] }, 'buildings.0.roof: "roof": "sawtooth" does nothing'],
    [{ buildings: [{ flowerColor: 'woad' }] }, 'buildings.0.flowerColor: "flowerColor" does nothing'],
    [{ theme: { id: 'dusk' } }, 'theme.id: "id" does nothing'],
    [{ era: 'belleEpoque', ground: { puddles: [{ x: 0, z: 0, radius: 1 }] } }, 'ground.puddles: "puddles" does'],
    [
      {
        ground: {
          trails: [
            [
              [0, 0],
              [1, 1],
            ],
          ],
        },
      },
      'ground.trails: "trails" does nothing',
    ],
    [{ props: [{ kind: 'bench', x: 4, yaw: 22.5 }] }, 'For degrees, write "22.5°".'],
  ])('is made on %j', (keys, words) => expect(remarksOf(keys)).toEqual([expect.stringContaining(words)]));

  test.each(TABLEAUX)('is not called for, nor a fault, by the street of $year', async ({ era }) => {
    expect(checkStreet(await loadEra(era))).toMatchObject(NOTHING);
  });

  test.each(Object.keys(THEMES))('is not called for by a generated %s street, even in dry weather', (era) => {
    const theme = { weather: { wetness: 0, snow: 0 } };
    expect(checkStreet(loadStreet({ era, seed: 11, theme }))).toMatchObject(NOTHING);
  });
});
