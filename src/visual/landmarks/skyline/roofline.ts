import * as v from 'valibot';
import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { flag, keyOf } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { chanceLit } from '../../facade/elements/windows.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { emit } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { rectangle } from '../../geometry/outlines.ts';
import { drawFarBlock, drawFarSpire, drawFarWindow } from './far-buildings.ts';

/** The roofs of a town: how high they rise, how many show a gable, and what they and the walls are made of. */
const TOWNS = {
  timber: {
    rise: [2.8, 4.6],
    gables: 0.6,
    tiled: false,
    framed: true,
    masonry: 'stone',
    walls: ['plaster', 'ochre', 'roseWash', 'stoneLight'],
  },
  tile: {
    rise: [1.1, 1.6],
    gables: 0.3,
    tiled: true,
    framed: false,
    masonry: 'stone',
    walls: ['ochre', 'sienna', 'roseWash', 'travertine'],
  },
  slate: {
    rise: [2.8, 3.6],
    gables: 0.1,
    tiled: false,
    framed: false,
    masonry: 'brick',
    walls: ['limestone', 'travertine', 'limewash'],
  },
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
  else b.at({ yaw: QUARTER_TURN }, () => drawFarBlock(b, depth, height, width, rise, town.tiled));
  const stack = [b.random.jitter(width * 0.35), height + rise * 0.6, b.random.jitter(1.5)] as const;
  box(b.paint(town.masonry), [0.7, rise * 1.2, 0.8], stack, OPEN_ENDED);
  if (b.random.chance(0.16)) emit(b, 'smoke', [stack[0], height + rise * 1.2, stack[2]], 0.7, 'white');

  for (const y of near
    ? [height - 1.9, height - 4.6, height - 7.3]
    : town.framed
      ? [height - 1.7]
      : [height - 1.7, height - 4.3]) {
    for (const x of spread(2, -width / 2, width / 2)) {
      const lit = chanceLit(b, 0.7);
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
            drawFarSpire(b, 1.3, height + b.random.range(3, 5), 6, 6, TOWNS[town].masonry),
          );
      });
      x += width * 0.97;
    }
  },
);
