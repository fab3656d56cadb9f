import * as v from 'valibot';
import { divide, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { flag, keyOf, text } from '../../core/options.ts';
import { drawArchStones } from '../facade/elements/stonework.ts';
import { drawGlazing } from '../facade/elements/windows.ts';
import { drawSpire } from '../facade/roofs/spire.ts';
import { box } from '../geometry/boxes.ts';
import { lathe, moulding, tube } from '../geometry/curved.ts';
import { emit, solidBox, solidPost } from '../geometry/declare.ts';
import { plate } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { archOutline, circle, rectangle } from '../geometry/outlines.ts';
import { type Opening, wall } from '../geometry/wall.ts';
import { linearOf, type Tint, tint } from '../palette.ts';
import { EMBLEMS, type EmblemName } from '../signs/emblems.ts';
import { inscription, seal } from '../signs/pictures.ts';
import { defineProp, length } from './define-prop.ts';
import { drawTorch } from './lanterns.ts';

const THICKNESS = 1.3;
const CORBEL_REACH = 0.3;

/** A curtain wall whose face is the plane z = 0, with a corbelled, crenellated parapet above `height`. */
function drawRampart(b: MeshBuilder, width: number, height: number, openings: Opening[]): void {
  b.paint('stone', 'granite');
  wall(b, { width, bottom: -0.3, top: height, openings });
  box(b, [width, height + 0.3, THICKNESS], [0, (height - 0.3) / 2, -THICKNESS / 2], {
    omit: ['front', 'bottom'],
    upright: true,
  });
  box(b, [width, 0.6, 0.5], [0, height + 0.3, CORBEL_REACH - 0.25], { upright: true });
  const merlons = spread(Math.max(1, Math.round(width / 1.45)), -width / 2, width / 2);
  for (const x of merlons)
    box(b, [0.85, 0.65, 0.5], [x, height + 0.925, CORBEL_REACH - 0.25], { omit: ['bottom', 'top'], upright: true });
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

export function drawSeal(b: MeshBuilder, emblem: EmblemName, radius: number, face: 'signs' | 'dial' = 'signs'): void {
  b.at({ pitch: TURN / 4, scale: radius }, () =>
    lathe(
      b.paint('copper'),
      [
        [1.2, 0],
        [1.17, 0.2],
        [1.06, 0.24],
        [0.97, 0.1],
      ],
      14,
    ),
  );
  plate(b.paint(face), circle(radius, 14), radius * 0.12, b.mats.atlas.place(seal(emblem)));
}

/** The copper medallion of an age, on a wall behind the origin. */
export const makeSeal = defineProp(
  'makeSeal',
  { emblem: v.optional(keyOf(EMBLEMS), 'hourglass'), radius: length(0.36, 0.1, 2) },
  (b, { emblem, radius }) => drawSeal(b, emblem, radius),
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

/** A bright seam round a gate's panel, with its light and its mist. The origin is the panel's seal. */
function drawAfterglow(b: MeshBuilder, { width, height, rise }: Opening, color: Tint): void {
  const [, ...seam] = archOutline(width - 0.1, height - 0.06, rise).map(([x, y]): Vec3 => [x, y - 1.75, 0.02]);
  tube(b.paint('glow', color), [...seam, [0.05 - width / 2, -1.75, 0.02]], 0.035);
  for (const side of SIDES)
    b.declare({ lamps: [{ position: [side * 0.8, 0, 0.9], color: linearOf(color, 9), radius: 0.5 }] });
  emit(b, 'halo', [0, 0, 0.8], 3.4, color, 0.8);
}

/** A gate in a town wall: a pointed arch with a raised portcullis, closed by a recessed panel of stone. */
export const makeArchWall = defineProp(
  'makeArchWall',
  {
    width: length(7, 6, 100),
    height: length(6.2, 6, 20),
    title: v.optional(text, ''),
    subtitle: v.optional(text, ''),
    seal: v.optional(keyOf(EMBLEMS), 'hourglass'),
    torches: v.optional(flag, true),
    /** The light of the age beyond, which seeps round the panel. */
    glow: v.optional(v.nullable(tint), null),
  },
  (b, { width, height, title, subtitle, seal: emblem, torches, glow }) => {
    const arch: Opening = { x: 0, y: -0.1, width: 3.4, height: 4.3, rise: 2, reveal: 0.75 };
    drawRampart(b, width, height, [arch]);
    b.at({ y: arch.y }, () => {
      drawArchStones(b, arch, 'stoneLight', 0.42);
      plate(b.paint('flagstones', 'sandstone'), archOutline(arch.width, arch.height, arch.rise), -arch.reveal);
      b.at({ z: -0.3 }, () => drawPortcullis(b, arch, 3.05));
      b.at({ y: 1.75, z: -arch.reveal }, () => {
        drawSeal(b, emblem, 0.68, glow === null ? 'signs' : 'dial');
        if (glow !== null) drawAfterglow(b, arch, glow);
      });
    });
    if (title) {
      box(b.paint('stoneLight'), [4.3, 1, 0.14], [0, 5.2, 0.07], { omit: ['back'], bevelled: 'front', bevel: 0.05 });
      b.at({ y: 5.2 }, () =>
        plate(
          b.paint('signs', 'white', 1.6),
          rectangle(4, 0.8),
          0.175,
          b.mats.atlas.place(inscription(title, subtitle)),
        ),
      );
    }
    const pier = (width - arch.width) / 2;
    for (const side of SIDES) {
      if (torches) b.at({ x: side * 2.5, y: 2.9 }, () => drawTorch(b));
      solidBox(
        b,
        [pier, height + 1.4, THICKNESS + 0.06],
        [(side * (width - pier)) / 2, (height + 1.4) / 2, (0.06 - THICKNESS) / 2],
      );
    }
    solidBox(
      b,
      [arch.width, height, THICKNESS - arch.reveal + 0.15],
      [0, height / 2, (0.15 - THICKNESS - arch.reveal) / 2],
    );
    solidBox(b, [arch.width, height - 0.8, THICKNESS], [0, (height + 3.6) / 2, -THICKNESS / 2]);
  },
);

/** A round tower under a conical roof. Corbelled, it starts in mid-air, as a turret on the corner of a house. */
export const makeTower = defineProp(
  'makeTower',
  {
    radius: length(1.7, 0.6, 10),
    height: length(8, 2.5, 60),
    color: v.optional(tint, 'granite'),
    corbelled: v.optional(flag, false),
  },
  (b, { radius, height, color, corbelled }) => {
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
        b.at(
          { y: height - (i % 2 || corbelled ? 2.1 : 3.2), z: radius * Math.cos(Math.PI / SIDE_COUNT) + 0.03 },
          () => {
            drawGlazing(b, opening, { lit: b.random.chance(0.75), room: 'hall' });
            drawArchStones(b, opening, color, 0.15);
          },
        ),
      );
    }
    if (corbelled)
      b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: radius * 1.1, bottom: -radius * 1.3, height }] });
    else solidPost(b, radius * 1.14, height);
  },
);
