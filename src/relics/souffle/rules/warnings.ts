import { isBlast, type Playing, zoneOf } from './attack.ts';
import { radians, type Sector, type Spot } from './geometry.ts';
import { headingsOf } from './shots.ts';
import { type Actor, type Arena, type Attack, type Run, TICK } from './state.ts';

/** The strip that a shot or a charge will run along. */
interface Lane extends Spot {
  heading: number;
  length: number;
  width: number;
}

export interface Warning {
  zone: Sector | Lane;
  /** From 0, when it appears, to 1, when the blow lands. */
  progress: number;
  harmless: boolean;
}

/** Worked out from the strike itself, so that a warning cannot promise one thing and the blow do another. */
function zonesOf(arena: Arena, actor: Actor, attack: Attack, run: Run, playing: Playing): Warning['zone'][] {
  const { strike } = playing;
  const zone = zoneOf(actor, run, playing);
  const { x, y, heading } = zone;
  if (strike.blast && isBlast(strike))
    return [{ ...zone, radius: strike.blast.radius, angle: radians(strike.blast.angle) }];
  if (strike.ammunition) {
    const { speed, lifetime, radius } = arena.version.ammunition[strike.ammunition];
    return headingsOf(strike, heading).map((each) => ({
      x,
      y,
      heading: each,
      length: speed * lifetime,
      width: 2 * radius,
    }));
  }
  const dash = attack.timeline.dashes.find(({ at }) => at === strike.at);
  return [dash ? { x, y, heading, length: dash.speed * dash.lasts, width: 2 * strike.reach } : zone];
}

export function warningsOf(arena: Arena, actor: Actor): Warning[] {
  return actor.attacks.flatMap((attack) => {
    const { run } = attack;
    if (!run) return [];
    return run.strikes.flatMap((playing) => {
      const { at, warning, damage } = playing.strike;
      const left = at - (run.ticks - 1) * TICK;
      if (left < TICK / 2 || left > warning + TICK / 2) return [];
      const progress = Math.max(0, 1 - left / warning);
      return zonesOf(arena, actor, attack, run, playing).map((zone) => ({ zone, progress, harmless: damage === 0 }));
    });
  });
}
