import type { Dash, Pattern, Strike } from '../attack-schema.ts';

/** All that the rules know of an attack. Nothing reads a pattern once it is compiled. */
export interface Timeline extends Pick<Pattern, 'range' | 'cooldown' | 'aim_turn_speed' | 'free_movement'> {
  strikes: Strike[];
  dashes: Dash[];
  duration: number;
}

function tracksOf(pattern: Pattern): Pick<Timeline, 'strikes' | 'dashes'> {
  if (pattern.mode === 'timeline') return pattern;
  const { windup: at, lunge, lunge_speed, show_warning, blow } = pattern;
  const lasts = lunge / lunge_speed;
  return {
    strikes: [{ ...blow, at, lasts, warning: show_warning ? at : 0 }],
    dashes: lunge > 0 ? [{ at, lasts, speed: lunge_speed }] : [],
  };
}

export function compile(pattern: Pattern): Timeline {
  const { range, cooldown, aim_turn_speed, free_movement, recovery } = pattern;
  const { strikes, dashes } = tracksOf(pattern);
  const end = Math.max(0, ...[...strikes, ...dashes].map(({ at, lasts }) => at + lasts));
  return { range, cooldown, aim_turn_speed, free_movement, strikes, dashes, duration: end + recovery };
}
