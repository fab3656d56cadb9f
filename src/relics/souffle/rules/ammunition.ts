import { Random } from '../../../core/random.ts';
import type { Ammunition, Shape } from '../attack-schema.ts';

/** Not `SHAPES`: adding to the list that `auto` draws from would change the look of ammunition that nobody touched. */
export const FALLBACK_SHAPES: readonly Shape[] = Object.freeze(['box', 'cylinder', 'sphere', 'capsule', 'prism']);

interface VisibleBody {
  shape: Shape;
  width: number;
  length: number;
}

/** What is seen of a shot. It has no say in what the shot hits. */
export function bodyOf(name: string, { shape, radius, visual_width, visual_length }: Ammunition): VisibleBody {
  return {
    shape: shape === 'auto' ? new Random(name).pick(FALLBACK_SHAPES) : shape,
    width: visual_width || 2 * radius,
    length: visual_length || 2 * radius,
  };
}
