import { expect, test } from 'vitest';
import { checkStreet } from '../../src/street/check/check-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { ERAS } from '../../src/tableaux/tableaux.ts';
import { wholeOf } from '../../src/workshop/draft/definitions.ts';
import { versionOf } from '../../src/workshop/draft/version.ts';
import { Editor } from '../../src/workshop/editor.ts';

function edited(draft) {
  const editor = new Editor(versionOf(draft));
  editor.put({ list: 'props', index: 0 }, { ...wholeOf(draft).props[0], seed: 1 });
  return editor;
}
const faultsOf = ({ draft }) => checkStreet(loadStreet(draft)).faults;
const reachOf = (places) => Math.max(...places.map(Math.abs));
const railsReach = ({ ground }) => reachOf(ground.rails.flatMap(({ ends = [] }) => ends));
const kinds = ({ props }, wanted) => props.filter(({ kind }) => kind === wanted);
const laid = (street, kind) => kinds(street, kind).reduce((sum, { length }) => sum + length, 0);

/** What must have kept up with a street of 40 m that has grown to 120. */
const RUNS_THE_LENGTH = {
  grandSiecle: (street) =>
    expect(kinds(street, 'causeway').map(({ z, length }) => [z, length])).toEqual([
      [-31, 62],
      [31, 62],
    ]),
  industrial: (street) => {
    expect(railsReach(street)).toBeCloseTo(57.6);
    expect(kinds(street, 'bufferStop').map(({ z }) => z)).toEqual([55.2, -57.2]);
  },
  belleEpoque: (street) => expect([railsReach(street), laid(street, 'tramWire')]).toEqual([61, 120]),
  neon: ({ ground }) => expect(reachOf(ground.markings.crossings)).toBeGreaterThan(40),
};

test.each(ERAS)('%s: an edited street is sound at 20 m and at 120, and whole again at 40', (era) => {
  const editor = edited({ era, seed: 3 });
  const start = editor.draft;
  const losses = editor.resize(20);
  const { buildings, props, people } = editor.draft;
  expect(losses).toContainEqual(['buildings', start.buildings.length - buildings.length]);
  expect(Math.min(buildings.length, props.length)).toBeGreaterThan(1);
  expect(reachOf(buildings.map(({ z, width }) => Math.abs(z) + width / 2))).toBeLessThan(10.4);
  expect(reachOf([...props.map(({ z }) => z), ...people.flatMap(({ route }) => route.map(([, z]) => z))])).toBeLessThan(
    10,
  );
  expect(faultsOf(editor)).toEqual([]);

  expect(editor.resize(120)).toEqual([]);
  expect(editor.draft.buildings).toEqual(start.buildings);
  RUNS_THE_LENGTH[era]?.(editor.draft);
  expect(faultsOf(editor)).toEqual([]);
  editor.resize(undefined);
  expect(editor.draft).toEqual(start);
});

test('a long street that is cut short stays sound, and Undo brings all back', () => {
  const editor = edited({ era: 'grandSiecle', seed: 5, length: 70 });
  const start = editor.draft;
  editor.resize(48);
  expect(faultsOf(editor)).toEqual([]);
  editor.undo();
  expect(editor.draft).toBe(start);
});
