import type { Strike } from '../attack-schema.ts';
import { land } from './blast.ts';
import { along, distance, distanceToSegment, isClear, moved, radians, type Sector, spotOf } from './geometry.ts';
import { type Arena, foesOf, type Shot, type Side, TICK } from './state.ts';

/** A volley fans out evenly on both sides of its heading. */
export const headingsOf = ({ count, spread }: Strike, heading: number): number[] =>
  Array.from({ length: count }, (_, i) => heading + radians(spread) * (i - (count - 1) / 2));

export function fire(arena: Arena, side: Side, strike: Strike, name: string, from: Sector): void {
  const ammunition = arena.version.ammunition[name];
  const { radius } = ammunition;
  for (const heading of headingsOf(strike, from.heading))
    arena.shots.push({ ...spotOf(from), side, strike, name, ammunition, radius, heading, touched: new Set(), age: 0 });
  arena.happenings.push({ what: 'shot', side, at: spotOf(from) });
}

/** Returns whether the shot flies on. Its whole path is tested, so that a fast one goes through nobody. */
function fly(arena: Arena, shot: Shot): boolean {
  const { ammunition, touched } = shot;
  const from = spotOf(shot);
  Object.assign(shot, moved(from, along(shot.heading, ammunition.speed * TICK)));
  shot.age += TICK;
  const met = foesOf(arena, shot.side)
    .filter((foe) => foe.health > 0 && !touched.has(foe))
    .filter((foe) => distanceToSegment(foe, from, shot) <= foe.radius + shot.radius)
    .sort((a, b) => distance(from, a) - distance(from, b));
  for (const foe of met) {
    land(arena, shot.side, shot.strike, foe, shot.heading);
    if (touched.add(foe).size > ammunition.piercing) return false;
  }
  return shot.age < ammunition.lifetime && isClear(from, shot, arena.version.obstacles);
}

export function advanceShots(arena: Arena): void {
  arena.shots = arena.shots.filter((shot) => fly(arena, shot));
}
