import type { Dash, Strike } from '../attack-schema.ts';
import { detonate, land } from './blast.ts';
import { bearing, covers, radians, type Sector, type Spot, spotOf, turnToward } from './geometry.ts';
import { fire } from './shots.ts';
import { type Actor, type Arena, type Attack, foesOf, type Run, TICK, ticksIn } from './state.ts';

export type Playing = Run['strikes'][number];

export const isReady = (arena: Arena, attack: Attack): boolean => !attack.run && arena.time >= attack.readyAt;

export function begin(actor: Actor, attack: Attack, target?: Spot): void {
  attack.run = {
    ticks: 0,
    aim: target ? bearing(actor, target) : actor.facing,
    strikes: attack.timeline.strikes.map((strike) => ({ strike, touched: new Set(), over: false })),
  };
}

export function dashOf({ timeline, run }: Attack): Dash | undefined {
  return run && timeline.dashes.find(({ at, lasts }) => run.ticks > ticksIn(at) && run.ticks <= ticksIn(at + lasts));
}

/** Where a strike leaves from, and the zone that it covers if it throws nothing. */
export function zoneOf(actor: Actor, run: Run, { strike, anchor }: Playing): Sector {
  const heading = run.aim + radians(strike.turn);
  return { ...spotOf(anchor ?? actor), heading, radius: strike.reach, angle: radians(strike.arc) };
}

export const isBlast = (strike: Strike): boolean => strike.blast?.trigger === 'immediate';

function play(arena: Arena, actor: Actor, run: Run, playing: Playing): void {
  const { strike, touched } = playing;
  const { side } = actor;
  const zone = zoneOf(actor, run, playing);
  playing.over = true;
  if (strike.blast && isBlast(strike)) detonate(arena, side, strike.blast, strike.damage, zone, zone.heading);
  else if (strike.ammunition) fire(arena, side, strike, strike.ammunition, zone);
  else {
    playing.over = run.ticks >= ticksIn(strike.at + strike.lasts);
    if (strike.lasts === 0) arena.happenings.push({ what: 'swipe', side, at: zone });
    for (const foe of foesOf(arena, side)) {
      if (touched.has(foe) || !covers(zone, foe)) continue;
      touched.add(foe);
      land(arena, side, strike, foe, bearing(zone, foe));
      if (strike.blast?.trigger !== 'on_hit') continue;
      // It has burst, and is no more.
      playing.over = true;
      return;
    }
  }
}

/** Plays one tick of an attack. The hero's and the creatures' go through here alike. */
export function advanceAttack(arena: Arena, actor: Actor, attack: Attack, target?: Spot): void {
  const { timeline, run } = attack;
  if (!run) return;
  const aiming = run.strikes.some(({ strike }) => run.ticks < ticksIn(strike.at)) && !dashOf(attack);
  if (target && aiming) run.aim = turnToward(run.aim, bearing(actor, target), radians(timeline.aim_turn_speed) * TICK);

  for (const playing of run.strikes) {
    const { at, warning, anchor } = playing.strike;
    if (anchor === 'target' && run.ticks >= ticksIn(at - warning)) playing.anchor ??= spotOf(target ?? actor);
    if (!playing.over && run.ticks >= ticksIn(at)) play(arena, actor, run, playing);
  }

  if (run.ticks++ < ticksIn(timeline.duration)) return;
  attack.run = undefined;
  attack.readyAt = arena.time + timeline.cooldown;
}
