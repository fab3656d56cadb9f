import Ajv from 'ajv';
import fc from 'fast-check';
import { Group } from 'three';
import { describe, expect, test } from 'vitest';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { streetJsonSchema } from '../../src/street/file/json-schema.ts';
import { LIMITS } from '../../src/street/file/limits.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { readStreet } from '../../src/street/file/read-street.ts';
import { StreetError } from '../../src/street/file/street-error.ts';
import { KIT_PROPS } from '../../src/street/prop-kinds.ts';
import { ALL_PROPS } from '../../src/tableaux/every-era.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { fingerprint } from './geometry-checks.ts';

const STREET = {
  format: 1,
  name: 'Rue des Écuelles',
  era: 'grandSiecle',
  seed: 7,
  buildings: [{ side: 'west', z: -6.5, width: 7, shop: true, wall: 'roseWash', trimColor: 0xc9b995, awning: null }],
  props: [{ kind: 'hayBale', x: -6.8, z: -2 }],
};
const TEXT = JSON.stringify(STREET, null, 2);
const SEVEN = await Promise.all(TABLEAUX.map(async ({ era, year }) => [year, await loadEra(era)]));

const build = (definition) => composeStreet(new Group(), themeOf(definition.file), definition);

function mistakesOf(source, attempt = readStreet) {
  try {
    attempt(source);
  } catch (error) {
    if (error instanceof StreetError) return error.message;
    throw error;
  }
  return 'none';
}

