import { TURN } from '../../../core/math.ts';
import { remember } from '../../../core/remember.ts';
import { at, type Brush, stroke } from '../../drawing/brush.ts';
import { polar, repeat, ring } from '../../drawing/paths.ts';
import { upTo } from '../rules/template.ts';
import { SOOT, shade, stud } from './paint.ts';

const SPOKES = 5;
const outlines = new Map<number, Path2D>();

/** A toothed wheel, with the windows between its spokes cut out. */
function outlineOf(radius: number): Path2D {
  const teeth = Math.round(6 + radius * 0.4);
  const root = radius - Math.min(6, radius / 4);
  const tooth = (i: number): string[] =>
    [root, radius, radius, root].map((reach, corner) => polar(reach, ((i + corner * 0.22) * TURN) / teeth));
  const rim = root * 0.8;
  const opening = (i: number): string => {
    const corner = (reach: number, share: number): string => polar(reach, ((i + share) * TURN) / SPOKES);
    const arc = `M${corner(rim, 0.08)}A${rim} ${rim} 0 0 1 ${corner(rim, 0.92)}`;
    return `${arc}L${corner(rim / 3, 0.75)}L${corner(rim / 3, 0.25)}Z`;
  };
  return new Path2D(`M${upTo(teeth).flatMap(tooth).join('L')}Z${repeat(SPOKES, opening)}`);
}

export interface Gear {
  x: number;
  y: number;
  radius: number;
}

/** `travel` is measured at the teeth, so that wheels in mesh agree. */
export function drawGear(brush: Brush, { x, y, radius }: Gear, travel: number, metal: string): void {
  const outline = remember(outlines, radius, () => outlineOf(radius));
  at(brush, { x, y, turn: travel / radius }, () => {
    brush.fillStyle = metal;
    brush.fill(outline, 'evenodd');
    stroke(brush, `${SOOT}b0`, 1, outline);
    stroke(brush, shade(metal, 0.25), 0.8, ring(0, 0, radius * 0.78));
  });
  stud(brush, x, y, radius / 8, metal);
}
