import * as v from 'valibot';
import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { count, flag, keyOf } from '../../core/options.ts';
import { drawGlazing } from '../facade/elements/windows.ts';
import { box, ON_WALL } from '../geometry/boxes.ts';
import { lathe, sheet, tube } from '../geometry/curved.ts';
import { emit } from '../geometry/declare.ts';
import { face, plate } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { archOutline, rectangle } from '../geometry/outlines.ts';
import { tint } from '../palette.ts';
import { defineProp, length } from './define-prop.ts';

/** Far walls go right down to the street's level: the rows in front stand in for the hill. */
const BEDROCK = -0.3;

/** A block under a two-sided roof whose ridge runs along z. The walls take the builder's paint. */
export function drawFarBlock(
  b: MeshBuilder,
  width: number,
  height: number,
  depth: number,
  rise: number,
  tiled = false,
): void {
  const [x, z] = [width / 2, depth / 2];
  box(b, [width, height - BEDROCK, depth], [0, (height + BEDROCK) / 2, 0], { omit: ['top', 'bottom'], upright: true });
  for (const yaw of [0, Math.PI])
    b.at({ yaw }, () =>
      face(b, [
        [-x, height, z],
        [x, height, z],
        [0, height + rise, z],
      ]),
    );
  if (tiled) b.paint('terracotta');
  else b.paint('slate', b.random.pick(['slate', 'slateLight', 'slateLight']));
  const [out, low] = [x + 0.35, height - (0.35 * rise) / x + 0.1];
  for (const yaw of [0, Math.PI]) {
    b.at({ yaw }, () => {
      face(b, [
        [out, low, z + 0.3],
        [out, low, -z - 0.3],
        [0, height + rise + 0.1, -z - 0.3],
        [0, height + rise + 0.1, z + 0.3],
      ]);
      face(b, [
        [out, low - 0.3, z + 0.3],
        [out, low, z + 0.3],
        [0, height + rise + 0.1, z + 0.3],
        [0, height + rise - 0.3, z + 0.3],
      ]);
      face(b, [
        [-out, low, z + 0.3],
        [-out, low - 0.3, z + 0.3],
        [0, height + rise - 0.3, z + 0.3],
        [0, height + rise + 0.1, z + 0.3],
      ]);
    });
  }
}

export function drawFarSpire(b: MeshBuilder, radius: number, height: number, rise: number, sides: number): void {
  lathe(
    b.paint('stone', 'granite'),
    [
      [radius, BEDROCK],
      [radius, height - radius],
      [radius * 1.15, height - radius * 0.8],
      [radius * 1.15, height],
    ],
    sides,
    { faceted: sides < 8 },
  );
  lathe(
    b.paint('slate'),
    [
      [radius * 1.3, height],
      [radius * 0.7, height + rise * 0.28],
      [0.08, height + rise],
      [0, height + rise * 1.15],
    ],
    sides,
    { faceted: sides < 8 },
  );
}

export function drawFarWindow(b: MeshBuilder, x: number, y: number, z: number, lit: boolean): void {
  b.at({ x, y, z }, () =>
    drawGlazing(
      b,
      { x: 0, y: 0, width: 0.75, height: 1.1, rise: 0, reveal: -0.08 },
      { lit, room: 'hall', brightness: 1.5, panes: 'square' },
    ),
  );
}

/** The roofs of a town: how high they rise, how many show a gable, and what they and the walls are made of. */
const TOWNS = {
  timber: {
    rise: [2.8, 4.6],
    gables: 0.6,
    tiled: false,
    framed: true,
    walls: ['plaster', 'ochre', 'roseWash', 'stoneLight'],
  },
  tile: {
    rise: [1.1, 1.6],
    gables: 0.3,
    tiled: true,
    framed: false,
    walls: ['ochre', 'sienna', 'roseWash', 'travertine'],
  },
  slate: { rise: [2.8, 3.6], gables: 0.1, tiled: false, framed: false, walls: ['limestone', 'travertine', 'limewash'] },
} as const;

function drawFarHouse(
  b: MeshBuilder,
  width: number,
  height: number,
  near: boolean,
  town: (typeof TOWNS)[keyof typeof TOWNS],
): void {
  const [depth, rise, gabled] = [7, b.random.range(town.rise[0], town.rise[1]), b.random.chance(town.gables)];
  b.paint('plaster', b.random.pick(town.walls), 0.75);
  if (gabled) drawFarBlock(b, width, height, depth, rise, town.tiled);
  else b.at({ yaw: Math.PI / 2 }, () => drawFarBlock(b, depth, height, width, rise, town.tiled));
  const stack = [b.random.jitter(width * 0.35), height + rise * 0.6, b.random.jitter(1.5)] as const;
  box(b.paint('stone'), [0.7, rise * 1.2, 0.8], stack, { omit: ['top', 'bottom'], upright: true });
  if (b.random.chance(0.16)) emit(b, 'smoke', [stack[0], height + rise * 1.2, stack[2]], 0.7, 'white');

  for (const y of near
    ? [height - 1.9, height - 4.6, height - 7.3]
    : town.framed
      ? [height - 1.7]
      : [height - 1.7, height - 4.3]) {
    for (const x of spread(2, -width / 2, width / 2)) {
      const lit = b.random.chance(b.mats.theme.weather.litWindows * 0.7);
      if (lit || near || !town.framed) drawFarWindow(b, x, y, depth / 2, lit);
      if (near && !town.framed)
        b.at({ x, y: y + 0.55 }, () => plate(b.paint('trim', 'marble'), rectangle(1.05, 1.45), depth / 2 + 0.04));
    }
    if (near)
      b.at({ y: y - 0.85 }, () =>
        plate(b.paint(town.framed ? 'wood' : 'trim'), rectangle(width, 0.24), depth / 2 + 0.06),
      );
  }
  if (gabled && rise > 2.5 && b.random.chance(0.4))
    drawFarWindow(b, 0, height + 0.5, depth / 2, b.mats.theme.weather.litWindows > 0.3);
  if (!near || !town.framed) return;
  for (const x of [0.1 - width / 2, 0, width / 2 - 0.1])
    b.at({ x, y: height / 2 }, () => plate(b.paint('wood'), rectangle(0.2, height), depth / 2 + 0.03));
}

