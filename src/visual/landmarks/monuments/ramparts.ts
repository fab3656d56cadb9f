import * as v from 'valibot';
import { divide, SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { flag } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { drawTorch } from '../../decor/lights/torches.ts';
import { drawArchStones } from '../../facade/elements/stonework.ts';
import { drawGlazing } from '../../facade/elements/windows.ts';
import { drawSpire } from '../../facade/roofs/spire.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, tube } from '../../geometry/curved.ts';
import { solidBox, solidPost } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import { archOutline } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import { type Tint, tint } from '../../palette.ts';
import { closeGate, drawInscription, drawPiercedBlock, GATE_ARCH, gateEntries } from './gate.ts';

const THICKNESS = 1.3;
const CORBEL_REACH = 0.3;

/** A curtain wall whose face is the plane z = 0, with a corbelled, crenellated parapet above `height`. */
function drawRampart(b: MeshBuilder, width: number, height: number, openings: Opening[]): void {
  drawPiercedBlock(b.paint('stone', 'granite'), [width, height, THICKNESS], openings);
  box(b, [width, 0.6, 0.5], [0, height + 0.3, CORBEL_REACH - 0.25], { upright: true });
  const merlons = spread(Math.max(1, Math.round(width / 1.45)), -width / 2, width / 2);
  for (const x of merlons) box(b, [0.85, 0.65, 0.5], [x, height + 0.925, CORBEL_REACH - 0.25], OPEN_ENDED);
  b.paint('stoneLight', 'granite');
  for (const x of merlons)
    box(b, [0.95, 0.14, 0.6], [x, height + 1.32, CORBEL_REACH - 0.25], { bevelled: 'top', bevel: 0.1 });
  for (const x of spread(Math.ceil(width / 0.72), -width / 2, width / 2)) {
    b.at({ x, y: height - 0.2, z: CORBEL_REACH / 2, scale: [1, -1, 1] }, () =>
      box(b, [0.26, 0.4, CORBEL_REACH], [0, 0, 0], { omit: ['back', 'bottom'], bevelled: 'top', bevel: 0.07 }),
    );
  }
}

/** A town wall along x, with crenels and arrow slits. */
export const makeStoneWall = defineProp(
  'makeStoneWall',
  { width: length(8, 1, 100), height: length(4.5, 2.5, 20) },
  (b, { width, height }) => {
    const slits = spread(Math.floor(width / 2.6), -width / 2, width / 2).map((x) => ({
      x,
      y: height * 0.45,
      width: 0.2,
      height: height * 0.26,
      rise: 0,
      reveal: 0.14,
    }));
    drawRampart(b, width, height, slits);
    for (const slit of slits) {
      b.at({ x: slit.x, y: slit.y }, () => {
        plate(b.paint('matte', 'night'), archOutline(slit.width, slit.height, 0), -slit.reveal);
        drawArchStones(b, slit, 'granite');
      });
    }
    moulding(
      b.paint('stone', 'granite'),
      [
        [0.16, -0.3],
        [0.16, 0.7],
        [0, 0.9],
      ],
      -width / 2 + 0.16,
      width / 2 - 0.16,
    );
    solidBox(b, [width, height + 1.4, THICKNESS + 0.16], [0, (height + 1.4) / 2, (0.16 - THICKNESS) / 2]);
  },
);

function drawPortcullis(b: MeshBuilder, { width, height }: Opening, foot: number): void {
  b.paint('iron');
  for (const x of spread(Math.round(width / 0.36), -width / 2, width / 2))
    tube(
      b,
      [
        [x, foot - 0.28, 0],
        [x, foot, 0],
        [x, height, 0],
      ],
      [0.002, 0.04, 0.04],
    );
  for (let y = foot + 0.15; y < height; y += 0.4)
    box(b, [width + 0.1, 0.06, 0.1], [0, y, 0], { omit: ['left', 'right', 'back'] });
}

/** A gate in a town wall: a pointed arch with a raised portcullis, closed by a recessed panel of stone. */
export const makeArchWall = defineProp(
  'makeArchWall',
  {
    width: length(7, 6, 100),
    height: length(6.2, 6, 20),
    torches: v.optional(flag, true),
    ...gateEntries,
  },
  (b, gate) => {
    const { width, height, torches } = gate;
    const arch: Opening = { ...GATE_ARCH, rise: 2 };
    drawRampart(b, width, height, [arch]);
    b.at({ y: arch.y }, () => {
      drawArchStones(b, arch, 'stoneLight', 0.42);
      b.at({ z: -0.3 }, () => drawPortcullis(b, arch, 3.05));
    });
    closeGate(b.paint('flagstones', 'sandstone'), arch, gate, [width, height + 1.4, THICKNESS]);
    b.at({ y: 5.2 }, () => drawInscription(b, gate, 'stoneLight'));
    if (torches) for (const side of SIDES) b.at({ x: side * 2.5, y: 2.9 }, () => drawTorch(b));
  },
);

interface Tower {
  radius: number;
  height: number;
  color: Tint;
  corbelled: boolean;
}

export function drawTower(b: MeshBuilder, { radius, height, color, corbelled }: Tower): void {
  const SIDE_COUNT = 12;
  const foot: Vec2[] = corbelled
    ? [
        [0, -radius * 1.3],
        [radius * 0.45, -radius],
        [radius * 0.5, -radius * 0.7],
        [radius * 0.78, -radius * 0.55],
        [radius * 0.8, -radius * 0.3],
        [radius * 1.08, -0.1],
      ]
    : [
        [radius * 1.14, -0.3],
        [radius * 1.02, 1.4],
      ];
  lathe(b.paint('stone', color), [...foot, [radius, corbelled ? 0.1 : 1.5], [radius, height - 0.5]], SIDE_COUNT);
  lathe(
    b.paint('stoneLight', color),
    [
      [radius, height - 0.55],
      [radius + 0.1, height - 0.42],
      [radius + 0.1, height - 0.25],
      [radius + 0.24, height - 0.1],
      [radius + 0.24, height + 0.05],
    ],
    SIDE_COUNT,
  );
  b.at({ y: height }, () => drawSpire(b, { radius: radius + 0.42, rise: radius * 2.6, sides: SIDE_COUNT }));
  for (const [i, yaw] of divide(4, 0, TURN).slice(1).entries()) {
    const opening = { x: 0, y: 0, width: 0.36, height: 1, rise: 0.22, reveal: 0 };
    b.at({ yaw }, () =>
      b.at({ y: height - (i % 2 || corbelled ? 2.1 : 3.2), z: radius * Math.cos(Math.PI / SIDE_COUNT) + 0.03 }, () => {
        drawGlazing(b, opening, { lit: b.random.chance(0.75), room: 'hall' });
        drawArchStones(b, opening, color, 0.15);
      }),
    );
  }
  if (corbelled)
    b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: radius * 1.1, bottom: -radius * 1.3, height }] });
  else solidPost(b, radius * 1.14, height);
}

/** A round tower under a conical roof. Corbelled, it starts in mid-air, as a turret on the corner of a house. */
export const makeTower = defineProp(
  'makeTower',
  {
    radius: length(1.7, 0.6, 10),
    height: length(8, 2.5, 60),
    color: v.optional(tint, 'granite'),
    corbelled: v.optional(flag, false),
  },
  drawTower,
);
