import * as v from 'valibot';
import { lerp, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { count, text } from '../../../core/options.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { box, ON_WALL } from '../../../visual/geometry/boxes.ts';
import { lump, rod, sheet } from '../../../visual/geometry/curved.ts';
import { dripEdge, solidBox, sound } from '../../../visual/geometry/declare.ts';
import { plate, prism, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../visual/geometry/outlines.ts';
import { linearOf, tint } from '../../../visual/palette.ts';
import { lightbox, poster } from '../../../visual/signs/lettered.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';
import { GAMES, PROGRAMMES } from './broadcasts.ts';

const paintScreen = (b: MeshBuilder): MeshBuilder => b.paint('screen').set({ sway: 0.12 });

/** A picture on bulging glass with round corners, toward which it darkens. */
function drawTube(b: MeshBuilder, picture: Picture, width: number, z: number): void {
  const { left, right, bottom, top } = b.mats.atlas.place(picture);
  const bulge = (u: number, v: number): number => (1 - (2 * u - 1) ** 4) * (1 - (2 * v - 1) ** 4);
  const pinched = (own: number, other: number): number => (own - 0.5) * (1 - (2 * other - 1) ** 4 * 0.09);
  const gain = b.random.range(0.5, 1.3);
  paintScreen(b);
  sheet(b, 6, 6, (u, v) => [pinched(u, v) * width, pinched(v, u) * width * 0.78, z + bulge(u, v) * 0.05], {
    uv: (u, v) => [lerp(left, right, u), lerp(bottom, top, v)],
    dress: (u, v) => b.set({ shade: gain * lerp(0.15, 1, bulge(u, v)) }),
  });
}

/** Sets stacked in a lit steel rack, against a wall behind the origin. */
export const makeTelevisionWall = defineProp(
  'televisionWall',
  { columns: v.optional(count(1, 12), 5) },
  (b, { columns }) => {
    const [set, rows, plinth] = [0.68, 4, 0.4];
    const [width, top] = [columns * set, plinth + rows * set * 0.8];
    box(b.paint('mosaic', 'charcoal'), [width + 0.2, plinth + 0.1, 0.62], [0, plinth / 2 - 0.05, 0.31], ON_WALL);
    box(b.paint('polished'), [width + 0.3, 0.08, 0.85], [0, top + 0.06, 0.42], ON_WALL);
    for (const y of spread(rows, plinth, top)) {
      for (const x of spread(columns, -width / 2, width / 2)) {
        b.at({ x, y, z: 0.28, yaw: b.random.jitter(0.06) }, () => {
          box(
            b.paint('wood', b.random.pick(['oak', 'soot', 'steel'])),
            [set - 0.02, set * 0.8 - 0.01, 0.5],
            [0, 0, 0],
            { omit: ['back'], bevelled: 'front' },
          );
          b.at({ x: -0.045 }, () => drawTube(b, PROGRAMMES[b.random.pick([0, 1, 1, 1, 2, 2])], 0.53, 0.256));
          for (const up of [0.04, 0.14])
            b.at({ x: 0.27, y: up }, () => plate(b.paint('polished'), circle(0.025, 5), 0.26));
        });
      }
    }
    for (const x of spread(2, -width / 2, width / 2))
      b.declare({
        lamps: [{ position: [x, 1.5, 0.9], normal: [0, 0, 1], color: linearOf('neonBlue', 12), radius: 0.5 }],
      });
    dripEdge(b, width, top, 0.85);
    solidBox(b, [width + 0.3, top + 0.1, 0.62], [0, top / 2 + 0.05, 0.31]);
  },
);

/** A cabinet's side, in [z, y]. */
const CABINET: Vec2[] = [
  [-0.36, 0],
  [0.26, 0],
  [0.26, 0.82],
  [0.44, 0.9],
  [0.44, 0.98],
  [0.14, 1.08],
  [0.02, 1.56],
  [0.26, 1.6],
  [0.28, 1.82],
  [-0.36, 1.74],
];

export const makeArcadeCabinet = defineProp(
  'arcadeCabinet',
  { color: v.optional(tint, 'neonPink'), title: v.optional(text, 'Astro') },
  (b, { color, title }) => {
    sound(b, 'arcade', [0, 1.5, 0]);
    const half = 0.32;
    b.at({ yaw: -QUARTER_TURN }, () => {
      prism(b.paint('lacquer', 'night'), CABINET, -half, half);
      for (const yaw of [0, Math.PI])
        b.at({ yaw, y: 0.9 }, () =>
          showPicture(
            b.paint('screen', 'white', 0.25),
            poster({ lines: [title], emblem: 'rocket', ground: 'navy', ink: color }, 'modern'),
            0.42,
            0.62,
            half + 0.005,
          ),
        );
    });
    b.paint('neon', color, 0.4);
    for (const side of SIDES)
      for (let i = 2; i < 9; i++)
        rod(
          b,
          [side * half, CABINET[i - 1][1], CABINET[i - 1][0]],
          [side * half, CABINET[i][1], CABINET[i][0]],
          0.011,
          3,
        );
    b.at({ y: 1.32, z: 0.09, pitch: -0.245 }, () => showPicture(paintScreen(b), b.random.pick(GAMES), 0.56, 0.42));
    b.at({ y: 1.71, z: 0.28, pitch: 0.09 }, () =>
      showPicture(b.paint('screen'), lightbox(title, color, 'night'), 0.6, 0.18),
    );
    rod(b.paint('polished'), [-0.14, 1.02, 0.3], [-0.14, 1.13, 0.32], 0.01, 3);
    for (const [x, y] of [
      [-0.14, 1.14],
      [0.06, 1.03],
      [0.17, 1.03],
    ])
      lump(b.paint('lacquer', 'vermilion'), [0.028, 0.025, 0.028], [x, y, 0.32], 5);
    box(b.paint('polished', 'iron'), [0.26, 0.32, 0.02], [0, 0.5, 0.27], ON_WALL);
    b.declare({ lamps: [{ position: [0, 1.4, 0.6], color: linearOf(color, 2.5), radius: 0.4 }] });
    solidBox(b, [2 * half, 1.82, 0.82], [0, 0.91, 0.04]);
  },
);
