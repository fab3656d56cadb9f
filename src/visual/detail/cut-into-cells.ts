import { Box3, type Mesh, type Object3D, Sphere } from 'three';
import { remember } from '../../core/remember.ts';
import type { Steps } from '../../core/steps.ts';
import { familyOf } from '../materials/folded-materials.ts';
import type { Family } from '../materials/surfaces.ts';
import type { Batch } from '../merge/batches.ts';
import { vertexCount } from '../merge/concatenate.ts';
import { Carrier, Cell } from './frame/cell.ts';
import { DrawnIndex } from './frame/drawn-index.ts';
import { Refinable } from './frame/refiner.ts';
import { Model } from './levels/model.ts';
import { clusterParts, type Part, partsOf } from './levels/parts.ts';

/** The cells of one piece. */
export interface Cut {
  cells: Cell[];
  refinables: Refinable[];
}

export interface Cutting {
  /** Which piece each mesh was part of. */
  owners: ReadonlyMap<Object3D, Cut>;
  wind: number;
  /** The most that each pass may draw of a mesh that has so many triangles, and so many spare vertices. */
  capacitiesFor(triangles: number, spare: number): number[];
}

/** Cuts a merged mesh into cells, each with all its coarse levels, and gives them to the pieces that they came from. */
export function* cutIntoCells({ mesh, sources }: Batch, { owners, wind, capacitiesFor }: Cutting): Steps<DrawnIndex> {
  const { geometry } = mesh;
  const vertices = sources.reduce((sum, source) => sum + vertexCount(source), 0);
  const model = new Model(geometry, familyOf(mesh) as Family, vertices);
  const moves = 'isSkinnedMesh' in mesh;
  // Left to three.js, they would take in the spare vertices.
  const [box, sphere] = [new Box3(), new Sphere()];
  Object.assign(geometry, { boundingBox: box, boundingSphere: sphere });
  if (moves) Object.assign(mesh, { boundingSphere: sphere });
  const drawn = new DrawnIndex(
    mesh,
    capacitiesFor(model.index.length / 3, geometry.attributes.position.count - vertices),
  );

  /** What stands still is cut by piece, and what moves by bone. */
  const lots = new Map<Cut | Mesh, { source: Batch['sources'][number]; parts: Part[][] }>();
  let [base, offset] = [0, 0];
  for (const source of sources) {
    const lot = remember(lots, moves ? source.mesh : (owners.get(source.mesh) as Cut), () => ({ source, parts: [] }));
    lot.parts.push(partsOf(source, model.points, model.index, base, offset));
    base += vertexCount(source);
    offset += source.count;
    yield;
  }

  for (const { source, parts: all } of lots.values()) {
    const { cells, refinables } = owners.get(source.mesh) as Cut;
    for (const parts of clusterParts(all.flat())) {
      const triangles = model.standard(parts);
      if (triangles.corners.length === 0) continue;
      const roughness = model.roughnessOf(parts);
      const bounds = triangles.bounds.clone().expandByScalar(roughness + wind * model.swayOf(triangles));
      const cell = new Cell(
        drawn,
        triangles,
        bounds,
        moves ? new Carrier(source.mesh, source.matrix, bounds) : undefined,
      );
      cells.push(cell);
      if (roughness > 0) refinables.push(new Refinable(cell, model, parts, roughness));
      box.union(bounds);
      yield;
    }
  }
  box.getBoundingSphere(sphere);
  return drawn;
}
