import { BufferAttribute, BufferGeometry, DynamicDrawUsage, type Material, type Mesh } from 'three';
import type { Sieve } from './sieve.ts';

const wholes = new WeakMap<BufferGeometry, BufferGeometry>();

/** A geometry with all the triangles of its standard level, whichever it draws just now. */
export const wholeOf = (geometry: BufferGeometry): BufferGeometry => wholes.get(geometry) ?? geometry;

/** The stretch of an index that one pass draws. What stays in its place from frame to frame is not written again. */
export class Stretch {
  readonly start: number;
  end: number;
  private readonly index: BufferAttribute;
  /** The stamp and the place of each sieve that was last written. */
  private readonly written: number[] = [];
  private sieves = 0;
  private readonly changed = { start: 0, count: 0 };

  constructor(index: BufferAttribute, start: number) {
    this.index = index;
    this.start = this.end = start;
  }

  begin(): void {
    this.end = this.start;
    this.sieves = 0;
  }

  add(sieve: Sieve): void {
    const { written, end, index, changed } = this;
    const at = 2 * this.sieves++;
    this.end += 3 * sieve.length;
    if (written[at] === sieve.stamp && written[at + 1] === end) return;
    written[at] = sieve.stamp;
    written[at + 1] = end;
    sieve.copyTo(index.array as Uint32Array, end);
    // The renderer empties this list when it uploads.
    const waiting = index.updateRanges.includes(changed);
    const until = waiting ? Math.max(changed.start + changed.count, this.end) : this.end;
    changed.start = waiting ? Math.min(changed.start, end) : end;
    changed.count = until - changed.start;
    if (!waiting) index.updateRanges.push(changed);
    index.needsUpdate = true;
  }

  /** Forgets what lay further on, which may have been written over. */
  finish(): void {
    for (let at = 2 * this.sieves; at < this.written.length; at += 2) this.written[at] = -1;
  }
}

/** Lets a mesh draw any choice of its triangles in each pass, still in one call and with no extension. */
export class DrawnIndex {
  readonly mesh: Mesh;
  readonly stretches: Stretch[];
  /** Its shader places its vertices, so nothing is known of the way they face. */
  readonly placedByShader: boolean;
  /** As of the start of the frame: a cache of shadows turns the mesh's own flag on and off during it. */
  casts = false;
  private readonly index: BufferAttribute;
  private readonly whole: BufferGeometry;

  /** `capacities` are the most triangles that each pass may draw. */
  constructor(mesh: Mesh, capacities: readonly number[]) {
    const { geometry, raycast } = mesh;
    const starts = capacities.map((_, pass) => 3 * capacities.slice(0, pass).reduce((sum, each) => sum + each, 0));
    const corners = 3 * capacities.reduce((sum, each) => sum + each);
    this.mesh = mesh;
    this.placedByShader = 'isShaderMaterial' in (mesh.material as Material);
    this.index = new BufferAttribute(new Uint32Array(corners), 1).setUsage(DynamicDrawUsage);
    this.stretches = starts.map((start) => new Stretch(this.index, start));
    const { attributes, index, boundingBox, boundingSphere } = geometry;
    const whole = Object.assign(new BufferGeometry(), { attributes, index, boundingBox, boundingSphere });
    this.whole = whole;
    wholes.set(geometry, whole);
    // A ray meets the street, and not only what the last camera saw of it.
    mesh.raycast = (raycaster, hits) => {
      mesh.geometry = whole;
      raycast.call(mesh, raycaster, hits);
      mesh.geometry = geometry;
    };
    // The renderer frees the index that a geometry has at that moment, and only this one is ever uploaded.
    geometry.addEventListener('dispose', () => geometry.setIndex(this.index));
  }

  show(pass: number): void {
    const { start, end } = this.stretches[pass];
    this.mesh.geometry.setIndex(this.index).setDrawRange(start, end - start);
  }

  showWhole(): void {
    this.mesh.geometry.setIndex(this.whole.index).setDrawRange(0, Infinity);
  }
}
