import { QUARTER_TURN, wrapAngle } from '../../../core/math.ts';
import { advanceAttack, begin, isReady } from './attack.ts';
import { bearing, distance, distanceToSegment, faces, isClear, radians, type Spot, spotOf } from './geometry.ts';
import { move } from './motion.ts';
import { type Arena, type Creature, TICK } from './state.ts';
import { freeSpot } from './waves.ts';

const sees = ({ hero, version }: Arena, creature: Creature): boolean =>
  faces(creature, creature.facing, radians(creature.kind.sight_angle), hero) &&
  isClear(creature, hero, version.obstacles);

/** The way to `goal`, along the side of an obstacle that is in the way. */
function steer({ version }: Arena, creature: Creature, goal: Spot): number {
  const heading = bearing(creature, goal);
  const obstacle = version.obstacles.find((each) => {
    const clearance = each.radius + creature.radius;
    return distance(creature, each) < clearance + 6 && distanceToSegment(each, creature, goal) < clearance - 2;
  });
  if (!obstacle) return heading;
  const toward = bearing(creature, obstacle);
  return toward + (wrapAngle(heading - toward) < 0 ? -QUARTER_TURN : QUARTER_TURN);
}

function chooseHeading(arena: Arena, creature: Creature, seen: boolean): number | undefined {
  const { lastKnown, errand, kind } = creature;
  if (!lastKnown) {
    creature.errand = errand && distance(creature, errand) > creature.radius ? errand : freeSpot(arena, 0);
    return steer(arena, creature, creature.errand);
  }
  const gap = distance(creature, lastKnown);
  if (kind.flees && gap < kind.distance * 0.8) return bearing(lastKnown, creature);
  if (gap > Math.max(seen ? kind.distance : 0, creature.radius * 1.5)) return steer(arena, creature, lastKnown);
  if (!seen) creature.lastKnown = undefined;
  return undefined;
}

/** Sight decides what a creature knows; range decides when it strikes. */
export function advanceCreature(arena: Arena, creature: Creature): void {
  const seen = sees(arena, creature);
  const stung = arena.time - creature.hurtAt < 1.5 * TICK;
  if (seen || stung) creature.lastKnown = spotOf(arena.hero);

  const target = seen || !creature.kind.attack_needs_sight ? creature.lastKnown : undefined;
  if (target && creature.attacks.every(({ run }) => !run)) {
    const next = creature.attacks.find(
      (each) => isReady(arena, each) && distance(creature, target) <= each.timeline.range,
    );
    if (next) begin(creature, next, target);
  }
  for (const attack of creature.attacks) advanceAttack(arena, creature, attack, creature.lastKnown);

  const heading = chooseHeading(arena, creature, seen);
  const rooted = creature.attacks.find(({ run, timeline }) => run && !timeline.free_movement);
  creature.facing = rooted?.run?.aim ?? heading ?? bearing(creature, creature.lastKnown ?? arena.hero);
  move(arena, creature, heading);
}
