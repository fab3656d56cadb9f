import { type BufferAttribute, type BufferGeometry, type TypedArray, Vector3 } from 'three';
import { BYTE, packColor, rounded, unpackChannel } from '../../materials/packing.ts';
import { upload } from '../uploads.ts';

/** Vertices are lent so many at a time. A triangle may name any, so a cell's pages need not be neighbours. */
const PAGE = 128;
/** With fewer pages than this, the next cell may not fit. */
const LOW = 16;

const normal = new Vector3();

/** Four vertices, and the share of each in a new one. */
export class Blend {
  readonly sources = new Int32Array(4);
  readonly weights = new Float64Array(4);

  /** The corners of a cell: lower left, lower right, upper left, upper right. */
  of(a: number, b: number, c: number, d: number): this {
    const { sources } = this;
    sources[0] = a;
    sources[1] = b;
    sources[2] = c;
    sources[3] = d;
    return this;
  }

  at(u: number, v: number): this {
    const { weights } = this;
    weights[0] = (1 - u) * (1 - v);
    weights[1] = u * (1 - v);
    weights[2] = (1 - u) * v;
    weights[3] = u * v;
    return this;
  }

  /** One component of an attribute that has so many. */
  mix(values: TypedArray, size: number, k: number): number {
    const { sources, weights } = this;
    let sum = 0;
    for (let i = 0; i < 4; i++) sum += values[sources[i] * size + k] * weights[i];
    return sum;
  }

  mixChannel(colors: TypedArray, k: number): number {
    const { sources, weights } = this;
    let sum = 0;
    for (let i = 0; i < 4; i++) sum += unpackChannel(colors, sources[i], k) * weights[i];
    return sum;
  }
}

/** An attribute as whole words, in which it is copied and compared at a stroke. */
class Words {
  private readonly words: Uint32Array;
  private readonly size: number;

  constructor({ array, count }: BufferAttribute) {
    this.words = new Uint32Array(array.buffer);
    this.size = this.words.length / count;
  }

  /** Gives a vertex the value of the first source, and tells whether the others have the same. */
  inherit(vertex: number, { sources }: Blend): boolean {
    const { words, size } = this;
    let alike = true;
    for (let k = 0; k < size; k++) {
      const word = words[sources[0] * size + k];
      words[vertex * size + k] = word;
      for (let i = 1; i < 4; i++) alike &&= words[sources[i] * size + k] === word;
    }
    return alike;
  }
}

/** The spare vertices at the end of a merged geometry, where the fine level is built. */
export class VertexPool {
  /** Whether a vertex has been refused since the last `take`. */
  exhausted = false;
  readonly points: TypedArray;
  readonly normals: TypedArray;
  private readonly attributes: Record<string, BufferAttribute>;
  private readonly colors: Words;
  private readonly traits: Words;
  /** The finish and the bone, which are the same all over a shape. */
  private readonly others: Words[];
  private readonly free: number[] = [];
  private lent: number[] = [];
  private next = 0;
  private end = 0;

  constructor(geometry: BufferGeometry, used: number) {
    this.attributes = geometry.attributes as Record<string, BufferAttribute>;
    const { position, normal, uv: _, color, trait, ...others } = this.attributes;
    this.points = position.array;
    this.normals = normal.array;
    this.colors = new Words(color);
    this.traits = new Words(trait);
    this.others = Object.values(others).map((attribute) => new Words(attribute));
    for (let page = position.count - PAGE; page >= used; page -= PAGE) this.free.push(page);
  }

  get isLow(): boolean {
    return this.free.length < LOW;
  }

  /** Makes a vertex at a point. With `tangent`, its normal is turned square to that. */
  add(point: Vector3, blend: Blend, tangent?: Vector3): number {
    if (this.next === this.end && !this.turnPage()) return blend.sources[0];
    const vertex = this.next++;
    const { points, normals, others } = this;
    const { uv, color, trait } = this.attributes;
    points[vertex * 3] = point.x;
    points[vertex * 3 + 1] = point.y;
    points[vertex * 3 + 2] = point.z;

    normal.set(blend.mix(normals, 4, 0), blend.mix(normals, 4, 1), blend.mix(normals, 4, 2));
    if (tangent) normal.projectOnPlane(tangent);
    // Opposite normals cancel out, and bloom would spread the NaN.
    if (normal.lengthSq() < 1) normal.fromArray(normals, blend.sources[0] * 4);
    normal.setLength(BYTE);
    normals[vertex * 4] = rounded(normal.x);
    normals[vertex * 4 + 1] = rounded(normal.y);
    normals[vertex * 4 + 2] = rounded(normal.z);

    for (let k = 0; k < 2; k++) uv.array[vertex * 2 + k] = blend.mix(uv.array, 2, k);
    if (!this.traits.inherit(vertex, blend))
      for (let k = 0; k < 4; k++) trait.array[vertex * 4 + k] = rounded(blend.mix(trait.array, 4, k));
    const tints = color.array;
    if (!this.colors.inherit(vertex, blend))
      packColor(tints, vertex, blend.mixChannel(tints, 0), blend.mixChannel(tints, 1), blend.mixChannel(tints, 2));
    for (let i = 0; i < others.length; i++) others[i].inherit(vertex, blend);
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
    for (const attribute of Object.values(this.attributes))
      for (const page of pages)
        upload(attribute, { start: page * attribute.itemSize, count: PAGE * attribute.itemSize });
    return pages;
  }

  release(pages: readonly number[]): void {
    this.free.push(...pages);
  }
}
