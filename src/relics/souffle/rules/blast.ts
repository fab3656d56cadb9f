import { clamp, lerp } from '../../../core/math.ts';
import type { BlastSettings, Strike } from '../attack-schema.ts';
import { bearing, covers, distance, radians, type Spot, spotOf } from './geometry.ts';
import { suffer } from './harm.ts';
import { type Actor, type Arena, type Blast, everyone, type Side, ticksIn } from './state.ts';

/** How long a blast is still seen after it has stopped striking. */
export const AFTERGLOW = 0.18;

/** The game's only explosion: fire, wind, bombs and remedies all open from here. */
export function detonate(
  arena: Arena,
  side: Side,
  settings: BlastSettings,
  damage: number,
  at: Spot,
  heading = 0,
): void {
  arena.blasts.push({
    ...spotOf(at),
    side,
    settings,
    heading,
    radius: 0,
    angle: radians(settings.angle),
    damage: damage * settings.damage_scale,
    bornAt: arena.time,
    struckAt: new Map(),
  });
  arena.happenings.push({ what: 'blast', side, at: spotOf(at) });
}

/** A strike meets a body. With `on_hit` it does not hit: it bursts, with that body at the centre. */
export function land(arena: Arena, side: Side, strike: Strike, body: Actor, heading: number): void {
  if (strike.blast?.trigger === 'on_hit') detonate(arena, side, strike.blast, strike.damage, body, heading);
  else suffer(arena, body, strike, heading);
}

function mayStrike(arena: Arena, { settings, side, struckAt }: Blast, body: Actor): boolean {
  if (settings.affects !== 'all' && (settings.affects === 'allies') !== (body.side === side)) return false;
  const last = struckAt.get(body);
  if (last === undefined) return true;
  return settings.tick_interval > 0 && ticksIn(arena.time - last) >= ticksIn(settings.tick_interval);
}

function widen(arena: Arena, blast: Blast): void {
  const { radius, expand_speed, falloff, knockback, effects } = blast.settings;
  blast.radius = expand_speed > 0 ? Math.min(radius, expand_speed * (arena.time - blast.bornAt)) : radius;
  if (blast.radius === radius) blast.spentAt = arena.time;
  for (const body of everyone(arena)) {
    if (!covers(blast, body) || !mayStrike(arena, blast, body)) continue;
    blast.struckAt.set(body, arena.time);
    const away = distance(blast, body);
    const force = lerp(1, falloff, clamp(away / radius));
    const heading = away > 0 ? bearing(blast, body) : blast.heading;
    suffer(arena, body, { damage: blast.damage * force, knockback: knockback * force, effects }, heading);
  }
}

export function advanceBlasts(arena: Arena): void {
  for (const blast of arena.blasts) if (blast.spentAt === undefined) widen(arena, blast);
  arena.blasts = arena.blasts.filter(({ spentAt }) => spentAt === undefined || arena.time - spentAt < AFTERGLOW);
}
