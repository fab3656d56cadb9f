import { type Brush, letteringFont, type Typeface } from '../../visual/textures/drawn-texture.ts';
import { WIDTH } from './glass.ts';

/** Small text grows until it is this many CSS pixels high, or this many units: the layouts have room for no more. */
const LEGIBLE = { pixels: 12, units: 22 };

/** The size to write at, so that a text can be read on a phone. On a wide glass it is the size asked for. */
export function legible({ canvas }: Brush, size: number): number {
  const unitsPerPixel = (WIDTH * devicePixelRatio) / canvas.width;
  return Math.max(size, Math.min(LEGIBLE.pixels * unitsPerPixel, LEGIBLE.units));
}

export interface Lettering {
  x?: number;
  y?: number;
  size: number;
  color: string;
  face: Typeface;
  align?: CanvasTextAlign;
  /** The colour of an outline. */
  outline?: string;
}

/** One line, centred on `y`. */
export function letter(brush: Brush, text: string, lettering: Lettering): void {
  const { x = 0, y = 0, color, face, align = 'center', outline } = lettering;
  const size = legible(brush, lettering.size);
  brush.font = letteringFont(size, face);
  brush.textAlign = align;
  brush.textBaseline = 'middle';
  if (outline) Object.assign(brush, { strokeStyle: outline, lineWidth: size / 5 }).strokeText(text, x, y);
  brush.fillStyle = color;
  brush.fillText(text, x, y);
}
