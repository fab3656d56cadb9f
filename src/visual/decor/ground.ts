import type { Group } from 'three';
import * as v from 'valibot';
import { divide, lerp, QUARTER_TURN, SIDES, smoothstep, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { coordinate, count, fields, flag, keyOf, measure } from '../../core/options.ts';
import type { Random } from '../../core/random.ts';
import { box } from '../geometry/boxes.ts';
import { sheet } from '../geometry/curved.ts';
import { steadyLight } from '../geometry/declare.ts';
import { card, face } from '../geometry/faces.ts';
import { MeshBuilder } from '../geometry/mesh-builder.ts';
import { SURFACES } from '../materials/surfaces.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { tint } from '../palette.ts';
import { length } from './define-prop.ts';
import { drawTuft } from './plants.ts';

const patches = v.optional(
  v.array(fields({ x: coordinate, z: coordinate, radius: measure(0.2, 10) }), 'a list of { x, z, radius }'),
  [],
);

export const groundSchema = fields({
  road: v.optional(keyOf(SURFACES), 'road'),
  roadColor: v.optional(tint, 'granite'),
  pavement: v.optional(keyOf(SURFACES), 'flagstones'),
  pavementColor: v.optional(tint, 'granite'),
  /** From the axis to each kerb. */
  halfWidth: length(5.7, 2, 7.5),
  /** A channel down the middle. */
  gutter: v.optional(flag, true),
  /** Tufts a metre along each kerb. */
  weeds: length(0.8, 0, 5),
  /** How much trodden earth lies over the stones. */
  earth: length(1, 0, 3),
  /** Bands of stone that square the road, `every` so many metres. */
  inlay: v.optional(fields({ color: tint, every: measure(1, 20) })),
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
  crossings: v.optional(v.array(coordinate, 'a list of numbers')),
  /** A warmed path with lit edges, which winds this far to each side of `x`. No snow lies on it. */
  path: v.optional(fields({ x: coordinate, width: measure(0.5, 6), winding: measure(-4, 4) })),
  leaves: patches,
  puddles: patches,
  straw: patches,
});
export type GroundPlan = v.InferOutput<typeof groundSchema>;

export const PAVEMENT_HEIGHT = 0.11;
/** Between the middles of two rails. */
export const GAUGE = 1.5;
const GUTTER = { halfWidth: 0.36, depth: 0.055 };
const KERB_WIDTH = 0.24;
const CAMBER = 0.035;
/** The pavement runs on under the houses and down the alleys. */
const PAVEMENT_REACH = 26;
const HORIZON = 300;
const CELL = 0.75;

/** The height of the road or the pavement, at a distance `x` from the axis. */
export function groundHeight({ halfWidth, gutter }: GroundPlan, x: number): number {
  const across = Math.abs(x);
  if (across >= halfWidth) return PAVEMENT_HEIGHT;
  const edge = gutter ? GUTTER.halfWidth : -halfWidth;
  if (across < edge) return lerp(-GUTTER.depth, 0, across / edge) - CAMBER / 2;
  return CAMBER * (Math.sin(((across - edge) / (halfWidth - edge)) * Math.PI) - 0.5);
}

/** From 1 inside any of the patches to 0 around them. */
const cover = (patches: GroundPlan['puddles'], x: number, z: number): number =>
  Math.max(
    0,
    ...patches.map((each) =>
      smoothstep(each.radius * 1.35, each.radius * 0.45, Math.hypot(x - each.x, (z - each.z) * 0.75)),
    ),
  );

/** Wheels and feet wear a winding track, which is darker and holds the rain. */
function wear(plan: GroundPlan, x: number, z: number): { shade: number; wetness: number; grime: number } {
  const track = Math.abs(x - Math.sin(z * 0.21) * 0.9);
  const rut = smoothstep(0.6, 0.1, Math.abs(track - 1.15));
  const edge = smoothstep(0.9, 0, Math.abs(Math.abs(x) - plan.halfWidth + 0.1));
  const puddle = cover(plan.puddles, x, z);
  const patch = noise(x / 64, z / 64, 26, 20, 3);
  return {
    shade: lerp(0.72, 1.2, patch) * (1 - rut * 0.26 - edge * 0.25),
    wetness: 0.1 + rut * 0.22 + edge * 0.15 + puddle * 0.95,
    grime: plan.earth * (0.24 + rut * 0.36 + edge * 0.45 + cover(plan.straw, x, z) * 0.5) * (1 - puddle * 0.7),
  };
}

function layStrip(
  b: MeshBuilder,
  plan: GroundPlan,
  [left, right]: Vec2,
  span: number,
  columns: number,
  dress: (x: number, z: number) => void,
): void {
  // Just inside its own edges, so that a strip never takes the height of the next.
  const at = (u: number, v: number): Vec2 => [lerp(left, right, u), lerp(span / 2, -span / 2, v)];
  const heightAt = (u: number): number => groundHeight(plan, lerp(left, right, lerp(1e-6, 1 - 1e-6, u)));
  sheet(
    b,
    columns,
    Math.ceil(span / (columns > 2 ? CELL : CELL * 3)),
    (u, v) => [at(u, v)[0], heightAt(u), at(u, v)[1]],
    {
      uv: (u, v) => [at(u, v)[0], -at(u, v)[1]],
      dress: (u, v) => dress(...at(u, v)),
    },
  );
}

/** Level ground between two values of x, with its pits left open. */
function layLevel(b: MeshBuilder, { pits }: GroundPlan, [left, right]: Vec2, span: number, y: number): void {
  const own = pits.filter(({ x }) => x > left && x < right);
  const xs = [left, right, ...own.flatMap(({ x, width }) => [x - width / 2, x + width / 2])].sort((a, b) => a - b);
  const zs = [-span / 2, span / 2, ...own.flatMap(({ z, length }) => [z - length / 2, z + length / 2])].sort(
    (a, b) => a - b,
  );
  for (let i = 1; i < xs.length; i++) {
    for (let j = 1; j < zs.length; j++) {
      const [x, z] = [(xs[i - 1] + xs[i]) / 2, (zs[j - 1] + zs[j]) / 2];
      if (own.some((pit) => Math.abs(pit.x - x) < pit.width / 2 && Math.abs(pit.z - z) < pit.length / 2)) continue;
      face(b, [
        [xs[i - 1], y, zs[j]],
        [xs[i], y, zs[j]],
        [xs[i], y, zs[j - 1]],
        [xs[i - 1], y, zs[j - 1]],
      ]);
    }
  }
}

function layKerb(b: MeshBuilder, plan: GroundPlan, side: number, span: number): void {
  b.paint('stoneLight', 'granite', 0.9);
  for (let z = -span / 2; z < span / 2; ) {
    const long = b.random.range(0.6, 1.15);
    const place = {
      x: side * (plan.halfWidth + KERB_WIDTH / 2 - 0.03 + b.random.jitter(0.015)),
      z: z + long / 2,
      yaw: b.random.jitter(0.02),
    };
    const top = PAVEMENT_HEIGHT + b.random.range(0.006, 0.022);
    b.at(place, () =>
      box(b, [KERB_WIDTH + 0.04, 0.2, long], [0, top - 0.1, 0], {
        omit: ['bottom', side < 0 ? 'left' : 'right'],
        bevelled: 'top',
        bevel: 0.025,
      }),
    );
    z += long;
  }
  for (let tuft = 0; tuft < plan.weeds * span; tuft++) {
    const x = side * (plan.halfWidth + b.random.pick([-0.08, KERB_WIDTH + 0.05]));
    b.at({ x, y: groundHeight(plan, x), z: b.random.jitter(span / 2) }, () =>
      drawTuft(b, b.random.range(0.14, 0.36), 'leaf'),
    );
  }
}

function layInlay(
  b: MeshBuilder,
  plan: GroundPlan,
  { color, every }: NonNullable<GroundPlan['inlay']>,
  span: number,
): void {
  const HALF = 0.17;
  const edge = plan.halfWidth - 0.1;
  const dress = (x: number, z: number): MeshBuilder => Object.assign(b, wear(plan, x, z));
  const lines = (reach: number): number[] =>
    spread(
      2 * Math.floor(reach / every + 0.5),
      -every * Math.floor(reach / every + 0.5),
      every * Math.floor(reach / every + 0.5),
    );
  b.paint('paving', color);
  for (const x of lines(edge)) b.at({ y: 0.012 }, () => layStrip(b, plan, [x - HALF, x + HALF], span, 1, dress));
  for (const z of lines(span / 2))
    b.at({ y: 0.007, z }, () => layStrip(b, plan, [-edge, edge], 2 * HALF, 12, (x) => dress(x, z)));
}

/** Two grooves that wander down the street, each between two pale ridges. */
function layTracks(b: MeshBuilder, plan: GroundPlan, span: number): void {
  const GROOVE = [1, 1.14, 0.62, 1.14, 1];
  const [phase, drift, lift] = [b.random.range(0, TURN), b.random.range(0.2, 0.5), b.random.range(0.004, 0.012)];
  b.paint(plan.road, plan.roadColor);
  for (const side of SIDES) {
    const at = (u: number, v: number): Vec2 => {
      const z = (0.5 - v) * span;
      return [side * 0.72 + Math.sin(z * 0.24 + phase) * drift + (u - 0.5) * 0.2, z];
    };
    sheet(
      b,
      GROOVE.length - 1,
      Math.ceil(span / CELL),
      (u, v) => [at(u, v)[0], groundHeight(plan, at(u, v)[0]) + lift, at(u, v)[1]],
      {
        uv: (u, v) => [at(u, v)[0], -at(u, v)[1]],
        dress(u, v) {
          Object.assign(b, wear(plan, ...at(u, v)));
          b.shade *= lerp(1, GROOVE[Math.round(u * (GROOVE.length - 1))], noise(v, phase, 14) * 1.3);
        },
      },
    );
  }
}

/** Two rails flush with the road: each a bright head beside a dark groove. */
function layRails(
  b: MeshBuilder,
  plan: GroundPlan,
  { from, to, ends }: GroundPlan['rails'][number],
  span: number,
): void {
  const [first, last] = ends ?? [-span / 2, span / 2];
  const ribbon = (offset: number, width: number, crown: number): void =>
    sheet(b, 2, from === to ? 1 : 30, (u, v) => {
      const x = lerp(to, from, smoothstep(0.2, 0.8, v)) + offset + (u - 0.5) * width;
      return [x, groundHeight(plan, x) + 0.007 + crown * Math.sin(u * Math.PI), lerp(last, first, v)];
    });
  for (const side of SIDES) {
    b.paint('polished', 'white', 0.8);
    ribbon((side * GAUGE) / 2, 0.07, 0.014);
    b.paint('matte', 'soot');
    ribbon(side * (GAUGE / 2 - 0.065), 0.06, 0);
    b.paint('iron', 'rust');
    ribbon(side * (GAUGE / 2 - 0.11), 0.03, 0.008);
  }
}

function paintMarkings(b: MeshBuilder, plan: GroundPlan, crossings: readonly number[], span: number): void {
  const stripe = (x: number, z: number, width: number, long: number): void => {
    const dress = (at: number, along: number): void => {
      Object.assign(b, wear(plan, at, z + along));
      b.shade *= b.random.range(0.6, 1.1);
    };
    b.at({ y: 0.005, z }, () =>
      layStrip(b.paint(plan.road, 'limewash'), plan, [x - width / 2, x + width / 2], long, 3, dress),
    );
  };
  for (const z of crossings)
    for (const x of spread(Math.floor(plan.halfWidth * 2), -plan.halfWidth, plan.halfWidth)) stripe(x, z, 0.5, 2.6);
  for (const z of spread(Math.round(span / 4), -span / 2, span / 2))
    if (crossings.every((at) => Math.abs(at - z) > 2.6)) stripe(0, z, 0.13, 1.8);
}

function layPath(
  b: MeshBuilder,
  plan: GroundPlan,
  { x, width, winding }: NonNullable<GroundPlan['path']>,
  span: number,
): void {
  const middle = (z: number): number => x + Math.sin((z / span) * 2 * TURN) * winding;
  const ribbon = (offset: number, across: number, lift: number, crown: number): void => {
    const at = (u: number, v: number): Vec3 => {
      const z = (0.5 - v) * span;
      const along = middle(z) + offset + (u - 0.5) * across;
      return [
        along,
        groundHeight(plan, along) + lift + Math.sin(u * Math.PI) * crown * (0.5 + noise(v, offset, 40)),
        z,
      ];
    };
    sheet(b, crown ? 4 : 2, Math.ceil(span / CELL), at);
  };
  b.paint('solarPaving', plan.pavementColor).wetness = 1;
  ribbon(0, width + 0.3, 0.006, 0);
  for (const side of SIDES) {
    b.paint('lamp', b.mats.theme.accent, 0.9);
    ribbon(side * (width / 2 - 0.1), 0.035, 0.012, 0);
    b.paint('snow');
    if (b.mats.theme.weather.snow > 0) ribbon(side * (width / 2 + 0.25), 0.56, -0.01, 0.13);
  }
  for (const z of spread(Math.round(span / 2), -span / 2, span / 2))
    steadyLight(b, [middle(z), 0.45, z], b.mats.theme.accent, 0.7);
}

function strew(b: MeshBuilder, plan: GroundPlan, patches: GroundPlan['straw'], paint: () => void): void {
  for (const patch of patches) {
    for (const share of divide(Math.ceil(patch.radius ** 2 * 3), 0, 1)) {
      const turn = b.random.range(0, TURN);
      const [x, z] = [patch.x + Math.cos(turn) * share * patch.radius, patch.z + Math.sin(turn) * share * patch.radius];
      // A card astride the kerb would hang in the air.
      if (Math.abs(Math.abs(x) - plan.halfWidth) < 0.45 || Math.abs(x) < 0.7) continue;
      if (
        plan.pits.some((pit) => Math.abs(pit.x - x) < pit.width / 2 + 0.5 && Math.abs(pit.z - z) < pit.length / 2 + 0.5)
      )
        continue;
      paint();
      b.at({ x, y: groundHeight(plan, x) + b.random.range(0.012, 0.026), z, pitch: -QUARTER_TURN, roll: turn }, () =>
        card(b, 0.95, 0.95),
      );
    }
  }
}

/** A cambered road between kerbs and pavements, `span` long and centred on the origin. */
export function makeGround(mats: VisualMaterials, plan: GroundPlan, span: number, random: Random): Group {
  const b = new MeshBuilder(mats, random);
  const inner = plan.gutter ? GUTTER.halfWidth : 0;
  for (const side of SIDES) {
    const between = (near: number, far: number): Vec2 => (side < 0 ? [-far, -near] : [near, far]);
    layStrip(
      b.paint(plan.road, plan.roadColor),
      plan,
      between(inner, plan.halfWidth),
      span,
      Math.ceil(plan.halfWidth / CELL),
      (x, z) => Object.assign(b, wear(plan, x, z)),
    );
    Object.assign(b.paint(plan.pavement, plan.pavementColor), { wetness: 0.08, grime: plan.earth * 0.34 });
    layLevel(b, plan, between(plan.halfWidth, PAVEMENT_REACH), span, PAVEMENT_HEIGHT);
    b.paint(plan.road, plan.roadColor, 0.7);
    if (plan.gutter)
      layStrip(b, plan, between(0, inner), span, 1, (x) =>
        Object.assign(b, { wetness: lerp(1.7, 0.2, Math.abs(x) / inner) }),
      );
    layKerb(b, plan, side, span);
  }
  // Plain ground on to the horizon, a little lower, so that no gap between houses shows the void.
  b.paint(plan.road, plan.roadColor, 0.8);
  layLevel(b, plan, [-HORIZON, HORIZON], 2 * HORIZON, -0.09);
  if (plan.inlay) layInlay(b, plan, plan.inlay, span);
  for (let track = 0; track < plan.tracks; track++) layTracks(b, plan, span);
  if (plan.path) layPath(b, plan, plan.path, span);
  if (plan.crossings) paintMarkings(b, plan, plan.crossings, span);
  for (const track of plan.rails) layRails(b, plan, track, span);
  strew(b, plan, plan.straw, () => b.paint('litter', 'straw', b.random.range(0.5, 0.9)));
  strew(b, plan, plan.leaves, () => b.paint('fallenLeaves', b.random.pick(['autumn', 'pumpkin', 'russet', 'weld'])));
  return b.build();
}
