import * as v from 'valibot';
import { SIDES, spread } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { flag } from '../../core/options.ts';
import { drawGlazing } from '../facade/elements/windows.ts';
import { box } from '../geometry/boxes.ts';
import { lathe, sheet } from '../geometry/curved.ts';
import { emit } from '../geometry/declare.ts';
import { face, plate } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { rectangle } from '../geometry/outlines.ts';
import { defineProp, length } from './define-prop.ts';

/** Far walls go right down to the street's level: the rows in front stand in for the hill. */
const BEDROCK = -0.3;

/** A block under a two-sided roof whose ridge runs along z. The walls take the builder's paint. */
export function drawFarBlock(b: MeshBuilder, width: number, height: number, depth: number, rise: number): void {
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
  b.paint('slate', b.random.pick(['slate', 'slateLight', 'oldTile']));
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
      { lit, room: 'hall', brightness: 1.5 },
    ),
  );
}

function drawFarHouse(b: MeshBuilder, width: number, height: number, near: boolean): void {
  const [depth, rise, gabled] = [7, b.random.range(2.8, 4.6), b.random.chance(0.6)];
  b.paint('plaster', b.random.pick(['plaster', 'ochre', 'roseWash', 'stoneLight']), 0.75);
  if (gabled) drawFarBlock(b, width, height, depth, rise);
  else b.at({ yaw: Math.PI / 2 }, () => drawFarBlock(b, depth, height, width, rise));
  const stack = [b.random.jitter(width * 0.35), height + rise * 0.6, b.random.jitter(1.5)] as const;
  box(b.paint('stone'), [0.7, rise * 1.2, 0.8], stack, { omit: ['top', 'bottom'], upright: true });
  if (b.random.chance(0.16)) emit(b, 'smoke', [stack[0], height + rise * 1.2, stack[2]], 0.7, 'white');

  for (const y of near ? [height - 1.9, height - 4.6, height - 7.3] : [height - 1.7]) {
    for (const x of spread(2, -width / 2, width / 2)) {
      const lit = b.random.chance(b.mats.theme.weather.litWindows * 0.7);
      if (lit || near) drawFarWindow(b, x, y, depth / 2, lit);
    }
    if (near) b.at({ y: y - 0.85 }, () => plate(b.paint('wood'), rectangle(width, 0.24), depth / 2 + 0.06));
  }
  if (gabled && b.random.chance(0.4))
    drawFarWindow(b, 0, height + 0.5, depth / 2, b.mats.theme.weather.litWindows > 0.3);
  if (!near) return;
  for (const x of [0.1 - width / 2, 0, width / 2 - 0.1])
    b.at({ x, y: height / 2 }, () => plate(b.paint('wood'), rectangle(0.2, height), depth / 2 + 0.03));
}

/** A row of simple houses along x, to stand behind a street. `near` ones have timbers and all their windows. */
export const makeRoofline = defineProp(
  'makeRoofline',
  { length: length(40, 4, 1000), height: length(8, 2, 100), near: v.optional(flag, false), spires: length(0.08, 0, 1) },
  (b, { length: span, height, near, spires }) => {
    for (let x = -span / 2; x < span / 2; ) {
      const width = b.random.range(4, 6.6);
      b.at({ x: x + width / 2, z: b.random.jitter(2), yaw: b.random.jitter(0.3) }, () => {
        drawFarHouse(b, width, height + b.random.jitter(1.7), near);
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
    b.paint('matte', 'cypress');
    sheet(b, 48, 1, (u, v) => [
      (u - 0.5) * span,
      v * height * (0.55 + noise(u, 0, 6, 1, seed) * 0.35 + noise(u, 0, 23, 1, seed) * 0.1) - 1,
      -v * height,
    ]);
  },
);
