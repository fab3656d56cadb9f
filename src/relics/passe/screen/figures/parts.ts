import { type Brush, fill, stroke } from '../../../drawing/brush.ts';
import type { Look } from '../../schema.ts';
import { inked } from '../paint.ts';

const COMMON = {
  steel: '#c4ccd8',
  iron: '#5c6070',
  brass: '#dcae4c',
  leather: '#5c3a28',
  wood: '#9a6a3c',
  hair: '#6a3420',
  linen: '#f8f2e4',
  dark: '#201a28',
};
/** These tint what is under them, and have no outline. */
const GLAZES = { shade: '#10082840', light: '#ffffff58' };

export type Paint = keyof typeof COMMON | keyof typeof GLAZES | 'cloth' | 'trim' | 'legs' | 'skin';

/** SVG path data in one paint: a shape, or a line if it has a width. */
export type Part = [paint: Paint, path: string, width?: number];

export const paintOf = ({ cloth, trim, legs, skin }: Look, paint: Paint): string =>
  ({ ...COMMON, ...GLAZES, cloth, trim, legs, skin })[paint];

export function drawParts(brush: Brush, look: Look, parts: Part[]): void {
  for (const [paint, path, width] of parts) {
    if (width) stroke(brush, paintOf(look, paint), width, path);
    else if (paint in GLAZES) fill(brush, paintOf(look, paint), path);
    else inked(brush, paintOf(look, paint), path, 3);
  }
}
