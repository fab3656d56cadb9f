import { deflateSync } from 'node:zlib';
import { Group } from 'three';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { overlappingHouses } from '../../src/street/check/faults.ts';
import { themeOf } from '../../src/street/compose-street.ts';
import { layoutOf } from '../../src/street/extent.ts';
import { LIMITS } from '../../src/street/file/limits.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { readStreet } from '../../src/street/file/read-street.ts';
import { PieceMaker } from '../../src/street/piece-maker.ts';
import { houseSchema } from '../../src/street/street-file.ts';
import { ALL_PROPS } from '../../src/tableaux/every-era.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { STYLE_NAMES } from '../../src/visual/facade/options.ts';
import { ALL_STYLES } from '../../src/visual/facade/styles/all-styles.ts';
import { createVisualMaterials } from '../../src/visual/materials/visual-materials.ts';
import { PALETTE } from '../../src/visual/palette.ts';
import { addSample, duplicate, moveBy } from '../../src/workshop/arranging.ts';
import { listSamples } from '../../src/workshop/catalogue/samples.ts';
import { wholeOf } from '../../src/workshop/draft/definitions.ts';
import { changed, regenerated } from '../../src/workshop/draft/edits.ts';
import { packStreet, unpackStreet } from '../../src/workshop/draft/link.ts';
import { sunOf, withSun } from '../../src/workshop/draft/sun.ts';
import { versionOf } from '../../src/workshop/draft/version.ts';
import { fileNameOf, tidyJson } from '../../src/workshop/draft/write-street.ts';
import { Editor } from '../../src/workshop/editor.ts';
import { blankOf } from '../../src/workshop/form/fields.ts';
import { sortIntoSections } from '../../src/workshop/form/sections.ts';
import { buildEntry, fieldsFor } from '../../src/workshop/subject.ts';
import { FRENCH_CHOICES } from '../../src/workshop/words/french-choices.ts';
import { FRENCH_COLORS } from '../../src/workshop/words/french-colors.ts';
import { OPTION_LABELS } from '../../src/workshop/words/option-labels.ts';
import { retell } from '../../src/workshop/words/retell.ts';
import { FRENCH_PROPS, wordsIn } from '../../src/workshop/words/words.ts';

const FIRST_HOUSE = { list: 'buildings', index: 0 };
const SITE = { near: { x: 0, z: 0 }, colliders: [] };
const HOUSE = { side: 'west', z: 0, width: 6, height: 6 };
const SMALL = { era: 'medieval', length: 20, buildings: [HOUSE], props: [{ kind: 'barrel', x: 1, z: 2 }], people: [] };

function editing(draft) {
  wholeOf(draft);
  const editor = Object.assign(new Editor(versionOf(draft)), { refusals: [] });
  editor.onRefusal = ({ message }) => editor.refusals.push(message);
  editor.select(FIRST_HOUSE);
  return editor;
}

