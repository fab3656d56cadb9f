import { clamp } from '../../../core/math.ts';
import { dashOf } from './attack.ts';
import { along, bearing, type Disc, distance, FLOOR, moved, type Spot, spotOf } from './geometry.ts';
import { type Actor, type Arena, TICK } from './state.ts';

/** The share of a knockback that outlives each tick. */
const SLIDE = 0.9;
/** The share of its overlap with another that a creature gives up at each tick. */
const JOSTLE = 0.2;
const STILL: Spot = { x: 0, y: 0 };

function strideOf(arena: Arena, actor: Actor, heading: number | undefined): Spot {
  for (const attack of actor.attacks) {
    if (!attack.run) continue;
    const dash = dashOf(attack);
    if (dash) return along(attack.run.aim, dash.speed);
    if (!attack.timeline.free_movement) return STILL;
  }
  const pace = arena.time < actor.pace.until ? actor.pace.multiplier : 1;
  return heading === undefined ? STILL : along(heading, actor.kind.speed * pace);
}

/** Moves `body` out of `other`, by a share of their overlap. */
function part(body: Disc, other: Disc, share: number): void {
  const overlap = body.radius + other.radius - distance(body, other);
  if (overlap > 0) Object.assign(body, moved(body, along(bearing(other, body), overlap * share)));
}

/** One tick of walking along `heading`, or of standing, unless an attack decides otherwise. */
export function move(arena: Arena, actor: Actor, heading: number | undefined): void {
  const from = spotOf(actor);
  Object.assign(actor, moved(actor, moved(strideOf(arena, actor, heading), actor.shove), TICK));
  actor.shove = moved(STILL, actor.shove, SLIDE);
  if (actor.side === 'creatures')
    for (const other of arena.creatures)
      if (other !== actor && other.radius >= actor.radius) part(actor, other, JOSTLE);
  for (const obstacle of arena.version.obstacles) part(actor, obstacle, 1);
  actor.x = clamp(actor.x, FLOOR.left + actor.radius, FLOOR.right - actor.radius);
  actor.y = clamp(actor.y, FLOOR.top + actor.radius, FLOOR.bottom - actor.radius);
  actor.velocity = { x: (actor.x - from.x) / TICK, y: (actor.y - from.y) / TICK };
}
