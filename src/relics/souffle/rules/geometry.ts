import { clamp, planar, wrapAngle } from '../../../core/math.ts';
import { HEIGHT, WIDTH } from '../../drawing/glass.ts';

export interface Spot {
  x: number;
  y: number;
}

export interface Disc extends Spot {
  radius: number;
}

/** A slice of a disc, `angle` wide and centred on `heading`. Both are in radians. */
export interface Sector extends Disc {
  heading: number;
  angle: number;
}

export const ARENA = { width: WIDTH, height: HEIGHT } as const;
export const FLOOR = { left: 40, right: 760, top: 112, bottom: 556 } as const;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const spotOf = ({ x, y }: Spot): Spot => ({ x, y });
export const distance = (a: Spot, b: Spot): number => planar(b.x - a.x, b.y - a.y);
export const touches = (a: Disc, b: Disc): boolean => distance(a, b) <= a.radius + b.radius;

// Engines differ in the last bit of a sine. Rounding it away lets a game replay alike in all of them.
export const bearing = (from: Spot, to: Spot): number => Math.fround(Math.atan2(to.y - from.y, to.x - from.x));
export const along = (heading: number, length: number): Spot => ({
  x: Math.fround(Math.cos(heading)) * length,
  y: Math.fround(Math.sin(heading)) * length,
});

export const moved = (from: Spot, by: Spot, times = 1): Spot => ({
  x: from.x + by.x * times,
  y: from.y + by.y * times,
});

export const turnToward = (heading: number, goal: number, limit: number): number =>
  heading + clamp(wrapAngle(goal - heading), -limit, limit);

export const faces = (from: Spot, heading: number, angle: number, to: Spot): boolean =>
  Math.abs(wrapAngle(bearing(from, to) - heading)) <= angle / 2 + 1e-6;

/** A body that stands on the sector's apex is in it, whichever way it opens. */
export const covers = (sector: Sector, body: Disc): boolean =>
  touches(sector, body) && (distance(sector, body) <= body.radius || faces(sector, sector.heading, sector.angle, body));

export function distanceToSegment(spot: Spot, from: Spot, to: Spot): number {
  const run = { x: to.x - from.x, y: to.y - from.y };
  const share = ((spot.x - from.x) * run.x + (spot.y - from.y) * run.y) / (run.x * run.x + run.y * run.y || 1);
  return distance(spot, moved(from, run, clamp(share)));
}

export const isClear = (from: Spot, to: Spot, obstacles: readonly Disc[]): boolean =>
  obstacles.every((obstacle) => distanceToSegment(obstacle, from, to) > obstacle.radius);

export function nearest<Body extends Spot>(to: Spot, bodies: readonly Body[]): Body | undefined {
  let best: Body | undefined;
  for (const body of bodies) if (!best || distance(to, body) < distance(to, best)) best = body;
  return best;
}
