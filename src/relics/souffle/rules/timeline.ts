import type { Dash, Pattern, Strike } from '../attack-schema.ts';

const LUNGE_SPEED = 420;

/** All that the rules know of an attack. Nothing reads a pattern once it is compiled. */
export interface Timeline extends Pick<Pattern, 'range' | 'cooldown' | 'aim_turn_speed' | 'free_movement'> {
  strikes: Strike[];
  dashes: Dash[];
  duration: number;
}

function tracksOf(pattern: Pattern): Pick<Timeline, 'strikes' | 'dashes'> {
  if (pattern.mode === 'timeline') return pattern;
  const { windup: at, lunge, show_warning, blow } = pattern;
  const lasts = lunge / LUNGE_SPEED;
  return {
    strikes: [{ ...blow, at, lasts, warning: show_warning ? at : 0 }],
    dashes: lunge > 0 ? [{ at, lasts, speed: LUNGE_SPEED }] : [],
  };
}

export function compile(pattern: Pattern): Timeline {
  const { range, cooldown, aim_turn_speed, free_movement, recovery } = pattern;
  const { strikes, dashes } = tracksOf(pattern);
  const end = Math.max(0, ...[...strikes, ...dashes].map(({ at, lasts }) => at + lasts));
  return { range, cooldown, aim_turn_speed, free_movement, strikes, dashes, duration: end + recovery };
}
