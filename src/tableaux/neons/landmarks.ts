import { divide, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../visual/decor/gate.ts';
import { drawGirder, drawRailing } from '../../visual/decor/ironwork.ts';
import { drawNeonWords, drawTubes } from '../../visual/decor/neon.ts';
import { drawGlazing } from '../../visual/facade/elements/windows.ts';
import { box, STANDING } from '../../visual/geometry/boxes.ts';
import { rod } from '../../visual/geometry/curved.ts';
import { emit, solidBox, sound } from '../../visual/geometry/declare.ts';
import { plate, prism } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { archOutline, rectangle } from '../../visual/geometry/outlines.ts';
import { wall } from '../../visual/geometry/wall.ts';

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

/** An office block whose roof carries a watchmaker's advertisement: the hour, in seven segments. */
export const makeClockHoarding = defineProp('clockHoarding', {}, (b) => {
  const [width, height] = [9, 8.6];
  const openings = [1.2, 4, 6.8].flatMap((y) =>
    spread(4, -width / 2, width / 2).map((x) => ({ x, y, width: 2.05, height: 1.3, rise: 0, reveal: 0.2 })),
  );
  wall(b.paint('mosaic', 'blueWash'), { width, bottom: -0.3, top: height, openings });
  box(b.paint('concrete'), [width, height + 0.3, 8], [0, height / 2 - 0.15, -4], {
    omit: ['front', 'bottom'],
    upright: true,
  });
  for (const y of [2.9, 5.7, height]) box(b, [width + 0.3, 0.3, 0.6], [0, y, 0.1], { upright: true });
  for (const opening of openings)
    b.at({ x: opening.x, y: opening.y }, () =>
      drawGlazing(b, opening, {
        lit: b.random.chance(0.6),
        room: 'office',
        panes: 'plate',
        light: 'fluorescent',
        brightness: 0.35,
      }),
    );
  b.at({ y: height + 0.15, z: -0.3 }, () => drawGirder(b, 7.6, 0.8, 'soot'));
  b.at({ y: height + 2.5 }, () => {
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
});

/** An underpass of tiled concrete, shuttered, inside three arches of neon. */
export const makeNeonGate = defineProp('neonGate', gateEntries, (b, gate) => {
  const [width, height, thickness] = [6.4, 6, 1.2];
  wall(b.paint('mosaic', 'navy', 1.5), { width, bottom: -0.3, top: height, openings: [GATE_ARCH] });
  box(b.paint('concrete'), [width, height + 0.3, thickness], [0, (height - 0.3) / 2, -thickness / 2], {
    omit: ['front', 'bottom'],
    upright: true,
  });
  closeGate(b.paint('slats'), GATE_ARCH, gate, [width, height, thickness]);
  box(b.paint('concrete'), [width + 0.5, 0.3, thickness + 0.9], [0, height + 0.1, 0.3 - thickness / 2], {
    upright: true,
  });
  for (const side of SIDES)
    b.at({ x: side * (width / 2 - 0.1), yaw: -QUARTER_TURN }, () =>
      prism(
        b,
        [
          [0, -0.2],
          [0.06, -0.2],
          [0.7, height],
          [0, height],
        ],
        -0.16,
        0.16,
      ),
    );
  b.at({ y: 5.42 }, () => drawInscription(b, gate, 'charcoal'));
  for (const [i, color] of (['neonAmber', 'neonPink', 'neonViolet'] as const).entries()) {
    const out = 0.16 + i * 0.2;
    const [first, ...rest] = archOutline(GATE_ARCH.width + 2 * out, GATE_ARCH.height - 0.2 + out, GATE_ARCH.rise + out);
    b.at({ y: 0.1, z: 0.08 }, () => drawTubes(b, [[...rest, first]], color, 0.028));
  }
});

/** Panels of precast concrete along x, under a length of wire fence. */
export const makePanelWall = defineProp('panelWall', { width: length(6, 1, 60) }, (b, { width }) => {
  const height = 2.4;
  b.paint('concrete').grime = 0.7;
  box(b, [width, height + 0.3, 0.2], [0, height / 2 - 0.15, 0], STANDING);
  for (const x of divide(Math.ceil(width / 2.4), 0.1 - width / 2, width / 2 - 0.1))
    box(b, [0.2, height + 1.1, 0.3], [x, height / 2 + 0.25, 0], STANDING);
  b.at({ y: height }, () =>
    drawRailing(
      b,
      [
        [-width / 2, 0],
        [width / 2, 0],
      ],
      0.7,
      'lattice',
      'steel',
    ),
  );
  solidBox(b, [width, height + 0.7, 0.3]);
});
