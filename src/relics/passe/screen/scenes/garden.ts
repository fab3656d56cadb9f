import { fract } from '../../../../core/math.ts';
import type { Random } from '../../../../core/random.ts';
import { fade } from '../../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke } from '../../../drawing/brush.ts';
import { oval, panel, rays, repeat, ring } from '../../../drawing/paths.ts';
import { arch, drift, glow, mirrored, wash } from '../paint.ts';
import { clouds, grit, type Scene } from './scene.ts';

/** The left half of the palace. */
function paintWing(brush: Brush): void {
  fill(brush, '#647c9c', 'M168 310l8 -20H340v20ZM150 302l10 -30h46l10 30ZM334 296l14 -42H401v42Z');
  fill(brush, '#ecdcbc', panel(160, 308, 241, 70));
  fill(brush, '#f8ecd0', `${panel(152, 300, 62, 78)}${panel(336, 294, 65, 84)}M352 295L401 272v23Z`);
  fill(
    brush,
    '#7c90ac',
    repeat(14, (i) => arch(165 + i * 17.4, 334, 4, 19) + arch(165 + i * 17.4, 370, 4, 23)),
  );
  stroke(brush, '#c8b48c', 1.5, 'M152 341H400M214 309H336');
  stroke(brush, '#e0b84c', 2, `M348 254H400M160 272h46${repeat(6, (i) => ring(230 + i * 18, 300, 2))}`);
}

function paintGrove(brush: Brush, random: Random): void {
  for (const [color, reach, size] of [
    ['#6c9884', 150, 30],
    ['#3c6c58', 104, 26],
    ['#588858', 84, 13],
    ['#84ac68', 76, 5],
  ] as const) {
    const tuft = (): string => {
      const y = random.range(110, 390);
      return ring(random.range(-10, reach) * Math.min(1, (y - 60) / 240), y, random.range(0.5, 1) * size);
    };
    fill(brush, color, repeat(110, tuft));
  }
}

function paintTopiary(brush: Brush): void {
  glow(brush, 0, 0, 34, '#20302060', 0.2);
  fill(brush, '#2c5840', 'M0 -104Q14 -60 24 -24Q0 -16 -24 -24Q-14 -60 0 -104Z');
  fill(brush, '#5c8c54', 'M0 -104Q14 -60 24 -24Q14 -20 6 -20Q8 -60 0 -104Z');
  fill(brush, '#e8e4d0', panel(-15, -20, 30, 20) + ring(-14, -22, 3) + ring(14, -22, 3));
  stroke(brush, '#98a090', 1.2, panel(-10, -15, 20, 11));
}

/** A gravel walk before a palace, on a clear morning. */
export const garden: Scene = {
  paint(brush, random) {
    wash(brush, 0, 380, '#1c3c80', '#6498d0', '#e4ecec');
    fill(
      brush,
      '#ffffff14',
      repeat(9, (i) => `M400 290L${i * 200 - 450} 0h100Z`),
    );
    fill(brush, '#ffffff70', clouds(random, 10, 120, 290));
    glow(brush, 400, 280, 220, '#fff8d8a0');
    mirrored(brush, () => paintWing(brush));
    stroke(brush, '#d8a838', 1.6, rays(400, 286, 0, 7, 12));
    wash(brush, 378, 600, '#ecdcb4', '#d0b484', '#94784c');
    mirrored(brush, () => {
      paintGrove(brush, random);
      fill(brush, fade(brush, 380, 450, '#88b068', '#4c8448'), 'M0 382H366L270 448H0Z');
      stroke(brush, '#2c5840', 5, 'M0 448H270L366 383');
      stroke(
        brush,
        '#ecdcb4',
        2.4,
        'M40 432C130 446 270 436 270 412C260 398 200 404 214 416C224 422 244 416 240 411M290 396C230 384 120 392 110 412C116 428 180 424 170 411',
      );
      for (const [x, y, size] of [
        [332, 400, 0.4],
        [290, 428, 0.62],
        [42, 474, 1.25],
      ])
        at(brush, { x, y, scale: size }, () => paintTopiary(brush));
    });
    fill(brush, '#f8f0dc', oval(400, 428, 74, 14));
    fill(brush, '#78b0cc', oval(400, 426, 66, 9));
    fill(brush, '#dcb04c', 'M390 427l6 -16l-16 -7h40l-16 7l6 16Z');
    fill(brush, '#6c543030', grit(random, 260, 452));
  },
  animate(brush, time) {
    const drop = (i: number): string => {
      const [flight, fan] = [fract(time * 0.6 + i * 0.618), (i % 7) - 3];
      return ring(
        400 + fan * 17 * flight,
        404 - (170 - Math.abs(fan) * 24) * flight * (1 - flight) + 22 * flight ** 2,
        1.4,
      );
    };
    fill(brush, '#ffffffd0', repeat(120, drop));
    drift(brush, time, '#ffe0e8d0', 14, 3, [26, 16]);
  },
};
