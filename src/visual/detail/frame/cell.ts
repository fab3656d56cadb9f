import { Box3, Matrix4, type Object3D, Sphere, type Vector3 } from 'three';
import type { Triangles } from '../levels/triangles.ts';
import type { DrawnIndex } from './drawn-index.ts';
import type { Sieve } from './sieve.ts';
import type { Viewpoint } from './viewpoint.ts';

const [toBone, sphere] = [new Matrix4(), new Sphere()];

/** What carries a moving cell. */
export class Carrier {
  private readonly bone: Object3D;
  /** From the bone's frame to that of the merged vertices. */
  private readonly rest: Matrix4;
  private readonly around = new Sphere();

  constructor(bone: Object3D, rest: Matrix4, bounds: Box3) {
    this.bone = bone;
    this.rest = rest;
    bounds.getBoundingSphere(this.around).applyMatrix4(toBone.copy(rest).invert());
  }

  /** Where the cell now is. `fromWorld` leads to the scenery's frame. */
  place(bounds: Box3, fromWorld: Matrix4): void {
    sphere
      .copy(this.around)
      .applyMatrix4(toBone.multiplyMatrices(fromWorld, this.bone.matrixWorld))
      .getBoundingBox(bounds);
  }

  /** Where the eye would be if the cell were at rest. */
  findEye({ worldEye }: Viewpoint, target: Vector3): Vector3 {
    return target.copy(worldEye).applyMatrix4(toBone.copy(this.bone.matrixWorld).invert()).applyMatrix4(this.rest);
  }
}

/** A few hundred triangles of one piece and one mesh, which are culled and take their level together. */
export class Cell {
  readonly drawn: DrawnIndex;
  readonly standard: Triangles;
  /** The same, with the fine levels while the eye is near. */
  triangles: Triangles;
  readonly bounds: Box3;
  readonly carrier: Carrier | undefined;
  /** One for each pass that has seen it. */
  readonly sieves: (Sieve | undefined)[] = [undefined, undefined, undefined];

  constructor(drawn: DrawnIndex, standard: Triangles, bounds: Box3, carrier?: Carrier) {
    this.drawn = drawn;
    this.standard = this.triangles = standard;
    this.bounds = bounds;
    this.carrier = carrier;
  }
}

/** Cells that lie together, and so can be rejected by one test. */
export class Cluster {
  readonly cells: readonly Cell[];
  readonly bounds = new Box3();
  readonly moves: boolean;

  constructor(cells: readonly Cell[]) {
    this.cells = cells;
    this.moves = cells[0].carrier !== undefined;
    for (const { bounds } of cells) this.bounds.union(bounds);
  }

  follow(fromWorld: Matrix4): void {
    this.bounds.makeEmpty();
    for (let i = 0; i < this.cells.length; i++) {
      const { carrier, bounds } = this.cells[i];
      carrier?.place(bounds, fromWorld);
      this.bounds.union(bounds);
    }
  }
}
