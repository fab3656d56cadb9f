import { Mesh, type Object3D, type SkinnedMesh } from 'three';
import { wholeOf } from '../distance/partial-index.ts';
import { isMesh } from '../geometry/anchors.ts';
import { type MeshPiece, piecesOf } from '../merge/batches.ts';

/** Particles and the sky exist only in their shaders. */
const isWritable = (object: Object3D): object is Mesh =>
  isMesh(object) &&
  !('isInstancedMesh' in object || 'isBatchedMesh' in object) &&
  object.geometry.hasAttribute('position') &&
  [object.material].flat().every((material) => !('isShaderMaterial' in material));

/** A long street hides its far plaques, which are no less part of it. */
const isShown = ({ visible, name }: Object3D): boolean => visible || name === 'plaque';

/** Moving parts are taken from the hidden sources that serve as bones, and hold the pose. */
function sourcesOf(mesh: Mesh): Mesh[] {
  const bones: Object3D[] = (mesh as SkinnedMesh).skeleton?.bones ?? [];
  return bones.some(isMesh) ? bones.filter(isMesh) : [mesh];
}

const meshesUnder = (object: Object3D): Mesh[] =>
  isShown(object) ? [...(isWritable(object) ? sourcesOf(object) : []), ...object.children.flatMap(meshesUnder)] : [];

/** All that is drawn under `root`, from near or far, with matrices to the world. */
export const findPieces = (root: Object3D): MeshPiece[] =>
  meshesUnder(root).flatMap((mesh) =>
    piecesOf(new Mesh(wholeOf(mesh.geometry), mesh.material), mesh.matrixWorld).map((piece) => ({ ...piece, mesh })),
  );
