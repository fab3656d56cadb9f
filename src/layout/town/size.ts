import { boundsOf, gap } from '../polygon.ts';
import { flat } from './outlines.ts';
import { type Network, PLAN_LIMITS, PlanError } from './plan.ts';
import type { GivenLot } from './settle-lots.ts';

/** Refuses a plan that is empty or past a limit, before any work is done on it. */
export function checkSize({ ways, squares }: Network, lots: readonly GivenLot[]): void {
  const refuse = (message: string): never => {
    throw new PlanError('plan', message);
  };
  if (ways.length + squares.length === 0) refuse('a plan needs a way or a square.');
  const lines = ways.map(({ points }) => flat(points));
  const points = [...lines.flat(), ...squares.flatMap(({ outline }) => flat(outline))];
  if (points.length > PLAN_LIMITS.points)
    refuse(`the limit is ${PLAN_LIMITS.points} points in all of its ways and squares; got ${points.length}.`);
  const { minX, maxX, minZ, maxZ } = boundsOf([...points, ...lots.flatMap(({ outline }) => flat(outline))]);
  const across = Math.max(maxX - minX, maxZ - minZ);
  if (across > PLAN_LIMITS.across)
    refuse(`the limit is ${PLAN_LIMITS.across} m across; got ${Math.round(across)}. Are its points in metres?`);
  const length = lines
    .flatMap((line) => line.slice(1).map((to, i) => gap(line[i], to)))
    .reduce((sum, each) => sum + each, 0);
  if (length > PLAN_LIMITS.length) refuse(`the limit is ${PLAN_LIMITS.length} m of ways; got ${Math.round(length)}.`);
}