describe('the draft', () => {
  test.each(Object.keys(THEMES))('%s: removing one house changes nothing else', (era) => {
    const draft = { era, seed: 3, length: 30 };
    const editor = new Editor(versionOf(draft));
    editor.put(FIRST_HOUSE, undefined);
    // Loaded twice, which writes out the style that a generated house may leave implied.
    const before = loadStreet(loadStreet(draft).file).file;
    expect(loadStreet(tidyJson(editor.draft)).file).toEqual({ ...before, buildings: before.buildings.slice(1) });
    editor.undo();
    expect(editor.draft).toBe(draft);
  });

  test('one gesture is one step, a change to nothing is none, and an edit drops what was undone', () => {
    const editor = editing(SMALL);
    const [start, drag] = [editor.draft, Symbol()];
    for (const width of [7, 8, 9]) editor.change({ width }, drag);
    editor.change({ width: 9 });
    editor.change({ ivy: true });
    editor.undo();
    expect(editor.entry).toMatchObject({ width: 9 });
    editor.undo();
    expect(editor.draft).toBe(start);
    editor.redo();
    editor.change({ width: undefined });
    expect([editor.canRedo, 'width' in editor.entry]).toEqual([false, false]);
  });

  test('a change that cannot be built is refused by name, and leaves no step', () => {
    const editor = editing(SMALL);
    const { draft } = editor;
    editor.change({ stories: 9 });
    editor.change({ width: 99 });
    editor.resize(LIMITS.length + 1);
    expect(editor.refusals).toEqual(
      ['stories', 'buildings.0.width', 'length'].map((name) => expect.stringContaining(name)),
    );
    expect(editor.draft).toBe(draft);
  });

  test('refusals and faults are retold with the forms’ labels, in either language', () => {
    const editor = editing(SMALL);
    const mistakes = overlappingHouses([HOUSE, { ...HOUSE, z: 4.5 }]);
    editor.onRefusal = (error) => mistakes.push(error.mistakes?.[0] ?? { path: '', message: error.message });
    for (const change of [{ stories: 9 }, { doorWidth: 6 }, { width: 99 }]) editor.change(change);
    const titleAt = (path) => ({ 'buildings.0': 'Coq', 'buildings.1': 'Poule' })[path];
    const told = (language) => mistakes.map((each) => retell(each, wordsIn(language), titleAt).replace(/\s/g, ' '));
    expect(told('fr')).toEqual([
      'Poule : cette maison empiète de 1,5 m sur « Coq ».',
      'Niveaux : au plus 2 pour 6 m de haut, avec cette porte.',
      expect.stringMatching(/^Largeur de la porte : au plus \S+ pour une maison large de 6 m.$/),
      'Largeur : il faut un nombre de 3 à 40.',
    ]);
    expect(told('en')[1]).toBe('Storeys: must be at most 2 in a house 6 high, with this door.');
  });

  test('what is moved keeps its looks', () => {
    const file = loadStreet({ ...SMALL, seed: 5 }).file;
    const maker = new PieceMaker(
      { ...{ ground: { halfWidth: 6 } }, layout: layoutOf({}) },
      createVisualMaterials(),
      { props: ALL_PROPS, styles: ALL_STYLES },
      new Random(5),
    );
    const looks = (entry) => {
      const piece = entry.kind ? maker.prop({ y: 0, ...entry }) : maker.house(entry).house;
      return piece
        .getObjectsByProperty('isMesh', true)
        .map(({ geometry }) => geometry.attributes.color.array.reduce((sum, value) => sum + value));
    };
    for (const entry of [file.buildings[0], file.props[0]]) {
      expect(looks(changed(file, entry, { z: 4 }))).toEqual(looks(entry));
      expect(looks({ ...entry, z: 4 })).not.toEqual(looks(entry));
    }
  });

  test('a house moves along its line, and crosses the street with its setback', () => {
    const editor = editing({ ...SMALL, buildings: [{ ...HOUSE, x: -7 }] });
    moveBy(editor, { x: 3, z: 1.2 });
    editor.change({ side: 'east' });
    expect(editor.entry).toMatchObject({ side: 'east', x: 7, z: 1.2 });
  });

  test('a longer street takes its gates along, and leaves its houses', () => {
    const before = loadStreet(SMALL).file;
    const editor = editing(before);
    editor.resize(60);
    const after = loadStreet(editor.draft).file;
    expect(after.gates[0].prop.z).toBeCloseTo(before.gates[0].prop.z + 20);
    expect(after.ends[1]).toBeCloseTo(before.ends[1] + 20);
    expect(after.buildings).toEqual(before.buildings);
  });

  test('the sun is stored as theme overrides, stays for another seed, and goes with the era', () => {
    const [draft, sun] = [
      { era: 'renaissance', seed: 1 },
      { bearing: -120, elevation: 40 },
    ];
    const lit = withSun(draft, sun);
    const { light, sky, later } = themeOf(readStreet(lit));
    expect(sunOf(themeOf(lit))).toEqual(sun);
    expect([sky.discDirection, later.discDirection]).toEqual([light.keyPosition, light.keyPosition]);
    expect(withSun(lit, undefined)).toStrictEqual(draft);
    expect(regenerated({ ...lit, props: [] }, { seed: 2 })).toStrictEqual({ ...lit, seed: 2 });
    expect(regenerated(lit, { era: 'neon' })).toStrictEqual({ era: 'neon', seed: 1 });
  });
});

const samples = listSamples();

