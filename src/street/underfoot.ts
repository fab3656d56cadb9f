import { type Collider, groundDistance, withAllKeys } from '../core/colliders.ts';
import type { Ground } from '../layout/layout.ts';
import { groundSpan } from '../layout/straight.ts';
import type { Anchors } from '../visual/geometry/anchors.ts';
import { duneHeight } from '../visual/ground/dunes.ts';
import type { Theme } from '../visual/theme.ts';
import type { SitePlan } from './lay-out.ts';
import type { Street } from './street.ts';

/** How far a foot sinks into a dune. */
const SINKING = 0.09;

/** Snow is this deep, at least, where people would sooner not walk. */
const DEEP = 0.12;

export interface Underfoot extends Pick<Street, 'heightAt' | 'footingAt'> {
  isHeavyGoing?: (x: number, z: number) => boolean;
}

/** The highest of the steps at a point, or else the ground. */
export function heightOnFloors(floors: readonly Collider[], x: number, z: number, ground: number): number {
  let height = ground;
  for (let i = 0; i < floors.length; i++)
    if (floors[i].height > height && groundDistance(floors[i], x, z) < 0) height = floors[i].height;
  return height;
}

export const footingOf =
  (ground: SitePlan['ground'], layout: Ground, { weather }: Theme): Street['footingAt'] =>
  (x, z = 0) => {
    if (weather.snow > 0) return 'snow';
    if (weather.rain > 0) return 'wet';
    return (layout.isRoad(x, z) ? ground.road : ground.pavement) === 'gravel' ? 'gravel' : 'stone';
  };

/** What a walker stands on: its height, with the steps that the houses and props declared, and its sound. */
export function describeUnderfoot(
  { ground, length, layout }: SitePlan,
  centre: number,
  anchors: Anchors,
  theme: Theme,
): Underfoot {
  const floors = anchors.floors.map(withAllKeys);
  const snowfield = theme.weather.snow > 0 &&
    ground.path && { plan: ground, path: ground.path, span: groundSpan(length) };
  return {
    heightAt(x, z) {
      let height = layout.groundAt(x, z - centre);
      if (snowfield) height = Math.max(height, duneHeight(snowfield, x, z - centre) - SINKING);
      return heightOnFloors(floors, x, z, height);
    },
    isHeavyGoing: snowfield ? (x, z) => duneHeight(snowfield, x, z - centre) > DEEP : undefined,
    footingAt: footingOf(ground, layout, theme),
  };
}
