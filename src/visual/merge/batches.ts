import {
  type BufferGeometry,
  type Material,
  Matrix4,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
} from 'three';
import type { Steps } from '../../core/steps.ts';
import type { Family, Surface } from '../materials/surfaces.ts';
import { originOf, type VisualMaterials } from '../materials/visual-materials.ts';
import { PATTERNS } from '../textures/catalogue.ts';
import { concatenate, type Piece, vertexCount } from './concatenate.ts';

export interface MeshPiece extends Piece {
  mesh: Mesh;
  material: Material;
}

interface Fold {
  mats: VisualMaterials;
  surface: Surface;
  family: Family;
}

const FOLDED_LAYOUT = { position: 3, normal: 3, uv: 2, color: 3, trait: 4, finish: 4 };

function foldOf({ material, geometry }: MeshPiece): Fold | undefined {
  const origin = originOf(material);
  if (!origin || origin.surface.family === null || !geometry.attributes.normal) return undefined;
  // Only the builder's windows carry what a room is drawn from.
  if (origin.surface.family === 'window' && !geometry.attributes.trait) return undefined;
  return { ...origin, family: origin.surface.family ?? (geometry.userData.ground ? 'ground' : 'solid') };
}

function piecesOf(mesh: Mesh, matrix: Matrix4): MeshPiece[] {
  const { geometry, material } = mesh;
  const { drawRange } = geometry;
  const end = Math.min((geometry.index ?? geometry.attributes.position).count, drawRange.start + drawRange.count);
  const groups = Array.isArray(material) ? geometry.groups : [{ start: 0, count: end, materialIndex: 0 }];
  return groups.flatMap((group) => {
    const start = Math.max(group.start, drawRange.start);
    const count = Math.floor((Math.min(group.start + group.count, end) - start) / 3) * 3;
    const own = Array.isArray(material) ? material[group.materialIndex ?? 0] : material;
    return own && count > 0 ? [{ mesh, geometry, matrix, start, count, material: own }] : [];
  });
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
    for (const piece of piecesOf(mesh, new Matrix4().multiplyMatrices(toRoot, mesh.matrixWorld))) {
      const fold = foldOf(piece);
      if (fold && !kits.includes(fold.mats)) kits.push(fold.mats);
      const look = fold
        ? [kits.indexOf(fold.mats), fold.family]
        : [piece.material.uuid, JSON.stringify(layoutOf(mesh.geometry))];
      const key = [...look, mesh.castShadow, mesh.receiveShadow, mesh.renderOrder, mesh.layers.mask].join();
      const batch = batches.get(key) ?? [];
      batch.push(piece);
      batches.set(key, batch);
    }
  }
  return [...batches.values()];
}

/** Moves what each piece's material said onto its vertices. */
function* writeFinishes(merged: BufferGeometry, pieces: readonly MeshPiece[]): Steps<void> {
  const [uv, color, finish] = ['uv', 'color', 'finish'].map((name) => merged.attributes[name].array);
  let vertex = 0;
  for (const piece of pieces) {
    const { mats, surface, family } = foldOf(piece) as Fold;
    const material = piece.material as MeshStandardMaterial;
    const pattern = family === 'window' ? null : surface.pattern;
    const layer = pattern ? mats.folded.patterns.layerOf(pattern) : -1;
    const tile = pattern ? PATTERNS[pattern].tile : 1;
    const glow = surface.glow ? material.emissiveIntensity * (surface.switched ? -1 : 1) : 0;
    const { r, g, b } = material.color;
    for (const end = vertex + vertexCount(piece); vertex < end; vertex++) {
      uv[vertex * 2] /= tile;
      uv[vertex * 2 + 1] /= tile;
      color[vertex * 3] *= r;
      color[vertex * 3 + 1] *= g;
      color[vertex * 3 + 2] *= b;
      finish[vertex * 4] = layer;
      finish[vertex * 4 + 1] = material.roughness;
      finish[vertex * 4 + 2] = material.metalness;
      finish[vertex * 4 + 3] = glow;
    }
    yield;
  }
}

/** Gives `target` the geometry, the material and the settings of a whole batch. */
export function* fillFromBatch<M extends Mesh>(target: M, batch: readonly MeshPiece[]): Steps<M> {
  const [{ mesh, material, geometry }] = batch;
  const fold = foldOf(batch[0]);
  target.geometry = yield* concatenate(batch, fold ? FOLDED_LAYOUT : layoutOf(geometry));
  target.material = material;
  target.customDepthMaterial = mesh.customDepthMaterial;
  target.castShadow = mesh.castShadow;
  target.receiveShadow = mesh.receiveShadow;
  target.renderOrder = mesh.renderOrder;
  target.layers.mask = mesh.layers.mask;
  if (fold) {
    yield* writeFinishes(target.geometry, batch);
    fold.mats.folded.dress(target, fold.family);
  }
  return target;
}
