import { fract } from '../../../../core/math.ts';
import { fade } from '../../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../../drawing/brush.ts';
import { oval, panel, repeat, ring } from '../../../drawing/paths.ts';
import { arch, drift, glow, mirrored, wash } from '../paint.ts';
import { clouds, type Scene, skyline, vanishing } from './scene.ts';

const TOWER =
  'M-1 -270h2l3 34h4v8h-4Q8 -150 21 -108h6v8h-4Q30 -76 38 -58h7v9h-3L66 0H42Q0 -70 -42 0H-66L-42 -49h-3v-9h7Q-30 -76 -23 -100h-4v-8h6Q-8 -150 -4 -228h-4v-8h4ZM-11 -100L-20 -58H20L11 -100Z';
const mansard = (width: number): string => `l6 -13h5v-9h5v9h${width - 22}l6 13`;

function paintChimneys(brush: Brush): void {
  fill(
    brush,
    '#a8543c',
    repeat(4, (i) => `M${12 + i * 21} 332l2 ${-24 - (i % 2) * 12}h10l2 ${24 + (i % 2) * 12}Z`),
  );
  fill(brush, '#54344c', panel(0, 338, 96, 126));
  stroke(
    brush,
    '#30203860',
    1.2,
    repeat(10, (i) => `M0 ${350 + i * 12}H96M${20 + (i % 2) * 18} ${350 + i * 12}v12m36 0v-12`),
  );
  fill(brush, '#7c5060', panel(0, 330, 102, 10));
  fill(brush, '#f0a06c90', panel(93, 340, 3, 124));
}

/** A whiplash stem that frames the upper corner. */
function paintVine(brush: Brush): void {
  const stem =
    'M8 300C30 230 -8 170 14 116C30 78 84 68 110 84C126 98 104 112 94 100M14 116C20 150 52 140 44 122C40 114 30 118 33 125M60 78C120 60 190 84 250 70';
  stroke(brush, '#251a2e', 7, stem);
  stroke(brush, '#c89c58', 3, stem);
  for (const [x, y, turn] of [
    [14, 236, -0.9],
    [10, 186, -0.6],
    [150, 72, 0.6],
    [196, 75, 0.4],
  ])
    at(brush, { x, y, turn }, () => fill(brush, '#c89c58', 'M0 0Q14 -10 30 0Q14 8 0 0Z'));
}

/** A zinc roof above the city, at sunset. */
export const rooftops: Scene = {
  paint(brush, random) {
    wash(brush, 0, 430, '#2c2050', '#6c3c78', '#d8687c', '#ffb870', '#ffd890');
    glow(brush, 330, 350, 280, '#ffe8a8b0');
    fill(brush, '#fff0c0', ring(318, 350, 40));
    fill(brush, '#ffb09058', clouds(random, 10, 150, 330));
    at(brush, { x: 452, y: 396 }, () =>
      within(brush, TOWER, () => {
        fill(brush, fade(brush, -270, 0, '#54305c', '#a05870'), panel(-70, -270, 140, 270));
        stroke(
          brush,
          '#f0987c70',
          1,
          repeat(34, (i) => `M-70 ${-i * 10}l140 -90M70 ${-i * 10}l-140 -90`),
        );
      }),
    );
    fill(
      brush,
      '#b86c78',
      `${skyline(random, 420, 46, mansard)}${arch(130, 390, 26, 84)}${arch(130, 310, 4, 20)}${arch(92, 390, 12, 52)}${arch(168, 390, 12, 52)}`,
    );
    fill(brush, '#784868', skyline(random, 450, 56, mansard));
    fill(
      brush,
      '#ffd888',
      repeat(46, () => panel(random.range(0, 800), random.pick([428, 438]), 3, 6)),
    );
    stroke(
      brush,
      '#2c1c34',
      2,
      `M0 416H800M0 446H800${repeat(27, (i) => `M${i * 30} 450V408m0 32c18 0 20 -20 10 -19c-7 1 -4 9 0 7`)}`,
    );
    wash(brush, 450, 600, '#98748c', '#504868', '#2c2844');
    glow(brush, 340, 470, 300, '#ffc08870', 0.22);
    stroke(brush, '#281c3880', 3, vanishing(300, 452, 74));
    at(brush, { x: 2 }, () => stroke(brush, '#ffd0a850', 1, vanishing(300, 452, 74)));
    mirrored(brush, () => {
      paintChimneys(brush);
      paintVine(brush);
    });
  },
  animate(brush, time) {
    at(brush, { x: fract(0.72 + time * 0.004) * 900 - 50, y: 284 + 3 * Math.sin(time * 0.5), alpha: 0.7 }, () => {
      fill(brush, '#70406c', `${oval(0, 0, 32, 10)}M-26 0l-14 -9v18Z${panel(-10, 16, 20, 4)}`);
      stroke(brush, '#70406c', 0.8, 'M-18 6l9 11M18 6l-9 11');
    });
    for (let i = 0; i < 6; i++) {
      const age = fract(time * 0.12 + i / 6);
      at(brush, { alpha: 1 - age }, () => glow(brush, 40 + 50 * age ** 2, 292 - 90 * age, 8 + 26 * age, '#f0d0d870'));
    }
    drift(brush, time, '#e89040d0', 9, 4, [34, 14]);
  },
};
