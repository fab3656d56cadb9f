import type { Combat, Ending } from './combat.ts';
import { fighterOf, healthLeft, sideOf } from './queries.ts';

const PER_WOUND = 20;
const PER_HEALTH_KEPT = 25;
const PER_ROUND_SPARED = 150;
const ROUNDS_ALLOWED = 6;
const KEPT_IN_DEFEAT = 0.75;
const PURSES: Partial<Record<Ending, number>> = { victory: 500, foes_surrender: 400, foes_flee: 200 };

/** What a bout that is won pays: more for a quick one, and for health kept. */
export function purseOf(combat: Combat): number {
  const purse = combat.ending && PURSES[combat.ending];
  if (!purse) return 0;
  const kept = sideOf(combat, 'heroes').reduce((sum, hero) => sum + healthLeft(hero), 0);
  return purse + kept * PER_HEALTH_KEPT + Math.max(0, ROUNDS_ALLOWED - combat.round) * PER_ROUND_SPARED;
}

/** The points of the earlier bouts, and of this one so far. A defeat forfeits a share of them all. */
export function scoreOf({ banked, combat }: { banked: number; combat: Combat }): number {
  let score = banked + purseOf(combat);
  for (const entry of combat.log)
    if (entry.type === 'damage' && fighterOf(combat, entry.target).side === 'foes') score += entry.amount * PER_WOUND;
  return combat.ending === 'defeat' ? Math.round(score * KEPT_IN_DEFEAT) : score;
}
