import type { BufferGeometry, Object3D } from 'three';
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
import type { VertexPool } from './levels/vertex-pool.ts';

/** A cell, what its fine levels are built from, and the piece that it is part of. */
export interface CellOfPiece extends Source {
  cell: Cell;
  piece: Object3D;
}

/** Where the vertices of a batch lie: in which of the scenery's meshes, and from which of its vertices. */
export interface Berth {
  number: number;
  first: number;
  /** That mesh's attributes, with an index of the batch's own triangles. */
  geometry: BufferGeometry;
  pool: VertexPool;
}

/** Cuts a merged batch into cells, each with all its coarse levels. `pieces` tells which piece each source was in. */
export function* cutIntoCells(
  { mesh, sources }: Batch,
  { number, first, geometry, pool }: Berth,
  pieces: ReadonlyMap<Object3D, Object3D>,
  wind: number,
): Steps<CellOfPiece[]> {
  const model = new Model(geometry, familyOf(mesh) as Family, pool);
  const moves = 'isSkinnedMesh' in mesh;

  // What stands still is cut by piece, and what moves by bone.
  const lots = new Map<Object3D | undefined, { source: MeshPiece; parts: Part[] }>();
  let [base, offset] = [first, 0];
  for (const source of sources) {
    const lot = remember(lots, moves ? source.mesh : pieces.get(source.mesh), () => ({ source, parts: [] }));
    lot.parts = lot.parts.concat(partsOf(source, model.points, model.index, base, offset));
    base += vertexCount(source);
    offset += source.count;
    yield;
  }

  const made: CellOfPiece[] = [];
  for (const { source, parts: all } of lots.values()) {
    const carrier = moves ? { bone: source.mesh, rest: source.matrix } : undefined;
    for (const parts of clusterParts(all)) {
      const standard = model.standard(parts);
      if (standard.corners.length === 0) continue;
      const roughness = model.roughnessOf(parts);
      const bounds = standard.bounds.clone().expandByScalar(roughness + wind * model.swayOf(standard));
      const piece = pieces.get(source.mesh) as Object3D;
      made.push({ cell: { mesh: number, standard, bounds, carrier }, piece, model, parts, roughness });
      yield;
    }
  }
  return made;
}
