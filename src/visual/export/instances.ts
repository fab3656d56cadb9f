import { type BatchedMesh, Color, type InstancedMesh, Matrix4, type Mesh } from 'three';
import type { MeshPiece } from '../merge/batches.ts';

/** A piece, and the colour of the instance that it is, if it has one. */
export interface TintedPiece extends MeshPiece {
  tint?: Color;
}

function instancesOf(mesh: InstancedMesh, piece: MeshPiece): TintedPiece[] {
  return Array.from({ length: Math.min(mesh.count, mesh.instanceMatrix.count) }, (_, id) => {
    const tint = new Color();
    if (mesh.instanceColor) mesh.getColorAt(id, tint);
    return { ...piece, tint, matrix: mesh.getMatrixAt(id, new Matrix4()).premultiply(piece.matrix) };
  });
}

/** A batch has no way to list its instances, and throws when asked about a deleted one. */
function isShownIn(batch: BatchedMesh, id: number): boolean {
  try {
    return batch.getVisibleAt(id);
  } catch {
    return false;
  }
}

function membersOf(batch: BatchedMesh, piece: MeshPiece): TintedPiece[] {
  const ids = Array.from({ length: batch.maxInstanceCount }, (_, id) => id).filter((id) => isShownIn(batch, id));
  return ids.map((id) => {
    const { start = 0, count = 0 } = batch.getGeometryRangeAt(batch.getGeometryIdAt(id)) ?? {};
    const matrix = batch.getMatrixAt(id, new Matrix4()).premultiply(piece.matrix);
    return { ...piece, start, count, matrix, tint: batch.getColorAt(id, new Color()) };
  });
}

/** A piece at each place where its mesh draws it. */
export function copiesOf(mesh: Mesh, piece: MeshPiece): TintedPiece[] {
  if ('isInstancedMesh' in mesh) return instancesOf(mesh as InstancedMesh, piece);
  return 'isBatchedMesh' in mesh ? membersOf(mesh as BatchedMesh, piece) : [piece];
}
