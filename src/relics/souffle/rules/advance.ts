import { advanceBlasts } from './blast.ts';
import { advanceCreature } from './creature.ts';
import { advanceHero, type Orders } from './hero.ts';
import { advancePickups, drop } from './pickups.ts';
import { multiplierOf, survivalBonus } from './score.ts';
import { advanceShots } from './shots.ts';
import { type Arena, TICKS_PER_SECOND } from './state.ts';
import { advanceWaves } from './waves.ts';

function clearTheFallen(arena: Arena): void {
  for (const creature of arena.creatures) {
    if (creature.health > 0) continue;
    const points = creature.kind.points * multiplierOf(arena);
    arena.score += points;
    arena.happenings.push({ what: 'fell', creature, points });
    drop(arena, 'token', creature);
  }
  arena.creatures = arena.creatures.filter(({ health }) => health > 0);
}

function end(arena: Arena): void {
  arena.ending = arena.hero.health > 0 ? 'survived' : 'fallen';
  arena.score += survivalBonus(arena);
  arena.happenings.push({ what: 'ended' });
}

/** One tick of the game. The same version, seed and orders always give the same game. */
export function advance(arena: Arena, orders: Orders = {}): void {
  arena.happenings = [];
  if (arena.ending) return;
  arena.time = ++arena.ticks / TICKS_PER_SECOND;

  advanceWaves(arena);
  advanceHero(arena, orders);
  for (const creature of arena.creatures) advanceCreature(arena, creature);
  advanceShots(arena);
  advancePickups(arena);
  advanceBlasts(arena);
  clearTheFallen(arena);

  if (arena.hero.health <= 0 || arena.time >= arena.version.duration) end(arena);
}
