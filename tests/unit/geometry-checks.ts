import { createHash } from 'node:crypto';
import { Triangle, Vector3 } from 'three';

export function meshesOf(root) {
  const meshes = [];
  root.updateWorldMatrix(true, true);
  root.traverseVisible((object) => object.isMesh && meshes.push(object));
  return meshes;
}

export const countTriangles = (root) =>
  meshesOf(root).reduce(
    (sum, { geometry }) =>
      sum + Math.min((geometry.index ?? geometry.attributes.position).count, geometry.drawRange.count) / 3,
    0,
  );

/** Changes if any vertex, colour, material or placement does. */
export function fingerprint(root) {
  const hash = createHash('sha1');
  for (const mesh of meshesOf(root)) {
    hash.update(`${mesh.material.name} ${mesh.matrixWorld.elements}`);
    for (const array of new Set(Object.values(mesh.geometry.attributes).map((attribute) => attribute.array)))
      hash.update(array);
  }
  return hash.digest('hex');
}

/** Counts what would draw wrongly: values that are not finite, normals that are not unit, and faces wound against their normals. */
export function flawsOf(root) {
  const flaws = { notFinite: 0, badNormals: 0, insideOut: 0 };
  const [triangle, facing, normal, sum] = [new Triangle(), new Vector3(), new Vector3(), new Vector3()];
  for (const { geometry } of meshesOf(root)) {
    const { position, normal: normals } = geometry.attributes;
    for (const array of new Set(Object.values(geometry.attributes).map((attribute) => attribute.array))) {
      for (const value of array) if (!Number.isFinite(value)) flaws.notFinite++;
    }
    if (!normals) continue;
    // A merged normal is three bytes.
    const tolerance = normals.normalized ? 1 / 127 : 1e-3;
    const { start, count } = geometry.drawRange;
    for (let i = start; i < Math.min(start + count, geometry.index.count); i += 3) {
      const corners = [0, 1, 2].map((corner) => geometry.index.getX(i + corner));
      sum.set(0, 0, 0);
      for (const corner of corners) {
        sum.add(normal.fromBufferAttribute(normals, corner));
        if (Math.abs(normal.length() - 1) > tolerance) flaws.badNormals++;
      }
      triangle.setFromAttributeAndIndices(position, ...corners);
      if (triangle.getArea() > 1e-7 && triangle.getNormal(facing).dot(sum) < 0) flaws.insideOut++;
    }
  }
  return flaws;
}

export const FLAWLESS = { notFinite: 0, badNormals: 0, insideOut: 0 };
