import { type Bounds, WALKER_RADIUS } from '../../core/colliders.ts';
import { centimetres } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { USUAL_WIDTH } from '../../layout/cross-section.ts';
import type { Layout } from '../../layout/layout.ts';
import { lotBounds } from '../../layout/straight.ts';
import { LIMITS, USUAL_LENGTH } from '../file/limits.ts';
import type { Mistake } from '../file/street-error.ts';
import type { Street } from '../street.ts';
import type { HouseEntry, WholeStreet } from '../street-file.ts';
import type { Pieces } from './pieces.ts';
import { COMFORTABLE, NEAR_ENOUGH, Reach } from './reach.ts';
import { firstBlock } from './routes.ts';

export type Fault = Omit<Mistake, 'line'>;

/** Houses may touch, and rounding may make them do a little more. */
const SHARED_WALL = 0.02;

/** Each house is reported once, against the first that it overlaps. */
export function overlappingHouses(houses: readonly HouseEntry[]): Fault[] {
  const lots = houses.map(lotBounds);
  return lots.flatMap((lot, i) => {
    const along = (other: Bounds): number => Math.min(lot.maxZ, other.maxZ) - Math.max(lot.minZ, other.minZ);
    const across = (other: Bounds): number => Math.min(lot.maxX, other.maxX) - Math.max(lot.minX, other.minX);
    const first = lots.findIndex((other, j) => j < i && Math.min(along(other), across(other)) > SHARED_WALL);
    if (first < 0) return [];
    return {
      path: `buildings.${i}`,
      message: `this house overlaps buildings.${first} by ${centimetres(along(lots[first]))} m.`,
    };
  });
}

export function repeatedRelics(houses: readonly HouseEntry[]): Fault[] {
  return houses.flatMap(({ relic }, i) => {
    const first = relic ? houses.findIndex((other) => other.relic?.id === relic.id) : i;
    return first < i ? { path: `buildings.${i}.relic.id`, message: `buildings.${first} has the same id.` } : [];
  });
}

/** A door or a gate that the traveler cannot reach is a fault. One that he must squeeze through to is a remark. */
export function outOfReach(
  { bounds, colliders, spawn, anchors, gates }: Street,
  centre: number,
): Record<'faults' | 'remarks', Fault[]> {
  const goals = [
    // Each house declares one door, in the order of the list.
    ...anchors.doors.map(({ position: [x, , z] }, i) => ({ path: `buildings.${i}`, what: 'door' as const, x, z })),
    ...gates.map(({ x, z }, i) => ({ path: `gates.${i}`, what: 'gate' as const, x, z })),
  ];
  const [easily, barely] = [COMFORTABLE, 2 * WALKER_RADIUS].map((width) => new Reach(bounds, colliders, spawn, width));
  if (!barely.reaches(spawn, 1))
    return { faults: [{ path: 'spawn', message: 'there is no free ground within a metre of it.' }], remarks: [] };
  const [faults, remarks]: Fault[][] = [[], []];
  for (const { path, what, ...goal } of goals) {
    const place = `x ${centimetres(goal.x)}, z ${centimetres(goal.z - centre)}`;
    if (!barely.reaches(goal, NEAR_ENOUGH[what]))
      faults.push({ path, message: `this ${what} is unreachable: no way leads from the spawn to ${place}.` });
    else if (!easily.reaches(goal, NEAR_ENOUGH[what]))
      remarks.push({
        path,
        message: `this ${what} is hard to reach: every way to ${place} is narrower than ${COMFORTABLE} m.`,
      });
  }
  return { faults, remarks };
}

export const noGate = ({ gates = [] }: WholeStreet): Fault[] =>
  gates.length > 0 ? [] : [{ path: 'gates', message: 'this street has no gate, and so no way out.' }];

/** Each person is reported once, at the first thing in their way. */
export function blockedRoutes(
  { people = [] }: WholeStreet,
  { colliders }: Street,
  centre: number,
  pieces: Pieces,
): Fault[] {
  const own = colliders.map((each) => ({ ...each, z: each.z - centre }));
  return people.flatMap(({ route }, i) => {
    // A route that leaves the street is told as that, and may be miles long.
    const block = route.flat().every((each) => Math.abs(each) <= LIMITS.length) && firstBlock(route, own);
    if (!block) return [];
    const { path, prop } = pieces.standingAt(block) ?? {};
    const obstacle = prop ? `${path} (${prop.kind})` : (path ?? 'something solid');
    const trouble = route.length > 1 ? "this person's route is blocked by" : 'this person stands inside';
    return {
      path: `people.${i}.route.${block.leg}`,
      message: `${trouble} ${obstacle}, at x ${centimetres(block.x)}, z ${centimetres(block.z)}.`,
    };
  });
}

/** Each vehicle is reported once, at the first thing on its route. */
export const blockedTraffic = ({ crowd }: Street, centre: number, pieces: Pieces): Fault[] =>
  crowd.vehicles.flatMap(({ obstacle, kind }, i) => {
    if (!obstacle) return [];
    const { x, z } = { x: obstacle.x, z: obstacle.z - centre };
    const { path = 'something solid' } = pieces.standingAt({ x, z }) ?? {};
    return {
      path: `traffic.${i}.route`,
      message: `this ${kind} stops short of ${path}, at x ${centimetres(x)}, z ${centimetres(z)}.`,
    };
  });

/** Props may stand down alleys and behind the gates, but not this far from the road or from its ends. */
const IN_SIGHT = 40;

/** Usually a sign of centimetres, or of a `length` left at its default. */
export function farOutside(
  { length = USUAL_LENGTH, width = USUAL_WIDTH, props = [], people = [] }: WholeStreet,
  layout: Layout,
): Fault[] {
  const fault = (path: string, { x, z }: Position, beyond: number): Fault[] => {
    const message = `x ${centimetres(x)}, z ${centimetres(z)} is outside the street, which reaches ${width / 2} m to each side and ${length / 2} m to each end.`;
    return layout.distanceOutside(x, z) > beyond ? [{ path, message }] : [];
  };
  return [
    ...props.flatMap(({ x = 0, z = 0 }, i) => fault(`props.${i}`, { x, z }, IN_SIGHT)),
    ...people.flatMap(({ route }, i) => route.flatMap(([x, z], k) => fault(`people.${i}.route.${k}`, { x, z }, 0))),
  ];
}
