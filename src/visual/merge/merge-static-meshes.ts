import { Group, Mesh, type Object3D } from 'three';
import { finish, type Steps } from '../../core/steps.ts';
import { type Batch, fillFromBatch, sortIntoBatches } from './batches.ts';
import type { Spare } from './fold.ts';
import { findStaticMeshes, type Keep } from './static-meshes.ts';

export { findStaticMeshes, type Keep };

/** An empty object in a mesh's place. Not by `copy`, which throws on any `userData` that is not JSON. */
function standInFor(mesh: Mesh): Group {
  const { name, userData, pivot, matrixAutoUpdate, matrixWorldAutoUpdate } = mesh;
  const group = Object.assign(new Group(), { name, userData, pivot, matrixAutoUpdate, matrixWorldAutoUpdate });
  group.position.copy(mesh.position);
  group.rotation.copy(mesh.rotation);
  group.scale.copy(mesh.scale);
  group.matrix.copy(mesh.matrix);
  group.matrixWorld.copy(mesh.matrixWorld);
  return group;
}

/** Takes a mesh out of the scene. What hung from it stays where it was. */
function retire(mesh: Mesh): void {
  if (mesh.children.length > 0) mesh.parent?.add(standInFor(mesh).add(...mesh.children));
  mesh.removeFromParent();
  mesh.geometry.dispose();
}

/**
 * Replaces the static meshes under `root` with as few as can draw them, and returns the new ones. The kit's surfaces
 * fold into a handful of materials; anyone else's meshes are joined by material. Objects that are hidden, listed in
 * `keep`, or marked `userData.keep` or `userData.noMerge` stay, with their children. So does what
 * cannot be merged, such as a `LOD` or a skinned mesh. If it throws, nothing has changed.
 *
 * @example mergeStaticMeshes(street, [house.doorMesh])
 */
export function mergeStaticMeshes(root: Object3D, keep: Keep = []): Mesh[] {
  return finish(mergeInSteps(root, keep)).map(({ mesh }) => mesh);
}

export function* mergeInSteps(root: Object3D, keep: Keep = [], spare?: Spare): Steps<Batch[]> {
  const meshes = findStaticMeshes(root, keep);
  const merged: Batch[] = [];
  for (const sources of sortIntoBatches(root, meshes))
    merged.push({ mesh: yield* fillFromBatch(new Mesh(), sources, spare), sources });
  // All that can fail is done.
  for (const mesh of meshes) retire(mesh);
  for (const { mesh } of merged) root.add(mesh);
  return merged;
}
