import { type Collider, groundDistance } from '../../core/colliders.ts';
import { centimetres, clamp, GOLDEN_ANGLE } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { roominess, USUAL_WIDTH } from '../../layout/cross-section.ts';
import { frontOf, lotBounds, STREET_SIDES, sideOf } from '../../layout/straight.ts';
import { firstBlock } from '../../street/check/routes.ts';
import { USUAL_LENGTH } from '../../street/file/limits.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { siteOf } from './definitions.ts';
import { type Entry, entriesOf } from './entries.ts';

/** From the fronts, in the usual street: clear of the pavements and of what the houses put out. */
const OFF_THE_WALLS = 3.5;
const TRIES = 150;
/** A house with a shop fits in this. */
const NARROWEST_PLOT = 4.6;

/** The free spot of the road nearest to `wanted`, for something of this radius, and out of people's way if it can be. */
export function spotNear(wanted: Position, radius: number, file: StreetFile, colliders: readonly Collider[]): Position {
  const half = (file.length ?? USUAL_LENGTH) / 2 - 2;
  const { width = USUAL_WIDTH } = file;
  const across = width / 2 - OFF_THE_WALLS * roominess(width);
  const town = siteOf(file)?.layout;
  const [nearX, nearZ] = town?.nearestOpen(wanted.x, wanted.z) ?? [wanted.x, wanted.z];
  const ground = town?.groundAt(nearX, nearZ) ?? 0;
  const onTheGround = colliders.filter(({ bottom = 0 }) => bottom < ground + 1);
  const taken = [...entriesOf(file, 'props'), ...(file.people ?? []).map(({ route: [[x, z]] }) => ({ x, z }))];
  const spots = Array.from({ length: TRIES }, (_, i) => {
    const [reach, angle] = [0.6 * Math.sqrt(i), i * GOLDEN_ANGLE];
    const [x, z] = [nearX + reach * Math.cos(angle), nearZ + reach * Math.sin(angle)];
    return town ? { x, z } : { x: clamp(x, -across, across), z: clamp(z, -half, half) };
  }).map(({ x, z }) => ({ x: centimetres(x), z: centimetres(z) }));
  const isFree = ({ x, z }: Position): boolean =>
    (town?.distanceOutside(x, z) ?? -Infinity) < -radius &&
    onTheGround.every((collider) => groundDistance(collider, x, z) > radius) &&
    taken.every((prop) => Math.hypot((prop.x ?? 0) - x, (prop.z ?? 0) - z) > radius);
  const isOffRoutes = (spot: Position): boolean => {
    const footprint: Collider = { kind: 'box', ...spot, halfX: radius, halfZ: radius, height: 1 };
    return [...(file.people ?? []), ...(file.traffic ?? [])].every(({ route }) => !firstBlock(route, [footprint]));
  };
  const free = spots.filter(isFree);
  return free.find(isOffRoutes) ?? free[0] ?? spots[0];
}

export type Plot = Pick<Entry, 'side' | 'x' | 'z' | 'width'>;

/** The free plot nearest to `near` for a house this wide, or narrower down to `least`. */
export function plotNear(near: Position, file: StreetFile, width: number, least = NARROWEST_PLOT): Plot | undefined {
  const half = (file.length ?? USUAL_LENGTH) / 2;
  const plots = STREET_SIDES.flatMap((side) => {
    const lots = entriesOf(file, 'buildings')
      .filter((house) => sideOf(house) === side)
      .map(lotBounds);
    return [-half, ...lots.map(({ maxZ }) => maxZ)].flatMap((from) => {
      const to = Math.min(half, ...lots.filter(({ maxZ }) => maxZ > from).map(({ minZ }) => minZ));
      const fitted = Math.min(width, Math.floor((to - from) * 100 + 0.5) / 100);
      const z = centimetres(clamp(near.z, from + fitted / 2, to - fitted / 2));
      return fitted < Math.min(least, width) || from < -half ? [] : [{ side, z, width: fitted }];
    });
  });
  return plots[nearestHouse(near, plots)];
}

/** The rank of the house whose front is nearest, or -1 if there is none. */
export function nearestHouse(near: Position, houses: readonly Plot[]): number {
  const distances = houses.map(({ side, z = 0 }) => Math.hypot(near.x - frontOf({ side }), near.z - z));
  return distances.indexOf(Math.min(...distances));
}
