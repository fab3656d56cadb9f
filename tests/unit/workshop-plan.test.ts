import { expect, test } from 'vitest';
import { readStreet } from '../../src/street/file/read-street.ts';
import { addSample } from '../../src/workshop/arranging.ts';
import { siteOf, wholeOf } from '../../src/workshop/draft/definitions.ts';
import { fileTextOf } from '../../src/workshop/draft/rewrite-text.ts';
import { FIRST_PLAN, unfurnished, withDrawing } from '../../src/workshop/draft/town-edits.ts';
import { versionOf } from '../../src/workshop/draft/version.ts';
import { Editor } from '../../src/workshop/editor.ts';
import { Draughtsman } from '../../src/workshop/plan/draughtsman.ts';
import { drawingOf } from '../../src/workshop/plan/drawing.ts';
import { withLevel, withNewPart, without, withPointMoved } from '../../src/workshop/plan/plan-edits.ts';
import { lotsOf } from '../../src/workshop/plan/preview.ts';
import { snapped } from '../../src/workshop/plan/snapping.ts';
import { defaultsOf, titleAt } from '../../src/workshop/subject.ts';
import { retell } from '../../src/workshop/words/retell.ts';
import { wordsIn } from '../../src/workshop/words/words.ts';

const TEXT = `{
  "era": "medieval",
  "plan": {
    "ways": [
      // The high street.
      { "name": "Rue Haute", "width": 6, "points": [
        [0, -30], // north
        [0, 0, 1], // the corner
        [0, 30] // south
      ] },
      { "width": 4, "points": [[0, 0], [30, 0]] } // a lane
    ]
  }
}`;
const CROSSING = drawingOf(readStreet(TEXT));
const CORNER = { list: 'ways', index: 0, point: 1 };
const pointsIn = ({ ways }) => ways.map(({ points }) => points.join(' '));

/** An editor, and hands that work in metres on a plan of 10 pixels to each. */
function open(text = TEXT) {
  const editor = new Editor(versionOf(readStreet(text), { text }));
  const draughtsman = new Draughtsman(editor, editor);
  const frame = Object.assign(draughtsman.frame, { width: 1000, height: 1000, scale: 10 });
  function dragPixels(from, [right, down], kept = true) {
    const grip = draughtsman.grip(from, false);
    for (const share of [0.5, 1]) grip.move([from[0] + right * share, from[1] + down * share]);
    grip.release(kept);
  }
  return {
    editor,
    draughtsman,
    click: (...places) => places.map((place) => draughtsman.click(frame.toScreen(place), false)),
    drag: (from, [x, z], kept) => dragPixels(frame.toScreen(from), [x * 10, z * 10], kept),
    dragHandle: (kind, by) => dragPixels(draughtsman.handles.find((handle) => handle.kind === kind).at, by),
  };
}

test('a point snaps to a point, else to the middle of a way, else to the grid', () => {
  const places = [
    [0.5, 0.6],
    [2.5, -12.34],
    [9.04, -12.34],
  ];
  expect(places.map((place) => `${snapped(CROSSING, place, 1).at}`)).toEqual(['0,0', '0,-12.34', '9,-12.3']);
  expect(snapped(CROSSING, [0.5, 0.6], 1, [0, 0]).met).toBe(false);
});

test('all the ways that share a point follow it, and take its level', () => {
  expect(pointsIn(withPointMoved(CROSSING, CORNER, [3, 2]))).toEqual(['0,-30 3,2,1 0,30', '3,2 30,0']);
  expect(pointsIn(withLevel(CROSSING, CORNER, 2))).toEqual(['0,-30 0,0,2 0,30', '0,0,2 30,0']);
  expect(pointsIn(withLevel(CROSSING, CORNER, undefined))).toEqual(['0,-30 0,0 0,30', '0,0 30,0']);
});

test('a way that begins in the middle of another shares a point with it', () => {
  const drawing = withNewPart(
    CROSSING,
    'ways',
    [
      [0, -12],
      [-20, -12],
    ],
    3,
  );
  expect(pointsIn(drawing)).toEqual(['0,-30 0,-12 0,0,1 0,30', '0,0 30,0', '0,-12 -20,-12']);
  expect(drawing.ways[1]).toBe(CROSSING.ways[1]);
});

test('a way goes with its last but one point', () => {
  expect(pointsIn(without(CROSSING, CORNER))).toEqual(['0,-30 0,30', '0,0 30,0']);
  expect(pointsIn(without(CROSSING, { list: 'ways', index: 1, point: 0 }))).toEqual(['0,-30 0,0,1 0,30']);
});

test('each gesture is one step, and the file keeps its comments beside their points', () => {
  const { editor, draughtsman, click, drag, dragHandle } = open();
  const gestures = [
    () => drag([0, 0], [2, 1]),
    () => dragHandle('level', [0, -30]),
    () => dragHandle('width', [-10, 0]),
    () => dragHandle('add', [-40, 0]),
    () => {
      draughtsman.take('squares');
      click([30, -8], [45, -8], [45, 8], [30, 8], [30, 8]);
    },
  ];
  for (const gesture of gestures) gesture();
  const { text, street } = editor.version;
  expect(readStreet(text)).toEqual(street);
  expect(text).toMatch(/\[0, -30\], \/\/ north\s+\[-3, -14.5\],\s+\[2, 1, 2.5\], \/\/ the corner/);
  expect(street.plan).toMatchObject({ ways: [{ width: 8 }, { width: 4 }], squares: [{ outline: { length: 4 } }] });
  expect([draughtsman.tool, editor.part]).toEqual(['select', { list: 'squares', index: 0 }]);
  for (const _ of gestures) editor.undo();
  expect([editor.version.text, editor.canUndo]).toEqual([TEXT, false]);
  drag([0, 0], [5, 5], false);
  expect(editor.version.text).toBe(TEXT);
});

