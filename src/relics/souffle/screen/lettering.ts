import { letteringFont } from '../../../visual/textures/drawn-texture.ts';
import type { Spot } from '../rules/geometry.ts';
import type { Easel } from './easel.ts';

interface Lettering extends Spot {
  size: number;
  colour: string;
  align?: CanvasTextAlign;
  outlined?: boolean;
}

/** One line in the version's face, centred on `y`. */
export function letter({ brush, palette, version }: Easel, text: string, style: Lettering): void {
  const { x, y, size, colour, align = 'center', outlined } = style;
  brush.font = letteringFont(size, version.lettering);
  brush.textAlign = align;
  brush.textBaseline = 'middle';
  brush.strokeStyle = palette.dark;
  brush.lineWidth = size / 5;
  if (outlined) brush.strokeText(text, x, y);
  brush.fillStyle = colour;
  brush.fillText(text, x, y);
}
