import type { Collider } from '../../../core/colliders.ts';
import type { PropEntry } from '../../street-file.ts';
import type { TownRecipe } from '../draft/town-recipe.ts';
import { ahead, poseOf } from './poses.ts';

/** A town's wall is this thick at its towers, which stand on its ends. */
const TOWER = 5.6;
const HEIGHT = 30;

/** The ground that a draft has kept for one of its landmarks, which are too large to build just to measure them. */
export function groundKeptFor(prop: PropEntry, { clock }: TownRecipe): Collider | undefined {
  const { kind, width, length } = prop;
  const box = (across: number, along: number, forward = 0): Collider => {
    const { x, z, yaw } = ahead(poseOf(prop), -forward);
    return { kind: 'box', x, z, angle: yaw, halfX: across / 2, halfZ: along / 2, height: HEIGHT };
  };
  if (kind === clock.prop.kind) return box(...clock.size, clock.forward);
  if (typeof length !== 'number') return undefined;
  return typeof width === 'number' ? box(width, length) : box(length + TOWER, TOWER);
}
