import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { table } from '../../folk/drawing/curves.ts';
import { beam, box, OPEN_ENDED, STANDING } from '../../geometry/boxes.ts';
import { lathe, lump, rod, sleeve, tube } from '../../geometry/curved.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { circle, rectangle } from '../../geometry/outlines.ts';
import type { ColorName } from '../../palette.ts';
import { drawBracketClock } from '../furniture/bracket-clock.ts';
import { drawIronWheel, drawRing } from '../furniture/ironwork.ts';
import { drawFlowerPot } from '../plants/plants.ts';

const DRESS_FORM = table('0.32 -0.9, 0.21 -0.1, 0.115 0.16, 0.165 0.36, 0.17 0.47, 0.05 0.56');

interface Good {
  /** The room that one piece takes on a shelf. */
  width: number;
  /** Too tall for a shelf: it stands on the floor of the window. */
  standing?: boolean;
  draw(b: MeshBuilder): void;
}

const paintOneOf = (b: MeshBuilder, ...colors: ColorName[]): MeshBuilder =>
  b.paint('shown', b.random.pick(colors), b.random.range(0.8, 1.2));

const drawStand = (b: MeshBuilder, radius: number, height: number): void =>
  lathe(
    b.paint('gilding'),
    [
      [radius * 0.45, 0],
      [0.012, height * 0.4],
      [radius, height],
    ],
    5,
  );

