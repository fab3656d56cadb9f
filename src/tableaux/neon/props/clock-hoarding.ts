import { divide, QUARTER_TURN, spread, type Vec2 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawGirder } from '../../../visual/decor/furniture/ironwork.ts';
import { drawNeonWords, drawTubes } from '../../../visual/decor/lights/neon.ts';
import { drawBars, drawGlazing } from '../../../visual/facade/elements/windows.ts';
import { box, founded } from '../../../visual/geometry/boxes.ts';
import { rod } from '../../../visual/geometry/curved.ts';
import { emit, sound } from '../../../visual/geometry/declare.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../../visual/geometry/outlines.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import { eachDial, eachFace, FREESTANDING, solidBlock } from '../../../visual/landmarks/monuments/footing.ts';

/** The segments a to g, as [x, y, upright], on a digit two units high. */
const SEGMENTS = [
  [0, 1, 0],
  [0.5, 0.5, 1],
  [0.5, -0.5, 1],
  [0, -1, 0],
  [-0.5, -0.5, 1],
  [-0.5, 0.5, 1],
  [0, 0, 0],
];
const LIT = ['abcdef', 'bc', 'abdeg', 'abcdg', 'bcfg', 'acdfg', 'acdefg', 'abc', 'abcdefg', 'abcdfg'];
const BAR: Vec2[] = [
  [-0.46, 0],
  [-0.35, -0.11],
  [0.35, -0.11],
  [0.46, 0],
  [0.35, 0.11],
  [-0.35, 0.11],
];

/** One of the four digits of an hour such as 10.5, counted from the left. */
function digitOf(hour: number, place: number): number {
  // The margin keeps 10:10, which no float holds exactly, from showing as 10:09.
  const minutes = Math.floor(hour * 60 + 1e-6);
  return Math.floor((place < 2 ? Math.floor(minutes / 60) % 24 : minutes % 60) / (place % 2 ? 1 : 10)) % 10;
}

function drawDisplayOfHours(b: MeshBuilder): void {
  sound(b, 'clock');
  for (const [place, left] of [-2.75, -1.15, 1.15, 2.75].entries()) {
    for (const [segment, [x, y, upright]] of SEGMENTS.entries()) {
      const at = { x: left + x, y, roll: upright * QUARTER_TURN };
      b.at(at, () => plate(b.paint('matte', 'wine', 0.4), BAR, 0.02));
      b.part(
        { ...at, z: 0.05 },
        (part) => plate(part.paint('neon', 'neonRed', 0.7), BAR),
        (joint, { hour }) => {
          // A moving part cannot be hidden, so an unlit one goes back into the case.
          joint.position.z = LIT[digitOf(hour, place)].includes('abcdefg'[segment]) ? 0 : -0.2;
        },
      );
    }
  }
  for (const y of [-0.45, 0.45]) b.at({ y }, () => plate(b.paint('neon', 'neonRed', 0.7), rectangle(0.24, 0.24), 0.05));
}

const [WIDTH, HEIGHT, DEPTH] = [9, 8.6, 8];

/** Three bands of windows. The second of the lowest may be a glass door. */
function drawOffices(b: MeshBuilder, width: number, hasDoor: boolean, behind?: () => void): void {
  const openings = [1.2, 4, 6.8].flatMap((y) =>
    spread(Math.floor(width / 2.2), -width / 2, width / 2).map((x) => ({
      x,
      y,
      width: 2.05,
      height: 1.3,
      rise: 0,
      reveal: 0.2,
    })),
  );
  if (hasDoor) openings[1] = { ...openings[1], y: 0, height: 2.5 };
  wall(b.paint('mosaic', 'blueWash'), { width, bottom: -0.3, top: HEIGHT, openings });
  b.paint('concrete');
  behind?.();
  // The bands of two faces meet at a corner, where one must lie within the other.
  const thickness = width === WIDTH ? 0.3 : 0.28;
  for (const y of [2.9, 5.7, HEIGHT]) box(b, [width + 0.3, thickness, 0.6], [0, y, 0.1], { upright: true });
  for (const opening of openings)
    b.at({ x: opening.x, y: opening.y }, () => {
      drawGlazing(b, opening, {
        lit: b.random.chance(0.6),
        room: 'office',
        panes: 'plate',
        light: 'fluorescent',
        brightness: 0.35,
      });
      if (!behind) drawBars(b, opening, 'steel');
    });
}

function drawHoarding(b: MeshBuilder): void {
  b.at({ y: HEIGHT + 0.15, z: -0.3 }, () => drawGirder(b, 7.6, 0.8, 'soot'));
  b.at({ y: HEIGHT + 2.5 }, () => {
    box(b.paint('enamel', 'night'), [7.8, 3, 0.6], [0, 0, -0.3]);
    drawDisplayOfHours(b);
    const frame = rectangle(7.7, 2.9);
    b.at({ z: 0.08 }, () => drawTubes(b, [[...frame, frame[0]]], 'neonBlue', 0.035));
    b.at({ y: 2.2, z: -0.2 }, () =>
      drawNeonWords(b, { words: 'Quartzor', color: 'neonAmber', size: [7, 0.95], slant: 0.22 }),
    );
    for (const y of [1.75, 2.65]) rod(b.paint('iron', 'soot'), [-3.6, y, -0.28], [3.6, y, -0.28], 0.03);
    for (const x of divide(4, -3.6, 3.6)) rod(b, [x, 1.5, -0.28], [x, 2.65, -0.28], 0.03);
    emit(b, 'halo', [0, 0, 0.5], 5.5, 'neonRed', 0.3);
  });
}

/** An office block whose roof carries a watchmaker's advertisement: the hour, in seven segments. */
export const makeClockHoarding = defineProp('clockHoarding', FREESTANDING, (b, { freestanding }) => {
  if (!freestanding) {
    const body = (): void =>
      founded(b, [WIDTH, HEIGHT, DEPTH], -DEPTH / 2, { omit: ['front', 'bottom'], upright: true });
    drawOffices(b, WIDTH, false, body);
    drawHoarding(b);
    return;
  }
  b.at({ z: -DEPTH / 2 }, () => {
    eachFace(b, [WIDTH, DEPTH], (across, face) => drawOffices(b, across, face === 0));
    box(b.paint('concrete'), [WIDTH, 0.2, DEPTH], [0, HEIGHT, 0], { upright: true });
    eachDial(b, true, { z: DEPTH / 2 }, () => drawHoarding(b));
    solidBlock(b, [WIDTH, HEIGHT, DEPTH]);
  });
});
