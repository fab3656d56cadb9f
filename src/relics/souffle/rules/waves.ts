import { GOLDEN_ANGLE } from '../../../core/math.ts';
import type { CreatureKind, Wave } from '../schema.ts';
import { along, bearing, distance, FLOOR, moved, type Spot } from './geometry.ts';
import { type Arena, type Creature, createActor, ticksIn } from './state.ts';

/** How long a creature is announced before it is there. */
export const ARRIVAL_TIME = 1;
const ELBOW_ROOM = 260;
const MARGIN = 40;
const TRIES = 20;
/** Between the creatures of a pack, which arrives set out like the seeds of a sunflower. */
const PACK_SPACING = 20;

/** A spot clear of the obstacles, and `away` from the hero if a few tries can find one. */
export function freeSpot({ random, hero, version }: Arena, away: number): Spot {
  for (let tries = TRIES; ; tries--) {
    const spot = {
      x: random.range(FLOOR.left + MARGIN, FLOOR.right - MARGIN),
      y: random.range(FLOOR.top + MARGIN, FLOOR.bottom - MARGIN),
    };
    const clear = version.obstacles.every((obstacle) => distance(spot, obstacle) > obstacle.radius + MARGIN);
    if (tries === 0 || (clear && distance(spot, hero) >= away)) return spot;
  }
}

export function addCreature(arena: Arena, kind: CreatureKind, at: Spot): Creature {
  const creature = createActor(kind, 'creatures', kind.attacks, at, arena.time);
  creature.facing = bearing(at, arena.hero);
  arena.creatures.push(creature);
  return creature;
}

function isDue(arena: Arena, { from, every, until = Infinity }: Wave): boolean {
  const since = arena.ticks - 1 - ticksIn(from);
  if (every === undefined) return since === 0;
  const hasRoom = arena.creatures.length + arena.arrivals.length < arena.version.crowd;
  return since >= 0 && since % ticksIn(every) === 0 && arena.time < until && hasRoom;
}

export function advanceWaves(arena: Arena): void {
  for (const wave of arena.version.waves) {
    if (!isDue(arena, wave)) continue;
    const kind = arena.version.creatures[wave.creature];
    const den = freeSpot(arena, ELBOW_ROOM);
    for (let i = 0; i < wave.count; i++) {
      const spot = moved(den, along(i * GOLDEN_ANGLE, PACK_SPACING * Math.sqrt(i)));
      arena.arrivals.push({ ...spot, kind, at: arena.time + ARRIVAL_TIME });
    }
    if (wave.herald) arena.happenings.push({ what: 'herald', words: wave.herald });
  }
  for (const arrival of arena.arrivals) if (arrival.at <= arena.time) addCreature(arena, arrival.kind, arrival);
  arena.arrivals = arena.arrivals.filter(({ at }) => at > arena.time);
}
