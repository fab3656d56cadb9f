import { type BufferAttribute, type BufferGeometry, Triangle } from 'three';
import { clamp } from '../../core/math.ts';
import type { Steps } from '../../core/steps.ts';

/** Each grade holds triangles √2 times larger than the last, from 2 cm² up. */
export const GRADES = 40;
const FINEST = 0.0002;
/** What shines is seen from further away than its size would say. */
const GLOW_WEIGHT = 8;

export const gradeOf = (area: number): number => Math.floor(2 * Math.log2(area / FINEST));

/** For each vertex, one that stands for all those joined to it by triangles. */
function joinVertices(corners: BufferAttribute['array'], vertices: number): Uint32Array {
  const parents = new Uint32Array(vertices).map((_, vertex) => vertex);
  const rootOf = (vertex: number): number => {
    let root = vertex;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  for (let i = 0; i < corners.length; i++) parents[rootOf(corners[i])] = rootOf(corners[i - (i % 3)]);
  return parents.map((_, vertex) => rootOf(vertex));
}

/** Grades each triangle by the mean area of those joined to it, so that a face or a ring goes whole or not at all. */
export function* gradeTriangles({ index, attributes: { position, finish } }: BufferGeometry): Steps<Uint8Array> {
  const corners = (index as BufferAttribute).array;
  const pieces = joinVertices(corners, position.count);
  const [areas, counts] = [new Float32Array(position.count), new Uint32Array(position.count)];
  const triangle = new Triangle();
  yield;
  for (let i = 0; i < corners.length; i += 3) {
    const area = triangle.setFromAttributeAndIndices(position, corners[i], corners[i + 1], corners[i + 2]).getArea();
    areas[pieces[corners[i]]] += Math.abs(finish?.getW(corners[i]) ?? 0) > 1 ? area * GLOW_WEIGHT : area;
    counts[pieces[corners[i]]]++;
  }
  yield;
  return new Uint8Array(corners.length / 3).map((_, i) => {
    const piece = pieces[corners[3 * i]];
    return clamp(gradeOf(areas[piece] / counts[piece]), 0, GRADES - 1);
  });
}
