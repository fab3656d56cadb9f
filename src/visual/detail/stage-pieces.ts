import { Box3, type Mesh, type Object3D, Sphere, Vector3 } from 'three';
import { STREET_TRIANGLES } from '../../core/budgets.ts';
import type { Steps } from '../../core/steps.ts';
import { countTriangles, trianglesOf } from '../count-triangles.ts';
import { collectAnchors } from '../geometry/anchors.ts';
import { familyOf } from '../materials/folded-materials.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { vertexCount } from '../merge/concatenate.ts';
import { mergeInSteps } from '../merge/merge-static-meshes.ts';
import { batchMovingParts, type MovingParts } from '../merge/moving-parts.ts';
import { Chooser, type Guest, PASSES } from './chooser.ts';
import { type CellOfPiece, cutIntoCells } from './cut-into-cells.ts';
import { Cells } from './frame/cells.ts';
import { DrawnIndex } from './frame/drawn-index.ts';
import { Horizon } from './frame/horizon.ts';
import { Refiner } from './frame/refiner.ts';
import { VertexPool } from './levels/vertex-pool.ts';
import { cutParticles } from './particle-cells.ts';
import { clustersOf, measurePieces, ownersIn, type Piece, type PieceRoots } from './pieces.ts';

export interface Cast {
  pieces: PieceRoots;
  /** What moves as a whole, besides the parts that say so themselves. */
  moving?: readonly Object3D[];
  plaques?: readonly Mesh[];
  particles: Mesh;
  guest?: Guest;
  distanceToWay(x: number, z: number): number;
}

export interface Staged {
  merged: Mesh[];
  parts: MovingParts;
  pieces: Piece[];
  chooser: Chooser;
}

/** The fine levels have this many vertices for each of the standard one, within these counts. */
const SPARE = { times: 2.5, least: 4096, most: 180_000 };
export const spare = (vertices: number): number =>
  Math.round(Math.min(SPARE.least + vertices * SPARE.times, SPARE.most));

/** A new vertex makes at most two triangles, and only the main pass draws them. */
export function indexOf(mesh: Mesh, triangles = trianglesOf(mesh)): DrawnIndex {
  const most = (pass: number): number => triangles + (pass ? 0 : 2 * spare(mesh.geometry.attributes.position.count));
  return new DrawnIndex(
    mesh,
    PASSES.map(({ share }, pass) => Math.min(most(pass), Math.floor(STREET_TRIANGLES * share))),
  );
}

/** Left to three.js, a mesh's bounds would take in its spare vertices. */
function bound(mesh: Mesh, made: readonly CellOfPiece[]): void {
  const whole = made.reduce((box, { cell }) => box.union(cell.bounds), new Box3());
  mesh.geometry.boundingBox = whole;
  mesh.geometry.boundingSphere = whole.getBoundingSphere(new Sphere());
  if ('isSkinnedMesh' in mesh) Object.assign(mesh, { boundingSphere: mesh.geometry.boundingSphere });
}

/**
 * Merges the pieces under a group into a few meshes, which from then on draw only what each frame needs of them. The
 * group may have been moved, but not yet turned or scaled.
 */
export function* stagePieces(group: Object3D, mats: VisualMaterials, cast: Cast): Steps<Staged> {
  const { moving, plaques = [], particles, guest, distanceToWay } = cast;
  const { wind } = mats.theme.weather;
  const owners = ownersIn(cast.pieces);
  const origin = group.getWorldPosition(new Vector3());
  const masses = collectAnchors(group).masses.map((mass) => ({ ...mass, x: mass.x - origin.x, z: mass.z - origin.z }));
  yield;

  const still = yield* mergeInSteps(group, moving, spare);
  const parts = yield* batchMovingParts(group, spare);
  const batches = [...still, ...parts.batches].filter(({ mesh }) => familyOf(mesh));
  let made: CellOfPiece[] = [];
  for (const [number, batch] of batches.entries()) {
    const { geometry } = batch.mesh;
    const pool = new VertexPool(
      geometry,
      batch.sources.reduce((sum, source) => sum + vertexCount(source), 0),
    );
    const own = yield* cutIntoCells(batch, { number, first: 0, geometry, pool }, owners, wind);
    bound(batch.mesh, own);
    made = made.concat(own);
  }
  const toScenery = particles.getWorldPosition(new Vector3()).sub(origin);
  const sparks = cutParticles(particles.geometry, batches.length, toScenery, wind);
  yield;

  const cells = new Cells([...clustersOf(made, distanceToWay), ...sparks.map((cell) => ({ cells: [cell] }))]);
  const meshes = [...batches.map(({ mesh }) => mesh), particles];
  const stock = {
    cells,
    reserved: meshes.reduce((left, mesh) => left - trianglesOf(mesh), countTriangles(group)),
    meshes: meshes.map((mesh) => indexOf(mesh)),
    horizon: new Horizon(masses),
    refiner: new Refiner(cells, new Map(made.map((each) => [each.cell, each]))),
    plaques,
  };
  return {
    merged: still.map(({ mesh }) => mesh),
    parts,
    pieces: measurePieces(cast.pieces, made),
    chooser: new Chooser({ group, mats, guest }, stock),
  };
}
