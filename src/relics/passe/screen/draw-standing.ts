import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure, fade } from '../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../drawing/brush.ts';
import { letter } from '../../drawing/lettering.ts';
import { panel, ring } from '../../drawing/paths.ts';
import type { Fighter } from '../rules/combat.ts';
import { healthLeft, sideOf } from '../rules/queries.ts';
import { scoreOf } from '../rules/score.ts';
import type { Cast } from './figures/cast.ts';
import { FACING, MIDDLE } from './layout.ts';
import { CHALK, INK, inked, mirrored } from './paint.ts';
import { nameOf, rankOf, type View } from './view.ts';

const INNER = 92;
const SPAN = 300;

/** A blade that points away from the middle, and empties toward it. */
function drawHealth(brush: Brush, view: View, fighter: Fighter, shown: number): void {
  const { palette, font } = view.version;
  const share = SPAN / sideOf(view.beat.combat, fighter.side).length;
  const length = share - 12;
  const outward = -FACING[fighter.side];
  const x = MIDDLE + outward * (INNER + share * rankOf(view.beat.combat, fighter));
  const blade = `M0 -7H${length - 14}L${length} 0L${length - 14} 7H0Z`;
  const part = (health: number): string => panel(0, -8, (length * health) / fighter.health, 16);

  at(brush, { x, y: 46, facing: outward }, () => {
    stroke(brush, INK, 7, blade);
    inked(brush, '#241c2c', blade, 3, palette.accent);
    within(brush, blade, () => {
      fill(brush, CHALK, part(shown));
      fill(brush, fighter.side === 'heroes' ? '#4cc088' : '#e05050', part(healthLeft(fighter)));
      fill(brush, fade(brush, -7, 7, '#ffffff60', '#ffffff10', '#00000050'), blade);
    });
    inked(brush, palette.accent, 'M-3 -12Q4 0 -3 12H2Q7 0 2 -12Z', 3);
  });
  const style = { y: 23, color: palette.ink, outline: INK };
  const [near, far] = outward > 0 ? (['left', 'right'] as const) : (['right', 'left'] as const);
  letter(brush, `${healthLeft(fighter)}`, {
    ...style,
    x: x + outward * 4,
    size: 21,
    face: view.version.digits,
    align: near,
  });
  const size = share < SPAN ? 18 : 22;
  letter(brush, nameOf(view, fighter), { ...style, x: x + outward * length, size, face: font, align: far });
}

/** The top of the picture: each fighter's health, and a cartouche with the emblem, the score and the bouts. */
export function drawStanding(brush: Brush, view: View, cast: Cast): void {
  const { palette, emblem, bouts } = view.version;
  for (const fighter of view.beat.combat.fighters) drawHealth(brush, view, fighter, cast.healthShown(fighter));

  const cartouche = `M${MIDDLE - 78} -4V30q0 12 14 14q4 14 20 14H${MIDDLE + 44}q16 0 20 -14q14 -2 14 -14V-4Z`;
  stroke(brush, INK, 8, cartouche);
  inked(brush, palette.ground, cartouche, 4, palette.accent);
  mirrored(brush, () => fill(brush, palette.accent, ring(MIDDLE - 68, 30, 2.4)));
  drawFigure(brush, EMBLEMS[emblem], { x: MIDDLE - 42, y: 22, size: 32, ink: palette.accent, ground: palette.ground });
  letter(brush, `${scoreOf(view.beat)}`, {
    x: MIDDLE + 20,
    y: 23,
    size: 27,
    color: palette.ink,
    face: view.version.digits,
  });
  for (const bout of bouts.keys()) {
    const x = MIDDLE + (bout - (bouts.length - 1) / 2) * 18;
    inked(
      brush,
      bout <= view.beat.bout ? palette.accent : palette.ground,
      `M${x} 42l5 5l-5 5l-5 -5Z`,
      2,
      palette.accent,
    );
  }
}
