import { ring } from '../art/paths.ts';
import { type Arena, everyone } from '../rules/state.ts';
import { warningsOf } from '../rules/warnings.ts';
import { drawCast, drawPickup } from './cast.ts';
import { STICK_REACH, type Stick } from './controls.ts';
import type { Easel } from './easel.ts';
import type { Moment } from './moment.ts';
import { tint } from './painter.ts';
import { drawShot } from './shots.ts';
import { drawArrival, drawBlast, drawWarning } from './zones.ts';

/** What the frame leaves open: blows and shots go no further. */
const STAGE = 'M26 26H774V574H26Z';

/** Draws all that the rules hold, from the floor up. */
export function drawArena(easel: Easel, arena: Arena, moment: Moment): void {
  const { brush, palette } = easel;
  const { time, lag } = moment;
  brush.save();
  brush.clip(easel.path(STAGE));
  for (const arrival of arena.arrivals) drawArrival(easel, arrival, time);
  // Under the warnings and the figures, so that a blast never hides what has to be dodged.
  for (const blast of arena.blasts) drawBlast(easel, blast, moment);
  for (const actor of arena.ending ? [] : everyone(arena))
    for (const warning of warningsOf(arena, actor))
      drawWarning(easel, warning, actor === arena.hero ? palette.gold : palette[warning.harmless ? 'green' : 'red']);
  for (const pickup of arena.pickups) drawPickup(easel, pickup, time);
  drawCast(easel, arena, moment);
  for (const shot of arena.ending ? [] : arena.shots) drawShot(easel, shot, lag);
  brush.restore();
}

export function drawStick({ brush, palette }: Easel, { centre, tip }: Stick): void {
  brush.fillStyle = tint(palette.ink, 0.2);
  brush.fill(new Path2D(ring(centre.x, centre.y, STICK_REACH)));
  brush.fill(new Path2D(ring(tip.x, tip.y, STICK_REACH / 2)));
}
