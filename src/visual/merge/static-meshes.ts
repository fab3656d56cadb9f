import { type BufferGeometry, IntType, type Mesh, Object3D } from 'three';
import { isMesh } from '../geometry/anchors.ts';

/** Objects to leave as they are, with all that they hold: a list, or a test. */
export type Keep = Iterable<Object3D | null | undefined> | ((object: Object3D) => boolean);

/** These choose among their children, move them, or draw more than their geometry says. */
const LIVE_KINDS = ['isLOD', 'isBone', 'isCamera', 'isSkinnedMesh', 'isInstancedMesh', 'isBatchedMesh'];
const HOOKS = ['onBeforeRender', 'onAfterRender', 'onBeforeShadow', 'onAfterShadow'] as const;

/** Whether each vertex is a few floats that can be copied, and stays where they put it. */
function isPlainGeometry(geometry: BufferGeometry): boolean {
  const { attributes, morphAttributes } = geometry;
  if (attributes.position?.itemSize !== 3) return false;
  if ('isInstancedBufferGeometry' in geometry || Object.keys(morphAttributes).length > 0) return false;
  return Object.values(attributes).every(
    (attribute) =>
      attribute.array !== undefined &&
      attribute.itemSize <= 4 &&
      attribute.count === attributes.position.count &&
      !('gpuType' in attribute && attribute.gpuType === IntType),
  );
}

/** Whether an object, and what it holds, would look the same once merged. */
function canMerge(object: Object3D): boolean {
  // A frame with no volume has no inverse, which normals need.
  if (LIVE_KINDS.some((kind) => kind in object) || !object.matrixWorld.determinantAffine()) return false;
  // A group's order applies to all that it holds.
  if (!isMesh(object)) return object.renderOrder === 0;
  return isPlainGeometry(object.geometry) && HOOKS.every((hook) => object[hook] === Object3D.prototype[hook]);
}

/** The visible meshes under `root` that can be merged, and that nothing marks as moving or kept. */
export function findStaticMeshes(root: Object3D, keep: Keep = []): Mesh[] {
  const listed = new Set(typeof keep === 'function' ? [] : keep);
  const isKept = typeof keep === 'function' ? keep : (object: Object3D) => listed.has(object);
  const meshes: Mesh[] = [];
  const search = (parent: Object3D): void => {
    for (const child of parent.children) {
      if (!child.visible || child.userData.keep || child.userData.noMerge || isKept(child) || !canMerge(child))
        continue;
      if (isMesh(child)) meshes.push(child);
      search(child);
    }
  };
  root.updateWorldMatrix(true, true);
  if (!('isLOD' in root)) search(root);
  return meshes;
}
