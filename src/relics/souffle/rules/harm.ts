import type { Effect, Strike } from '../attack-schema.ts';
import { along, moved, spotOf } from './geometry.ts';
import { dropMultiplier } from './score.ts';
import type { Actor, Arena } from './state.ts';

function applyEffect(arena: Arena, body: Actor, effect: Effect): void {
  if (effect.kind === 'pace') {
    body.pace = { multiplier: effect.movement_multiplier, until: arena.time + effect.duration };
    return;
  }
  const amount = Math.min(effect.amount, body.kind.health - body.health);
  body.health += amount;
  if (amount > 0) arena.happenings.push({ what: 'healed', side: body.side, at: spotOf(body), amount });
}

/** What any blow or blast does to a body, which it pushes along `heading`. */
export function suffer(
  arena: Arena,
  body: Actor,
  { damage, knockback, effects }: Pick<Strike, 'damage' | 'knockback' | 'effects'>,
  heading: number,
): void {
  if (body.health <= 0) return;
  if (damage > 0) {
    if (body === arena.hero) {
      if (arena.time < body.hurtAt + arena.hero.kind.grace) return;
      dropMultiplier(arena);
    }
    body.health = Math.max(0, body.health - damage);
    body.hurtAt = arena.time;
    arena.happenings.push({ what: 'hurt', side: body.side, at: spotOf(body), amount: damage });
  }
  body.shove = moved(body.shove, along(heading, knockback * (1 - body.kind.knockback_resistance)));
  if (body.health > 0) for (const effect of effects) applyEffect(arena, body, effect);
}
