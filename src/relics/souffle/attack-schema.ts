import * as v from 'valibot';
import { count, fields, flag, measure, oneOf, text } from '../../core/options.ts';
import { PIGMENTS } from './art/marks.ts';
import { MOTIF_NAMES } from './art/motifs.ts';

const FASTEST = 2000;

// Lengths are in the units of an arena of 800 by 600, times in seconds, angles in degrees.
export const length = measure(0, 1000);
export const speed = measure(0, FASTEST);
export const seconds = measure(0, 60);
export const share = measure(0, 1);
export const opening = measure(1, 360);
const pigment = oneOf(PIGMENTS);

export const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'a list');

export const SHAPES = ['box', 'cylinder', 'sphere', 'capsule', 'prism', 'cone', 'dome'] as const;

export const ammunition = fields({
  /** What it hits with. The next three fields are only what is seen. */
  radius: measure(1, 128),
  shape: v.optional(oneOf(['auto', ...SHAPES]), 'auto'),
  visual_width: v.optional(length, 0),
  visual_length: v.optional(length, 0),
  color: v.optional(pigment, 'red'),
  speed,
  lifetime: seconds,
  piercing: v.optional(count(0, 64), 0),
});

const effect = v.variant(
  'kind',
  [
    fields({ kind: v.literal('heal'), amount: measure(0, 1000) }),
    fields({ kind: v.literal('pace'), movement_multiplier: measure(0, 10), duration: seconds }),
  ],
  'heal or pace',
);

export const blast = fields({
  trigger: v.optional(oneOf(['none', 'on_hit', 'immediate']), 'immediate'),
  radius: measure(1, 4000),
  angle: v.optional(opening, 360),
  /** At 0 the whole radius is covered at once. */
  expand_speed: v.optional(speed, 0),
  /** The share of its force that is left at the rim. */
  falloff: v.optional(share, 1),
  /** At 0 each body is struck once. */
  tick_interval: v.optional(seconds, 0),
  damage_scale: v.optional(measure(0, 20), 1),
  knockback: v.optional(speed, 0),
  affects: v.optional(oneOf(['targets', 'allies', 'all']), 'targets'),
  effects: v.optional(list(effect), []),
  color: v.optional(pigment, 'red'),
  motif: v.optional(oneOf(MOTIF_NAMES), 'sparks'),
});

const blow = {
  damage: v.optional(measure(0, 1000), 0),
  knockback: v.optional(speed, 0),
  effects: v.optional(list(effect), []),
  /** The zone of a blow that throws nothing. */
  reach: v.optional(length, 30),
  arc: v.optional(opening, 360),
  ammunition: v.optional(text),
  count: v.optional(count(1, 64), 1),
  /** Between one shot and the next. */
  spread: v.optional(measure(0, 180), 12),
  /** Away from the aim. */
  turn: v.optional(measure(-180, 180), 0),
  /** With `target`, the blow lands where its target stood when the warning began. */
  anchor: v.optional(oneOf(['self', 'target']), 'self'),
  blast: v.optional(blast),
};

const strike = fields({ at: seconds, warning: v.optional(seconds, 0), lasts: v.optional(seconds, 0), ...blow });
const dash = fields({ at: seconds, lasts: seconds, speed });

const manner = {
  range: v.optional(length, 1000),
  cooldown: seconds,
  recovery: v.optional(seconds, 0),
  aim_turn_speed: v.optional(measure(0, 3600), 0),
  free_movement: v.optional(flag, false),
};

export const pattern = v.variant(
  'mode',
  [
    fields({
      mode: v.literal('simple'),
      ...manner,
      windup: v.optional(seconds, 0),
      show_warning: v.optional(flag, true),
      lunge: v.optional(length, 0),
      lunge_speed: v.optional(measure(1, FASTEST), 420),
      blow: fields(blow),
    }),
    fields({ mode: v.literal('timeline'), ...manner, strikes: list(strike), dashes: v.optional(list(dash), []) }),
  ],
  'simple or timeline',
);

export type Shape = (typeof SHAPES)[number];
export type Ammunition = v.InferOutput<typeof ammunition>;
export type Effect = v.InferOutput<typeof effect>;
export type BlastSettings = v.InferOutput<typeof blast>;
export type Strike = v.InferOutput<typeof strike>;
export type StrikeFile = v.InferInput<typeof strike>;
export type Dash = v.InferOutput<typeof dash>;
export type Pattern = v.InferOutput<typeof pattern>;
