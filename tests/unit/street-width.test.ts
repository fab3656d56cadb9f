import { describe, expect, test } from 'vitest';
import { collide } from '../../src/core/colliders.ts';
import { onItsLine } from '../../src/layout/straight.ts';
import { checkStreet } from '../../src/street/check/check-street.ts';
import { Surveyor } from '../../src/street/check/survey.ts';
import { layoutOf } from '../../src/street/extent.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { ERAS } from '../../src/tableaux/tableaux.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { wholeOf } from '../../src/workshop/draft/definitions.ts';
import { versionOf } from '../../src/workshop/draft/version.ts';
import { Editor } from '../../src/workshop/editor.ts';

const BARE = { era: 'medieval', buildings: [], props: [], people: [] };

describe.each(ERAS)('a generated street of the %s era', (era) => {
  // The narrowest, and two others in turn.
  const turn = ERAS.indexOf(era);
  test.each([2, [3, 4, 6][turn % 3], [10, 24, 40][turn % 3]])('is sound and furnished at a width of %d m', (width) => {
    const definition = loadStreet({ era, seed: width, width });
    const { buildings, props, ground, traffic } = definition.file;
    expect(checkStreet(definition).faults).toEqual([]);
    expect(buildings.filter(({ relic }) => relic)).toHaveLength(3);
    expect(props.length).toBeGreaterThan(width < 3 ? 2 : 15);
    expect(Math.min(...buildings.map((house) => Math.abs(onItsLine(house, { width }).x)))).toSatisfy((front) =>
      width > 4 ? Math.abs(front - width / 2) <= 1.61 : front === width / 2,
    );
    if (width < 8)
      expect([ground.kerbs, ground.halfWidth, ground.rails, traffic]).toEqual([false, width / 2, undefined, []]);
  });

  test.each([2, 3.4, 6])('has no two houses that meet across a lane of %d m', (width) => {
    const { file } = loadStreet({ era, seed: 1, width, props: [], people: [] });
    const surveyor = new Surveyor(THEMES[era], file);
    const [west, east] = ['west', 'east'].map((side) =>
      file.buildings.filter((house) => house.side === side).flatMap((house) => surveyor.house(house).colliders),
    );
    surveyor.dispose();
    expect(west.filter((a) => east.some((b) => collide(a, b)))).toEqual([]);
  });
});

describe('a width', () => {
  test('of 16 is the same as none', () => {
    expect(loadStreet({ era: 'neon', width: 16 }).file).toEqual({ ...loadStreet({ era: 'neon' }).file, width: 16 });
  });

  test.each([1.9, 41])('of %d is refused, with its line', (width) => {
    expect(() => loadStreet(`{ "era": "neon",\n"width": ${width} }`)).toThrow(/^line 2, width: .*from 2 to 40/);
  });

  test('sets the line of a house with no x, and the bounds, which a forecourt widens on its own side', () => {
    const layout = layoutOf({ width: 6, buildings: [{ side: 'east', x: 7 }, { x: -3.4 }, { x: -30 }] });
    expect(layout.lotOf({ side: 'east' }).frontage.x).toBe(3);
    expect([layout.bounds.minX, layout.bounds.maxX]).toEqual([-2.7, 6.7]);
    expect(() => loadStreet({ ...BARE, width: 4, spawn: { x: 3, z: 0 } })).toThrow(/x from -1.7 to 1.7/);
  });

  test('is what the check measures by', () => {
    const props = [5, 500].map((x) => ({ kind: 'barrel', x }));
    const { faults } = checkStreet({ ...BARE, width: 6, buildings: [{ side: 'east' }], props });
    expect(faults.map(({ message }) => message)).toEqual([
      expect.stringContaining('reaches 3 m to each side'),
      'this barrel is inside buildings.0.',
    ]);
  });

  test('thins the crowd', () => {
    const [lane, usual] = [4, 16].map(
      (width) => loadStreet({ era: 'neon', width, buildings: [], props: [] }).file.crowd,
    );
    expect(lane.count).toBe(Math.round(usual.count / 4));
  });

  test('stays in the workshop through another seed and another length, and marks a house on its line', () => {
    const editor = new Editor(versionOf({ era: 'industrial', width: 6 }));
    editor.generate({ seed: 2 });
    const { buildings } = wholeOf(editor.draft);
    const index = buildings.findIndex(({ x }) => x === undefined);
    editor.put({ list: 'buildings', index }, { ...buildings[index], seed: 1 });
    expect(Math.abs(editor.outline.min.x)).toBe(3);
    editor.resize(24);
    expect([editor.file.width, checkStreet(editor.draft).faults]).toEqual([6, []]);
  });
});
