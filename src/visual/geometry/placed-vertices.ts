import { type Mesh, Vector3 } from 'three';

const point = new Vector3();

/** x, y and z of each of a mesh's vertices, through its `matrixWorld` as that now stands. */
export function placedVertices({ geometry, matrixWorld }: Mesh): Float32Array {
  const { position } = geometry.attributes;
  const placed = new Float32Array(position.count * 3);
  for (let at = 0; at < placed.length; at += 3) {
    point.fromBufferAttribute(position, at / 3).applyMatrix4(matrixWorld);
    placed[at] = point.x;
    placed[at + 1] = point.y;
    placed[at + 2] = point.z;
  }
  return placed;
}
