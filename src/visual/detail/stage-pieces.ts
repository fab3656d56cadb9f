import { Box3, type Mesh, type Object3D, Vector3 } from 'three';
import { STREET_TRIANGLES } from '../../core/budgets.ts';
import { remember } from '../../core/remember.ts';
import type { Steps } from '../../core/steps.ts';
import { countTriangles, trianglesOf } from '../count-triangles.ts';
import { collectAnchors } from '../geometry/anchors.ts';
import { familyOf } from '../materials/folded-materials.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { mergeInSteps } from '../merge/merge-static-meshes.ts';
import { batchMovingParts, type MovingParts } from '../merge/moving-parts.ts';
import { Chooser, type Guest, PASSES } from './chooser.ts';
import { type CellOfPiece, cutIntoCells } from './cut-into-cells.ts';
import { type Cell, Cells, type Cluster } from './frame/cells.ts';
import { DrawnIndex } from './frame/drawn-index.ts';
import { Horizon } from './frame/horizon.ts';
import { Refiner } from './frame/refiner.ts';
import { cutParticles } from './particle-cells.ts';

/** A house or a prop, which merging has not made one with the rest. */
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
const spare = (vertices: number): number => Math.round(Math.min(SPARE.least + vertices * SPARE.times, SPARE.most));

/** A new vertex makes at most two triangles, and only the main pass draws them. */
function indexOf(mesh: Mesh): DrawnIndex {
  const most = (pass: number): number =>
    trianglesOf(mesh) + (pass ? 0 : 2 * spare(mesh.geometry.attributes.position.count));
  return new DrawnIndex(
    mesh,
    PASSES.map(({ share }, pass) => Math.min(most(pass), Math.floor(STREET_TRIANGLES * share))),
  );
}

/** The outermost of the joints that move a bone within its piece, or else the piece. */
function jointOf(bone: Object3D, piece: Object3D): Object3D {
  let joint = piece;
  for (let each: Object3D | null = bone; each && each !== piece; each = each.parent)
    if (each.userData.keep) joint = each;
  return joint;
}

/** What is nearer the way comes first, so that the depth test spares what it hides. */
function clustersOf(made: readonly CellOfPiece[], distanceToWay: Cast['distanceToWay']): Cluster[] {
  const centre = new Vector3();
  const away = new Map(made.map(({ cell }) => [cell, distanceToWay(cell.bounds.getCenter(centre).x, centre.z)]));
  const [still, moving] = [new Map<Object3D, Cluster>(), new Map<Object3D, Cluster>()];
  const awayOf = (cell: Cell): number => away.get(cell) ?? 0;
  for (const { cell, piece } of made.toSorted((a, b) => awayOf(a.cell) - awayOf(b.cell))) {
    const joint = cell.carrier && jointOf(cell.carrier.bone, piece);
    remember(joint ? moving : still, joint ?? piece, () => ({ cells: [], joint })).cells.push(cell);
  }
  return [...still.values(), ...moving.values()];
}

/**
 * Merges the pieces under a group into a few meshes, which from then on draw only what each frame needs of them. The
 * group may have been moved, but not yet turned or scaled.
 */
export function* stagePieces(group: Object3D, { shading, theme }: VisualMaterials, cast: Cast): Steps<Staged> {
  const { moving, plaques = [], particles, distanceToWay } = cast;
  const { wind } = theme.weather;
  const owners = new Map<Object3D, Object3D>();
  for (const piece of cast.pieces.values()) piece.traverse((each) => owners.set(each, piece));
  const origin = group.getWorldPosition(new Vector3());
  const masses = collectAnchors(group).masses.map((mass) => ({ ...mass, x: mass.x - origin.x, z: mass.z - origin.z }));
  yield;

  const still = yield* mergeInSteps(group, moving, spare);
  const parts = yield* batchMovingParts(group, spare);
  const batches = [...still, ...parts.batches].filter(({ mesh }) => familyOf(mesh));
  let made: CellOfPiece[] = [];
  for (const [i, batch] of batches.entries()) made = made.concat(yield* cutIntoCells(batch, i, owners, wind));
  const sparks = cutParticles(particles, batches.length, particles.getWorldPosition(new Vector3()).sub(origin), wind);
  yield;

  const cells = new Cells([...clustersOf(made, distanceToWay), ...sparks.map((cell) => ({ cells: [cell] }))]);
  const meshes = [...batches.map(({ mesh }) => mesh), particles];
  const bounds = new Map<Object3D, Box3>();
  for (const { piece, cell } of made) remember(bounds, piece, () => new Box3()).union(cell.standard.bounds);
  return {
    merged: still.map(({ mesh }) => mesh),
    parts,
    pieces: [...cast.pieces].map(([id, piece]) => ({ id, bounds: bounds.get(piece) ?? new Box3() })),
    chooser: new Chooser({
      group,
      cells,
      reserved: meshes.reduce((left, mesh) => left - trianglesOf(mesh), countTriangles(group)),
      meshes: meshes.map(indexOf),
      horizon: new Horizon(masses),
      refiner: new Refiner(cells, new Map(made.map((each) => [each.cell, each]))),
      haze: shading.uniforms.uHaze,
      usualDensity: theme.fog.density,
      plaques,
      guest: cast.guest,
    }),
  };
}