/** A row of simple houses along x, to stand behind a street. `near` ones have timbers and all their windows. */
export const makeRoofline = defineProp(
  'makeRoofline',
  {
    length: length(40, 4, 1000),
    height: length(8, 2, 100),
    near: v.optional(flag, false),
    spires: length(0.08, 0, 1),
    town: v.optional(keyOf(TOWNS), 'timber'),
  },
  (b, { length: span, height, near, spires, town }) => {
    for (let x = -span / 2; x < span / 2; ) {
      const width = b.random.range(4, 6.6);
      b.at({ x: x + width / 2, z: b.random.jitter(2), yaw: b.random.jitter(0.3) }, () => {
        drawFarHouse(b, width, height + b.random.jitter(1.7), near, TOWNS[town]);
        if (b.random.chance(spires))
          b.at({ x: (b.random.pick(SIDES) * width) / 2 }, () =>
            drawFarSpire(b, 1.3, height + b.random.range(3, 5), 6, 6),
          );
      });
      x += width * 0.97;
    }
  },
);

/** A line of hills along x. */
export const makeHills = defineProp(
  'makeHills',
  { length: length(300, 10, 2000), height: length(40, 1, 300) },
  (b, { length: span, height }) => {
    const seed = b.random.integer(0, 99);
    const [ROWS, columns] = [4, 44];
    const ridge = (u: number, v: number): number =>
      0.5 + noise(u, v * 0.3, 6, 3, seed) * 0.35 + Math.abs(noise(u, v * 0.6, 17, 4, seed) - 0.5) * 0.4;
    // Woods and fields, in patches.
    const dress = (u: number, v: number): MeshBuilder =>
      Object.assign(b, { shade: 0.5 + noise(u, v, 21, 5, seed + 1) * 1.6 });
    b.paint('matte', 'cypress');
    sheet(
      b,
      columns,
      ROWS,
      (u, v) => [(u - 0.5) * span, Math.sin(v * QUARTER_TURN) * height * ridge(u, v) - 1, -v * height],
      { dress },
    );
  },
);

/** A ribbed dome on a drum, under a lantern. */
export const makeDome = defineProp(
  'makeDome',
  {
    radius: length(7, 1, 40),
    height: length(20, 2, 100),
    color: v.optional(tint, 'terracotta'),
    ribs: v.optional(tint, 'marble'),
    sides: v.optional(count(6, 24), 8),
  },
  (b, { radius, height, color, ribs, sides }) => {
    const shell = divide(5, 0, 1.08).map(
      (turn): Vec2 => [radius * (1.6 * Math.cos(turn) - 0.6), height + radius * 1.45 * Math.sin(turn)],
    );
    const [neck, top] = shell[shell.length - 1];
    const faceted = { faceted: sides < 10 };
    lathe(
      b.paint('ashlar'),
      [
        [radius, BEDROCK],
        [radius, height - 0.9],
        [radius * 1.08, height - 0.6],
        [radius * 1.08, height],
        [radius, height],
      ],
      sides,
      faceted,
    );
    lathe(b.paint('slate', color), shell, sides, faceted);
    b.paint('trim', ribs);
    lathe(
      b,
      [
        [neck * 1.4, top - 0.2],
        [neck * 1.4, top + 0.3],
        [neck * 0.85, top + 0.3],
        [neck * 0.85, top + neck * 2.2],
        [neck * 1.1, top + neck * 2.3],
        [0.1, top + neck * 4],
        [0, top + neck * 5.2],
      ],
      8,
    );
    for (const yaw of spread(sides, 0, TURN)) {
      b.at({ yaw }, () =>
        tube(
          b.paint('trim', ribs),
          shell.map(([out, y]): Vec3 => [0, y, out]),
          radius * 0.035,
          3,
        ),
      );
      const bay = 2 * radius * Math.sin(Math.PI / sides);
      b.at({ yaw }, () =>
        box(b, [bay * 0.16, radius * 0.9, bay * 0.2], [0, height - 0.9 - radius * 0.45, radius], ON_WALL),
      );
      b.at({ yaw: yaw + TURN / sides / 2 }, () => {
        const face = radius * (sides < 10 ? Math.cos(Math.PI / sides) : 1);
        b.at({ y: height - radius * 0.8, z: face }, () => {
          plate(b, archOutline(bay * 0.5, radius * 0.6, bay * 0.25), 0.06);
          b.at({ y: 0.25 }, () =>
            plate(b.paint('matte', 'slate'), archOutline(bay * 0.34, radius * 0.6 - 0.55, bay * 0.17), 0.12),
          );
        });
        // The lantern's lights.
        b.at({ y: top + 0.5 }, () => plate(b, archOutline(neck * 0.3, neck * 1.5, neck * 0.15), neck * 0.87));
      });
    }
  },
);
