import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStreet } from '../../src/street/file/read-street.ts';
import { withOption } from '../../src/workshop/draft/options.ts';
import { fileTextOf, rewritten } from '../../src/workshop/draft/rewrite-text.ts';
import { browserWith } from './workshop-browser.ts';

const FILE = `// My street
{ // by me
\t"Era": "Grand Siècle", // for the gravel
\t"length": "20",
\t"buildings": [
\t\t// The inn
\t\t{ "z": -4, "door width": "1,2" /* for barrels */, "name": "Le Coq" }, // west
\t\t{ "side": "East", "z": 3 } // east
\t],
\t"props": [
\t\t{ "kind": "barrel", "x": 3 }, // first
\t\t{ "kind": "barrel", "x": 3 },
\t\t/* last */ { "kind": "crate", "x": -3 },
\t],
\t"people": [ /* nobody */ ] // yet
}
`;
const commentsIn = (text) => text.match(/\/\/.*|\/\*.*?\*\//g);
const without = (list, index) => (street) => ({ ...street, [list]: street[list].toSpliced(index, 1) });

test.each([
  [
    'a value, under a key in another spelling',
    (s) => ({ ...s, buildings: s.buildings.with(0, { ...s.buildings[0], doorWidth: 1.4 }) }),
    '"1,2"',
    '1.4',
  ],
  ['an entry and its line, and not its twin', without('props', 1), '\n\t\t{ "kind": "barrel", "x": 3 },\n', '\n'],
  [
    'a new entry',
    (s) => ({ ...s, buildings: [...s.buildings, { z: 5 }] }),
    ' } // east',
    ' }, // east\n\t\t{ "z": 5 }',
  ],
  ['a new key', (s) => ({ ...s, name: 'Mine' }), '] // yet', '], // yet\n\t"name": "Mine"'],
  ['a key', (s) => withOption(s, 'length', undefined), '\t"length": "20",\n', ''],
])('a change to %s touches nothing else', (_, change, from, to) => {
  for (const lineEnd of ['\n', '\r\n']) {
    const ended = (text) => text.replaceAll('\n', lineEnd);
    const street = readStreet(FILE);
    expect(rewritten(ended(FILE), street, change(street))).toBe(ended(FILE.replace(from, to)));
  }
});

test('after any edits the text reads as the street, and holds every comment that stood outside an entry', () => {
  const entry = fc.record({ z: fc.nat(3), x: fc.nat(3) }, { requiredKeys: [] });
  const list = fc.constantFrom('buildings', 'props');
  const edit = fc.tuple(list, fc.array(fc.tuple(fc.nat(3), fc.option(entry)), { minLength: 1, maxLength: 3 }));
  const texts = fc.constantFrom(FILE, FILE.replace(/\/\/.*/g, '').replace(/\s*\n\s*/g, ''));
  fc.assert(
    fc.property(texts, fc.array(edit), (first, edits) => {
      let [text, street] = [first, readStreet(first)];
      for (const [name, changes] of edits) {
        const entries = [...street[name]];
        for (const [index, options] of changes)
          entries.splice(index, 1, ...(options ? [{ ...(name === 'props' && { kind: 'sack' }), ...options }] : []));
        text = rewritten(text, street, { ...street, [name]: entries });
        street = { ...street, [name]: entries };
        expect(readStreet(text)).toEqual(street);
      }
      expect(commentsIn(text)).toEqual(
        expect.arrayContaining(commentsIn(first).filter((each) => !/barrels/.test(each))),
      );
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('comments are saved after edits, Undo, a stay on the shelf and a reload', async () => {
  const browser = browserWith();
  const { editor, openText } = browser.openTab();
  await openText(Buffer.from(`\uFEFF${FILE}`, 'utf16le'));
  editor.put({ list: 'buildings', index: 1 }, undefined);
  editor.undo();
  expect(fileTextOf(editor.version)).toBe(FILE.replace('// by me', '// by me\n\t"format": 1,'));
  editor.redo();
  editor.resize(30);
  const { draft } = editor;
  editor.generate({ era: 'neon' });

  const reloaded = browser.openTab();
  await reloaded.files.openEarlier(reloaded.files.earlier[0]);
  const saved = fileTextOf(reloaded.editor.version);
  expect(commentsIn(saved)).toEqual(commentsIn(FILE));
  expect(saved).toContain('{ "z": -4, "door width": "1,2" /* for barrels */, "name": "Le Coq" }');
  expect(readStreet(saved)).toEqual({ format: 1, ...draft });
});

test('a file that only says what to generate keeps its comments for another seed, but not for another street', async () => {
  const { editor, openText } = browserWith().openTab();
  const text = (seed) => `{ "format": 1, "era": "neon", "length": 20, "Seed": ${seed} } // try others`;
  await openText(text(1));
  editor.generate({ seed: 2 });
  expect(fileTextOf(editor.version)).toBe(text(2));
  editor.generate({ seed: 3 }, { afresh: true });
  expect(JSON.parse(fileTextOf(editor.version))).toEqual({ format: 1, era: 'neon', length: 20, seed: 3 });
});
