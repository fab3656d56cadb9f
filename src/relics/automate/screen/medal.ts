import { drawFigure } from '../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import { radial } from '../../drawing/paths.ts';
import { WILD } from '../schema.ts';
import { around } from './layout.ts';
import { lookOf } from './look.ts';
import { SOOT, shade, sheen, wire } from './paint.ts';
import type { Studio } from './studio.ts';

/** The side of the square that a symbol is painted in, with room for its glow. */
export const MEDAL_SPAN = 110;
const WILD_OUTLINE = radial(0, 0, 16, 52, 43);
const GLEAM = 'M-60 -60H60V-34Q0 -24 -60 10Z';

/** A symbol in its setting, about the origin. The neutral one has no setting. */
export function paintMedal(brush: Brush, { version, palette, ornament }: Studio, mark: string): void {
  const { figure, colour: color } = lookOf(version, mark);
  const wild = mark === WILD;
  const outline = wild ? WILD_OUTLINE : ornament.medal;
  const engrave = (y: number, size: number, ink: string, ground: string): void =>
    drawFigure(brush, figure, { x: 0, y, size, ink, ground });

  function inEnamel(enamel: string): void {
    at(brush, { x: 1.5, y: 3 }, () => stroke(brush, `${SOOT}50`, 4, outline));
    fill(brush, outward(brush, -14, -20, 80, shade(enamel, 0.25), enamel, shade(enamel, -0.5)), outline);
    within(brush, outline, () => fill(brush, '#ffffff1c', GLEAM));
    const rim = ornament.luminous ? shade(enamel, 0.55) : sheen(brush, palette.metal, around(0, 0, 48));
    wire(brush, rim, wild ? 2 : 4, outline);
    if (!wild) engrave(1, 64, shade(enamel, -0.6), enamel);
    engrave(-1.5, 64, wild ? shade(enamel, -0.8) : '#fff4d6', enamel);
  }

  function inNeon(gas: string): void {
    const glass = shade(gas, -0.8);
    fill(brush, outward(brush, 0, 0, 56, shade(gas, -0.45), glass), outline);
    Object.assign(brush, { shadowColor: gas, shadowBlur: brush.canvas.width / 14 });
    stroke(brush, gas, 3.5, outline);
    stroke(brush, shade(gas, 0.7), 1, outline);
    engrave(0, 68, shade(gas, 0.3), glass);
  }

  if (!color) engrave(0, 80, `${palette.metal}a0`, palette.drum);
  else if (ornament.neonSymbols && !wild) inNeon(color);
  else inEnamel(color);
}
