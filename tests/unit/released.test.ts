import { readdirSync, readFileSync } from 'node:fs';
import { Group } from 'three';
import { describe, expect, test } from 'vitest';
import { checkStreet } from '../../src/street/check/check-street.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { migrate } from '../../src/street/file/migrate.ts';
import { readStreet } from '../../src/street/file/read-street.ts';
import { readDrafts } from '../../src/workshop/draft/stored-drafts.ts';

// Files as earlier releases saved them. Add to them, and never edit one.
const FOLDER = new URL('../released/', import.meta.url);

test.each(readdirSync(FOLDER))('%s still opens whole', (name) => {
  const text = readFileSync(new URL(name, FOLDER), 'utf8');
  const saved = JSON.parse(text, (key, value) => (key === 'lavish' ? undefined : value));
  const definition = loadStreet(text);
  expect(definition.file).toMatchObject(saved);
  expect(JSON.stringify(definition.file)).not.toContain('lavish');
  const street = composeStreet(new Group(), themeOf(definition.file), definition);
  expect(street.anchors.doors).toHaveLength(saved.buildings.length);
});

test.each(readdirSync(FOLDER))('%s is still sound, and in budget', (name) => {
  expect(checkStreet(loadStreet(readFileSync(new URL(name, FOLDER), 'utf8'))).faults).toEqual([]);
});

describe('the option "lavish", which is no more', () => {
  const streetWith = (option) => ({
    era: 'future',
    buildings: [{ style: 'garden', ...option }],
    props: [{ kind: 'snowman', ...option }],
    landmarks: [{ kind: 'ringClock', ...option }],
    backdrop: [{ kind: 'skyBridge', ...option }],
    gates: [{ leads: 'back', prop: { kind: 'leafGate', ...option } }],
  });
  const [old, clean] = [streetWith({ lavish: true }), streetWith({})];

  test.each([{ lavish: true }, { Lavish: 'yes' }, { LAVISH: false }])('is dropped from every list: %o', (option) => {
    expect(migrate(streetWith(option))).toEqual(clean);
    expect(readStreet(JSON.stringify(streetWith(option)))).toEqual(clean);
  });

  test('is dropped from a stored draft, from the earlier ones and from the last that was built', () => {
    const stored = { format: 1, street: old, stock: false, earlier: [old], sound: { id: 'a', street: old } };
    const { present, earlier, sound } = readDrafts(JSON.stringify(stored));
    expect([present, ...earlier, sound].map(({ street }) => street)).toEqual([clean, clean, clean]);
  });

  test('leaves what is no street for the validation to refuse', () => {
    const files = [null, 3, [], { props: 'none', buildings: [null, 2], gates: [null, { prop: 1 }] }];
    expect(structuredClone(files).map(migrate)).toEqual(files);
  });
});