/** What stands behind plate glass, each piece on the origin. */
const GOODS = {
  cakes: {
    width: 0.46,
    draw(b) {
      const [radius, height] = [b.random.range(0.12, 0.17), b.random.range(0.08, 0.2)];
      drawStand(b, radius + 0.03, 0.12);
      sleeve(paintOneOf(b, 'rose', 'hide', 'crust', 'cabbage'), [radius, 0.12], [radius, 0.12 + height], 7);
      lathe(
        paintOneOf(b, 'cream', 'white', 'apple'),
        [
          [radius + 0.01, 0.12 + height],
          [radius * 0.3, 0.15 + height],
          [0, 0.22 + height],
        ],
        7,
      );
    },
  },
  hats: {
    width: 0.62,
    draw(b) {
      const height = b.random.range(0.15, 0.36);
      drawStand(b, 0.07, height);
      b.at({ y: height, pitch: 0.4, roll: b.random.jitter(0.25) }, () => {
        lathe(
          paintOneOf(b, 'straw', 'plum', 'cream', 'rose', 'woad'),
          [
            [0.24, 0],
            [0.1, 0.04],
            [0.085, 0.13],
            [0, 0.14],
          ],
          8,
        );
        tube(
          paintOneOf(b, 'madder', 'white'),
          [
            [0.07, 0.05, 0.07],
            [0.12, 0.2, 0],
            [0.02, 0.25, -0.1],
          ],
          [0.01, 0.04, 0.005],
          3,
        );
      });
    },
  },
  gowns: {
    width: 0.95,
    standing: true,
    draw(b) {
      b.at({ y: 0.9 }, () => {
        const folds = { swell: (turn: number, y: number): number => 1 + Math.max(-y, 0) * 0.1 * Math.sin(turn * 7) };
        b.at({ scale: [1, 1, 0.78] }, () =>
          lathe(paintOneOf(b, 'rose', 'cream', 'blueWash', 'plum', 'weld'), DRESS_FORM, 14, folds),
        );
        lathe(
          b.paint('gilding'),
          [
            [0.05, 0.55],
            [0.04, 0.62],
            [0, 0.7],
          ],
          4,
        );
      });
    },
  },
  bottles: {
    width: 0.3,
    draw(b) {
      const [radius, height] = [b.random.range(0.05, 0.09), b.random.range(0.3, 0.44)];
      lathe(
        paintOneOf(b, 'forest', 'wine', 'weld', 'lapis', 'crust'),
        [
          [radius, 0],
          [radius, height * 0.6],
          [0.018, height * 0.75],
          [0.02, height],
        ],
        5,
      );
    },
  },
  tins: {
    width: 0.42,
    draw(b) {
      for (let y = 0; y < b.random.range(0.1, 0.5); y += 0.17)
        box(
          paintOneOf(b, 'vermilion', 'weld', 'lapis', 'forest', 'cream'),
          [0.3 - y * 0.3, 0.16, 0.16],
          [0, y + 0.08, 0],
          {
            omit: ['back', 'bottom'],
          },
        );
    },
  },
  books: {
    width: 0.4,
    draw(b) {
      b.at({ pitch: -0.3, yaw: b.random.jitter(0.3) }, () => {
        const height = b.random.range(0.3, 0.4);
        box(paintOneOf(b, 'blood', 'hide', 'forest', 'lapis'), [0.26, height, 0.05], [0, height / 2, 0], {
          omit: ['back', 'bottom'],
        });
        b.at({ y: height * 0.68 }, () => plate(b.paint('gilding'), rectangle(0.16, 0.06), 0.03));
      });
    },
  },
  clocks: { width: 0.45, draw: drawBracketClock },
  lutes: {
    width: 0.6,
    draw(b) {
      b.at({ y: 0.2, pitch: -0.3, roll: b.random.jitter(0.2) }, () => {
        lump(b.paint('lacquer', 'larch'), [0.15, 0.21, 0.06], [0, 0, 0], 8);
        beam(b.paint('lacquer', 'darkOak'), [0, 0.12, 0.04], [0, 0.56, 0.04], 0.05, 0.025);
        plate(b, circle(0.04, 6), 0.062);
      });
    },
  },
  globes: {
    width: 0.55,
    draw(b) {
      const y = b.random.range(0.25, 0.45);
      lathe(
        paintOneOf(b, 'white'),
        [
          [0.12, 0],
          [0.09, 0.06],
          [0, 0.06],
        ],
        6,
      );
      lump(b.paint('lamp', b.random.pick(['cyan', 'lantern', 'rose'])), [0.07, 0.07, 0.07], [0, y, 0]);
      b.at({ y, pitch: b.random.range(0.8, 2.2) }, () => drawRing(b.paint('gilding'), [0, 0, 0], 0.15, 0.012, 7));
    },
  },
  teapots: {
    width: 0.46,
    draw(b) {
      lathe(
        paintOneOf(b, 'white', 'turquoise', 'terracotta', 'weld'),
        [
          [0.07, 0],
          [0.12, 0.09],
          [0.06, 0.19],
          [0, 0.23],
        ],
        7,
      );
      rod(b, [0.1, 0.07, 0], [0.2, 0.19, 0], [0.028, 0.012], 3);
      drawRing(b, [-0.13, 0.11, 0], 0.055, 0.012, 4);
    },
  },
  plants: { width: 0.5, draw: (b) => drawFlowerPot(b, b.random.range(0.14, 0.22)) },
  machines: {
    width: 1.05,
    standing: true,
    draw(b) {
      const radius = b.random.range(0.2, 0.34);
      box(b.paint('enamel', 'engineGreen', 1.5), [0.8, 0.3, 0.3], [0, 0.15, 0], {
        ...STANDING,
        bevelled: 'top',
        bevel: 0.05,
      });
      box(b, [0.16, 0.5, 0.2], [-0.2, 0.55, -0.05], STANDING);
      rod(b.paint('polished'), [-0.2, 0.5, 0], [0.4, 0.5, 0], 0.04);
      b.at({ x: -0.2, y: 0.75, z: 0.12, pitch: QUARTER_TURN }, () =>
        drawIronWheel(b.paint('enamel', 'redLead', 1.6), radius, 5, 9),
      );
      // The belt that drives it.
      for (const side of SIDES)
        beam(
          b.paint('leather'),
          [side * radius - 0.2, 0.75, 0.12],
          [side * 0.1 + 0.1, 2.2, 0.12],
          0.015,
          0.09,
          OPEN_ENDED,
        );
    },
  },
} satisfies Record<string, Good>;

export type GoodName = keyof typeof GOODS;

/** A row along x, on a board at y = 0. */
export function drawGoods(b: MeshBuilder, name: GoodName, width: number): void {
  const { width: room, draw }: Good = GOODS[name];
  for (const x of spread(Math.floor(width / room), -width / 2, width / 2)) b.at({ x }, () => draw(b));
}

/** Dresses a window `depth` deep, whose glass is the plane z = 0: a row on its floor, and one on a step behind. */
export function dressWindow(b: MeshBuilder, name: GoodName, width: number, depth: number): void {
  const STEP = 0.5;
  const { width: room, standing }: Good = GOODS[name];
  b.at({ z: -depth * (standing ? 0.5 : 0.3) }, () => drawGoods(b, name, width - 0.1));
  if (standing) return;
  box(b.paint('shown', 'wine', 0.5), [width, STEP, depth * 0.45], [0, STEP / 2, -depth * 0.775], {
    omit: ['back', 'bottom', 'left', 'right'],
    upright: true,
  });
  b.at({ y: STEP, z: -depth * 0.75 }, () => drawGoods(b, name, width - 0.1 - room));
}
