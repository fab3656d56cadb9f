import type { Random } from '../../../../core/random.ts';
import { fade } from '../../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../../drawing/brush.ts';
import { oval, panel, repeat, ring } from '../../../drawing/paths.ts';
import { arch, drift, glow, mirrored, wash } from '../paint.ts';
import { clouds, grit, paintStars, type Scene, skyline } from './scene.ts';

const merlons = (x: number, y: number, count: number): string => repeat(count, (i) => panel(x + i * 12, y - 7, 7, 8));
const turret = (x: number, top: number, half: number): string =>
  `${panel(x - half, top, 2 * half, 400 - top)}M${x - half - 5} ${top + 1}L${x} ${top - half * 3.2}L${x + half + 5} ${top + 1}Z`;

function paintCastle(brush: Brush): void {
  const walls = `${panel(190, 330, 420, 80)}${merlons(190, 330, 35)}${panel(352, 232, 91, 120)}${merlons(352, 232, 8)}`;
  const turrets =
    turret(196, 306, 17) +
    turret(300, 284, 19) +
    turret(346, 240, 11) +
    turret(452, 214, 13) +
    turret(512, 290, 20) +
    turret(606, 312, 16);
  fill(brush, fade(brush, 170, 400, '#1a2146', '#303c6c'), walls + turrets);
  const windows = [
    [300, 316],
    [346, 268],
    [452, 246],
    [452, 290],
    [384, 262],
    [412, 262],
    [512, 322],
    [196, 336],
  ];
  for (const [x, y] of windows) {
    glow(brush, x, y - 5, 13, '#ffb04860');
    fill(brush, '#ffcf78', arch(x, y, 2.6, 11));
  }
}

function paintPavilion(brush: Brush, color: string): void {
  const tent = 'M0 -150Q18 -104 66 -84L74 0H-74L-66 -84Q-18 -104 0 -150Z';
  fill(brush, '#b8b0a8', tent);
  within(brush, tent, () => {
    fill(
      brush,
      color,
      repeat(4, (i) => `M0 -150L${i * 36 - 68} -84l${i * 2 - 6} 84h19L${i * 36 - 50} -84Z`),
    );
    fill(brush, fade(brush, -150, 0, '#141a4060', '#141a40a0'), tent);
  });
  fill(brush, '#a8843c', `M-68 -87H68v8${'q-8.5 14 -17 0'.repeat(8)}Z`);
  fill(brush, '#f0a850', 'M0 -64Q-4 -24 -20 0H20Q4 -24 0 -64Z');
}

function paintBarrier(brush: Brush, random: Random): void {
  const onlooker = (i: number): string => {
    const [x, y] = [130 + i * 14 + random.jitter(4), 384 + random.jitter(6)];
    return ring(x, y, 6) + oval(x, y + 22, 11, 17) + (i % 5 === 1 ? panel(x + 8, y - 34, 1.4, 50) : '');
  };
  fill(brush, '#151732', repeat(40, onlooker));
  fill(brush, '#2c2028', panel(0, 404, 800, 42));
  for (let i = 0; i < 16; i++) {
    fill(brush, ['#7c2c34', '#2c4078', '#8c7038'][i % 3], `M${i * 50 + 4} 404h42v26q-21 20 -42 0Z`);
    stroke(brush, '#e8d8b060', 3, i % 2 ? `M${i * 50 + 14} 426l11 -12l11 12` : `M${i * 50 + 25} 411v22m-9 -14h18`);
  }
  stroke(brush, '#6c4c34', 5, `M0 403H800${repeat(17, (i) => `M${i * 50} 398v48`)}`);
}

/** A tilting ground under the walls, by moon and torch. */
export const lists: Scene = {
  paint(brush, random) {
    wash(brush, 0, 445, '#090d26', '#1c2858', '#4c5c94');
    paintStars(brush, random, 280);
    glow(brush, 400, 190, 240, '#a8c0ff58');
    fill(brush, '#e4e8f0', ring(400, 196, 66));
    fill(brush, '#b8c4dc80', ring(376, 172, 14) + ring(422, 190, 18) + ring(408, 152, 7) + ring(366, 208, 9));
    fill(brush, '#6878b038', clouds(random, 8, 130, 290));
    fill(
      brush,
      '#344074',
      skyline(random, 410, 76, (width) => `l${width / 2} -22l${width / 2} 22`),
    );
    paintCastle(brush);
    at(brush, { x: 56, y: 420 }, () => paintPavilion(brush, '#2f5fb0'));
    at(brush, { x: 744, y: 420 }, () => paintPavilion(brush, '#b5322e'));
    paintBarrier(brush, random);
    wash(brush, 445, 600, '#483c48', '#6c5448', '#302430');
    glow(brush, 400, 500, 400, '#ffb86860', 0.2);
    fill(brush, '#20142040', grit(random, 160, 448));
    mirrored(brush, () => {
      stroke(brush, '#1c1418', 5, 'M30 470V372M18 356l5 16h14l5 -16');
      glow(brush, 30, 350, 150, '#ff903850');
    });
  },
  animate(brush, time) {
    mirrored(brush, () => {
      const lick = 5 * Math.sin(time * 7);
      fill(brush, '#f07828', `M19 362Q12 344 ${30 + lick} 318Q48 346 41 362Z`);
      fill(brush, '#ffe088', `M24 362Q21 350 ${30 - lick / 2} 338Q39 352 36 362Z`);
      fill(brush, '#c8a048', `M56 272v-22q16 ${4 * Math.sin(time * 3)} 36 8q-20 ${4 * Math.cos(time * 3)} -34 5v9Z`);
    });
    drift(brush, time, '#ffb060a0', 14, 1.5, [6, -16]);
  },
};
