import { Box3, type Mesh, type Object3D, Vector3 } from 'three';
import { STREET_TRIANGLES } from '../../core/budgets.ts';
import type { Steps } from '../../core/steps.ts';
import { countTriangles, trianglesOf } from '../count-triangles.ts';
import { collectAnchors } from '../geometry/anchors.ts';
import { familyOf } from '../materials/folded-materials.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { mergeInSteps } from '../merge/merge-static-meshes.ts';
import { batchMovingParts, type MovingParts } from '../merge/moving-parts.ts';
import { type Cut, cutIntoCells } from './cut-into-cells.ts';
import { Chooser, PASSES } from './detail.ts';
import { type Cell, Cluster } from './frame/cell.ts';
import { DrawnIndex } from './frame/drawn-index.ts';
import { Horizon } from './frame/horizon.ts';
import { Refiner } from './frame/refiner.ts';
import { cutParticles } from './particle-cells.ts';

/** A house, a prop or a person, which merging has not made one with the rest. */
export interface Piece {
  /** The entry of the street's file that it was built from, such as `buildings.3`. */
  id: string;
  /** As it was built, in the frame of the street's group. */
  bounds: Box3;
}

export interface Cast {
  /** What is under the group, by id. */
  pieces: ReadonlyMap<string, Object3D>;
  /** What moves as a whole, besides the parts that say so themselves. */
  moving?: readonly Object3D[];
  plaques?: readonly Mesh[];
  particles: Mesh;
  /** What is nearer the way is drawn first, so that the depth test spares what it hides. */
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
const spare = (vertices: number): number => Math.round(Math.min(SPARE.least + vertices * SPARE.times, SPARE.most));

/** A new vertex makes at most two triangles, and only the main pass draws them. */
const capacitiesFor = (triangles: number, spareVertices: number): number[] =>
  PASSES.map(({ share }, pass) =>
    Math.min(triangles + (pass ? 0 : 2 * spareVertices), Math.floor(STREET_TRIANGLES * share)),
  );

/**
 * Merges the pieces under a group into a few meshes, which from then on draw only what each frame needs of them. The
 * group may have been moved, but not yet turned or scaled.
 */
export function* stagePieces(group: Object3D, { shading, theme }: VisualMaterials, cast: Cast): Steps<Staged> {
  const { moving, plaques: apart = [], particles, distanceToWay } = cast;
  const { wind } = theme.weather;
  const owners = new Map<Object3D, Cut>();
  const cuts = [...cast.pieces].map(([id, object]) => {
    const cut: Cut = { cells: [], refinables: [] };
    object.traverse((each) => owners.set(each, cut));
    return { id, ...cut };
  });
  const origin = group.getWorldPosition(new Vector3());
  const masses = collectAnchors(group).masses.map((mass) => ({ ...mass, x: mass.x - origin.x, z: mass.z - origin.z }));
  yield;

  const still = yield* mergeInSteps(group, moving, spare);
  const parts = yield* batchMovingParts(group, spare);
  const meshes: DrawnIndex[] = [];
  for (const batch of [...still, ...parts.batches])
    if (familyOf(batch.mesh)) meshes.push(yield* cutIntoCells(batch, { owners, wind, capacitiesFor }));

  const [clusters, refiner, centre]: [Cluster[], Refiner, Vector3] = [[], new Refiner(), new Vector3()];
  const byWay = (a: { bounds: Box3 }, b: { bounds: Box3 }): number =>
    distanceToWay(a.bounds.getCenter(centre).x, centre.z) - distanceToWay(b.bounds.getCenter(centre).x, centre.z);
  const moves = (cell: Cell): boolean => cell.carrier !== undefined;
  for (const { cells, refinables } of cuts) {
    for (const carried of [false, true]) {
      const own = cells.filter((cell) => moves(cell) === carried).sort(byWay);
      if (own.length === 0) continue;
      clusters.push(new Cluster(own));
      refiner.add(
        clusters[clusters.length - 1],
        refinables.filter(({ cell }) => moves(cell) === carried),
      );
    }
  }
  clusters.sort(byWay);
  yield;

  const sparks = new DrawnIndex(particles, capacitiesFor(trianglesOf(particles), 0));
  const offset = particles.getWorldPosition(new Vector3()).sub(origin);
  for (const cell of cutParticles(sparks, offset, wind)) clusters.push(new Cluster([cell]));
  meshes.push(sparks);

  const reserved = countTriangles(group) - meshes.reduce((sum, { mesh }) => sum + trianglesOf(mesh), 0);
  const [haze, usualDensity] = [shading.uniforms.uHaze, theme.fog.density];
  return {
    merged: still.map(({ mesh }) => mesh),
    parts,
    pieces: cuts.map(({ id, cells }) => ({
      id,
      bounds: cells.reduce((box, cell) => box.union(cell.standard.bounds), new Box3()),
    })),
    chooser: new Chooser({
      group,
      clusters,
      meshes,
      horizon: new Horizon(masses),
      refiner,
      haze,
      usualDensity,
      apart,
      reserved,
    }),
  };
}
