import { groundDistance, withAllKeys } from '../core/colliders.ts';
import type { Anchors } from '../visual/geometry/anchors.ts';
import { duneHeight } from '../visual/ground/dunes.ts';
import { type GroundPlan, groundHeight } from '../visual/ground/ground-plan.ts';
import type { Theme } from '../visual/theme.ts';
import { groundSpan } from './lay-out.ts';
import type { Street } from './street.ts';

/** How far a foot sinks into a dune. */
const SINKING = 0.09;

/** What a walker stands on: its height, with the steps that the houses and props declared, and its sound. */
export function describeUnderfoot(
  { ground, length }: { ground: GroundPlan; length: number },
  centre: number,
  anchors: Anchors,
  { weather }: Theme,
): Pick<Street, 'heightAt' | 'footingAt'> {
  const floors = anchors.floors.map(withAllKeys);
  const snowfield = weather.snow > 0 && ground.path && { plan: ground, path: ground.path, span: groundSpan(length) };
  return {
    heightAt(x, z) {
      let height = groundHeight(ground, x);
      if (snowfield) height = Math.max(height, duneHeight(snowfield, x, z - centre) - SINKING);
      for (let i = 0; i < floors.length; i++)
        if (floors[i].height > height && groundDistance(floors[i], x, z) < 0) height = floors[i].height;
      return height;
    },
    footingAt(x) {
      if (weather.snow > 0) return 'snow';
      if (weather.rain > 0) return 'wet';
      return (Math.abs(x) < ground.halfWidth ? ground.road : ground.pavement) === 'gravel' ? 'gravel' : 'stone';
    },
  };
}
