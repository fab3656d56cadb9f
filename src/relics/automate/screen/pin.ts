import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { panel, ring } from '../../drawing/paths.ts';
import { SOOT, shade, stud } from './paint.ts';
import type { Studio } from './studio.ts';

const SHAFT = `${panel(-3, -26, 6, 14)}M-3 -26L0 -34L3 -26Z${panel(-8, -19, 16, 3)}`;

/** A pin hangs below its reel, or is driven up into it. Where none may go, there is only its socket. */
export function drawPin(
  brush: Brush,
  studio: Studio,
  digit: number,
  { driven, offered }: { driven: boolean; offered: boolean },
): void {
  const { metal, accent, ground, ink } = studio.palette;
  stud(brush, 0, 0, 8, ground);
  if (!driven && !offered) return;
  at(brush, { y: driven ? -18 : 6 }, () => {
    stroke(brush, SOOT, 2, SHAFT);
    fill(brush, shade(metal, 0.3), SHAFT);
    stud(brush, 0, 0, 16, driven ? accent : metal);
    fill(brush, driven ? accent : ground, ring(0, 0, 12));
    studio.letter(brush, `${digit}`, { x: 0, y: 0, size: 19, ink: driven ? ground : ink });
  });
}
