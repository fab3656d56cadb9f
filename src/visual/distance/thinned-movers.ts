import { Box3, type BufferAttribute, type Object3D, type SkinnedMesh, Vector3 } from 'three';
import { PartialIndex } from './partial-index.ts';

/** What moves in one house, prop or person: a run of triangles for each of its parts. */
interface Mover {
  owner: Object3D;
  runs: { index: PartialIndex; from: number; to: number }[];
  triangles: number;
  box: Box3;
  /** Its distance, over its size. */
  remoteness: number;
}

const point = new Vector3();

/** Draws the moving parts of the nearest owners only, each owner whole. A windmill counts as nearer than a door. */
export class ThinnedMovers {
  private readonly movers: Mover[];
  private readonly indices: PartialIndex[] = [];
  /** How far along the street something now is. */
  private readonly alongOf: (object: Object3D) => number;

  constructor(meshes: readonly SkinnedMesh[], owners: ReadonlySet<Object3D>, alongOf: ThinnedMovers['alongOf']) {
    this.alongOf = alongOf;
    const movers = new Map<Object3D, Mover>();
    const ownerOf = (part: Object3D): Object3D => (owners.has(part) || !part.parent ? part : ownerOf(part.parent));
    for (const { geometry, skeleton } of meshes) {
      const index = new PartialIndex(geometry);
      const { position, skinIndex } = geometry.attributes;
      const corners = geometry.index as BufferAttribute;
      const boneAt = (triangle: number): number => skinIndex.getX(corners.getX(3 * triangle));
      for (let from = 0, to = 0; from < corners.count / 3; from = to) {
        const owner = ownerOf(skeleton.bones[boneAt(from)]);
        const mover = movers.get(owner) ?? { owner, runs: [], triangles: 0, box: new Box3(), remoteness: 0 };
        for (; to < corners.count / 3 && boneAt(to) === boneAt(from); to++)
          mover.box.expandByPoint(point.fromBufferAttribute(position, corners.getX(3 * to)));
        mover.runs.push({ index, from, to });
        mover.triangles += to - from;
        movers.set(owner, mover);
      }
      this.indices.push(index);
    }
    this.movers = [...movers.values()];
  }

  /** Returns the triangles that will be drawn. */
  focus(z: number, allowance: number): number {
    for (const mover of this.movers) {
      const distance = Math.abs(this.alongOf(mover.owner) - z);
      mover.remoteness = distance / Math.max(1, mover.box.getSize(point).length() / 3);
    }
    let drawn = 0;
    for (const { runs, triangles } of this.movers.sort((a, b) => a.remoteness - b.remoteness)) {
      if (drawn + triangles > allowance) break;
      drawn += triangles;
      for (const { index, from, to } of runs) index.add(from, to);
    }
    for (const index of this.indices) index.commit();
    return drawn;
  }
}
