import { Box3, Matrix4, type Mesh, type Object3D, Sphere, Vector3 } from 'three';
import type { Triangles } from '../levels/triangles.ts';
import { Boxes } from './boxes.ts';

/** A few hundred triangles of one piece and one mesh, which are culled and take their level together. */
export interface Cell {
  /** Its number among the scenery's. */
  mesh: number;
  standard: Triangles;
  /** With room for the wind, and for what the fine level adds. */
  bounds: Box3;
  /** If it moves: the hidden mesh that serves as its bone, and the matrix that it was merged with. */
  carrier?: { bone: Mesh; rest: Matrix4 };
}

/** Cells that lie together, and so can be rejected by one test: what stands still of a piece, or hangs from one joint. */
export interface Cluster {
  cells: Cell[];
  joint?: Object3D;
}

/** An inner joint may stretch what hangs from it, as a breath does. */
const STRETCH = 1.2;

const [toBone, point, inner, sphere] = [new Matrix4(), new Vector3(), new Vector3(), new Sphere()];

/** How far from a joint a cell can come, however those between them turn. In the joint's own measure. */
function reachOf({ bounds, carrier }: Cell, joint: Object3D): number {
  if (!carrier) return 0;
  const { bone, rest } = carrier;
  bounds.getBoundingSphere(sphere).applyMatrix4(toBone.copy(rest).invert().premultiply(bone.matrixWorld));
  let reach = sphere.radius;
  point.copy(sphere.center);
  for (let each: Object3D | null = bone; each && each !== joint.parent; each = each.parent) {
    reach += point.distanceTo(inner.setFromMatrixPosition(each.matrixWorld));
    point.copy(inner);
  }
  return (reach * STRETCH) / (joint.matrixWorld.getMaxScaleOnAxis() || 1);
}

/** All the cells of a scenery, by number, cluster after cluster. */
export class Cells {
  readonly all: readonly Cell[];
  readonly bounds: Boxes;
  readonly meshes: Uint8Array;
  /** Each cell's standard triangles or, while the eye is near, those with the fine levels too. */
  readonly triangles: Triangles[];
  /** Counts the changes to each of those. */
  readonly versions: Int32Array;
  /** The first cell of each cluster, and then the number of cells. */
  readonly firsts: Int32Array;
  readonly clusterBounds: Boxes;
  /** Whether each cluster hangs from a joint. */
  readonly moves: Uint8Array;
  /** The triangles of each cell, its coarse levels included. */
  readonly sizes: Int32Array;
  private readonly movers: { cluster: number; joint: Object3D; reach: number }[];

  constructor(clusters: readonly Cluster[]) {
    this.all = clusters.flatMap(({ cells }) => cells);
    this.bounds = new Boxes(this.all.map(({ bounds }) => bounds));
    this.meshes = Uint8Array.from(this.all, ({ mesh }) => mesh);
    this.triangles = this.all.map(({ standard }) => standard);
    this.sizes = Int32Array.from(this.all, ({ standard }) => standard.from.length);
    this.versions = new Int32Array(this.all.length);
    this.firsts = new Int32Array(clusters.length + 1);
    for (const [i, { cells }] of clusters.entries()) this.firsts[i + 1] = this.firsts[i] + cells.length;
    this.clusterBounds = new Boxes(
      clusters.map(({ cells }) => cells.reduce((box, { bounds }) => box.union(bounds), new Box3())),
    );
    this.moves = Uint8Array.from(clusters, ({ joint }) => Number(joint !== undefined));
    this.movers = clusters.flatMap(({ cells, joint }, cluster) =>
      joint ? { cluster, joint, reach: Math.max(...cells.map((cell) => reachOf(cell, joint))) } : [],
    );
  }

  replace(cell: number, triangles: Triangles): void {
    this.triangles[cell] = triangles;
    this.versions[cell]++;
  }

  /** Puts the bounds of what moves where it now is. `fromWorld` leads to the scenery's frame. */
  follow(fromWorld: Matrix4): void {
    const scale = fromWorld.getMaxScaleOnAxis();
    for (let i = 0; i < this.movers.length; i++) {
      const { cluster, joint, reach } = this.movers[i];
      const radius = reach * scale * joint.matrixWorld.getMaxScaleOnAxis();
      point.setFromMatrixPosition(joint.matrixWorld).applyMatrix4(fromWorld);
      this.clusterBounds.setAround(cluster, point, radius);
      for (let cell = this.firsts[cluster]; cell < this.firsts[cluster + 1]; cell++)
        this.bounds.setAround(cell, point, radius);
    }
  }

  /** Where an eye of the world would be if a moving cell were at rest. */
  findEye(cell: number, worldEye: Vector3, target: Vector3): void {
    const { bone, rest } = this.all[cell].carrier as NonNullable<Cell['carrier']>;
    target.copy(worldEye).applyMatrix4(toBone.copy(bone.matrixWorld).invert()).applyMatrix4(rest);
  }
}
