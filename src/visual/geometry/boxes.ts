import { Matrix4 } from 'three';
import { cross, magnitude, mix, normalize, subtract, type Vec3 } from '../../core/math.ts';
import type { MeshBuilder } from './mesh-builder.ts';

const FACES = {
  front: { axis: 2, sign: 1, across: 0, up: 1 },
  back: { axis: 2, sign: -1, across: 0, up: 1 },
  right: { axis: 0, sign: 1, across: 2, up: 1 },
  left: { axis: 0, sign: -1, across: 2, up: 1 },
  top: { axis: 1, sign: 1, across: 0, up: 2 },
  bottom: { axis: 1, sign: -1, across: 0, up: 2 },
};
export type BoxFace = keyof typeof FACES;
const FACE_NAMES = Object.keys(FACES) as BoxFace[];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export interface BoxOptions {
  /** Faces that nobody can see. */
  omit?: readonly BoxFace[];
  /** Draws this face in by `bevel` all round, so that its edges catch the light at no cost in triangles. */
  bevelled?: 'front' | 'top';
  bevel?: number;
  /** Keeps the pattern upright and the tone even, for masonry and boarding. Otherwise it is a piece of its own. */
  upright?: boolean;
}

/** Bends each face's normals toward its edges, which reads as wear. */
const ROUNDING = 0.16;

// Most of a street's vertices are a box's, and new arrays for each would cost more than the vertex.
const [side, point, lean] = [0, 1, 2].map((): [number, number, number] => [0, 0, 0]);
const corners = [0, 0, 0, 0];

/** A box of a given size about a centre. As a piece, it has its own tone and its grain runs along its longest side. */
export function box(b: MeshBuilder, size: Vec3, centre: Vec3 = [0, 0, 0], options: BoxOptions = {}): void {
  const { omit, bevelled, bevel = 0.02, upright = false } = options;
  const shade = b.shade;
  const shift = upright ? 0 : b.random.range(0, 9);
  const rounding = upright ? 0 : ROUNDING;
  if (!upright) b.shade *= b.random.range(0.8, 1.14);
  const narrowed = bevelled && FACES[bevelled].axis;

  for (const name of FACE_NAMES) {
    if (omit?.includes(name)) continue;
    const { axis, sign, across, up } = FACES[name];
    const turned = !upright && size[across] > size[up];
    for (let corner = 0; corner < 4; corner++) {
      side[axis] = sign;
      side[across] = CORNERS[corner][0];
      side[up] = CORNERS[corner][1];
      const inset = narrowed !== undefined && side[narrowed] > 0 ? bevel : 0;
      for (let i = 0; i < 3; i++) {
        point[i] = centre[i] + side[i] * (size[i] / 2 - (i === narrowed ? 0 : inset));
        lean[i] = side[i] * (i === axis ? 1 : rounding);
      }
      corners[corner] = b.vertex(point, lean, point[turned ? up : across] + shift, point[turned ? across : up] + shift);
    }
    if ((axis === 2) === sign > 0) b.quad(corners[0], corners[1], corners[2], corners[3]);
    else b.quad(corners[3], corners[2], corners[1], corners[0]);
  }
  b.shade = shade;
}

/** For a box that stands against a wall, one that stands on something, and one whose ends are buried. */
export const ON_WALL: BoxOptions = { omit: ['back'], upright: true };
export const STANDING: BoxOptions = { omit: ['bottom'], upright: true };
export const OPEN_ENDED: BoxOptions = { omit: ['top', 'bottom'], upright: true };

/** A squared timber from one point to another: `width` across, and `depth` toward +z wherever its run allows. */
export function beam(b: MeshBuilder, from: Vec3, to: Vec3, width: number, depth = width, options?: BoxOptions): void {
  const run = subtract(to, from);
  const y = normalize(run);
  const x = normalize(cross(y, Math.abs(y[2]) > 0.98 ? [0, 1, 0] : [0, 0, 1]));
  const frame = new Matrix4().fromArray([...x, 0, ...y, 0, ...cross(x, y), 0, ...mix(from, to, 0.5), 1]);
  b.at(frame, () => box(b, [width, magnitude(run), depth], [0, 0, 0], options));
}
