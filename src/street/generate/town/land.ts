import type { Collider } from '../../../core/colliders.ts';
import { divide, TURN } from '../../../core/math.ts';
import { Buckets } from '../../../layout/buckets.ts';
import { convexParts, cutAll, shrunk, sidesOf } from '../../../layout/convex.ts';
import { boundsOf, type Polygon, wound } from '../../../layout/polygon.ts';
import type { OpenGround } from '../../../layout/town/open-ground.ts';
import { inFrame } from './poses.ts';

/** Two outlines may overlap by this much, as rounding makes them. */
const TOUCHING = 0.08;

/** The ground under a collider, with its inside to the left. */
export function groundOf(collider: Collider, cornersOfACircle = 8): Polygon {
  if (collider.kind === 'circle')
    return wound(
      divide(cornersOfACircle, 0, TURN)
        .slice(1)
        .map((yaw) => inFrame({ ...collider, yaw }, 0, collider.radius)),
    );
  const { halfX, halfZ, angle: yaw = 0 } = collider;
  const corners = [
    [-halfX, -halfZ],
    [halfX, -halfZ],
    [halfX, halfZ],
    [-halfX, halfZ],
  ];
  return corners.map(([x, z]) => inFrame({ ...collider, yaw }, x, z));
}

/** The ground behind the building lines, and what stands on it. */
export class Land {
  /** In convex parts. */
  readonly taken: Polygon[] = [];
  private readonly around = new Buckets<Polygon>();
  private readonly open: OpenGround;

  constructor(open: OpenGround) {
    this.open = open;
  }

  take(outline: Polygon): void {
    for (const part of convexParts(outline)) {
      this.taken.push(part);
      this.around.add(part, boundsOf(part));
    }
  }

  /** Whether a convex piece of ground is neither open nor taken. */
  isFree(ground: Polygon): boolean {
    const [bounds, sides] = [boundsOf(ground), sidesOf(shrunk(ground, TOUCHING))];
    const others = [...this.around.within(bounds), ...this.open.around.within(bounds).map(({ outline }) => outline)];
    return others.every((other) => cutAll(other, sides).length === 0);
  }
}
