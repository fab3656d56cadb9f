import { type Bone, BufferAttribute, Matrix4, type Mesh, type Object3D, Skeleton, SkinnedMesh } from 'three';
import type { Steps } from '../../core/steps.ts';
import { Assembly, isMesh, type Moment } from '../geometry/anchors.ts';
import { originOf } from '../materials/visual-materials.ts';
import { type Batch, fillFromBatch, type MeshPiece, sortIntoBatches } from './batches.ts';
import { vertexCount } from './concatenate.ts';
import type { Spare } from './fold.ts';

export interface MovingParts {
  batches: Batch<SkinnedMesh>[];
  /** Runs every part's motion. */
  update(moment: Moment): void;
  dispose(): void;
}

/** Each source mesh stays in the scene, hidden, as the one bone of its own vertices. */
function* skin(root: Object3D, batch: readonly MeshPiece[], spare?: Spare): Steps<SkinnedMesh> {
  const skinned = yield* fillFromBatch(new SkinnedMesh(), batch, spare);
  const vertices = skinned.geometry.attributes.position.count;
  const bones = new Uint16Array(vertices * 4);
  const weights = new Uint8Array(vertices * 4);
  let vertex = 0;
  for (const [bone, piece] of batch.entries()) {
    for (const end = vertex + vertexCount(piece); vertex < end; vertex++) {
      bones[vertex * 4] = bone;
      weights[vertex * 4] = 255;
    }
    piece.mesh.visible = false;
  }
  skinned.geometry.setAttribute('skinIndex', new BufferAttribute(bones, 4));
  skinned.geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4, true));
  const joints = batch.map((piece) => piece.mesh as Object3D as Bone);
  skinned.bind(
    new Skeleton(
      joints,
      batch.map((piece) => piece.matrix.clone().invert()),
    ),
    new Matrix4(),
  );
  // Its bounds would be those of one pose.
  skinned.frustumCulled = false;
  root.add(skinned);
  return skinned;
}

/**
 * Draws all the kit's meshes that `mergeStaticMeshes` left under `root` (signs, doors, animals, clock hands) as one
 * skinned mesh a family. They can still be moved one by one, though not hidden, and no longer cost a draw call each.
 */
export function* batchMovingParts(root: Object3D, spare?: Spare): Steps<MovingParts> {
  const meshes: Mesh[] = [];
  const moving: Assembly[] = [];
  root.traverseVisible((object) => {
    if (isMesh(object) && !Array.isArray(object.material) && originOf(object.material)) meshes.push(object);
    if (object instanceof Assembly && object.motion) moving.push(object);
  });
  const batches: Batch<SkinnedMesh>[] = [];
  for (const sources of sortIntoBatches(root, meshes))
    batches.push({ mesh: yield* skin(root, sources, spare), sources });
  return {
    batches,
    update(moment) {
      for (let i = 0; i < moving.length; i++) moving[i].motion?.(moving[i], moment);
    },
    dispose() {
      for (const { mesh } of batches) {
        mesh.geometry.dispose();
        mesh.skeleton.dispose();
      }
    },
  };
}
