import { divide, lerp, QUARTER_TURN, SIDES, smoothstep, spread, TURN, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { groundHeight } from '../../layout/cross-section.ts';
import { sheet } from '../geometry/curved.ts';
import { card } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { GAUGE, type GroundPlan } from './ground-plan.ts';
import { CELL, layRibbon, layStrip, wear } from './strips.ts';

// What is laid, painted or strewn over the ground.

export function layInlay(
  b: MeshBuilder,
  plan: GroundPlan,
  { color, every, lozenge }: NonNullable<GroundPlan['inlay']>,
  span: number,
): void {
  const HALF = Math.min(0.17, every * 0.07);
  const edge = plan.halfWidth - 0.1;
  const dress = (x: number, z: number): MeshBuilder => b.set(wear(plan, x, z));
  const lines = (reach: number): number[] => {
    const eachSide = Math.round(reach / every);
    return spread(2 * eachSide, -every * eachSide, every * eachSide);
  };
  b.paint('paving', color);
  for (const x of lines(edge)) b.at({ y: 0.012 }, () => layStrip(b, plan, [x - HALF, x + HALF], span, 1, dress));
  for (const z of lines(span / 2))
    b.at({ y: 0.007, z }, () => layStrip(b, plan, [-edge, edge], 2 * HALF, 12, (x) => dress(x, z)));
  if (lozenge === undefined) return;
  const reach = every / 2 - HALF;
  for (const x of lines(edge).slice(1)) {
    for (const z of lines(span / 2).slice(1)) {
      const at = (u: number, v: number): Vec3 => {
        const across = x - every / 2 + (u - v) * reach;
        return [across, groundHeight(plan, across) + 0.007, z - every / 2 + (1 - u - v) * reach];
      };
      b.paint('stoneLight', lozenge, b.random.range(0.75, 1.15));
      sheet(b, 1, 1, at, { dress: (u, v) => dress(at(u, v)[0], at(u, v)[2]) });
    }
  }
}

/** Two grooves that wander down the street, each between two pale ridges. */
export function layTracks(b: MeshBuilder, plan: GroundPlan, span: number): void {
  const HALF_AXLE = 0.72;
  const GROOVE = [1, 1.14, 0.62, 1.14, 1];
  const [phase, drift, lift] = [b.random.range(0, TURN), b.random.range(0.2, 0.5), b.random.range(0.004, 0.012)];
  b.paint(plan.road, plan.roadColor);
  for (const side of SIDES)
    layRibbon(b, plan, {
      line(v) {
        const z = (0.5 - v) * span;
        return [side * HALF_AXLE + Math.sin(z * 0.24 + phase) * drift, z];
      },
      width: 0.2,
      lift,
      columns: GROOVE.length - 1,
      rows: Math.ceil(span / CELL),
      matched: true,
      dress(u, v, x, z) {
        b.set(wear(plan, x, z));
        b.shade *= lerp(1, GROOVE[Math.round(u * (GROOVE.length - 1))], noise(v, phase, 14) * 1.3);
      },
    });
}

/** Two rails flush with the road: each a bright head beside a dark groove. */
export function layRails(
  b: MeshBuilder,
  plan: GroundPlan,
  { from, to, ends }: GroundPlan['rails'][number],
  span: number,
): void {
  const [first, last] = ends?.toSorted((a, b) => a - b) ?? [-span / 2, span / 2];
  const ribbon = (offset: number, width: number, crown: number): void =>
    layRibbon(b, plan, {
      line: (v) => [lerp(to, from, smoothstep(0.2, 0.8, v)) + offset, lerp(last, first, v)],
      width,
      lift: 0.007,
      crown,
      columns: 2,
      rows: from === to ? 1 : 30,
    });
  for (const side of SIDES) {
    b.paint('polished', 'steel', 1.3);
    ribbon((side * GAUGE) / 2, 0.055, 0.007);
    b.paint('matte', 'soot');
    ribbon(side * (GAUGE / 2 - 0.065), 0.06, 0);
    b.paint('iron', 'rust');
    ribbon(side * (GAUGE / 2 - 0.11), 0.03, 0.008);
  }
}

export function paintMarkings(
  b: MeshBuilder,
  plan: GroundPlan,
  { crossings }: NonNullable<GroundPlan['markings']>,
  span: number,
): void {
  const CROSSING = 2.6;
  const stripe = (x: number, z: number, width: number, long: number): void => {
    const dress = (at: number, along: number): void => {
      b.set(wear(plan, at, z + along));
      b.shade *= b.random.range(0.6, 1.1);
    };
    b.at({ y: 0.005, z }, () =>
      layStrip(b.paint(plan.road, 'limewash'), plan, [x - width / 2, x + width / 2], long, 3, dress),
    );
  };
  for (const z of crossings)
    for (const x of spread(Math.floor(plan.halfWidth * 2), -plan.halfWidth, plan.halfWidth))
      stripe(x, z, 0.5, CROSSING);
  for (const z of spread(Math.round(span / 4), -span / 2, span / 2))
    if (crossings.every((at) => Math.abs(at - z) > CROSSING)) stripe(0, z, 0.13, 1.8);
}

/** The height of the ground where it is even enough for a card of litter, which would otherwise hang in the air. */
export type Footing = (x: number, z: number) => number | undefined;

export const footingOf =
  (plan: GroundPlan): Footing =>
  (x, z) => {
    const astride = Math.abs(Math.abs(x) - plan.halfWidth) < 0.45 || (plan.gutter && Math.abs(x) < 0.7);
    const overPit = plan.pits.some(
      (pit) => Math.abs(pit.x - x) < pit.width / 2 + 0.5 && Math.abs(pit.z - z) < pit.length / 2 + 0.5,
    );
    return astride || overPit ? undefined : groundHeight(plan, x);
  };

export function strew(b: MeshBuilder, { straw, leaves }: Pick<GroundPlan, 'straw' | 'leaves'>, footing: Footing): void {
  const scatter = (patch: GroundPlan['straw'][number], paint: () => void): void => {
    for (const share of divide(Math.ceil(patch.radius ** 2 * 3), 0, 1)) {
      const turn = b.random.range(0, TURN);
      const [x, z] = [patch.x + Math.cos(turn) * share * patch.radius, patch.z + Math.sin(turn) * share * patch.radius];
      const y = footing(x, z);
      if (y === undefined) continue;
      paint();
      b.at({ x, y: y + b.random.range(0.012, 0.026), z, pitch: -QUARTER_TURN, roll: turn }, () => card(b, 0.95, 0.95));
    }
  };
  for (const patch of straw) scatter(patch, () => b.paint('litter', 'straw', b.random.range(0.5, 0.9)));
  for (const patch of leaves)
    scatter(patch, () => b.paint('fallenLeaves', b.random.pick(['autumn', 'pumpkin', 'russet', 'weld'])));
}
