import { Group, Mesh, type Object3D } from 'three';
import { finish, type Steps } from '../../core/steps.ts';
import { isMesh } from '../geometry/anchors.ts';
import { fillFromBatch, sortIntoBatches } from './batches.ts';

/** Objects to leave as they are, with all that they hold: a list, or a test. */
export type Keep = Iterable<Object3D | null | undefined> | ((object: Object3D) => boolean);

function isPlainMesh(object: Object3D): object is Mesh {
  if (!isMesh(object) || !object.geometry.attributes.position) return false;
  const special = ['isSkinnedMesh', 'isInstancedMesh', 'isBatchedMesh'].some((flag) => flag in object);
  const deforms =
    'isInstancedBufferGeometry' in object.geometry || Object.keys(object.geometry.morphAttributes).length > 0;
  return !special && !deforms && !Object.hasOwn(object, 'onBeforeRender');
}

/** The visible meshes under `root` that nothing marks as moving or kept. */
export function findStaticMeshes(root: Object3D, keep: Keep = []): Mesh[] {
  const listed = new Set(typeof keep === 'function' ? [] : keep);
  const isKept = typeof keep === 'function' ? keep : (object: Object3D) => listed.has(object);
  const meshes: Mesh[] = [];
  const search = (parent: Object3D): void => {
    for (const child of parent.children) {
      if (!child.visible || child.userData.keep || child.userData.noMerge || isKept(child)) continue;
      if (isPlainMesh(child)) meshes.push(child);
      search(child);
    }
  };
  search(root);
  return meshes;
}

/** Takes a mesh out of the scene. What hung from it stays where it was. */
function retire(mesh: Mesh): void {
  if (mesh.children.length > 0) mesh.parent?.add(new Group().copy(mesh, false).add(...mesh.children));
  mesh.removeFromParent();
  mesh.geometry.dispose();
}

/**
 * Replaces the static meshes under `root` with as few as can draw them, and returns the new ones. The kit's surfaces
 * fold into a handful of materials; anyone else's meshes are joined by material. Objects that are hidden, listed in
 * `keep`, or marked `userData.keep` or `userData.noMerge` stay, with their children.
 *
 * @example mergeStaticMeshes(street, [house.doorMesh])
 */
export function mergeStaticMeshes(root: Object3D, keep: Keep = []): Mesh[] {
  return finish(mergeInSteps(root, keep));
}

export function* mergeInSteps(root: Object3D, keep: Keep = []): Steps<Mesh[]> {
  const meshes = findStaticMeshes(root, keep);
  const merged: Mesh[] = [];
  for (const batch of sortIntoBatches(root, meshes)) merged.push(yield* fillFromBatch(new Mesh(), batch));
  for (const mesh of meshes) retire(mesh);
  for (const mesh of merged) root.add(mesh);
  return merged;
}
