import { fract } from '../../../../core/math.ts';
import type { Random } from '../../../../core/random.ts';
import { fade } from '../../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../../drawing/brush.ts';
import { oval, repeat, ring } from '../../../drawing/paths.ts';
import { drift, glow, mirrored, wash } from '../paint.ts';
import { clouds, paintStars, type Scene } from './scene.ts';

const EARTH = ring(400, 1100, 790);

function paintEarth(brush: Brush, random: Random): void {
  for (let i = 1; i < 9; i++) stroke(brush, '#70d8ff12', i * i, EARTH);
  within(brush, EARTH, () => {
    wash(brush, 310, 460, '#a8e4f8', '#2878b8', '#103c70');
    fill(brush, '#3c8c7890', clouds(random, 9, 350, 440));
    fill(brush, '#ffffff70', clouds(random, 16, 320, 440));
  });
  glow(brush, 520, 318, 170, '#fff0d0c0', 0.5);
  glow(brush, 520, 318, 320, '#ffffffe0', 0.02);
  glow(brush, 520, 316, 26, '#ffffffff');
}

function paintBirch(brush: Brush, random: Random): void {
  const leaf = (): string =>
    oval(62 + random.jitter(34) + random.jitter(30), 322 + random.jitter(30) + random.jitter(36), 5, 3);
  fill(brush, '#28786c', repeat(170, leaf));
  stroke(brush, '#e4f0ec', 5, 'M54 448Q62 380 56 310');
  stroke(brush, '#e4f0ec', 2, 'M58 384Q80 360 88 326M58 364Q38 344 32 318');
  stroke(brush, '#284048', 1.5, 'M54 428h3M58 410h3M56 394h3');
  fill(brush, '#78dcb0', repeat(110, leaf));
  fill(brush, fade(brush, 440, 468, '#dcecec', '#6c8c9c'), 'M12 442H98Q92 468 55 468T12 442Z');
}

/** A garden under glass, above the Earth at first light. */
export const orbit: Scene = {
  paint(brush, random) {
    wash(brush, 0, 446, '#030814', '#0a2038', '#144460');
    glow(brush, 190, 170, 260, '#38c0a838', 0.5);
    glow(brush, 650, 130, 240, '#8060e038', 0.5);
    paintStars(brush, random, 380);
    paintEarth(brush, random);
    wash(brush, 446, 600, '#2c5468', '#102838', '#081820');
    glow(brush, 480, 470, 300, '#c8f0ff48', 0.2);
    stroke(brush, '#d8ecec', 4, 'M0 446H800');
    stroke(brush, '#c8f0f070', 2, `M0 412H800${repeat(11, (i) => `M${i * 80} 412v34`)}`);
    mirrored(brush, () => {
      const ribs = 'M124 446C100 260 170 90 330 -10M-10 300C10 180 60 70 150 -10';
      stroke(brush, '#7c6c58', 10, ribs);
      stroke(brush, '#c8b490', 3, ribs);
      stroke(brush, '#a8e0e830', 1.2, 'M0 260L122 330M16 190L134 250L44 122L170 156L90 56L232 76');
      paintBirch(brush, random);
    });
    stroke(brush, '#7ce8cc30', 7, oval(400, 498, 340, 34));
    stroke(brush, '#7ce8cc', 1.5, oval(400, 498, 340, 34) + oval(400, 496, 110, 11));
  },
  animate(brush, time) {
    for (const i of [0, 1]) {
      const flight = fract(time * 0.03 + 0.35 + i * 0.45);
      at(brush, { x: 900 - 1000 * flight, y: 40 + i * 70 + 150 * flight, turn: -0.15 }, () => {
        glow(brush, 54, 0, 70, '#98f0e080', 0.07);
        glow(brush, 0, 0, 9, '#ffffffff');
      });
    }
    drift(brush, time, '#b8ffe890', 22, 1.8, [5, -9]);
  },
};
