import type { Bounds } from '../../core/colliders.ts';
import { centimetres } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { STREET_HALF_WIDTH } from '../../visual/facade/options.ts';
import { USUAL_LENGTH } from '../file/limits.ts';
import type { Mistake } from '../file/street-error.ts';
import { lotOf } from '../generate/placing.ts';
import type { Street } from '../street.ts';
import type { HouseEntry, WholeStreet } from '../street-file.ts';
import { Reach } from './reach.ts';

type Fault = Omit<Mistake, 'line'>;

/** Houses may touch, and rounding may make them do a little more. */
const SHARED_WALL = 0.02;
/** How near the traveler must come to where he would stand. */
const NEAR_ENOUGH = { door: 0.4, gate: 0.85 };

/** Each house is reported once, against the first that it overlaps. */
export function overlappingHouses(houses: readonly HouseEntry[]): Fault[] {
  const lots = houses.map(lotOf);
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

export function outOfReach({ bounds, colliders, spawn, anchors, gates, group }: Street): Fault[] {
  const reach = new Reach(bounds, colliders, spawn);
  if (!reach.reaches(spawn, 1)) return [{ path: 'spawn', message: 'there is no free ground within a metre of it.' }];
  const unreachable = (path: string, what: keyof typeof NEAR_ENOUGH, { x, z }: Position): Fault[] => {
    const place = `x ${centimetres(x)}, z ${centimetres(z - group.position.z)}`;
    const message = `this ${what} is unreachable: no way leads from the spawn to ${place}.`;
    return reach.reaches({ x, z }, NEAR_ENOUGH[what]) ? [] : [{ path, message }];
  };
  return [
    // Each house declares one door, in the order of the list.
    ...anchors.doors.flatMap(({ position: [x, , z] }, i) => unreachable(`buildings.${i}`, 'door', { x, z })),
    ...gates.flatMap((gate, i) => unreachable(`gates.${i}`, 'gate', gate)),
  ];
}

/** Props may stand down alleys and behind the gates, but not this far from the road or from its ends. */
const IN_SIGHT = 40;

/** Usually a sign of centimetres, or of a `length` left at its default. */
export function farOutside({ length = USUAL_LENGTH, props = [], people = [] }: WholeStreet): Fault[] {
  const fault = (path: string, { x, z }: Position, beyond: number): Fault[] => {
    const message = `x ${centimetres(x)}, z ${centimetres(z)} is outside the street, which reaches ${STREET_HALF_WIDTH} m to each side and ${length / 2} m to each end.`;
    return Math.abs(x) > STREET_HALF_WIDTH + beyond || Math.abs(z) > length / 2 + beyond ? [{ path, message }] : [];
  };
  return [
    ...props.flatMap(({ x = 0, z = 0 }, i) => fault(`props.${i}`, { x, z }, IN_SIGHT)),
    ...people.flatMap(({ route }, i) => route.flatMap(([x, z], k) => fault(`people.${i}.route.${k}`, { x, z }, 0))),
  ];
}
