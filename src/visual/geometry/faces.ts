import { ShapeUtils, Vector2 } from 'three';
import { add, cross, dot, normalize, subtract, type Vec2, type Vec3 } from '../../core/math.ts';
import type { Picture, UvRect } from '../textures/sign-atlas.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { rectangle } from './outlines.ts';

const UP: Vec3 = [0, 1, 0];
export const FORWARD: Vec3 = [0, 0, 1];

/** A flat convex face, counter-clockwise from outside. Its pattern stands upright and runs on into its neighbours'. */
export function face(b: MeshBuilder, points: readonly Vec3[], shades?: readonly number[]): void {
  let area: Vec3 = [0, 0, 0];
  for (let i = 2; i < points.length; i++)
    area = add(area, cross(subtract(points[i - 1], points[0]), subtract(points[i], points[0])));
  const normal = normalize(area);
  const across: Vec3 = Math.abs(normal[1]) > 0.999 ? [1, 0, 0] : normalize(cross(UP, normal));
  const up = cross(normal, across);
  const shade = b.shade;
  const corners = points.map((point, i) => {
    b.shade = shade * (shades?.[i] ?? 1);
    return b.vertex(point, normal, dot(point, across), dot(point, up));
  });
  b.shade = shade;
  for (let i = 2; i < corners.length; i++) b.triangle(corners[0], corners[i - 1], corners[i]);
}

/** Any outline in the xy plane, facing +z. With `picture`, that rectangle of the atlas is stretched over it. */
export function plate(b: MeshBuilder, outline: readonly Vec2[], z = 0, picture?: UvRect): void {
  const share = (axis: 0 | 1, value: number): number => {
    const values = outline.map((point) => point[axis]);
    return (value - Math.min(...values)) / (Math.max(...values) - Math.min(...values));
  };
  const corners = outline.map(([x, y]) =>
    picture
      ? b.vertex(
          [x, y, z],
          FORWARD,
          picture.left + share(0, x) * (picture.right - picture.left),
          picture.bottom + share(1, y) * (picture.top - picture.bottom),
        )
      : b.vertex([x, y, z], FORWARD, x, y),
  );
  const contour = outline.map(([x, y]) => new Vector2(x, y));
  for (const [i, j, k] of ShapeUtils.triangulateShape(contour, [])) b.triangle(corners[i], corners[j], corners[k]);
}

/** A rectangle centred on the origin, facing +z, that shows a whole pattern: a cluster of leaves, a pane. */
export function card(b: MeshBuilder, width: number, height: number, normal: Vec3 = FORWARD): void {
  const corner = (u: number, v: number): number => b.vertex([(u - 0.5) * width, (v - 0.5) * height, 0], normal, u, v);
  b.quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
}

/** A counter-clockwise outline in the xy plane, extruded from `back` to `front`. */
export function prism(
  b: MeshBuilder,
  outline: readonly Vec2[],
  back: number,
  front: number,
  caps: 'both' | 'front' | 'none' = 'both',
): void {
  let along = 0;
  for (const [i, [x0, y0]] of outline.entries()) {
    const [x1, y1] = outline[(i + 1) % outline.length];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const normal: Vec3 = [y1 - y0, x0 - x1, 0];
    if (length < 1e-6) continue;
    b.quad(
      b.vertex([x0, y0, back], normal, back, along),
      b.vertex([x1, y1, back], normal, back, along + length),
      b.vertex([x1, y1, front], normal, front, along + length),
      b.vertex([x0, y0, front], normal, front, along),
    );
    along += length;
  }
  if (caps !== 'none') plate(b, outline, front);
  if (caps === 'both') b.at({ scale: [1, 1, -1] }, () => plate(b, outline, -back));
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
