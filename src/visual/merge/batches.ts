import { type BufferGeometry, type Material, Matrix4, type Mesh, type Object3D } from 'three';
import { remember } from '../../core/remember.ts';
import type { Steps } from '../../core/steps.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { compact } from './compact.ts';
import { concatenate, type Piece } from './concatenate.ts';
import { type Fold, type FoldedPiece, foldOf, foldPieces, type Spare } from './fold.ts';

export interface MeshPiece extends Piece {
  mesh: Mesh;
  material: Material;
  fold: Fold | undefined;
}

export function piecesOf(mesh: Mesh, matrix: Matrix4): MeshPiece[] {
  const { geometry, material } = mesh;
  const { drawRange } = geometry;
  const end = Math.min((geometry.index ?? geometry.attributes.position).count, drawRange.start + drawRange.count);
  const groups = Array.isArray(material) ? geometry.groups : [{ start: 0, count: end, materialIndex: 0 }];
  const pieces: MeshPiece[] = [];
  for (const group of groups) {
    const start = Math.max(group.start, drawRange.start);
    const count = Math.floor((Math.min(group.start + group.count, end) - start) / 3) * 3;
    const own = Array.isArray(material) ? material[group.materialIndex ?? 0] : material;
    if (own && count > 0)
      pieces.push({ mesh, geometry, matrix, start, count, material: own, fold: foldOf(own, geometry) });
  }
  return pieces;
}

/** One piece for each material of a mesh, however many groups share it. */
function piecesByMaterial(mesh: Mesh, matrix: Matrix4): MeshPiece[] {
  const runs = new Map<Material, MeshPiece[]>();
  for (const piece of piecesOf(mesh, matrix)) remember(runs, piece.material, () => []).push(piece);
  return [...runs.values()].map(compact);
}

/** What meshes must have in common to be drawn as one, besides their look. */
export const settingsOf = (mesh: Mesh): string =>
  [
    mesh.castShadow,
    mesh.receiveShadow,
    mesh.renderOrder,
    mesh.layers.mask,
    mesh.frustumCulled,
    mesh.customDepthMaterial?.uuid,
    mesh.customDistanceMaterial?.uuid,
  ].join();

export function copySettings(mesh: Mesh, target: Mesh): void {
  target.customDepthMaterial = mesh.customDepthMaterial;
  target.customDistanceMaterial = mesh.customDistanceMaterial;
  target.frustumCulled = mesh.frustumCulled;
  target.castShadow = mesh.castShadow;
  target.receiveShadow = mesh.receiveShadow;
  target.renderOrder = mesh.renderOrder;
  target.layers.mask = mesh.layers.mask;
}

const layoutOf = (geometry: BufferGeometry): Record<string, number> =>
  Object.fromEntries(
    Object.entries(geometry.attributes)
      .sort()
      .map(([name, { itemSize }]) => [name, itemSize]),
  );

/** Sorts meshes, moved into the frame of `root`, into the lists that can each share one draw call. */
export function sortIntoBatches(root: Object3D, meshes: readonly Mesh[]): MeshPiece[][] {
  root.updateWorldMatrix(true, true);
  const toRoot = root.matrixWorld.clone().invert();
  const kits: VisualMaterials[] = [];
  const batches = new Map<string, MeshPiece[]>();
  for (const mesh of meshes) {
    for (const piece of piecesByMaterial(mesh, new Matrix4().multiplyMatrices(toRoot, mesh.matrixWorld))) {
      const { fold } = piece;
      if (fold && !kits.includes(fold.mats)) kits.push(fold.mats);
      const look = fold
        ? `${kits.indexOf(fold.mats)} ${fold.family}`
        : `${piece.material.uuid} ${JSON.stringify(layoutOf(mesh.geometry))}`;
      remember(batches, `${look} ${settingsOf(mesh)}`, () => []).push(piece);
    }
  }
  return [...batches.values()];
}

/** A merged mesh, and what it was made of, in the order of its vertices and of its index. */
export interface Batch<M extends Mesh = Mesh> {
  mesh: M;
  sources: readonly MeshPiece[];
}

/** Gives `target` the geometry, the material and the settings of a whole batch. */
export function* fillFromBatch<M extends Mesh>(target: M, batch: readonly MeshPiece[], spare?: Spare): Steps<M> {
  const [{ mesh, material, geometry, fold }] = batch;
  target.geometry = yield* fold
    ? foldPieces(batch as readonly FoldedPiece[], spare)
    : concatenate(batch, layoutOf(geometry));
  target.material = material;
  copySettings(mesh, target);
  fold?.mats.folded.dress(target, fold.family);
  return target;
}
