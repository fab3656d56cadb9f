import { ColliderIndex } from '../core/collider-index.ts';
import { blocksWalker, WALKER_RADIUS } from '../core/colliders.ts';
import { divide, type Vec2 } from '../core/math.ts';
import { type Position, pushOut } from '../core/push-out.ts';
import { finish } from '../core/steps.ts';
import { between, gap } from '../layout/polygon.ts';
import { Floor } from './life/floor.ts';
import type { Street, Way } from './street.ts';

/** A line keeps this much more than the traveler's radius from what is solid. */
const LEEWAY = 0.08;
/** Down a straight street it is found so many metres at a time, and ends this far from each end. */
const STRAIGHT = { leg: 10, end: 3.5 };

export interface Line {
  name?: string;
  points: readonly Vec2[];
}

type Built = Pick<Street, 'colliders' | 'heightAt'>;

/** Moves each point of some lines out of what is solid, and gives it its height. */
export function clearWays(lines: readonly Line[], { colliders, heightAt }: Built): Way[] {
  const solids = new ColliderIndex(colliders.filter(blocksWalker));
  return lines.map(({ name, points }) => ({
    ...(name !== undefined && { name }),
    points: points
      .map(([x, z]) => ({ x, z }))
      .filter((point) => pushOut(point, WALKER_RADIUS + LEEWAY, solids))
      .map(({ x, z }) => ({ x, y: heightAt(x, z), z })),
  }));
}

/** A line through some places, round what stands between them. */
export function lineThrough(stops: readonly Position[], floor: Floor): Vec2[] {
  const corners = stops
    .flatMap((stop, i) => (i ? floor.wayBetween(stops[i - 1], stop, []).reverse() : [stop]))
    .map(({ x, z }): Vec2 => [x, z]);
  return corners.flatMap((corner, i) => {
    const before = corners[i - 1] ?? corner;
    return divide(Math.ceil(gap(before, corner)) || 1, 0, 1)
      .slice(1)
      .map((share) => between(before, corner, share));
  });
}

/** A line from one end of a straight street to the other, round what stands in it. */
export function lineDown({ colliders, bounds, spawn }: Pick<Street, 'colliders' | 'bounds' | 'spawn'>): Vec2[] {
  const floor = finish(Floor.among(colliders.filter(blocksWalker), bounds, spawn));
  const [from, to] = [bounds.minZ + STRAIGHT.end, bounds.maxZ - STRAIGHT.end];
  const outward = divide(Math.ceil(bounds.maxX * 4), 0, bounds.maxX).flatMap((x) => [x, -x]);
  const stops = divide(Math.ceil((to - from) / STRAIGHT.leg), from, to).flatMap((z): Position[] =>
    outward
      .map((x) => ({ x, z }))
      .filter((place) => floor.isFree(place, 0.6))
      .slice(0, 1),
  );
  return lineThrough(stops, floor);
}