test('what cannot be mended is told with its place, and neither the draft nor the sketch is lost', () => {
  const { editor, draughtsman, click, drag } = open();
  const told = () => {
    const [{ problem }, words] = [draughtsman, wordsIn('fr')];
    return retell(problem, words, (path) => titleAt(problem.draft, path, words)).replace(/\s/g, ' ');
  };
  draughtsman.take('squares');
  click([10, 10], [30, 30], [30, 10], [10, 30]);
  draughtsman.finish();
  expect([told(), draughtsman.problem.at]).toEqual(['Place 1 : ce contour se croise lui-même.', [20, 20]]);
  expect(draughtsman.sketch).toHaveLength(4);
  draughtsman.take('select');
  drag([0, 30], [0, 0.9]);
  draughtsman.setLevel(40);
  expect(told()).toMatch(/^Rue Haute : cette voie monte de 39 m/);
  editor.undo();
  expect(editor.version.text).toBe(TEXT);
});

test('a generated plan is written out by its first edit, with its monuments but not its lots', () => {
  const text = '{\n  "era": "renaissance", // mine\n  "plan": "winding"\n}';
  const { editor, draughtsman } = open(text);
  const whole = wholeOf(editor.draft);
  draughtsman.commit(drawingOf(whole), undefined);
  const { plan, landmarks, props } = editor.draft;
  expect([plan, landmarks, props]).toEqual([drawingOf(whole), whole.landmarks, undefined]);
  expect(readStreet(editor.version.text)).toEqual(editor.draft);
  for (const saved of [editor.version.text, fileTextOf({ street: editor.draft })])
    expect(saved.match(/^ {6}\{.*"points"/gm)).toHaveLength(plan.ways.length);
});

test('a gate and the spawn go with the end of their way', () => {
  const draft = { ...wholeOf({ era: 'renaissance', plan: FIRST_PLAN }), plan: FIRST_PLAN };
  const drawn = withDrawing(draft, withPointMoved(drawingOf(draft), { ...CORNER, point: 0 }, [-20, -10]));
  const [{ prop }] = drawn.gates.filter(({ leads }) => leads === 'back');
  const generated = wholeOf({ era: 'renaissance', plan: drawn.plan });
  const { x, z, yaw } = generated.gates.find(({ leads }) => leads === 'back').prop;
  const near = (record) => Object.fromEntries(Object.entries(record).map(([key, n]) => [key, expect.closeTo(n, 1)]));
  expect(prop).toMatchObject(near({ x, z, yaw }));
  expect(drawn.spawn).toEqual(near(generated.spawn));
});

test('the lots of a preview are those that the plan will get', () => {
  const draft = readStreet(TEXT);
  const previewed = new Set(lotsOf(draft, siteOf(draft)).map(String));
  const { lots } = wholeOf(draft).plan;
  expect(lots.filter(({ outline }) => previewed.has(`${outline}`)).length).toBeGreaterThan(lots.length * 0.7);
});

test('a house that is edited makes the lots the author’s own, until they are given back', () => {
  const { editor, draughtsman, drag } = open();
  const { plan, ...rest } = wholeOf(editor.draft);
  const { lots } = plan;
  editor.select({ list: 'plan.lots', index: 2 });
  editor.change({ wall: 'linen' });
  expect(readStreet(editor.version.text).plan.lots).toEqual(lots.with(2, { ...lots[2], wall: 'linen' }));
  expect(wholeOf(editor.draft)).toMatchObject(rest);
  expect(defaultsOf(editor.file, editor.entry).wall).toBe('linen');
  expect(editor.outline.facing).toBeTypeOf('number');
  addSample(
    editor,
    { shelf: 'buildings', entry: { style: 'classical', width: 7, height: 9 } },
    { near: { x: 0, z: 0 } },
  );
  expect(editor.entry).toMatchObject({ style: 'classical', outline: lots[2].outline, id: lots[2].id });
  addSample(editor, { shelf: 'props', entry: { kind: 'barrel' } }, { near: { x: 20, z: 9 }, colliders: [] });
  editor.select(editor.selection);
  expect(siteOf(editor.file).layout.distanceOutside(editor.entry.x, editor.entry.z)).toBeLessThan(0);
  drag([30, 0], [0, 14]);
  expect(draughtsman.problem.path).toMatch(/^plan\.lots/);
  editor.edit(unfurnished(editor.draft));
  drag([30, 0], [0, 14]);
  expect(editor.draft.plan.ways[1].points[1]).toEqual([30, 14]);
});

test('another era keeps the ways, and another kind of plan starts afresh', () => {
  const { editor } = open();
  editor.generate({ era: 'neon' });
  expect(editor.draft).toEqual({ era: 'neon', plan: readStreet(TEXT).plan });
  editor.generate({ plan: 'town' }, { afresh: true });
  editor.resize(600);
  expect(editor.draft).toEqual({ era: 'neon', plan: 'town', length: 600 });
  editor.generate({ plan: undefined });
  expect(editor.draft).toEqual({ era: 'neon' });
});
