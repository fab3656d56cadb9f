import * as v from 'valibot';
import { TURN } from '../../core/math.ts';
import { coordinate, count, fields, flag, keyOf, measure } from '../../core/options.ts';
import { STREET_WIDTH, USUAL_SECTION } from '../../layout/cross-section.ts';
import { length } from '../decor/define-prop.ts';
import { SURFACES } from '../materials/surfaces.ts';
import { tint } from '../palette.ts';

const patches = v.optional(
  v.array(fields({ x: coordinate, z: coordinate, radius: measure(0.2, 10) }), 'a list of { x, z, radius }'),
  [],
);

/** Bounded, since each is trodden step by step as the street is built. */
const trail = v.pipe(
  v.array(v.strictTuple([measure(-12, 12), measure(-260, 260)], 'a pair of numbers'), 'a list of [x, z]'),
  v.minLength(2, 'a list of at least two [x, z]'),
  v.maxLength(20, 'a list of at most 20 [x, z]'),
);

export const groundSchema = fields({
  road: v.optional(keyOf(SURFACES), 'road'),
  roadColor: v.optional(tint, 'granite'),
  pavement: v.optional(keyOf(SURFACES), 'flagstones'),
  pavementColor: v.optional(tint, 'granite'),
  /** In a plan: what closes a way where no house does, and holds its terraces. */
  wall: v.optional(keyOf(SURFACES), 'stone'),
  wallColor: v.optional(tint, 'granite'),
  /** From the axis to each kerb. */
  halfWidth: length(USUAL_SECTION.halfWidth, STREET_WIDTH.least / 2, STREET_WIDTH.most / 2),
  /** Without kerbs, the pavements are level with the road. */
  kerbs: v.optional(flag, USUAL_SECTION.kerbs),
  /** A channel down the middle. */
  gutter: v.optional(flag, USUAL_SECTION.gutter),
  /** Tufts a metre along each kerb. */
  weeds: length(0.8, 0, 5),
  /** How much trodden earth lies over the stones. */
  earth: length(1, 0, 3),
  /** Bands of stone that square the road, `every` so many metres, with a `lozenge` of another colour in each square. */
  inlay: v.optional(v.nullable(fields({ color: tint, every: measure(1, 20), lozenge: v.optional(tint) }))),
  /** Carriage wheels have marked the road this many times. */
  tracks: v.optional(count(0, 10), 0),
  /** Railway tracks, each easing from one x to another between two values of z: by default, the street's ends. */
  rails: v.optional(
    v.array(
      fields({
        from: coordinate,
        to: coordinate,
        ends: v.optional(v.strictTuple([coordinate, coordinate], 'a pair of numbers')),
      }),
      'a list of { from, to, ends }',
    ),
    [],
  ),
  /** Holes in the pavement, for stairs that go down. */
  pits: v.optional(
    v.array(
      fields({ x: coordinate, z: coordinate, width: measure(0.5, 10), length: measure(0.5, 20) }),
      'a list of { x, z, width, length }',
    ),
    [],
  ),
  /** A broken white line down the middle, and a zebra crossing at each of these values of z. */
  markings: v.optional(fields({ crossings: v.optional(v.array(coordinate, 'a list of numbers'), []) })),
  /**
   * A warmed path with lit edges, which winds this far to each side of `x`. Snow lies only in its joints.
   * Under snow, a `shovelled` one is frosty, and has clods along its edges.
   */
  path: v.optional(
    fields({ x: coordinate, width: measure(0.5, 6), winding: measure(-4, 4), shovelled: v.optional(flag, false) }),
  ),
  /** Lines of footprints in the snow, each through its points of [x, z], then straight back to the first. */
  trails: v.optional(v.pipe(v.array(trail, 'a list of trails'), v.maxLength(50, 'a list of at most 50 trails')), []),
  leaves: patches,
  puddles: patches,
  straw: patches,
});
export type GroundPlan = v.InferOutput<typeof groundSchema>;

/** Between the middles of two rails. */
export const GAUGE = 1.5;

/** About this many metres of ground hold one bend of a path each way. */
const PATH_BEND = 23;

/** The x of the middle of a path, on ground `span` long. */
export const pathAt = ({ x, winding }: { x: number; winding: number }, span: number, z: number): number =>
  x + Math.sin((z / span) * Math.max(1, Math.round(span / PATH_BEND)) * TURN) * winding;
