import { type Mesh, type Object3D, Triangle, Vector3 } from 'three';
import { CLUTTER_CELL, ClutterGrid, FILLING } from '../../core/clutter.ts';
import type { Bounds } from '../../core/colliders.ts';
import type { Vec2 } from '../../core/math.ts';
import type { Steps } from '../../core/steps.ts';
import { isMesh } from './anchors.ts';

/** A triangle narrower than this is part of a rope, a bar or a twig. */
const THIN = 0.04;
/** Above the ground. */
const LENS = { lowest: 0.7, highest: 10 };
const SPACING = CLUTTER_CELL * 0.9;

const triangle = new Triangle();
const [from, to, point] = [new Vector3(), new Vector3(), new Vector3()];

/** A bit for each side of the grid that a point lies beyond. */
const outcode = ({ x, y, z }: Vector3, { min, max }: ClutterGrid): number =>
  +(x < min.x) |
  (+(x > max.x) << 1) |
  (+(y < min.y) << 2) |
  (+(y > max.y) << 3) |
  (+(z < min.z) << 4) |
  (+(z > max.z) << 5);

/** Fills the cells under `triangle`, by rows of points that run from one of its sides to another. */
function fillUnderTriangle(clutter: ClutterGrid): void {
  const { a, b, c } = triangle;
  const side = Math.max(a.distanceTo(b), a.distanceTo(c));
  const base = b.distanceTo(c);
  const filling = 2 * triangle.getArea() > THIN * Math.max(side, base) ? FILLING.broad : FILLING.thin;
  const rows = Math.ceil(side / SPACING);
  clutter.fill(a, filling);
  for (let row = 1; row <= rows; row++) {
    from.lerpVectors(a, b, row / rows);
    to.lerpVectors(a, c, row / rows);
    const steps = Math.ceil((base * row) / rows / SPACING) || 1;
    for (let step = 0; step <= steps; step++) clutter.fill(point.lerpVectors(from, to, step / steps), filling);
  }
}

function fillUnderMesh(clutter: ClutterGrid, { geometry, matrixWorld }: Mesh): void {
  const { position } = geometry.attributes;
  const corners = geometry.index?.array ?? [];
  const placed = new Float32Array(position.count * 3);
  const outside = new Uint8Array(position.count);
  for (let vertex = 0; vertex < outside.length; vertex++) {
    point
      .fromBufferAttribute(position, vertex)
      .applyMatrix4(matrixWorld)
      .toArray(placed, vertex * 3);
    outside[vertex] = outcode(point, clutter);
  }
  for (let i = 0; i < corners.length; i += 3) {
    // Most are: the houses stand behind the camera's bounds.
    if (outside[corners[i]] & outside[corners[i + 1]] & outside[corners[i + 2]]) continue;
    triangle.a.fromArray(placed, corners[i] * 3);
    triangle.b.fromArray(placed, corners[i + 1] * 3);
    triangle.c.fromArray(placed, corners[i + 2] * 3);
    fillUnderTriangle(clutter);
  }
}

/** Maps what the kit's meshes under `root` take up of the camera's room, over ground between two levels. Call it before they are merged. */
export function* surveyClutter(root: Object3D, bounds: Bounds, [low, high]: Vec2 = [0, 0]): Steps<ClutterGrid> {
  const { minX, maxX, minZ, maxZ } = bounds;
  const clutter = new ClutterGrid(
    { x: minX, y: low + LENS.lowest, z: minZ },
    { x: maxX, y: high + LENS.highest, z: maxZ },
  );
  const meshes: Mesh[] = [];
  root.updateWorldMatrix(true, true);
  root.traverseVisible((object) => isMesh(object) && meshes.push(object));
  for (const mesh of meshes) {
    fillUnderMesh(clutter, mesh);
    yield;
  }
  return clutter;
}
