import { divide, SIDES } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { panel, ring } from '../../../visual/signs/pen.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import { upTo } from '../rules/template.ts';
import { around, type Box, BUY_KEY, FIELD, grown, HEIGHT, NICHE, NOTE, SCORE, TABLE, TITLE, WIDTH } from './layout.ts';
import { at, blend, downward, fill, mirrored, outward, rounded, SOOT, shade, stroke, stud, within } from './paint.ts';
import type { Studio } from './studio.ts';
import { paintTable } from './table.ts';

const GLASS: Box = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH, height: HEIGHT };
const TILE = 40;

function paintGround(brush: Brush, studio: Studio): void {
  const { body, metal } = studio.palette;
  const whole = rounded(GLASS, 0);
  const motif = mirrored(studio.ornament.motif);
  fill(brush, whole, body);
  for (const x of divide(WIDTH / TILE, 0, WIDTH)) {
    for (const y of divide(HEIGHT / TILE, 0, HEIGHT)) {
      at(brush, { x, y: y + 1 }, () => stroke(brush, motif, `${SOOT}60`, 1.4));
      at(brush, { x, y }, () => stroke(brush, motif, `${metal}58`, 1.1));
    }
  }
  fill(brush, whole, outward(brush, FIELD.x - 60, 200, 620, '#fff0d018', `${SOOT}10`, `${SOOT}a0`));
  studio.moulding(brush, rounded(grown(GLASS, -5), 14), GLASS, 4);
}

/** The little theatre in which the automaton stands, with its town behind it. */
function paintNiche(brush: Brush, studio: Studio): void {
  const { palette, ornament } = studio;
  const { ground, accent, body, metal, sky } = palette;
  const depth = NICHE.floor - NICHE.top;
  const box = { x: 0, y: depth / 2, width: 2 * NICHE.halfWidth, height: depth };
  const opening = mirrored(`${ornament.arch}V${depth}H0`);
  const random = new Random('stars');
  const stars = upTo(50).map(() => ring(random.jitter(88), random.range(0, 240), random.range(0.3, 1.1)));
  at(brush, { x: NICHE.x, y: NICHE.top }, () => {
    stroke(brush, opening, `${SOOT}70`, 16);
    within(brush, opening, () => {
      fill(brush, opening, downward(brush, box, ground, sky, blend(sky, accent, 0.85), ground));
      fill(brush, stars.join(''), `${palette.ink}b0`);
      fill(brush, ring(0, 150, 110), outward(brush, 0, 150, 110, `${accent}80`, `${accent}18`, `${accent}00`));
      at(brush, { y: depth }, () => fill(brush, mirrored(ornament.view), shade(ground, -0.1)));
      fill(
        brush,
        panel(-90, depth - 44, 180, 44),
        downward(brush, { ...box, y: depth - 22, height: 44 }, ground, body),
      );
      at(brush, { y: depth - 24, scale: [1, 0.14] }, () => {
        stud(brush, 0, 80, 80, shade(metal, -0.45));
        stud(brush, 0, 0, 80, shade(metal, -0.15));
      });
      studio.moulding(brush, mirrored(ornament.tracery), around(0, 60, 90), 2.4);
    });
    studio.moulding(brush, opening, box, 6);
  });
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
