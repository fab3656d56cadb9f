import { fract } from '../../../../core/math.ts';
import { fade } from '../../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../../drawing/brush.ts';
import { panel, repeat, ring } from '../../../drawing/paths.ts';
import { glow, mirrored, wash } from '../paint.ts';
import { paintStars, type Scene, skyline, vanishing } from './scene.ts';

const HORIZON = 420;
const PEAKS = 'M0 420V330L50 290L96 340L150 300L214 372L250 356L310 420Z';

function paintPalm(brush: Brush): void {
  fill(brush, '#0c041c', 'M22 420Q26 360 52 306h6Q38 364 36 420Z');
  for (const turn of [-2.9, -2.3, -1.6, -0.9, -0.3, 0.4, 2.6])
    at(brush, { x: 55, y: 306, turn }, () =>
      fill(brush, '#0c041c', 'M0 0Q34 -22 70 10l-14 -7l-2 7l-9 -10l-4 8l-7 -10l-5 8l-6 -8Z'),
    );
}

/** A striped sun over a grid that rolls for ever. */
export const arcade: Scene = {
  paint(brush, random) {
    wash(brush, 0, HORIZON, '#08021c', '#240850', '#701880', '#f0408c');
    paintStars(brush, random, 260);
    glow(brush, 400, 320, 280, '#ff489070');
    const slits = repeat(7, (i) => panel(0, 296 + i * 18, 800, 2 + i * 1.5));
    within(brush, panel(0, 0, 800, HORIZON) + slits, () =>
      fill(brush, fade(brush, 190, 420, '#ffe860', '#ff8850', '#ff2c98'), ring(400, 312, 122)),
    );
    mirrored(brush, () => {
      fill(brush, fade(brush, 290, HORIZON, '#1c0848', '#481070'), PEAKS);
      stroke(brush, '#40d8ffa0', 1.4, `${PEAKS}M50 290L40 420L96 340L130 420L150 300L186 420L214 372L244 420L250 356`);
    });
    const city = skyline(random, HORIZON, 44, () => 'm8 0v-10h1v10');
    fill(brush, '#180838', city);
    within(brush, city, () => {
      for (const color of ['#58e8ff', '#ffd868'])
        fill(
          brush,
          color,
          repeat(150, () => panel(random.integer(0, 133) * 6, random.integer(0, 7) * 6 + 374, 2, 2)),
        );
    });
    wash(brush, HORIZON, 600, '#400c64', '#10042c', '#08021c');
    glow(brush, 400, HORIZON + 20, 260, '#ff48a070', 0.3);
    stroke(brush, '#ff48d040', 5, vanishing(396, HORIZON, 96));
    stroke(brush, '#ff70e0', 1.3, vanishing(396, HORIZON, 96));
    stroke(brush, '#a0f4ff', 2, `M0 ${HORIZON}H800`);
    mirrored(brush, () => paintPalm(brush));
  },
  animate(brush, time) {
    const rungs = repeat(7, (i) => `M0 ${396 + 24 * 1.32 ** (i + fract(time * 0.5))}H800`);
    stroke(brush, '#ff48d040', 5, rungs);
    stroke(brush, '#ff70e0', 1.3, rungs);
  },
};
