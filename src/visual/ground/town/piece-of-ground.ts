import type { Bounds } from '../../../core/colliders.ts';
import type { Vec2, Vec3 } from '../../../core/math.ts';
import { cutAll, without } from '../../../layout/convex.ts';
import { boundsOf, leftOf, meet, moved, type Polygon, reachAlong } from '../../../layout/polygon.ts';
import type { Patch } from '../../../layout/town/patches.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { WHOLE } from '../../geometry/shape.ts';
import type { GroundPlan } from '../ground-plan.ts';

/** One square of a town's ground, as it is being drawn. Whatever has its middle in `area` belongs to it. */
export interface PieceOfGround {
  b: MeshBuilder;
  layout: TownLayout;
  plan: GroundPlan;
  area: Bounds;
}

export const holds = ({ minX, maxX, minZ, maxZ }: Bounds, [x, z]: Vec2): boolean =>
  x >= minX && x < maxX && z >= minZ && z < maxZ;

/** A patch's own measures: `along` its paving, and `aside` to the left. */
export class PatchFrame {
  readonly patch: Patch;
  /** The least and the greatest of each. */
  readonly along: Vec2;
  readonly aside: Vec2;
  private readonly left: Vec2;
  /** Those that show where they overlap it. */
  private readonly above: { patch: Patch; bounds: Bounds }[];

  constructor(patch: Patch, { open }: TownLayout) {
    const bounds = boundsOf(patch.paved);
    this.patch = patch;
    this.left = leftOf(patch.direction);
    const own = boundsOf(patch.paved.map((corner) => this.measure(corner)));
    this.along = [own.minX, own.maxX];
    this.aside = [own.minZ, own.maxZ];
    this.above = open.around
      .within(bounds)
      .filter(({ rank }) => rank < patch.rank)
      .map((other) => ({ patch: other, bounds: boundsOf(other.paved) }));
  }

  /** As [along, aside]. */
  measure([x, z]: Vec2): Vec2 {
    const { origin, direction } = this.patch;
    return [reachAlong(origin, direction, x, z), reachAlong(origin, this.left, x, z)];
  }

  pointAt(along: number, aside: number): Vec2 {
    return moved(moved(this.patch.origin, this.patch.direction, along), this.left, aside);
  }

  /** What shows of a rectangle of the patch, in convex parts. */
  shown([from, to]: Vec2, [right, left]: Vec2): Polygon[] {
    return this.shownOf([
      this.pointAt(from, right),
      this.pointAt(to, right),
      this.pointAt(to, left),
      this.pointAt(from, left),
    ]);
  }

  /** The same, of any convex outline. */
  shownOf(corners: Polygon): Polygon[] {
    const bounds = boundsOf(corners);
    let parts = [cutAll(corners, this.patch.sides)].filter(({ length }) => length > 0);
    for (const other of this.above)
      if (meet(bounds, other.bounds)) parts = parts.flatMap((part) => without(part, other.patch.sides));
    return parts;
  }
}

/** A convex piece of the ground, and what each of its corners is. */
export interface Slab {
  outline: Polygon;
  /** Sets the builder for a corner, and tells its height, its normal and its place in the pattern. */
  corner(point: Vec2): { y: number; normal: Vec3; uv: Vec2 };
}

/** Lays slabs as one shape, which never loses one for being small. */
export function laySlabs(b: MeshBuilder, slabs: readonly Slab[]): void {
  const { vertexCount, indexCount } = b;
  for (const { outline, corner } of slabs) {
    const first = b.vertexCount;
    for (const point of outline) {
      const { y, normal, uv } = corner(point);
      b.vertex([point[0], y, point[1]], normal, uv[0], uv[1]);
    }
    for (let i = 2; i < outline.length; i++) b.triangle(first, first + i, first + i - 1);
  }
  b.describe(WHOLE, vertexCount, indexCount);
}

/** Cuts a span at each of `stops` that lies in it, and into lengths of at most `spacing`. */
export function cutSpan([least, most]: Vec2, stops: readonly number[], spacing: number): Vec2[] {
  const fixed = [
    least,
    ...stops.filter((stop) => stop > least + 0.01 && stop < most - 0.01).sort((a, b) => a - b),
    most,
  ];
  return fixed.slice(1).flatMap((to, i) => {
    const count = Math.ceil((to - fixed[i]) / spacing);
    const step = (to - fixed[i]) / count;
    return Array.from({ length: count }, (_, k): Vec2 => [fixed[i] + k * step, fixed[i] + (k + 1) * step]);
  });
}
