import { within } from '../../drawing/brush.ts';
import { tint } from '../../drawing/colors.ts';
import { ring } from '../../drawing/paths.ts';
import { type Arena, everyone } from '../rules/state.ts';
import { warningsOf } from '../rules/warnings.ts';
import { drawCast, drawPickup } from './cast.ts';
import { STICK_REACH, type Stick } from './controls.ts';
import type { Easel } from './easel.ts';
import type { Moment } from './moment.ts';
import { drawShot } from './shots.ts';
import { drawArrival, drawBlast, drawWarning } from './zones.ts';

/** What the frame leaves open. Figures may lean over it; blows and shots go no further. */
const STAGE = 'M26 26H774V574H26Z';

function drawWarnings(easel: Easel, arena: Arena): void {
  const { gold, green, red } = easel.palette;
  for (const actor of everyone(arena))
    for (const warning of warningsOf(arena, actor))
      drawWarning(easel, warning, actor === arena.hero ? gold : warning.harmless ? green : red);
}

/** Draws all that the rules hold. Blasts come first, so that they never hide what has to be dodged. */
export function drawArena(easel: Easel, arena: Arena, moment: Moment): void {
  within(easel.brush, STAGE, () => {
    for (const blast of arena.blasts) drawBlast(easel, blast, moment);
    if (arena.ending) return;
    for (const arrival of arena.arrivals) drawArrival(easel, arrival, moment.time);
    drawWarnings(easel, arena);
  });
  for (const pickup of arena.pickups) drawPickup(easel, pickup, moment.time);
  drawCast(easel, arena, moment);
  if (arena.ending) return;
  within(easel.brush, STAGE, () => {
    for (const shot of arena.shots) drawShot(easel, shot, moment.lag);
  });
}

export function drawStick({ brush, palette }: Easel, { centre, tip }: Stick): void {
  brush.fillStyle = tint(palette.ink, 0.2);
  brush.fill(new Path2D(ring(centre.x, centre.y, STICK_REACH)));
  brush.fill(new Path2D(ring(tip.x, tip.y, STICK_REACH / 2)));
}
