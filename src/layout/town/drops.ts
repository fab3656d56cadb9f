import { divide, type Vec2 } from '../../core/math.ts';
import { between, gap } from '../polygon.ts';
import { segmentOf } from './graph.ts';
import type { TownLayout } from './town-layout.ts';

/** Where the ground drops by more than this, a wall holds it. */
export const HIGHEST_STEP = 0.45;
const STRIDE = 0.15;

/** Where the middle of a way is cut by such a wall, since it grazes another way that is higher or lower. */
export function dropsIn({ graph, groundAt }: TownLayout): { path: string; at: Vec2 }[] {
  return graph.links.flatMap((link) => {
    const segment = segmentOf(link);
    const points = divide(Math.ceil(gap(...segment) / STRIDE), 0, 1).map((share) => between(...segment, share));
    const heights = points.map((point) => groundAt(...point));
    const at = points.find((_, i) => Math.abs(heights[i] - heights[i - 1]) > HIGHEST_STEP);
    return at ? { path: link.path, at } : [];
  });
}
