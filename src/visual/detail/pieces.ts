import { Box3, type Object3D, Vector3 } from 'three';
import { remember } from '../../core/remember.ts';
import type { CellOfPiece } from './cut-into-cells.ts';
import type { Cell, Cluster } from './frame/cells.ts';

/** A house or a prop, which merging has not made one with the rest. */
export interface Piece {
  /** The entry of the street's file that it was built from, such as `buildings.3`. */
  id: string;
  /** As it was built, in the frame of the street's group. */
  bounds: Box3;
}

/** What is under a group, by id. */
export type PieceRoots = ReadonlyMap<string, Object3D>;

/** For everything under these pieces, the one that it is part of. */
export function ownersIn(roots: PieceRoots): Map<Object3D, Object3D> {
  const owners = new Map<Object3D, Object3D>();
  for (const piece of roots.values()) piece.traverse((each) => owners.set(each, piece));
  return owners;
}

export function measurePieces(roots: PieceRoots, made: readonly CellOfPiece[]): Piece[] {
  const bounds = new Map<Object3D, Box3>();
  for (const { piece, cell } of made) remember(bounds, piece, () => new Box3()).union(cell.standard.bounds);
  return [...roots].map(([id, piece]) => ({ id, bounds: bounds.get(piece) ?? new Box3() }));
}

/** The outermost of the joints that move a bone within its piece, or else the piece. */
function jointOf(bone: Object3D, piece: Object3D): Object3D {
  let joint = piece;
  for (let each: Object3D | null = bone; each && each !== piece; each = each.parent)
    if (each.userData.keep) joint = each;
  return joint;
}

/** What is nearer the way comes first, so that the depth test spares what it hides. */
export function clustersOf(made: readonly CellOfPiece[], distanceToWay: (x: number, z: number) => number): Cluster[] {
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
