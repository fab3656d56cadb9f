import type { Collider } from '../../core/colliders.ts';
import { roominess, USUAL_WIDTH } from '../../layout/cross-section.ts';
import { STREET_HALF_WIDTH } from '../../layout/straight.ts';
import { moveOutward } from './placing.ts';
import { type PropShapes, post } from './prop-shapes.ts';
import type { Scene } from './recipe.ts';

/** From the building line to what stands against it: a wall has a plinth. */
const AGAINST_THE_WALL = 0.2;
/** The crown of a tree may lean this far over a front. */
const OVERHANG = 0.7;
/** Nothing is so broad as to take more than this share of a street's width. */
const BROADEST = 0.66;
const PERSON_RADIUS = 0.35;

/** Half of what a shape takes up along x, or along z. */
function halfExtent(shape: Collider, axis: 'x' | 'z'): number {
  if (shape.kind === 'circle') return shape.radius;
  const [cos, sin] = [Math.abs(Math.cos(shape.angle ?? 0)), Math.abs(Math.sin(shape.angle ?? 0))];
  return axis === 'x' ? shape.halfX * cos + shape.halfZ * sin : shape.halfX * sin + shape.halfZ * cos;
}

const reachOf = (shapes: readonly Collider[], axis: 'x' | 'z'): number =>
  Math.max(0, ...shapes.map((shape) => Math.abs(shape[axis]) + halfExtent(shape, axis)));

export const standingIn = ({ people = [] }: Scene): Collider[] => people.map((extra) => post(extra, PERSON_RADIUS));

/** How far what a house brings with it stands out from its front. */
export const projectionOf = ({ props }: Scene, shapes: PropShapes): number =>
  reachOf(
    props.flatMap((prop) => shapes.placed(prop, 'bulk')),
    'z',
  );

/**
 * A scene for a street of this width, if there is room. It keeps its distance from the wall in a wide street, and
 * draws nearer to it in a narrow one, as the kerb does.
 */
export function fitScene(scene: Scene, width: number, shapes: PropShapes): Scene | undefined {
  if (width >= USUAL_WIDTH) return moveOutward(scene, width / 2 - STREET_HALF_WIDTH);
  const placed = (list: 'colliders' | 'cover' | 'bulk'): Collider[] =>
    scene.props.flatMap((prop) => shapes.placed(prop, list));
  if (placed('bulk').some((bulk) => 2 * halfExtent(bulk, 'x') > width * BROADEST)) return undefined;
  const foot = reachOf([...placed('colliders'), ...placed('cover'), ...standingIn(scene)], 'x');
  const crown = reachOf(placed('bulk'), 'x');
  const gap = Math.max((STREET_HALF_WIDTH - foot) * roominess(width), AGAINST_THE_WALL, crown - foot - OVERHANG);
  const inward = foot + gap - width / 2;
  if ([...scene.props, ...(scene.people ?? [])].some(({ x = 0 }) => Math.abs(x) <= inward)) return undefined;
  return { ...moveOutward(scene, -inward), slack: (scene.slack ?? 0) * roominess(width) };
}
