import { detonate } from './blast.ts';
import { along, bearing, distance, moved, type Spot, spotOf, touches } from './geometry.ts';
import { gainToken } from './score.ts';
import { type Arena, type Pickup, TICK, ticksIn } from './state.ts';
import { freeSpot } from './waves.ts';

const RADIUS = 14;
/** A remedy is put at least this far from the hero, who must go and get it. */
const REMEDY_AWAY = 150;
const LIFETIME = { token: 8, remedy: 14 } as const;
/** Tokens this near fly to the hero. */
const MAGNET = { reach: 75, speed: 330 } as const;

export function drop(arena: Arena, what: Pickup['what'], at: Spot): void {
  arena.pickups.push({ ...spotOf(at), what, radius: RADIUS, until: arena.time + LIFETIME[what] });
}

/** Returns whether it still lies there. */
function offer(arena: Arena, pickup: Pickup): boolean {
  const { hero, version } = arena;
  if (pickup.what === 'token' && distance(pickup, hero) < MAGNET.reach)
    Object.assign(pickup, moved(pickup, along(bearing(pickup, hero), MAGNET.speed * TICK)));
  if (!touches(pickup, hero)) return arena.time < pickup.until;
  if (pickup.what === 'token') arena.happenings.push({ what: 'token', at: spotOf(pickup), raised: gainToken(arena) });
  else if (version.remedy) detonate(arena, 'hero', version.remedy.blast, 0, hero);
  return false;
}

export function advancePickups(arena: Arena): void {
  const { remedy } = arena.version;
  if (remedy && arena.ticks % ticksIn(remedy.every) === 0) drop(arena, 'remedy', freeSpot(arena, REMEDY_AWAY));
  arena.pickups = arena.pickups.filter((pickup) => offer(arena, pickup));
}
