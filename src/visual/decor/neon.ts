import * as v from 'valibot';
import {
  add,
  divide,
  magnitude,
  mix,
  QUARTER_TURN,
  scale,
  spread,
  subtract,
  TURN,
  type Vec2,
  type Vec3,
} from '../../core/math.ts';
import { keyOf, text } from '../../core/options.ts';
import { box } from '../geometry/boxes.ts';
import { rod } from '../geometry/curved.ts';
import { emit, solidBox } from '../geometry/declare.ts';
import { prism, showPicture } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { arc, circle, rectangle } from '../geometry/outlines.ts';
import { linearOf, type Tint, tint } from '../palette.ts';
import { lightbox } from '../signs/lettered.ts';
import { setStrokes } from '../signs/stroke-font.ts';
import { defineProp, length } from './define-prop.ts';

/** What a metre of tube gives at one metre. */
const TUBE_RADIANCE = 1.25;
const LAMP_SPACING = 1.2;

/** Glass tubes bent along paths in the plane z = 0. Their light goes to the bake, a lamp to each metre or so. */
export function drawTubes(b: MeshBuilder, paths: readonly (readonly Vec2[])[], color: Tint, radius = 0.022): void {
  const lamps = new Map<string, { sum: Vec3; metres: number }>();
  b.paint('neon', color);
  for (const path of paths) {
    for (let i = 1; i < path.length; i++) {
      const [from, to]: Vec3[] = [
        [...path[i - 1], 0],
        [...path[i], 0],
      ];
      const metres = magnitude(subtract(to, from));
      // A little long at both ends, which closes the bends.
      const over = radius / 2 / metres;
      rod(b, mix(from, to, -over), mix(from, to, 1 + over), radius, 3);
      const pieces = Math.ceil(metres / LAMP_SPACING);
      for (const point of spread(pieces, 0, 1).map((share) => mix(from, to, share))) {
        const key = point.map((value) => Math.round(value / LAMP_SPACING)).join();
        const lamp = lamps.get(key) ?? { sum: [0, 0, 0], metres: 0 };
        lamps.set(key, { sum: add(lamp.sum, scale(point, metres / pieces)), metres: lamp.metres + metres / pieces });
      }
    }
  }
  for (const { sum, metres } of lamps.values())
    b.declare({
      lamps: [
        {
          position: add(scale(sum, 1 / metres), [0, 0, 0.35]),
          color: linearOf(color, metres * TUBE_RADIANCE),
          radius: 0.4,
        },
      ],
    });
}

interface Words {
  words: string;
  color: Tint;
  /** The letters shrink until they fit this. */
  size: Vec2;
  upright?: boolean;
  /** How far the letters lean, for each unit of their height. */
  slant?: number;
}

/** Words in neon about the origin. Those that no tube can spell go on a lit panel. */
export function drawNeonWords(
  b: MeshBuilder,
  { words, color, size: [width, height], upright = false, slant = 0 }: Words,
): void {
  const lettering = setStrokes(words, upright);
  if (!lettering) {
    b.at({ roll: upright ? -QUARTER_TURN : 0 }, () => {
      const long = upright ? Math.min(height, width * 4.5) : Math.min(width, height * 4.5);
      showPicture(b.paint('screen'), lightbox(words, 'night', color), long, long / 4.5);
    });
    return;
  }
  const tall = upright ? Math.min(width, height / lettering.extent) : Math.min(height, width / lettering.extent);
  drawTubes(
    b,
    lettering.strokes.map((stroke) => stroke.map(([x, y]): Vec2 => [(x + y * slant) * tall, y * tall])),
    color,
    0.012 + tall * 0.028,
  );
}

const star = divide(10, 0, TURN).map(
  (turn, i): Vec2 => [Math.sin(turn) * (i % 2 ? 0.2 : 0.5), Math.cos(turn) * (i % 2 ? 0.2 : 0.5)],
);

/** Figures a metre across, as paths. */
const FIGURES = {
  star: [star],
  cocktail: [
    [
      [0, -0.05],
      [-0.38, 0.38],
      [0.38, 0.38],
      [0, -0.05],
      [0, -0.48],
    ],
    [
      [-0.22, -0.48],
      [0.22, -0.48],
    ],
    [
      [0, 0.15],
      [0.28, 0.56],
    ],
  ],
  arrow: [
    [
      [0.14, 0.5],
      [0.14, -0.05],
      [0.36, -0.05],
      [0, -0.5],
      [-0.36, -0.05],
      [-0.14, -0.05],
      [-0.14, 0.5],
      [0.14, 0.5],
    ],
  ],
  cross: [
    divide(4, 0, TURN)
      .flatMap((turn) =>
        [
          [0.15, 0.15],
          [0.15, 0.45],
          [-0.15, 0.45],
        ].map(([x, y]): Vec2 => [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)]),
      )
      .slice(0, 13),
  ],
  record: [arc(0.46, 0, TURN, 14), arc(0.12, 0, TURN, 6), arc(0.3, 0.3, 1.5, 3)],
} satisfies Record<string, Vec2[][]>;

/** A sign that stands out from a wall behind the origin, which is its foot: a word downward, under a figure. */
export const makeBladeSign = defineProp(
  'makeBladeSign',
  {
    words: v.optional(text, 'BAR'),
    color: v.optional(tint, 'neonPink'),
    border: v.optional(tint, 'neonBlue'),
    figure: v.optional(keyOf(FIGURES)),
    width: length(0.9, 0.4, 3),
  },
  (b, { words, color, border, figure, width }) => {
    const STANDOFF = 0.55;
    const height = [...words].length * width * 0.82 + (words ? 0.3 : 0);
    const top = height + (figure ? width * 1.3 : 0);
    b.paint('iron', 'soot');
    for (const y of [0.15, top - 0.3]) rod(b, [0, y, -0.05], [0, y, STANDOFF + width / 2], 0.03);
    b.at({ z: STANDOFF + width / 2, yaw: QUARTER_TURN }, () => {
      if (figure)
        b.at({ y: height + width * 0.68, scale: width * 1.15 }, () => {
          prism(b.paint('enamel', 'night'), circle(0.58, 12), -0.03, 0.03);
          for (const yaw of [0, Math.PI])
            b.at({ yaw }, () => b.at({ z: 0.07 }, () => drawTubes(b, FIGURES[figure], border)));
        });
      if (!words) return;
      box(b.paint('enamel', 'night'), [width, height, 0.18], [0, height / 2, 0]);
      const frame = rectangle(width - 0.06, height - 0.06);
      for (const yaw of [0, Math.PI]) {
        b.at({ y: height / 2, yaw }, () =>
          b.at({ z: 0.13 }, () => {
            drawNeonWords(b, { words, color, size: [width * 0.6, height - 0.36], upright: true });
            drawTubes(b, [[...frame, frame[0]]], border, 0.014);
          }),
        );
      }
    });
    emit(b, 'halo', [0, top / 2, STANDOFF + width / 2], top * 0.6, words ? color : border, 0.35);
    emit(b, 'drips', [0, 0, STANDOFF + width / 2], 1, 'white');
    solidBox(b, [0.3, top, STANDOFF + width], [0, top / 2, (STANDOFF + width) / 2]);
  },
);
