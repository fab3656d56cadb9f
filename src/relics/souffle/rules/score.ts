import type { Arena } from './state.ts';

export const TOKENS_PER_STEP = 5;
export const TOP_MULTIPLIER = 5;
const POINTS_PER_HEALTH = 20;

export const multiplierOf = ({ tokens }: Arena): number => 1 + Math.floor(tokens / TOKENS_PER_STEP);

/** Returns whether it raised the multiplier. */
export function gainToken(arena: Arena): boolean {
  const before = multiplierOf(arena);
  arena.tokens = Math.min(arena.tokens + 1, TOKENS_PER_STEP * (TOP_MULTIPLIER - 1));
  arena.score += before;
  return multiplierOf(arena) > before;
}

export function dropMultiplier(arena: Arena): void {
  arena.tokens = Math.max(0, arena.tokens - TOKENS_PER_STEP);
}

export const survivalBonus = ({ hero }: Arena): number => Math.ceil(hero.health) * POINTS_PER_HEALTH;
