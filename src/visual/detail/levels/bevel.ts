import { type TypedArray, Vector3 } from 'three';
import { BOX_SIDES } from '../../geometry/boxes.ts';
import type { Box, Shape } from '../../geometry/shape.ts';
import { distanceBetween } from './lattice.ts';
import type { Refinement } from './refine.ts';
import { measureTriangle, type TriangleList } from './triangles.ts';
import { Blend, type VertexPool } from './vertex-pool.ts';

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

const [blend, point] = [new Blend(), new Vector3()];

function addOutward(list: TriangleList, { points, normals }: VertexPool, a: number, b: number, c: number): void {
  const { 0: x, 1: y, 2: z } = measureTriangle(points, a, b, c);
  const along = (vertex: number): number =>
    normals[vertex * 4] * x + normals[vertex * 4 + 1] * y + normals[vertex * 4 + 2] * z;
  if (along(a) + along(b) + along(c) > 0) list.add(a, b, c);
  else list.add(a, c, b);
}

/** Draws a box's faces in from its edges, and joins them. Each keeps its normals, so the joins shade as if round. */
export function bevelBox(points: TypedArray, { form, first }: Shape): Refinement {
  const has = (side: number): boolean => ((form as Box).faces & (1 << side)) !== 0;
  const sides = [0, 1, 2, 3, 4, 5].filter(has);
  const sizes = sides.map((_, i) => [1, 3].map((next) => distanceBetween(points, first + 4 * i, first + 4 * i + next)));
  const width = Math.min(BEVEL.most, BEVEL.share * sizes.reduce((least, [a, b]) => Math.min(least, a, b), Infinity));

  function add(list: TriangleList, pool: VertexPool): void {
    /** By corner, then by the axis of the face. */
    const made: number[][] = SIDES_AT.map(() => []);
    const quad = (a: number, b: number, c: number, d: number): void => {
      addOutward(list, pool, a, b, c);
      addOutward(list, pool, a, c, d);
    };
    for (const [i, side] of sides.entries()) {
      const { axis, across, up } = BOX_SIDES[side];
      const at = first + 4 * i;
      blend.of(at, at + 1, at + 3, at + 2);
      /** How far across the face a corner comes to lie. Where the next face is left out, the box goes on into something. */
      const shareOf = (corner: number, along: number, size: number): number => {
        const inset = has(SIDES_AT[corner][along]) ? width / size : 0;
        return corner & (1 << along) ? 1 - inset : inset;
      };
      const [a, b, c, d] = CORNERS[side].map((corner) => {
        blend.at(shareOf(corner, across, sizes[i][0]), shareOf(corner, up, sizes[i][1]));
        point.set(blend.mix(points, 3, 0), blend.mix(points, 3, 1), blend.mix(points, 3, 2));
        made[corner][axis] = pool.add(point, blend);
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
