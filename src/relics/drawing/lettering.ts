import { type Brush, letteringFont, type Typeface } from '../../visual/textures/drawn-texture.ts';

export interface Lettering {
  x?: number;
  y?: number;
  size: number;
  colour: string;
  face: Typeface;
  align?: CanvasTextAlign;
  /** The colour of an outline. */
  outline?: string;
}

/** One line, centred on `y`. */
export function letter(brush: Brush, text: string, lettering: Lettering): void {
  const { x = 0, y = 0, size, colour, face, align = 'center', outline } = lettering;
  brush.font = letteringFont(size, face);
  brush.textAlign = align;
  brush.textBaseline = 'middle';
  if (outline) Object.assign(brush, { strokeStyle: outline, lineWidth: size / 5 }).strokeText(text, x, y);
  brush.fillStyle = colour;
  brush.fillText(text, x, y);
}
