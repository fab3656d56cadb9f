import Flatbush from 'flatbush';
import { type Collider, withAllKeys } from './colliders.ts';

/** In metres. All the points of a square this wide are given one answer. */
const CELL = 2;
const CELLS_IN_A_COLUMN = 2 ** 15;

/** Half the size of a collider's bounding box, along x and z. */
export function extentOf(collider: Collider): [number, number] {
  if (collider.kind === 'circle') return [collider.radius, collider.radius];
  const { halfX, halfZ, angle = 0 } = collider;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return [halfX * cos + halfZ * sin, halfX * sin + halfZ * cos];
}

function treeOf(colliders: readonly Collider[]): Flatbush {
  const tree = new Flatbush(colliders.length);
  for (const collider of colliders) {
    const [halfX, halfZ] = extentOf(collider);
    const { x, z } = collider;
    if (Number.isFinite(x + z + halfX + halfZ)) tree.add(x - halfX, z - halfZ, x + halfX, z + halfZ);
    // An endless wall is near every point, and the tree would refuse its box.
    else tree.add(-Infinity, -Infinity, Infinity, Infinity);
  }
  tree.finish();
  return tree;
}

/** Finds the colliders about a point. It holds copies, so it is for those that stand still. */
export class ColliderIndex {
  readonly all: Collider[] = [];
  private tree: Flatbush | undefined;
  /** By cell, then by reach in cells. A search allocates, so each is made once, and not at every frame. */
  private readonly answers = new Map<number, Collider[][]>();

  constructor(colliders: readonly Collider[] = []) {
    this.add(colliders);
  }

  add(colliders: readonly Collider[]): void {
    for (const collider of colliders) this.all.push(withAllKeys(collider));
    this.tree = undefined;
    this.answers.clear();
  }

  /** Every collider within `reach` of a point of the ground, and perhaps others, in the order that they were added. */
  near(point: { x: number; z: number }, reach: number): readonly Collider[] {
    return this.about(Math.floor(point.x / CELL), Math.floor(point.z / CELL), Math.ceil(reach / CELL));
  }

  private about(column: number, row: number, rings: number): readonly Collider[] {
    const cell = column * CELLS_IN_A_COLUMN + row;
    let byRings = this.answers.get(cell);
    if (!byRings) {
      byRings = [];
      this.answers.set(cell, byRings);
    }
    byRings[rings] ??= this.search(column, row, rings);
    return byRings[rings];
  }

  private search(column: number, row: number, rings: number): Collider[] {
    if (this.all.length === 0) return [];
    this.tree ??= treeOf(this.all);
    return this.tree
      .search((column - rings) * CELL, (row - rings) * CELL, (column + 1 + rings) * CELL, (row + 1 + rings) * CELL)
      .sort((a, b) => a - b)
      .map((rank) => this.all[rank]);
  }
}
