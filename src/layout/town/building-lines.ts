import { difference, EndType, FillRule, inflatePaths, JoinType, type Path64, simplifyPaths } from 'clipper2-ts';
import { areaOf, depthInside, middleOf, type Polygon } from '../polygon.ts';
import type { Patch } from './patches.ts';
import { PlanError } from './plan.ts';

/** The library counts in whole numbers: here, millimetres. */
const UNIT = 1000;
/** Patches that only touch are made to overlap by this much. */
const WELD = 0.004;
/** A corner that stands out by less than this is none. */
const STRAIGHT = 0.03;
/** In square metres. No wall is built round less. */
const SMALLEST_ISLAND = 0.5;

const toPath = (polygon: Polygon): Path64 =>
  polygon.map(([x, z]) => ({ x: Math.round(x * UNIT), y: Math.round(z * UNIT) }));
const toPolygon = (path: Path64): Polygon => path.map(({ x, y }) => [x / UNIT, y / UNIT]);

/** What some polygons leave of another. */
export const leftBy = (polygon: Polygon, others: readonly Polygon[]): Polygon[] =>
  difference([toPath(polygon)], others.map(toPath), FillRule.NonZero).map(toPolygon);

/**
 * The lines that the fronts stand on: one round the whole of the open ground, and one round each block. The open ground
 * is to their left. Throws if some of it is cut off from the rest.
 */
export function buildingLinesOf(patches: readonly Patch[]): Polygon[] {
  const paths = patches.map(({ outline }) => toPath(outline));
  const lines = simplifyPaths(inflatePaths(paths, WELD * UNIT, JoinType.Miter, EndType.Polygon), STRAIGHT * UNIT)
    .map(toPolygon)
    .filter((line) => Math.abs(areaOf(line)) > SMALLEST_ISLAND);
  const [, ...apart] = lines.filter((line) => areaOf(line) > 0).sort((a, b) => areaOf(b) - areaOf(a));
  const lost = patches.find(({ outline }) => apart.some((line) => depthInside(line, ...middleOf(outline)) > 0));
  if (lost)
    throw new PlanError(
      lost.path,
      'this cannot be reached from the rest of the plan. Ways meet where they share a point.',
    );
  return lines;
}
