import { advanceAttack, begin, isReady } from './attack.ts';
import { bearing, distance, isClear, nearest } from './geometry.ts';
import { move } from './motion.ts';
import type { Arena, Attack } from './state.ts';

/** All that a player says in one tick. */
export interface Orders {
  /** In radians, clockwise from the right. Without it the hero stands. */
  heading?: number;
  breathe?: boolean;
}

const breathOf = ({ hero }: Arena): Attack => hero.attacks[1];

/** From 0, just after the breath, to 1, when it is back. */
export function breathCharge(arena: Arena): number {
  const { run, readyAt, timeline } = breathOf(arena);
  if (run) return 0;
  return arena.time >= readyAt ? 1 : 1 - (readyAt - arena.time) / timeline.cooldown;
}

/** The weapon fires by itself at the nearest creature in sight; the breath waits for the order. */
export function advanceHero(arena: Arena, { heading, breathe }: Orders): void {
  const { hero, creatures, version } = arena;
  const [weapon, breath] = hero.attacks;
  const target = nearest(
    hero,
    creatures.filter((creature) => isClear(hero, creature, version.obstacles)),
  );
  const inRange = target !== undefined && distance(hero, target) <= weapon.timeline.range;
  hero.facing = inRange ? bearing(hero, target) : (heading ?? hero.facing);

  if (inRange && isReady(arena, weapon)) begin(hero, weapon, target);
  if (breathe && isReady(arena, breath)) begin(hero, breath, target);
  for (const attack of hero.attacks) advanceAttack(arena, hero, attack, target);
  move(arena, hero, heading);
}
