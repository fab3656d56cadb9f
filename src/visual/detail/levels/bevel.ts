import { Triangle, type TypedArray, Vector3 } from 'three';
import { BOX_SIDES } from '../../geometry/boxes.ts';
import type { Box, Shape } from '../../geometry/shape.ts';
import { distanceBetween } from './lattice.ts';
import { pointOf, type Refinement } from './refine.ts';
import type { TriangleList } from './triangles.ts';
import type { VertexPool } from './vertex-pool.ts';

/** An edge loses this share of the box's least side, within these metres. */
const BEVEL = { share: 0.12, most: 0.012 };
/** The error of a sharp edge, over the width of its bevel. It counts for more than its depth, since it takes the light. */
const BEVEL_ERROR = 0.7;
export const GREATEST_BEVEL_ERROR = BEVEL.most * BEVEL_ERROR;

/** A corner of the box has a bit for each axis along which it is the further. */
const CORNERS = BOX_SIDES.map(({ corners }) =>
  corners.map(({ x, y, z }) => +(x > 0) | (+(y > 0) << 1) | (+(z > 0) << 2)),
);
const sideAt = (corner: number, axis: number): number =>
  BOX_SIDES.findIndex((side) => side.axis === axis && side.sign > 0 === Boolean(corner & (1 << axis)));
/** For each corner, the three faces that meet there. */
const SIDES_AT = Array.from({ length: 8 }, (_, corner) => [0, 1, 2].map((axis) => sideAt(corner, axis)));

const [triangle, facing, normal] = [new Triangle(), new Vector3(), new Vector3()];

function addOutward(list: TriangleList, { points, normals }: VertexPool, a: number, b: number, c: number): void {
  triangle.a.fromArray(points, a * 3);
  triangle.b.fromArray(points, b * 3);
  triangle.c.fromArray(points, c * 3);
  facing.set(0, 0, 0);
  for (const vertex of [a, b, c]) facing.add(normal.fromArray(normals, vertex * 4));
  if (triangle.getNormal(normal).dot(facing) > 0) list.add(a, b, c);
  else list.add(a, c, b);
}

/** Draws a box's faces in from its edges, and joins them. Each keeps its normals, so the joins shade as if round. */
export function bevelBox(points: TypedArray, { form, first }: Shape): Refinement {
  const has = (side: number): boolean => ((form as Box).faces & (1 << side)) !== 0;
  const sides = BOX_SIDES.flatMap((_, side) => (has(side) ? side : []));
  const sizes = sides.map((_, i) => [1, 3].map((next) => distanceBetween(points, first + 4 * i, first + 4 * i + next)));
  const width = Math.min(BEVEL.most, BEVEL.share * Math.min(...sizes.flat()));

  function add(list: TriangleList, pool: VertexPool): void {
    /** By corner, then by the axis of the face. */
    const made: number[][] = SIDES_AT.map(() => []);
    const quad = (a: number, b: number, c: number, d: number): void => {
      addOutward(list, pool, a, b, c);
      addOutward(list, pool, a, c, d);
    };
    for (const [i, side] of sides.entries()) {
      const { axis, across, up } = BOX_SIDES[side];
      const sources = [0, 1, 2, 3].map((corner) => first + 4 * i + corner);
      const [a, b, c, d] = CORNERS[side].map((corner) => {
        const [u, v] = [across, up].map((along, k) => {
          // Where the next face is left out, the box goes on into something.
          const inset = has(SIDES_AT[corner][along]) ? width / sizes[i][k] : 0;
          return corner & (1 << along) ? 1 - inset : inset;
        });
        const weights = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v];
        const point = sources.reduce(
          (sum, source, k) => sum.addScaledVector(pointOf(points, source), weights[k]),
          new Vector3(),
        );
        made[corner][axis] = pool.add(point, sources, weights);
        return made[corner][axis];
      });
      quad(a, b, c, d);
    }
    for (const [corner, here] of made.entries()) {
      if (SIDES_AT[corner].every(has)) addOutward(list, pool, here[0], here[1], here[2]);
      for (let along = 0; along < 3; along++) {
        const [there, one, other] = [made[corner | (1 << along)], (along + 1) % 3, (along + 2) % 3];
        if (there !== here && one in here && other in here) quad(here[one], here[other], there[other], there[one]);
      }
    }
  }
  return { error: sides.length > 1 ? width * BEVEL_ERROR : 0, add };
}
