import { Box3, type Mesh, type Object3D, Triangle, Vector3 } from 'three';
import { Clutter, FILLING } from '../../core/clutter.ts';
import type { Bounds } from '../../core/colliders.ts';
import type { Steps } from '../../core/steps.ts';
import { isMesh } from './anchors.ts';

/** A triangle narrower than this is part of a rope, a bar or a twig. */
const THIN = 0.04;
const SPACING = Clutter.CELL * 0.7;

const triangle = new Triangle();
const box = new Box3();
const [from, to, point] = [new Vector3(), new Vector3(), new Vector3()];

/** Fills the cells under `triangle`, by rows of points that run from one of its sides to another. */
function fillUnderTriangle(clutter: Clutter): void {
  const { a, b, c } = triangle;
  const side = Math.max(a.distanceTo(b), a.distanceTo(c));
  const filling = 2 * triangle.getArea() > THIN * Math.max(side, b.distanceTo(c)) ? FILLING.broad : FILLING.thin;
  const rows = Math.ceil(side / SPACING);
  clutter.fill(a, filling);
  for (let row = 1; row <= rows; row++) {
    from.lerpVectors(a, b, row / rows);
    to.lerpVectors(a, c, row / rows);
    const steps = Math.ceil(from.distanceTo(to) / SPACING) || 1;
    for (let step = 0; step <= steps; step++) clutter.fill(point.lerpVectors(from, to, step / steps), filling);
  }
}

/** Maps what the meshes under `root` take up of the camera's room. Call it before they are merged. */
export function* surveyClutter(root: Object3D, bounds: Bounds): Steps<Clutter> {
  const clutter = new Clutter(bounds);
  const room = new Box3(new Vector3().copy(clutter.min), new Vector3().copy(clutter.max));
  const meshes: Mesh[] = [];
  root.updateWorldMatrix(true, true);
  root.traverseVisible((object) => isMesh(object) && meshes.push(object));
  for (const { geometry, matrixWorld } of meshes) {
    const position = geometry.attributes.position;
    const corners = geometry.index?.array ?? [];
    for (let i = 0; i < corners.length; i += 3) {
      triangle.a.fromBufferAttribute(position, corners[i]).applyMatrix4(matrixWorld);
      triangle.b.fromBufferAttribute(position, corners[i + 1]).applyMatrix4(matrixWorld);
      triangle.c.fromBufferAttribute(position, corners[i + 2]).applyMatrix4(matrixWorld);
      box.makeEmpty().expandByPoint(triangle.a).expandByPoint(triangle.b).expandByPoint(triangle.c);
      if (room.intersectsBox(box)) fillUnderTriangle(clutter);
    }
    yield;
  }
  return clutter;
}
