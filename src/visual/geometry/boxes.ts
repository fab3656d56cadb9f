import { Matrix4, Vector3 } from 'three';
import { mix, type Vec3 } from '../../core/math.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { rectangle } from './outlines.ts';
import { between, toUnit } from './vectors.ts';

const FACES = {
  front: { axis: 2, sign: 1, across: 0, up: 1 },
  back: { axis: 2, sign: -1, across: 0, up: 1 },
  right: { axis: 0, sign: 1, across: 2, up: 1 },
  left: { axis: 0, sign: -1, across: 2, up: 1 },
  top: { axis: 1, sign: 1, across: 0, up: 2 },
  bottom: { axis: 1, sign: -1, across: 0, up: 2 },
};
type BoxFace = keyof typeof FACES;

/** Each face with its four corners, as signs along the three axes. */
export const BOX_SIDES = Object.entries(FACES).map(([name, { axis, sign, across, up }]) => ({
  name: name as BoxFace,
  axis,
  sign,
  across,
  up,
  clockwise: (axis === 2) !== sign > 0,
  corners: rectangle(2, 2).map(([right, top]) =>
    new Vector3().setComponent(axis, sign).setComponent(across, right).setComponent(up, top),
  ),
}));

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

const along = (axis: number, x: number, y: number, z: number): number => (axis === 0 ? x : axis === 1 ? y : z);

/** A box of a given size about a centre. As a piece, it has its own tone and its grain runs along its longest side. */
export function box(b: MeshBuilder, size: Vec3, centre: Vec3 = [0, 0, 0], options: BoxOptions = {}): void {
  const { omit, bevelled, bevel = 0.02, upright = false } = options;
  const shade = b.shade;
  const shift = upright ? 0 : b.random.range(0, 9);
  const rounding = upright ? 0 : ROUNDING;
  if (!upright) b.shade *= b.random.range(0.8, 1.14);
  const { 0: width, 1: height, 2: depth } = size;
  const { 0: centreX, 1: centreY, 2: centreZ } = centre;
  const { vertexCount, indexCount } = b;
  let faces = 0;

  for (let side = 0; side < BOX_SIDES.length; side++) {
    const { name, axis, across, up, clockwise, corners } = BOX_SIDES[side];
    if (omit?.includes(name)) continue;
    faces |= 1 << side;
    const turned = !upright && size[across] > size[up];
    const u = turned ? up : across;
    const v = turned ? across : up;
    const leanX = axis === 0 ? 1 : rounding;
    const leanY = axis === 1 ? 1 : rounding;
    const leanZ = axis === 2 ? 1 : rounding;
    const first = b.vertexCount;
    for (const corner of corners) {
      const frontInset = bevelled === 'front' && corner.z > 0 ? bevel : 0;
      const topInset = bevelled === 'top' && corner.y > 0 ? bevel : 0;
      const x = centreX + corner.x * (width / 2 - frontInset - topInset);
      const y = centreY + corner.y * (height / 2 - frontInset);
      const z = centreZ + corner.z * (depth / 2 - topInset);
      b.put(
        x,
        y,
        z,
        corner.x * leanX,
        corner.y * leanY,
        corner.z * leanZ,
        shift + along(u, x, y, z),
        shift + along(v, x, y, z),
      );
    }
    if (clockwise) b.quad(first + 3, first + 2, first + 1, first);
    else b.quad(first, first + 1, first + 2, first + 3);
  }
  b.shade = shade;
  b.describe({ kind: 'box', faces }, vertexCount, indexCount);
}

/** For a box that stands against a wall, one that stands on something, and one whose ends are buried. */
export const ON_WALL: BoxOptions = { omit: ['back'], upright: true };
export const STANDING: BoxOptions = { omit: ['bottom'], upright: true };
export const OPEN_ENDED: BoxOptions = { omit: ['top', 'bottom'], upright: true };

const [sideways, run, outward] = [0, 1, 2].map(() => new Vector3());
const frame = new Matrix4();

/** A squared timber from one point to another: `width` across, and `depth` toward +z wherever its run allows. */
export function beam(b: MeshBuilder, from: Vec3, to: Vec3, width: number, depth = width, options?: BoxOptions): void {
  const length = between(run, from, to).length();
  toUnit(run);
  toUnit(sideways.crossVectors(run, Math.abs(run.z) > 0.98 ? outward.set(0, 1, 0) : outward.set(0, 0, 1)));
  frame.makeBasis(sideways, run, outward.crossVectors(sideways, run)).setPosition(...mix(from, to, 0.5));
  b.at(frame, () => box(b, [width, length, depth], [0, 0, 0], options));
}

/** Masonry goes this far below y = 0, so that no dip in the ground shows under it. */
const FOUNDATION = 0.3;

/** A block that stands on the ground, with its middle at `z`. */
export const founded = (b: MeshBuilder, [width, height, depth]: Vec3, z: number, options: BoxOptions): void =>
  box(b, [width, height + FOUNDATION, depth], [0, (height - FOUNDATION) / 2, z], options);