describe('the catalogue', () => {
  test('offers every style and every kind, and each can be built', () => {
    expect(samples.map(({ entry }) => entry.kind ?? entry.style)).toEqual([...STYLE_NAMES, ...Object.keys(ALL_PROPS)]);
    for (const { entry } of samples) expect(buildEntry(createVisualMaterials(), entry)).toBeInstanceOf(Group);
  });

  test('houses fill the free plots without overlap, then take the place of the selected one', () => {
    const editor = editing({ ...SMALL, length: 30 });
    const additions = samples.slice(0, STYLE_NAMES.length).map((sample) => addSample(editor, sample, SITE));
    expect(editor.refusals).toEqual([]);
    expect(additions[0]).toEqual({});
    expect(additions.at(-1).replaced.style).toBe(STYLE_NAMES.at(-2));
    expect(duplicate(editor, SITE)).toBe('no plot');
    editor.resize(50);
    wholeOf(editor.draft);
    editor.select(FIRST_HOUSE);
    expect(duplicate(editor, SITE)).toEqual({});
    expect(overlappingHouses(editor.file.buildings)).toEqual([]);
  });

  test('a prop is put down clear of what stands there', () => {
    const editor = editing(SMALL);
    const well = samples.find(({ entry }) => entry.kind === 'well');
    addSample(editor, well, { ...SITE, colliders: [{ kind: 'circle', x: 0, z: 0, radius: 2, height: 1 }] });
    expect(editor.entry.kind).toBe('well');
    expect(Math.hypot(editor.entry.x, editor.entry.z)).toBeGreaterThan(2.5);
  });
});

describe('the forms', () => {
  const subjects = [undefined, ...Object.keys(ALL_PROPS)];
  const within = (field) => [
    field,
    ...(field.item ? within(field.item) : Object.values(field.fields ?? {}).flatMap(within)),
  ];
  const all = subjects.flatMap((kind) => within({ fields: fieldsFor(kind) }));

  test('have one row for each option', () => {
    for (const kind of subjects) {
      const rows = sortIntoSections(Object.keys(fieldsFor(kind)), kind ? 'prop' : 'house').flatMap(([, keys]) => keys);
      expect(rows.sort()).toEqual(Object.keys((ALL_PROPS[kind]?.schema ?? houseSchema).entries).sort());
    }
    const { wall, stories, trade, seed, relic } = fieldsFor(undefined);
    expect({ wall, stories, trade, seed }).toMatchObject({
      wall: { type: 'color' },
      stories: { type: 'number', min: 1, max: 16, whole: true },
      trade: { type: 'choice', nullable: true },
      seed: { type: 'seed' },
    });
    expect(readStreet({ era: 'neon', buildings: [{ relic: blankOf(relic) }] }).buildings).toHaveLength(1);
  });

  test('have French for every option, choice, colour and kind', () => {
    const lacking = (names, ...tables) => [...new Set(names)].filter((name) => !tables.some((table) => name in table));
    const [options, choices] = [
      all.flatMap(({ fields = {} }) => Object.keys(fields)),
      all.flatMap(({ choices = [] }) => choices),
    ];
    expect([
      ...lacking(options, OPTION_LABELS, FRENCH_PROPS),
      ...lacking(choices, FRENCH_CHOICES, FRENCH_COLORS, FRENCH_PROPS),
      ...lacking(Object.keys(PALETTE), FRENCH_COLORS),
      ...lacking(Object.keys(ALL_PROPS), FRENCH_PROPS),
    ]).toEqual([]);
  });
});

describe('files and links', () => {
  const street = { ...SMALL, name: 'Rue de l’Œuf "<b>", {x}' };

  test('a saved file has its format and one entry a line', () => {
    expect(tidyJson({ era: 'neon', seed: 7, props: [{ kind: 'car', z: 1 }], people: [] })).toBe(
      '{\n  "format": 1,\n  "era": "neon",\n  "seed": 7,\n  "props": [\n    { "kind": "car", "z": 1 }\n  ],\n  "people": []\n}\n',
    );
    expect(JSON.parse(tidyJson(street))).toEqual({ format: 1, ...street });
    expect(['../Rue des Cyprès', '?*'].map(fileNameOf)).toEqual(['rue-des-cypres', 'street']);
  });

  test('a link holds the whole street', async () => {
    const hash = await packStreet(street);
    expect(hash).toMatch(/^#street=[\w-]+$/);
    expect(readStreet(await unpackStreet(hash))).toEqual({ format: 1, ...street });
  });

  test('a link that is cut short, or that unpacks to too much, is refused', async () => {
    await expect(unpackStreet((await packStreet(street)).slice(0, -9))).rejects.toThrow('cut short');
    await expect(unpackStreet('#street=%%%')).rejects.toThrow('damaged');
    const swollen = deflateSync(Buffer.alloc(LIMITS.bytes * 2, ' ')).toString('base64url');
    await expect(unpackStreet(`#street=${swollen}`)).rejects.toThrow(`limit of ${LIMITS.bytes}`);
  });
});