describe('a file as people save it gives the same street', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  test.each(
    Object.entries({
      'an object': STREET,
      'UTF-8': Buffer.from(TEXT),
      'UTF-8 with a mark': Buffer.from(`\uFEFF${TEXT}`),
      'text that kept its mark': `\uFEFF${TEXT}`,
      'UTF-16 with a mark': utf16(`\uFEFF${TEXT}`),
      'UTF-16 without': utf16(TEXT),
      'big-endian UTF-16 without a mark': utf16(TEXT).swap16(),
      'big-endian UTF-16': utf16(`\uFEFF${TEXT}`).swap16(),
      'an ArrayBuffer': new TextEncoder().encode(TEXT).buffer,
      'a colour without its #': TEXT.replace(`${0xc9b995}`, '"c9b995"'),
      CRLF: TEXT.replaceAll('\n', '\r\n'),
      'decomposed accents': TEXT.normalize('NFD'),
      comments: `// Mine\n${TEXT.replace('"seed"', '/* lucky */ "seed"')} // the end`,
      'trailing commas': TEXT.replace(/([^,{[])\n/g, '$1,\n'),
      'numbers and flags in quotes': TEXT.replace(/: (-?[\d.]+|true)/g, ': " $1"'),
      'a decimal comma': TEXT.replace('-6.5', '"-6,5"'),
      'a colour as on the web': TEXT.replace(`${0xc9b995}`, '"#C9B995"'),
      'other spellings': TEXT.replace('grandSiecle', 'Grand Siècle')
        .replace('west', 'WEST')
        .replace('roseWash', 'rose-wash')
        .replace('trimColor', 'Trim color')
        .replace('hayBale', 'hay_bale')
        .replace('kind', 'Kind'),
    }),
  )('%s', (_, source) => expect(readStreet(source)).toEqual(STREET));
});

describe('a mistake', () => {
  test.each([
    [
      'grandSiecle',
      'grand ciecle',
      /^line 4, era: expected one of medieval, .*; got "grand ciecle"\. Did you mean "grandSiecle"\?$/,
    ],
    ['"width"', '"widht"', /^line 10, buildings\.0\.widht: unknown key "widht".* Did you mean "width"\?$/],
    ['"width": 7', '"width": 70', /^line 10, buildings\.0\.width: expected a number from 3 to 40; got 70\.$/],
    ['"width": 7', '"width": ""', /^line 10, .*; got ""\.$/],
    ['"width": 7', '"width": "1,500"', /^line 10, .*Write it with a point/],
    ['"width": 7', '"width": 7, "Width": 8', /^line 10, buildings\.0\.width: "width" is given twice/],
    ['"width": 7', '"widht": 7, "hieght": 9', /"width"\?\n.*"height"\?$/],
    ['"width"', '"constructor"', /^line 10, buildings\.0: "constructor" cannot be a name\.$/],
    ['"kind": "hayBale",', '', /^line 18, props\.0: a prop needs a "kind"[^\n]*$/],
    ['"width"', '"floors"', /Did you mean "stories"\?$/],
    ['"width"', '"\\u001b[31m"', /^line 10, buildings\.0\. \[31m: unknown key/],
    [
      '"seed": 7',
      '"views": { "Façade": { "form": [1, 2, 3], "too": [0, 0, 0] } }',
      /^line 5, views\.facade\.form: .* Did you mean "from"\?/,
    ],
    ['roseWash', 'rosewsh', /^line 12, buildings\.0\.wall: expected a colour.* Did you mean "roseWash"\?$/],
    ['hayBale', 'haybail', /^line 19, props\.0\.kind: .* Did you mean "hayBale"\?$/],
    ['"x": -6.8', '"lying": true', /^line 20, props\.0\.lying: unknown key "lying"; expected one of kind, x, y/],
    ['"era": "grandSiecle",', '', /^line 1, era: "era" is missing: one of medieval/],
    ['"seed": 7,', '"seed": 7', /^line 6: This is not valid JSON: comma expected at "\\"buildings/],
    ['"seed": 7', '"theme": { "fog": { "densty": 1 } }', /^line 5, theme\.fog\.densty: .* Did you mean "density"\?$/],
    ['"seed": 7', '"views": { "a": { "from": [1, 2], "to": [0, 0, 0] } }', /^line 5, views\.a\.from: expected a point/],
    ['"seed": 7', '"views": { "__proto__": { "x": 0, "z": 0 } }', /cannot be a name/],
    [
      '"format": 1',
      '"format": 2, "rooms": []',
      /^line 2, format: this street is in format 2, and this release reads format 1\.[^\n]*$/,
    ],
  ])('%s as %s', (right, wrong, message) => expect(mistakesOf(TEXT.replace(right, wrong))).toMatch(message));

  test('is told with the others, one a line, up to twenty', () => {
    expect(mistakesOf(TEXT.replace('west', 'north').replace('-2', '"far"')).split('\n')).toHaveLength(2);
    expect(mistakesOf({ era: 'neon', props: Array(50).fill({ kind: 'ufo' }) }).split('\n')).toHaveLength(20);
  });

  test('that only building shows has its line too', () => {
    const attempt = (source) => build(loadStreet(source));
    expect(mistakesOf(TEXT.replace('"shop"', '"doorWidth": 6, "shop"'), attempt)).toMatch(
      /^line 11, buildings\.0: .*"doorWidth" must be at most 5\.5/,
    );
    expect(mistakesOf(TEXT.replace('"seed": 7', '"ends": [-9000, 9000]'), attempt)).toMatch(/^line 5, ends: /);
    expect(mistakesOf(TEXT.replace('"seed": 7', '"spawn": { "x": 0, "z": 90 }'), attempt)).toMatch(/^line 5, spawn: /);
  });

  test.each([
    ['nothing', ' ', /is empty/],
    ['a list', '[]', /expected an object; got a list of 0/],
    ['a web page', '<!doctype html>', /line 1: This is not valid JSON/],
    ['Windows-1252', Buffer.from(TEXT, 'latin1'), /^line 3: .*save the file as UTF-8/],
    ['broken UTF-16 with no mark', Buffer.from('{ "era" }', 'utf16le'), /save the file as UTF-8/],
    ['endless brackets', '['.repeat(500_000), /nested too deep/],
    ['too many bytes', new Uint8Array(LIMITS.bytes + 1), /the limit is 16 MB/],
    ['too long a street', { era: 'neon', length: LIMITS.length + 1 }, /from 20 to 500/],
    [
      'too many houses',
      { era: 'neon', buildings: Array(LIMITS.buildings + 1).fill({}) },
      /^buildings: the limit is 400/,
    ],
    [
      'too many props',
      { era: 'neon', props: Array(LIMITS.props + 1).fill({ kind: 'sack' }) },
      /^props: the limit is 40000/,
    ],
    ['too long a name', { era: 'neon', name: 'a'.repeat(999) }, /at most 120 characters/],
  ])('%s is refused before anything is built', (_, source, message) => expect(mistakesOf(source)).toMatch(message));

  test('is never a crash, whatever is cut from a file or put in it', () => {
    const place = fc.nat(TEXT.length);
    const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.json({ maxDepth: 2 }));
    fc.assert(
      fc.property(place, fc.nat(12), piece, (at, cut, put) => {
        expect(mistakesOf(TEXT.slice(0, at) + put + TEXT.slice(at + cut))).toMatch(/^(none$|line \d+)/);
      }),
      { seed: 1350, numRuns: 1000 },
    );
  });
});

test('text stays text', () => {
  const name = '<b>007</b> & "1,5"';
  expect(readStreet({ era: 'neon', name, buildings: [{ name: '007' }] })).toMatchObject({
    name,
    buildings: [{ name: '007' }],
  });
});

test('a theme changes only the keys that it gives', () => {
  const theme = themeOf(readStreet({ era: 'neon', theme: { weather: { rain: 0 }, accent: '#ff0000' } }));
  expect(theme).toEqual({ ...THEMES.neon, accent: 0xff0000, weather: { ...THEMES.neon.weather, rain: 0 } });
});

test('no two eras give one name to two props', () => {
  const kinds = [KIT_PROPS, ...SEVEN.map(([, { props }]) => props)].flatMap(Object.entries);
  expect(kinds.filter(([kind, make]) => ALL_PROPS[kind] !== make)).toEqual([]);
});

describe('the JSON Schema', () => {
  const validate = new Ajv({ strictTypes: false }).compile(streetJsonSchema());

  test.each(SEVEN)('takes the street of %d, which is the same once saved and loaded', (_, definition) => {
    const saved = JSON.stringify(definition.file);
    expect(validate(JSON.parse(saved)) || validate.errors).toBe(true);
    expect(fingerprint(build({ ...loadStreet(saved), centre: definition.centre }).group)).toBe(
      fingerprint(build(definition).group),
    );
  });

  test('takes the shortest file, and colours as on the web', () => {
    expect(
      [{ era: 'neon' }, { ...STREET, $schema: 'a.json', buildings: [{ wall: '#c9b995' }] }].map((file) =>
        validate(file),
      ),
    ).toEqual([true, true]);
  });

  test.each([
    {},
    { era: 'neon', lenght: 40 },
    { era: 'neon', buildings: [{ width: 70 }] },
    { era: 'neon', buildings: [{ wall: 'mauve' }] },
    { era: 'neon', props: [{ kind: 'ufo' }] },
    { era: 'neon', props: [{ kind: 'crate', lying: true }] },
  ])('refuses %j', (file) => expect(validate(file)).toBe(false));
});
