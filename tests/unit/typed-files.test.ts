import Ajv from 'ajv';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { streetJsonSchema } from '../../src/street/file/json-schema.ts';
import { readStreet } from '../../src/street/file/read-street.ts';
import { textOf } from '../../src/street/file/source-text.ts';
import { makeBench } from '../../src/visual/decor/trades/market.ts';
import { createVisualMaterials } from '../../src/visual/materials/visual-materials.ts';

const validate = new Ajv({ strictTypes: false }).compile(streetJsonSchema());
const read = (keys) => readStreet({ era: 'neon', ...keys });

describe('an angle', () => {
  const everywhere = (yaw) => ({
    era: 'neon',
    ...Object.fromEntries(['props', 'landmarks', 'backdrop'].map((list) => [list, [{ kind: 'bench', yaw }]])),
    gates: [{ leads: 'back', prop: { kind: 'portal', yaw } }],
    people: [{ top: 'woad', route: [[0, 0]], yaw }],
    views: { mine: { x: 0, z: 0, yaw, pitch: yaw } },
  });
  const turns = (share) => expect.closeTo(share * 2 * Math.PI, 9);

  test.each([
    ...['90°', '90 °', '90º', '90 deg', '90deg', '90 Degrees', '90 degrés', '+90.0°', 90, 450].map((yaw) => [
      yaw,
      0.25,
    ]),
    ['−22,5°', -1 / 16],
    ['3°', 1 / 120],
    [7, 7 / 360],
    [270, 0.75],
    [-180, -0.5],
    [360, 1],
  ])('of %j is %d of a turn, for the reader and the schema', (yaw, share) => {
    expect(readStreet(everywhere(yaw))).toEqual(everywhere(turns(share)));
    expect(validate(everywhere(yaw)) || validate.errors).toBe(true);
  });

  test.each([0, 6, -3, 1.57, 7.85])('of %d stays radians', (yaw) =>
    expect(readStreet(everywhere(yaw))).toEqual(everywhere(yaw)),
  );

  test('of the theme takes degrees too, within its own limits', () => {
    expect(read({ theme: { sky: { discRadius: '3.6°' } } }).theme.sky.discRadius).toEqual(turns(0.01));
    expect(() => read({ theme: { sky: { discRadius: 2 } } })).toThrow('For degrees, write "2°".');
  });

  test('is the same when read again', () => {
    const number = fc.oneof(
      fc.integer({ min: -2000, max: 2000 }),
      fc.nat(99).map((whole) => (whole * 180) / Math.PI),
    );
    fc.assert(
      fc.property(number, fc.constantFrom('°', ' rad', ''), (value, unit) => {
        const once = readStreet(everywhere(`${unit ? value : Math.round(value)}${unit}`));
        expect(readStreet(JSON.stringify(once))).toEqual(JSON.parse(JSON.stringify(once)));
      }),
      { seed: 360 },
    );
  });

  test('is all that takes degrees, and only in a file', () => {
    expect(read({ props: [{ kind: 'bench', x: 90 }] }).props[0].x).toBe(90);
    expect(() => read({ props: [{ kind: 'bench', x: '90°' }] })).toThrow('props.0.x: expected a number');
    expect(validate(everywhere('north'))).toBe(false);
    expect(makeBench(createVisualMaterials(), { yaw: 90 }).rotation.y).toBe(90);
  });
});

describe('what a word processor does to a file', () => {
  const name = 'L’«\u00a0Ours\u00a0» dit “non”, puis oui';
  const comment = '// “mine”,\u00a0l’an 1';
  const clean = `{ ${comment}\n  "era": "neon",\n  "name": "${name}",\n  "spawn": { "x": -2, "z": 0 }\n}`;

  test.each(
    Object.entries({
      'one curly quote': clean.replace('neon"', 'neon”'),
      'a curly quote after a key': clean.replace('"name"', '"name”'),
      'all quotes curled': clean.replace(/"(.*?)"/g, '“$1”'),
      'German quotes': clean.replace(/"(.*?)"/g, '„$1“'),
      'single quotes': clean.replace(/"(.*?)"/g, '‘$1’'),
      'a no-break indent': clean.replaceAll('\n  ', '\n\u00a0\u00a0'),
      'a narrow space before a colon': clean.replace('{ "x"', '{\u202f"x"'),
      'a blank of no width': clean.replace('": -2', '":\u200b-2'),
      'a true minus': clean.replace('-2', '−2'),
    }),
  )('%s is undone, and texts and comments stay', (_, text) => {
    expect(text).not.toBe(clean);
    expect(textOf(text)).toBe(clean);
    expect(readStreet(text)).toEqual(parse(clean));
  });

  test.each([
    ['{ "era": "neon”,\n"seed": 3\n"year": 4 }', /^line 3: .*comma expected/],
    ['{ "era": "neon, "seed": 3 }', /A quote is missing/],
    ['{ era: "neon" }', /goes in quotes/],
    ['{ "era": "neon", "length": 40,5 }', /decimals with a point/],
    ['{ "era": "neon", "props": [{ "kind": "bench", "yaw": 90° }] }', /such as "90°"/],
  ])('%s is told its true cause', (text, message) => expect(() => readStreet(text)).toThrow(message));
});

test('a colour may have three digits, and a wrong code is not taken for a name', () => {
  const file = { era: 'neon', buildings: [{ wall: '#fA0' }] };
  expect([readStreet(file).buildings[0].wall, validate(file)]).toEqual([0xffaa00, true]);
  for (const wall of ['#ffff', '#c9b99g', 'rgb(1, 2, 3)'])
    expect(() => read({ buildings: [{ wall }] })).toThrow(/three or six of 0-9 and a-f\.$/);
});

describe('a number with its thousands set apart', () => {
  test.each(['1,200', '1.200', '1 200', '1\u202f200', "1'200"])('is the year %s', (year) =>
    expect(read({ year }).year).toBe(1200),
  );

  test('is the one reading that fits, and a seed stays a text', () => {
    expect(read({ length: '40,500', seed: '1 200' })).toMatchObject({ length: 40.5, seed: '1 200' });
  });

  test('is refused where both fit, with advice that is then taken', () => {
    const at = (x) => read({ props: [{ kind: 'bench', x }] }).props[0].x;
    expect(() => at('1,500')).toThrow('Write it with a point, 1.5, or with no comma, 1500.');
    expect([at('1.5'), at('1500')]).toEqual([1.5, 1500]);
  });
});
