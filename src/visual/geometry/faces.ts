import { Box2, MathUtils, ShapeUtils, Vector2, Vector3 } from 'three';
import { planar, type Vec2, type Vec3 } from '../../core/math.ts';
import type { Picture, UvRect } from '../textures/sign-atlas.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { rectangle } from './outlines.ts';
import type { Bows } from './shape.ts';
import { between, toUnit } from './vectors.ts';

const FORWARD: Vec3 = [0, 0, 1];

const [normal, across, up] = [0, 1, 2].map(() => new Vector3());

/** Writes vertices in the plane of a convex outline, which runs counter-clockwise from outside. */
export function putFlat(
  b: MeshBuilder,
  outline: readonly Vec3[],
  points: readonly Vec3[],
  shades?: readonly number[],
): number {
  normal.set(0, 0, 0);
  for (let i = 2; i < outline.length; i++)
    normal.add(between(across, outline[0], outline[i - 1]).cross(between(up, outline[0], outline[i])));
  if (Math.abs(toUnit(normal).y) > 0.999) across.set(1, 0, 0);
  else toUnit(across.set(normal.z, 0, -normal.x));
  up.crossVectors(normal, across);
  const { shade, vertexCount: first } = b;
  for (let i = 0; i < points.length; i++) {
    const { 0: x, 1: y, 2: z } = points[i];
    b.shade = shade * (shades?.[i] ?? 1);
    b.put(x, y, z, normal.x, normal.y, normal.z, x * across.x + z * across.z, x * up.x + y * up.y + z * up.z);
  }
  b.shade = shade;
  return first;
}

/** A flat convex face, counter-clockwise from outside. Its pattern stands upright and runs on into its neighbours'. */
export function face(b: MeshBuilder, points: readonly Vec3[], shades?: readonly number[]): void {
  const first = putFlat(b, points, points, shades);
  for (let i = 2; i < points.length; i++) b.triangle(first, first + i - 1, first + i);
}

/** Whether an outline turns left at every corner, as most do. */
function isConvex(outline: readonly Vec2[]): boolean {
  for (let i = 0; i < outline.length; i++) {
    const from = outline[i];
    const corner = outline[(i + 1) % outline.length];
    const to = outline[(i + 2) % outline.length];
    if ((corner[0] - from[0]) * (to[1] - corner[1]) <= (corner[1] - from[1]) * (to[0] - corner[0])) return false;
  }
  return true;
}

function triangulate(outline: readonly Vec2[]): number[][] {
  const contour = outline.map((point) => new Vector2(point[0], point[1]));
  return ShapeUtils.triangulateShape(contour, []);
}

/** By number of corners, which is all that the triangles of a convex outline depend on. */
const convexTriangles: number[][][] = [];

/** Covers an outline whose vertices start at `first`. */
function fill(b: MeshBuilder, outline: readonly Vec2[], first: number, tied = false, bows?: Bows): void {
  const start = b.indexCount;
  const convex = isConvex(outline);
  if (convex) convexTriangles[outline.length] ??= triangulate(outline);
  for (const corners of convex ? convexTriangles[outline.length] : triangulate(outline))
    b.triangle(first + corners[0], first + corners[1], first + corners[2]);
  b.describe({ kind: 'plate', corners: outline.length, tied, bows }, first, start);
}

function putOutline(b: MeshBuilder, outline: readonly Vec2[], z: number): number {
  for (const { 0: x, 1: y } of outline) b.put(x, y, z, 0, 0, 1, x, y);
  return b.vertexCount - outline.length;
}

/** Any outline in the xy plane, facing +z. With `picture`, that rectangle of the atlas is stretched over it. */
export function plate(b: MeshBuilder, outline: readonly Vec2[], z = 0, picture?: UvRect): void {
  const first = b.vertexCount;
  if (picture) {
    const bounds = new Box2().setFromPoints(outline.map(([x, y]) => new Vector2(x, y)));
    for (const [x, y] of outline) {
      const u = MathUtils.mapLinear(x, bounds.min.x, bounds.max.x, picture.left, picture.right);
      b.put(x, y, z, 0, 0, 1, u, MathUtils.mapLinear(y, bounds.min.y, bounds.max.y, picture.bottom, picture.top));
    }
  } else putOutline(b, outline, z);
  fill(b, outline, first);
}

/** A rectangle centred on the origin, facing +z, that shows a whole pattern: a cluster of leaves, a pane. */
export function card(b: MeshBuilder, width: number, height: number, normal: Vec3 = FORWARD): void {
  const { 0: nx, 1: ny, 2: nz } = normal;
  b.quad(
    b.put(-width / 2, -height / 2, 0, nx, ny, nz, 0, 0),
    b.put(width / 2, -height / 2, 0, nx, ny, nz, 1, 0),
    b.put(width / 2, height / 2, 0, nx, ny, nz, 1, 1),
    b.put(-width / 2, height / 2, 0, nx, ny, nz, 0, 1),
  );
}

/** A counter-clockwise outline in the xy plane, extruded from `back` to `front`. */
export function prism(
  b: MeshBuilder,
  outline: readonly Vec2[],
  back: number,
  front: number,
  caps: 'both' | 'front' | 'none' = 'both',
  bows?: Bows,
): void {
  const { vertexCount: first, indexCount: start } = b;
  let along = 0;
  for (let i = 0; i < outline.length; i++) {
    const { 0: x0, 1: y0 } = outline[i];
    const { 0: x1, 1: y1 } = outline[(i + 1) % outline.length];
    const length = planar(x1 - x0, y1 - y0);
    const nx = y1 - y0;
    const ny = x0 - x1;
    if (length < 1e-6) continue;
    const at = b.put(x0, y0, front, nx, ny, 0, front, along);
    b.put(x0, y0, back, nx, ny, 0, back, along);
    along += length;
    b.put(x1, y1, front, nx, ny, 0, front, along);
    b.put(x1, y1, back, nx, ny, 0, back, along);
    b.quad(at + 1, at + 3, at + 2, at);
  }
  b.describe(
    { kind: 'grid', columns: 1, rows: (b.vertexCount - first) / 4, split: true, outline: true, bows },
    first,
    start,
  );
  if (caps !== 'none') fill(b, outline, putOutline(b, outline, front), true, bows);
  if (caps === 'both') b.at({ scale: [1, 1, -1] }, () => fill(b, outline, putOutline(b, outline, -back), true, bows));
}

/** A band of a repeating cut-out, along x and standing on y = 0, with a whole number of repeats. */
export function band(b: MeshBuilder, width: number, height: number): void {
  const repeats = Math.max(1, Math.round(width / height));
  const corner = (u: number, v: number): number =>
    b.vertex([(u - 0.5) * width, v * height, 0], FORWARD, u * repeats, v);
  b.quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
}

/** A picture from the sign atlas on a rectangle about the origin, facing +z. */
export const showPicture = (b: MeshBuilder, picture: Picture, width: number, height: number, z = 0): void =>
  plate(b, rectangle(width, height), z, b.mats.atlas.place(picture));
