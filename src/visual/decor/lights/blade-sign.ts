import * as v from 'valibot';
import { divide, QUARTER_TURN, TURN, type Vec2 } from '../../../core/math.ts';
import { keyOf, text } from '../../../core/options.ts';
import { box } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { emit, solidBox } from '../../geometry/declare.ts';
import { prism } from '../../geometry/faces.ts';
import { arc, circle, rectangle } from '../../geometry/outlines.ts';
import { tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawNeonWords, drawTubes } from './neon.ts';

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
