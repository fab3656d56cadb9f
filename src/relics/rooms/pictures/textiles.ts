import { divide, spread, TURN } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { cssOf, type Tint } from '../../../visual/palette.ts';
import { EMBLEMS, type EmblemName } from '../../../visual/signs/emblems.ts';
import { drawFigure, fillPath, panel, ring, strokePath } from '../../../visual/signs/pen.ts';
import { wornBy } from '../../../visual/signs/pictures.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';
import type { Household } from '../plan.ts';

/** A picture with the knots and the wear of wool. */
const woven = wornBy((brush, width, height, random) => {
  for (const color of ['rgb(10 6 4 / 0.16)', 'rgb(230 215 180 / 0.07)']) {
    brush.fillStyle = color;
    for (let i = 0; i < (width * height) / 110; i++)
      brush.fillRect(random.range(-9, width), random.range(0, height), random.range(2, 14), 1.5);
  }
});

const INDIGO = 0x1c1a3c;

/** A flower of pointed petals. */
function rosette(brush: Brush, color: Tint, x: number, y: number, radius: number, petals: number): void {
  const at = (angle: number, share: number): string =>
    `${x + Math.sin(angle) * radius * share} ${y + Math.cos(angle) * radius * share}`;
  const half = (TURN / petals) * 0.75;
  const leaves = divide(petals, 0, TURN).map(
    (a) => `M${x} ${y}Q${at(a - half, 0.8)} ${at(a, 1)}Q${at(a + half, 0.8)} ${x} ${y}`,
  );
  fillPath(brush, cssOf(color), leaves.join(''));
}

function border(brush: Brush, width: number, height: number, band: number, ground: Tint, ink: Tint): void {
  const inset = (by: number): string => panel(by, by, width - 2 * by, height - 2 * by);
  strokePath(brush, cssOf(ground), band, inset(band / 2));
  strokePath(brush, cssOf(ink), band * 0.07, inset(band * 0.12) + inset(band * 0.9) + inset(band * 1.08));
  const [columns, rows] = [width, height].map((side) =>
    divide(Math.round(side / band / 0.8), band / 2, side - band / 2),
  );
  for (const [i, x] of columns.entries())
    for (const [j, y] of rows.entries()) {
      if (i % (columns.length - 1) && j % (rows.length - 1)) continue;
      rosette(brush, (i + j) % 2 ? ink : 'sienna', x, y, band * 0.33, (i + j) % 2 ? 8 : 4);
      fillPath(brush, cssOf(ground), ring(x, y, band * 0.06));
    }
}

const blazon = (brush: Brush, emblem: EmblemName, x: number, y: number, size: number, ink: Tint, ground: Tint): void =>
  drawFigure(brush, EMBLEMS[emblem], { x, y, size, ink: cssOf(ink), ground: cssOf(ground) });

/** A knotted carpet: a border, a field of small flowers, and the emblem in a medallion. */
export const carpet = ({ dye, emblem }: Household, second: Tint): Picture =>
  woven('carpet', 560, 720, dye, (brush) => {
    for (const [i, x] of divide(12, 64, 496).entries())
      for (const [j, y] of divide(16, 64, 656).entries())
        rosette(brush, (i + j) % 2 ? 'burlap' : second, x, y, (i + j) % 2 ? 8 : 17, (i + j) % 2 ? 4 : 6);
    for (const [x, y, radius] of [
      [64, 64, 110],
      [496, 64, 110],
      [64, 656, 110],
      [496, 656, 110],
      [280, 190, 60],
      [280, 530, 60],
      [280, 360, 170],
    ])
      for (const [i, color] of (['burlap', second, 'sienna', dye] as const).entries())
        rosette(brush, color, x, y, radius * [1, 0.94, 0.72, 0.66][i], 16);
    fillPath(brush, cssOf(second), ring(280, 360, 74));
    blazon(brush, emblem, 280, 360, 108, 'straw', second);
    border(brush, 560, 720, 62, second, 'burlap');
  });

/** A thousand flowers, about a shield. */
export const millefleur = ({ dye, emblem }: Household): Picture =>
  woven('millefleur', 400, 560, dye, (brush) => {
    const random = new Random(emblem);
    for (const row of spread(14, 30, 540))
      for (const column of spread(10, 24, 376)) {
        const [x, y] = [column + random.jitter(9), row + random.jitter(9)];
        strokePath(brush, cssOf('herb'), 2, `M${x} ${y}v18m-9 -9q8 1 9 9q1 -8 9 -9`);
        rosette(brush, random.pick(['linen', 'weld', 'rose', 'blueWash']), x, y, random.range(5, 9), 5);
      }
    const shield = 'M104 160H296V290Q296 380 200 424Q104 380 104 290Z';
    fillPath(brush, cssOf('navy'), shield);
    strokePath(brush, cssOf('weld'), 8, shield);
    blazon(brush, emblem, 200, 272, 150, 'weld', 'navy');
    blazon(brush, 'crown', 200, 112, 90, 'weld', dye);
    border(brush, 400, 560, 34, 'oxblood', 'straw');
  });

/** One repeat of a silk or a paper: a lily in an ogee, tone on tone. */
export const damask = (ground: Tint, emblem: EmblemName = 'lily'): Picture => ({
  key: `damask ${emblem}`,
  width: 128,
  height: 192,
  draw(brush) {
    const sheen = 'rgb(255 226 160 / 0.26)';
    fillPath(brush, cssOf(ground), panel(0, 0, 128, 192));
    strokePath(brush, sheen, 3, 'M64 0C64 40 0 50 0 96S64 152 64 192C64 152 128 142 128 96S64 40 64 0');
    for (const [x, y] of [
      [64, 96],
      [0, 0],
      [128, 0],
      [0, 192],
      [128, 192],
    ])
      drawFigure(brush, EMBLEMS[x === 64 ? emblem : 'sprig'], { x, y, size: 66, ink: sheen, ground: cssOf(ground) });
  },
});

/** One repeat of an arcade's carpet: bright scribbles on the dark. */
export const confetti = (): Picture =>
  woven('confetti', 384, 384, INDIGO, (brush) => {
    const random = new Random('confetti');
    const shapes = [
      'M-16 8l8 -16l8 16l8 -16l8 16',
      'M-13 10L0 -13L13 10Z',
      ring(0, 0, 11),
      'M-16 0q8 -16 16 0t16 0',
      'M-9 0H9M0 -9V9',
    ];
    for (const x of spread(6, 0, 384))
      for (const y of spread(6, 0, 384)) {
        brush.save();
        brush.translate(x + random.jitter(11), y + random.jitter(11));
        brush.rotate(random.range(0, TURN));
        strokePath(brush, cssOf(random.pick(['turquoise', 'fuchsia', 'mustard', 'lavender'])), 4, random.pick(shapes));
        brush.restore();
      }
  });

/** A round rug of plaited rings. */
export const plaited = ({ dye, emblem }: Household, ground: Tint): Picture =>
  woven('plaited', 512, 512, ground, (brush) => {
    brush.setLineDash([7, 3]);
    for (let radius = 92; radius < 256; radius += 8)
      strokePath(brush, radius % 56 < 20 ? cssOf(dye) : 'rgb(40 24 8 / 0.22)', 5, ring(256, 256, radius));
    brush.setLineDash([]);
    blazon(brush, emblem, 256, 256, 130, dye, ground);
  });
