import { type BufferAttribute, type BufferGeometry, type TypedArray, Vector3 } from 'three';
import { BYTE, packColor, rounded, unpackChannel } from '../../materials/packing.ts';

/** Vertices are lent so many at a time. A triangle may name any, so a cell's pages need not be neighbours. */
const PAGE = 128;
/** These are the same all over a shape. */
const UNBLENDED = ['finish', 'skinIndex', 'skinWeight'];

const normal = new Vector3();

function blend(
  values: TypedArray,
  size: number,
  k: number,
  sources: readonly number[],
  weights: readonly number[],
): number {
  let sum = 0;
  for (let i = 0; i < sources.length; i++) sum += values[sources[i] * size + k] * weights[i];
  return sum;
}

/** The spare vertices at the end of a merged geometry, where the fine level is built. */
export class VertexPool {
  /** Whether a vertex has been refused since the last `take`. */
  exhausted = false;
  readonly points: TypedArray;
  readonly normals: TypedArray;
  private readonly attributes: Record<string, BufferAttribute>;
  private readonly free: number[] = [];
  private lent: number[] = [];
  private next = 0;
  private end = 0;

  constructor(geometry: BufferGeometry, used: number) {
    this.attributes = geometry.attributes as Record<string, BufferAttribute>;
    const { position, normal } = this.attributes;
    this.points = position.array;
    this.normals = normal.array;
    for (let page = position.count - PAGE; page >= used; page -= PAGE) this.free.push(page);
  }

  /** Makes a vertex at a point, from a blend of others. With `tangent`, its normal is turned square to that. */
  add(point: Vector3, sources: readonly number[], weights: readonly number[], tangent?: Vector3): number {
    if (this.next === this.end && !this.turnPage()) return sources[0];
    const vertex = this.next++;
    const { normals, attributes } = this;
    const { uv, color, trait } = attributes;
    point.toArray(this.points, vertex * 3);

    for (let k = 0; k < 3; k++) normal.setComponent(k, blend(normals, 4, k, sources, weights));
    if (tangent) normal.projectOnPlane(tangent);
    // Opposite normals cancel out, and bloom would spread the NaN.
    if (normal.lengthSq() < 1) normal.fromArray(normals, sources[0] * 4);
    normal.setLength(BYTE);
    for (let k = 0; k < 3; k++) normals[vertex * 4 + k] = rounded(normal.getComponent(k));

    for (let k = 0; k < 2; k++) uv.array[vertex * 2 + k] = blend(uv.array, 2, k, sources, weights);
    for (let k = 0; k < 4; k++) trait.array[vertex * 4 + k] = rounded(blend(trait.array, 4, k, sources, weights));
    let [r, g, b] = [0, 0, 0];
    for (let i = 0; i < sources.length; i++) {
      r += unpackChannel(color.array, sources[i], 0) * weights[i];
      g += unpackChannel(color.array, sources[i], 1) * weights[i];
      b += unpackChannel(color.array, sources[i], 2) * weights[i];
    }
    packColor(color.array, vertex, r, g, b);
    for (const name of UNBLENDED) attributes[name]?.copyAt(vertex, attributes[name], sources[0]);
    return vertex;
  }

  private turnPage(): boolean {
    const page = this.free.pop();
    this.exhausted ||= page === undefined;
    if (page === undefined) return false;
    this.lent.push(page);
    this.next = page;
    this.end = page + PAGE;
    return true;
  }

  /** Hands over the pages written since the last call, and has them uploaded. */
  take(): number[] {
    const pages = this.lent;
    this.lent = [];
    this.next = this.end = 0;
    this.exhausted = false;
    for (const page of pages) {
      for (const attribute of Object.values(this.attributes)) {
        attribute.addUpdateRange(page * attribute.itemSize, PAGE * attribute.itemSize);
        attribute.needsUpdate = true;
      }
    }
    return pages;
  }

  release(pages: readonly number[]): void {
    this.free.push(...pages);
  }
}
