import type { BufferGeometry, Intersection, Object3D, Raycaster, SkinnedMesh } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';

/** Building a tree costs some tens of scans, so a mesh that is seldom picked gets none. */
export const SCANS_BEFORE_A_TREE = 20;

interface Picked {
  /** Of the index: a long street changes its triangles as the visitor walks. */
  version: number | undefined;
  scans: number;
  tree?: MeshBVH;
}

const picked = new WeakMap<BufferGeometry, Picked>();

async function growTree(geometry: BufferGeometry, record: Picked): Promise<void> {
  const { MeshBVH } = await import('three-mesh-bvh');
  // Indirect, or it would undo the order in which the triangles are drawn.
  record.tree = new MeshBVH(geometry, { indirect: true, setBoundingBox: false });
}

function treeOf(mesh: Object3D): MeshBVH | undefined {
  const { geometry, isSkinnedMesh } = mesh as SkinnedMesh;
  if (!geometry || isSkinnedMesh) return undefined;
  const version = geometry.index?.version;
  let record = picked.get(geometry);
  if (!record || record.version !== version) {
    record = { version, scans: 0 };
    picked.set(geometry, record);
  }
  // If the library cannot be fetched, scanning gives the same answers.
  if (++record.scans === SCANS_BEFORE_A_TREE) growTree(geometry, record).catch(() => {});
  return record.tree;
}

/** Where a ray first meets one of these meshes. */
export function firstHit(raycaster: Raycaster, meshes: readonly Object3D[]): Intersection | undefined {
  const hits: Intersection[] = [];
  for (const mesh of meshes) {
    const tree = treeOf(mesh);
    if (tree) tree.raycastObject3D(mesh, raycaster, hits);
    else mesh.raycast(raycaster, hits);
  }
  return hits.sort((a, b) => a.distance - b.distance)[0];
}
