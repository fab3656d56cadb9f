import { type Mesh, type Object3D, Triangle, Vector3 } from 'three';
import { CLUTTER_CELL, ClutterGrid, FILLING } from '../../core/clutter.ts';
import type { Bounds } from '../../core/colliders.ts';
import type { Vec2 } from '../../core/math.ts';
import type { Steps } from '../../core/steps.ts';
import { isMesh } from './anchors.ts';
import { placedVertices } from './placed-vertices.ts';

/** A triangle narrower than this is part of a rope, a bar or a twig. */
const THIN = 0.04;
/** Above the ground. */
const LENS = { lowest: 0.7, highest: 10 };
const SPACING = CLUTTER_CELL * 0.9;

const triangle = new Triangle();
const [from, to, point] = [new Vector3(), new Vector3(), new Vector3()];

/** Where the camera may be, within its bounds. */
interface Room {
  /** The lowest and the highest of its ground. */
  levels?: Vec2;
  /** Whether it can come near a place. */
  nears?(x: number, z: number): boolean;
}

const OUT_OF_REACH = 1 << 6;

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

function fillUnderMesh(clutter: ClutterGrid, mesh: Mesh, { nears }: Room): void {
  const [corners, placed] = [mesh.geometry.index?.array ?? [], placedVertices(mesh)];
  const outside = new Uint8Array(placed.length / 3);
  for (let vertex = 0; vertex < outside.length; vertex++) {
    point.fromArray(placed, vertex * 3);
    outside[vertex] = outcode(point, clutter) || (nears && !nears(point.x, point.z) ? OUT_OF_REACH : 0);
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

/** Maps what the kit's meshes under `root` take up of the camera's room. Call it before they are merged. */
export function* surveyClutter(root: Object3D, bounds: Bounds, room: Room = {}): Steps<ClutterGrid> {
  const [low, high] = room.levels ?? [0, 0];
  const { minX, maxX, minZ, maxZ } = bounds;
  const clutter = new ClutterGrid(
    { x: minX, y: low + LENS.lowest, z: minZ },
    { x: maxX, y: high + LENS.highest, z: maxZ },
  );
  const meshes: Mesh[] = [];
  root.updateWorldMatrix(true, true);
  root.traverseVisible((object) => isMesh(object) && meshes.push(object));
  for (const mesh of meshes) {
    fillUnderMesh(clutter, mesh, room);
    yield;
  }
  return clutter;
}
