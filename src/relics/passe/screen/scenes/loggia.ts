import { fract } from '../../../../core/math.ts';
import { fade } from '../../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../../drawing/brush.ts';
import { oval, panel, rays, repeat, ring } from '../../../drawing/paths.ts';
import { arch, glow, wash } from '../paint.ts';
import { clouds, type Scene, skyline } from './scene.ts';

const BAYS = [134, 400, 666];
const OPENINGS = BAYS.map((x) => arch(x, 446, 114, 350)).join('');

function paintDome(brush: Brush): void {
  fill(
    brush,
    '#c89484',
    `${panel(346, 312, 108, 90)}${panel(393, 214, 14, 26)}M390 215l10 -20l10 20Z${panel(476, 258, 24, 140)}${panel(473, 254, 30, 7)}`,
  );
  fill(brush, '#b4644c', 'M346 313Q348 254 394 238H406Q452 254 454 313Z');
  stroke(brush, '#f0d0b4', 2.2, 'M378 312Q380 262 397 239M422 312Q420 262 403 239M345 313H455');
  fill(
    brush,
    '#8c5c5c',
    repeat(3, (i) => ring(362 + i * 38, 329, 5) + arch(488, 286 + i * 30, 4, 18)),
  );
}

function paintArcade(brush: Brush): void {
  within(brush, panel(0, 0, 800, 446) + OPENINGS, () => {
    wash(brush, 0, 446, '#4c2c28', '#8c5840', '#a87454');
    stroke(
      brush,
      '#30181428',
      1,
      repeat(14, (i) => `M0 ${i * 16}H800`),
    );
    for (const x of BAYS) {
      stroke(brush, '#c89c74', 30, `M${x - 114} 210a114 114 0 0 1 228 0`);
      within(brush, panel(0, 0, 800, 210), () => stroke(brush, '#6c443080', 1.5, rays(x, 210, 114, 129, 36)));
    }
  });
  for (const x of [1, 267, 533, 799]) {
    fill(brush, '#c49870', panel(x - 14, 224, 28, 204));
    stroke(
      brush,
      '#6c443070',
      2,
      repeat(4, (i) => `M${x - 9 + i * 6} 234V420`),
    );
    fill(
      brush,
      '#dcb488',
      panel(x - 24, 206, 48, 8) + panel(x - 18, 214, 36, 12) + ring(x - 19, 220, 6) + ring(x + 19, 220, 6),
    );
    fill(brush, '#b88c64', panel(x - 19, 426, 38, 8) + panel(x - 24, 434, 48, 14));
    fill(brush, '#c89c74', ring(x, 104, 21));
    fill(brush, '#34507c', ring(x, 104, 16));
    stroke(brush, '#e8dcc0', 2, rays(x, 104, 3, 11, 8));
  }
}

function paintPaving(brush: Brush): void {
  wash(brush, 446, 600, '#d0a884', '#b88868');
  const corner = (column: number, row: number): string =>
    `${400 + column * 52 * 1.17 ** row} ${336 + 110 * 1.17 ** row}`;
  const tile = (i: number): string => {
    const [column, row] = [(i % 17) - 8, Math.floor(i / 17)];
    if ((column + row) % 2) return '';
    return `M${corner(column, row)}L${corner(column + 1, row)}L${corner(column + 1, row + 1)}L${corner(column, row + 1)}Z`;
  };
  fill(brush, '#84483c', repeat(85, tile));
  fill(brush, '#30142050', 'M243 446h48L200 560H90ZM509 446h48L710 560H600Z');
  wash(brush, 446, 540, '#ffd8a030', '#30142050');
}

/** Three arches that open on a city at dawn. */
export const loggia: Scene = {
  paint(brush, random) {
    wash(brush, 90, 446, '#4c6490', '#b890a4', '#ffc894', '#ffe0a8');
    glow(brush, 330, 340, 260, '#fff4c8c0');
    fill(brush, '#ffd8c060', clouds(random, 9, 150, 290));
    fill(brush, '#c8a0a4', 'M0 340Q90 296 200 334T420 340T640 320T800 330V446H0Z');
    paintDome(brush);
    fill(
      brush,
      '#b87c6c',
      skyline(random, 410, 62, (width) => `h-3l${width / 2 + 3} -9l${width / 2 + 3} 9`),
    );
    fill(
      brush,
      '#985c50',
      skyline(random, 446, 66, (width) => `h-3l${width / 2 + 3} -10l${width / 2 + 3} 10`),
    );
    for (const [x, size] of [
      [48, 1.1],
      [78, 0.8],
      [726, 0.85],
      [754, 1.15],
    ])
      at(brush, { x, y: 440, scale: size }, () =>
        fill(brush, fade(brush, -150, 0, '#5c6440', '#2c3830'), 'M0 -150Q22 -70 13 0H-13Q-22 -70 0 -150Z'),
      );
    fill(
      brush,
      '#dcb490',
      repeat(50, (i) => oval(i * 16 + 8, 428, 5, 10) + panel(i * 16 + 6, 404, 4, 38)),
    );
    fill(brush, '#ecc8a0', panel(0, 398, 800, 8) + panel(0, 439, 800, 8));
    paintPaving(brush);
    paintArcade(brush);
  },
  animate(brush, time) {
    const swift = (i: number): string => {
      const flap = 4 * Math.sin(time * 6 + i * 2);
      return `M${fract(time * 0.02 + i * 0.037 + 0.4) * 900 - 50} ${270 + 18 * Math.sin(i * 5 + time * 0.4)}q4 ${-3 - flap} 7 ${flap / 2}q3 ${-3 - flap * 1.5} 7 ${-flap / 2}`;
    };
    within(brush, OPENINGS, () => stroke(brush, '#5c3844', 1.5, repeat(7, swift)));
  },
};
