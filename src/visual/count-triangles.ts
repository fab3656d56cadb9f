import type { InstancedBufferGeometry, Mesh, Object3D } from 'three';
import { isMesh } from './geometry/anchors.ts';

export function trianglesOf({ geometry }: Mesh): number {
  const corners = Math.min((geometry.index ?? geometry.attributes.position).count, geometry.drawRange.count);
  return (corners / 3) * ((geometry as InstancedBufferGeometry).instanceCount ?? 1);
}

/** What drawing all that is visible under `root` would cost. */
export function countTriangles(root: Object3D): number {
  let triangles = 0;
  root.traverseVisible((object) => {
    if (isMesh(object)) triangles += trianglesOf(object);
  });
  return triangles;
}
