import { type Collider, collide } from '../../core/colliders.ts';
import { FORECOURT, lotBounds, onItsLine, USUAL_SITING } from '../../layout/straight.ts';
import type { PropEntry, StreetFile } from '../street-file.ts';
import { post } from './prop-shapes.ts';

/** The skyline is composed before anything is built, so a prop is taken to reach this far, and a row this far each way from its line. */
const ROUGHLY = { radius: 3, row: 4, height: 100 };
/** Generated houses and props stay within this distance of the street's ends, and of its building lines. */
const BUILT_UP = { beyond: 1, aside: FORECOURT.most + USUAL_SITING.depth + 3 };

/** About the ground that a prop takes. */
export function groundOf({ x = 0, z = 0, yaw = 0, length }: PropEntry, radius = ROUGHLY.radius): Collider {
  if (typeof length !== 'number') return post({ x, z }, radius, ROUGHLY.height);
  return { kind: 'box', x, z, halfX: length / 2, halfZ: ROUGHLY.row, angle: Number(yaw) || 0, height: ROUGHLY.height };
}

export const isClear = (ground: Collider, obstacles: readonly Collider[]): boolean =>
  !obstacles.some((each) => collide(ground, each));

/** What a file has put where the clock or the skyline might go. */
export function obstaclesIn(file: StreetFile & { length: number; width: number }): Collider[] {
  const { length, width, buildings = [], props = [], landmarks = [], backdrop = [], gates = [] } = file;
  const isOutside = ({ x = 0, z = 0 }): boolean =>
    Math.abs(z) > length / 2 + BUILT_UP.beyond || Math.abs(x) > width / 2 + BUILT_UP.aside;
  const lots = buildings.map((house): Collider => {
    const { minX, maxX, minZ, maxZ } = lotBounds(onItsLine(house, file));
    const [halfX, halfZ] = [(maxX - minX) / 2, (maxZ - minZ) / 2];
    return { kind: 'box', x: minX + halfX, z: minZ + halfZ, halfX, halfZ, height: ROUGHLY.height };
  });
  const others = [...props, ...landmarks, ...backdrop, ...gates.map(({ prop }) => prop)];
  return [...lots, ...others.map((prop) => groundOf(prop))].filter(isOutside);
}
