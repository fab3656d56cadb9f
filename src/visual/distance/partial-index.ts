import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from 'three';

const wholeIndices = new WeakMap<BufferGeometry, BufferAttribute['array']>();

/** A geometry with all its triangles, whichever of them it draws just now. */
export function wholeOf(geometry: BufferGeometry): BufferGeometry {
  const whole = wholeIndices.get(geometry);
  if (!whole) return geometry;
  return Object.assign(new BufferGeometry(), { attributes: geometry.attributes, index: new BufferAttribute(whole, 1) });
}

/** Lets a geometry draw chosen runs of its triangles, still in one call. */
export class PartialIndex {
  private readonly whole: BufferAttribute['array'];
  private readonly index: BufferAttribute;
  private readonly geometry: BufferGeometry;
  private written = 0;

  constructor(geometry: BufferGeometry) {
    this.geometry = geometry;
    this.index = (geometry.index as BufferAttribute).setUsage(DynamicDrawUsage);
    this.whole = this.index.array.slice();
    wholeIndices.set(geometry, this.whole);
  }

  /** Adds the triangles from one rank up to another. */
  add(from: number, to: number): void {
    this.index.array.set(this.whole.subarray(3 * from, 3 * to), this.written);
    this.written += 3 * (to - from);
  }

  /** Draws what has been added since the last call, and nothing else. */
  commit(): void {
    this.geometry.setDrawRange(0, this.written);
    this.index.clearUpdateRanges();
    this.index.addUpdateRange(0, Math.max(this.written, 1));
    this.index.needsUpdate = true;
    this.written = 0;
  }
}
