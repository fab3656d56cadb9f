import { divide, SIDES } from '../../../core/math.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import { type Box, HEIGHT, WIDTH } from '../../drawing/glass.ts';
import { around, BUY_KEY, FIELD, grown, NOTE, SCORE, TABLE, TITLE } from './layout.ts';
import { paintNiche } from './niche.ts';
import { mirrored, rounded, SOOT } from './paint.ts';
import type { Studio } from './studio.ts';
import { paintTable } from './table.ts';

const GLASS: Box = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH, height: HEIGHT };
const TILE = 40;

function paintGround(brush: Brush, studio: Studio): void {
  const { body, metal } = studio.palette;
  const whole = rounded(GLASS, 0);
  const motif = mirrored(studio.ornament.motif);
  fill(brush, body, whole);
  for (const x of divide(WIDTH / TILE, 0, WIDTH)) {
    for (const y of divide(HEIGHT / TILE, 0, HEIGHT)) {
      at(brush, { x, y: y + 1 }, () => stroke(brush, `${SOOT}60`, 1.4, motif));
      at(brush, { x, y }, () => stroke(brush, `${metal}58`, 1.1, motif));
    }
  }
  fill(brush, outward(brush, FIELD.x - 60, 200, 620, '#fff0d018', `${SOOT}10`, `${SOOT}a0`), whole);
  studio.moulding(brush, rounded(grown(GLASS, -5), 14), GLASS, 4);
}

/** The wirework in the four corners of a box. */
export function paintCorners(brush: Brush, studio: Studio, { x, y, width, height }: Box, size: number): void {
  for (const across of SIDES) {
    for (const down of SIDES) {
      const corner = { x: x - (across * width) / 2, y: y - (down * height) / 2 };
      at(brush, { ...corner, scale: [across * size, down * size] }, () =>
        studio.moulding(brush, studio.ornament.corner, around(30, 30, 60), 2.6),
      );
    }
  }
}

/** All that stands still around the field. */
export function paintCase(brush: Brush, studio: Studio): void {
  const { version, palette, phrases, language } = studio;
  paintGround(brush, studio);
  paintNiche(brush, studio);
  studio.plate(brush, TITLE, palette.ground);
  studio.letter(brush, version.name[language], { ...TITLE, size: 26, width: TITLE.width - 60, ink: palette.accent });
  for (const box of [SCORE, TABLE, NOTE, ...(version.bonusBuy ? [] : [BUY_KEY])]) studio.recess(brush, box);
  studio.letter(brush, phrases.score, { x: SCORE.x, y: SCORE.y - 20, size: 16 });
  paintTable(brush, studio);
}
