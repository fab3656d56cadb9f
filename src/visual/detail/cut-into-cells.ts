import { Box3, type Object3D, Sphere } from 'three';
import { remember } from '../../core/remember.ts';
import type { Steps } from '../../core/steps.ts';
import { familyOf } from '../materials/folded-materials.ts';
import type { Family } from '../materials/surfaces.ts';
import type { Batch, MeshPiece } from '../merge/batches.ts';
import { vertexCount } from '../merge/concatenate.ts';
import type { Cell } from './frame/cells.ts';
import type { Source } from './frame/refiner.ts';
import { Model } from './levels/model.ts';
import { clusterParts, type Part, partsOf } from './levels/parts.ts';

/** A cell, what its fine levels are built from, and the piece that it is part of. */
export interface CellOfPiece extends Source {
  cell: Cell;
  piece: Object3D;
}

/**
 * Cuts a merged mesh into cells, each with all its coarse levels. `number` is the mesh's own, and `pieces` tells which
 * piece each of its sources was in.
 */
export function* cutIntoCells(
  { mesh, sources }: Batch,
  number: number,
  pieces: ReadonlyMap<Object3D, Object3D>,
  wind: number,
): Steps<CellOfPiece[]> {
  const vertices = sources.reduce((sum, source) => sum + vertexCount(source), 0);
  const model = new Model(mesh.geometry, familyOf(mesh) as Family, vertices);
  const moves = 'isSkinnedMesh' in mesh;

  // What stands still is cut by piece, and what moves by bone.
  const lots = new Map<Object3D | undefined, { source: MeshPiece; parts: Part[] }>();
  let [base, offset] = [0, 0];
  for (const source of sources) {
    const lot = remember(lots, moves ? source.mesh : pieces.get(source.mesh), () => ({ source, parts: [] }));
    lot.parts = lot.parts.concat(partsOf(source, model.points, model.index, base, offset));
    base += vertexCount(source);
    offset += source.count;
    yield;
  }

  const made: CellOfPiece[] = [];
  const whole = new Box3();
  for (const { source, parts: all } of lots.values()) {
    const carrier = moves ? { bone: source.mesh, rest: source.matrix } : undefined;
    for (const parts of clusterParts(all)) {
      const standard = model.standard(parts);
      if (standard.corners.length === 0) continue;
      const roughness = model.roughnessOf(parts);
      const bounds = standard.bounds.clone().expandByScalar(roughness + wind * model.swayOf(standard));
      const piece = pieces.get(source.mesh) as Object3D;
      made.push({ cell: { mesh: number, standard, bounds, carrier }, piece, model, parts, roughness });
      whole.union(bounds);
      yield;
    }
  }
  // Left to three.js, they would take in the spare vertices.
  mesh.geometry.boundingBox = whole;
  mesh.geometry.boundingSphere = whole.getBoundingSphere(new Sphere());
  if (moves) Object.assign(mesh, { boundingSphere: mesh.geometry.boundingSphere });
  return made;
}
