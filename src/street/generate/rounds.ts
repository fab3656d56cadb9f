import { centimetres, divide, TURN } from '../../core/math.ts';

type Route = [number, number][];

/** Metres between the points of a lane. */
const LANE_POINTS = 3;

interface Round {
  /** The line that it follows, as the x at each z, between two values of z. */
  way(z: number): number;
  from: number;
  to: number;
  /** How far each lane is from that line, and the radius of the turn at each end. */
  lane: number;
  radius: number;
}

/** Up one lane, round, down the other and round again, keeping to the right. */
export function roundOf({ way, from, to, lane, radius }: Round): Route {
  const [south, north] = [from + radius, to - radius];
  // A turn that is wider than the lanes takes some length to swing out.
  const swing = 1 + (radius - lane) * 2.2;
  const [first, last] = [south + swing, north - swing];
  const stops = last > first ? divide(Math.ceil((last - first) / LANE_POINTS), first, last) : [];
  const turn = (centre: number, side: number): Route =>
    divide(4, 0, TURN / 2).map((angle) => [
      way(centre) + side * Math.cos(angle) * radius,
      centre - side * Math.sin(angle) * radius,
    ]);
  const along = (side: number): Route => stops.map((z) => [way(z) + side * lane, z]);
  return [...along(-1), ...turn(north, -1), ...along(1).reverse(), ...turn(south, 1)].map(([x, z]) => [
    centimetres(x),
    centimetres(z),
  ]);
}

/** Straight, to and fro. */
export const shuttleOf = (x: number, from: number, to: number): Route => [from, to].map((z) => [x, centimetres(z)]);
