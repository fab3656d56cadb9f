import * as v from 'valibot';
import { divide, lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { flag, keyOf } from '../../core/options.ts';
import { beam, box } from '../geometry/boxes.ts';
import { lathe, sheet, sleeve, tube } from '../geometry/curved.ts';
import { solidBox, solidPost } from '../geometry/declare.ts';
import { prism } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { arc } from '../geometry/outlines.ts';
import { tint } from '../palette.ts';
import { defineProp, length } from './define-prop.ts';
import { drawRing } from './ironwork.ts';
import { drawBasket, WARES } from './wares.ts';

const BARREL = { radius: 0.36, height: 0.92 };

export function drawBarrel(b: MeshBuilder): void {
  const { radius, height } = BARREL;
  const girth = (y: number): number => radius * (1 - 0.8 * (y / height - 0.5) ** 2);
  const staves = divide(4, 0, height).map((y): Vec2 => [girth(y), y]);
  const chime = girth(0) - 0.035;
  b.paint('planks', b.random.pick(['oak', 'pine', 'woodLight']), 1.15);
  lathe(b, [[0, 0.02], ...staves, [chime, height], [chime, height - 0.05], [0, height - 0.05]], 10);
  b.paint('iron');
  for (const y of [0.05, 0.21, 0.66, 0.82]) sleeve(b, [girth(y) + 0.009, y], [girth(y + 0.05) + 0.009, y + 0.05], 10);
}

/** A hooped barrel, upright or `lying`. */
export const makeBarrel = defineProp('makeBarrel', { lying: v.optional(flag, false) }, (b, { lying }) => {
  const { radius, height } = BARREL;
  if (!lying) {
    b.at({ y: -0.02, yaw: b.random.range(0, TURN) }, () => drawBarrel(b));
    solidPost(b, radius + 0.01, height);
    return;
  }
  b.at({ y: radius + 0.05, z: -height / 2, pitch: QUARTER_TURN }, () => drawBarrel(b));
  b.paint('wood', 'darkOak');
  for (const side of SIDES) box(b, [0.66, 0.2, 0.1], [0, 0.07, side * 0.26], { omit: ['bottom'] });
  solidBox(b, [radius * 2, radius * 2 + 0.05, height]);
});

function drawCrate(b: MeshBuilder, size: number): void {
  const [half, slat] = [size / 2, size * 0.12];
  b.paint('planks', b.random.pick(['pine', 'driftwood']));
  box(b, [size - 0.05, size - 0.02, size - 0.05], [0, half - 0.01, 0], { omit: ['bottom'] });
  b.paint('wood', 'pine', 0.85);
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    b.at({ yaw }, () => {
      box(b, [slat, size + 0.03, slat], [half - slat / 2, half - 0.01, half - slat / 2], { omit: ['bottom'] });
      for (const y of [slat / 2, size - slat / 2])
        box(b, [size - 2 * slat, slat, 0.04], [0, y, half - 0.025], { omit: ['left', 'right', 'back'] });
      beam(b, [slat - half, slat, half - 0.028], [half - slat, size - slat, half - 0.028], slat, 0.03, {
        omit: ['top', 'bottom', 'back'],
      });
    });
  }
}

/** A wooden crate, `size` metres a side. */
export const makeCrate = defineProp('makeCrate', { size: length(0.7, 0.2, 2) }, (b, { size }) => {
  drawCrate(b, size);
  solidBox(b, [size, size, size]);
});

/** A slumped sack: tied at the neck, or rolled open on its grain. */
export function drawSack(b: MeshBuilder, open: boolean): void {
  const phase = b.random.range(0, TURN);
  // It sags to an oval, and gathers in creases toward the neck.
  const swell = (turn: number, y: number): number =>
    1 + 0.12 * Math.sin(turn * 2 + phase + y * 2) + y ** 3 * 0.4 * Math.sin(turn * 6);
  const body: Vec2[] = [
    [0.2, -0.03],
    [0.28, 0.1],
    [0.26, 0.34],
  ];
  const tied: Vec2[] = [
    [0.21, 0.48],
    [0.12, 0.57],
    [0.05, 0.62],
    [0.13, 0.73],
    [0, 0.67],
  ];
  const rolled: Vec2[] = [
    [0.22, 0.46],
    [0.27, 0.5],
    [0.24, 0.56],
    [0.18, 0.5],
  ];
  b.at({ yaw: phase, roll: b.random.jitter(0.09) }, () => {
    lathe(b, [...body, ...(open ? rolled : tied)], 12, { swell });
    b.paint('hay', open ? 'straw' : 'hide');
    lathe(
      b,
      open
        ? [
            [0.22, 0.49],
            [0, 0.6],
          ]
        : [
            [0.075, 0.605],
            [0.07, 0.65],
          ],
      7,
    );
  });
}

/** A sack of grain, tied or `open`. */
export const makeSack = defineProp(
  'makeSack',
  { color: v.optional(tint, 'burlap'), open: v.optional(flag, false) },
  (b, { color, open }) => {
    drawSack(b.paint('sacking', color), open);
    solidPost(b, 0.3, 0.72);
  },
);

export const makeBasket = defineProp('makeBasket', { wares: v.optional(keyOf(WARES), 'apples') }, (b, { wares }) => {
  b.at({ y: -0.01, scale: 1.25 }, () => {
    drawBasket(b, wares, 0.26);
    b.paint('hay', 'oak');
    b.at({ y: 0.27, pitch: QUARTER_TURN }, () => drawRing(b, [0, 0, 0], 0.235, 0.022, 8));
    tube(
      b,
      arc(0.235, 0, Math.PI, 6).map(([x, y]): Vec3 => [x, 0.26 + y * 1.2, 0]),
      0.014,
      3,
    );
  });
  solidPost(b, 0.32, 0.45);
});

/** Split logs, stacked end on. */
export const makeWoodpile = defineProp('makeWoodpile', { width: length(1.4, 0.8, 6) }, (b, { width }) => {
  const [radius, rows] = [0.1, 4];
  for (let row = 0; row < rows; row++) {
    const logs = Math.floor(width / radius / 2) - row;
    for (const x of spread(logs, -logs * radius, logs * radius)) {
      b.at(
        {
          x,
          y: radius * (0.8 + row * 1.6),
          z: b.random.jitter(0.05),
          pitch: QUARTER_TURN,
          roll: b.random.jitter(0.06),
        },
        () => {
          // Each is a half or a third of a round: bark on its back, and pale where the axe went.
          const own = radius * b.random.range(1.35, 1.6);
          const back = arc(own, 0, b.random.range(2, 3), 3).map(([dx, dy]): Vec2 => [dx, dy - own * 0.45]);
          const half = b.random.range(0.26, 0.32);
          b.at({ yaw: b.random.range(0, TURN) }, () =>
            b.at({ pitch: QUARTER_TURN }, () => {
              prism(b.paint('wood', 'pine', b.random.range(0.9, 1.6)), [[0, -own * 0.6], ...back], -half, half);
              sheet(
                b.paint('hay', 'darkOak'),
                3,
                1,
                (u, along) =>
                  [...back[Math.round(u * 3)].map((value) => value * 1.06), lerp(-half, half, along)] as [
                    number,
                    number,
                    number,
                  ],
              );
            }),
          );
        },
      );
    }
  }
  solidBox(b, [width, rows * radius * 1.7, 0.7]);
});
