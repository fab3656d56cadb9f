import { cssOf, type Tint } from '../../../visual/palette.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure, panel, strokePath, write } from '../../../visual/signs/pen.ts';
import { weathered } from '../../../visual/signs/pictures.ts';
import type { Typeface } from '../../../visual/textures/drawn-texture.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';
import type { Tenant } from '../plan.ts';

/** A game's name between two of its emblems. */
export const marquee = ({ title, emblem }: Tenant, face: Typeface, ground: Tint, ink: Tint): Picture =>
  weathered('marquee', 512, 112, ground, (brush) => {
    strokePath(brush, cssOf(ink), 3, panel(7, 7, 498, 98));
    for (const x of [54, 458])
      drawFigure(brush, EMBLEMS[emblem], { x, y: 56, size: 68, ink: cssOf(ink), ground: cssOf(ground) });
    brush.fillStyle = cssOf(ink);
    write(brush, title, { x: 256, y: 58, size: 66, width: 320, face });
  });
