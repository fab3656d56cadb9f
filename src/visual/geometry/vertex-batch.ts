import { BufferAttribute, BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { Shape } from './shape.ts';

/** The attributes of a vertex and their sizes, in the order of its floats. */
export const LAYOUT = Object.entries({ position: 3, normal: 3, uv: 2, color: 3, trait: 4 });
export const STRIDE = LAYOUT.reduce((sum, [, size]) => sum + size, 0);

/** What a `MeshBuilder` makes. It remembers its shapes, in the order of its index. */
export class KitGeometry extends BufferGeometry {
  shapes: readonly Shape[] = [];
}

/** That of a surface with a wet vertex, which takes earth and puddles once merged. */
export class GroundGeometry extends KitGeometry {}

/**
 * Allocating arrays costs more than filling them, so each builder passes its emptied batches on to the next. They
 * are held weakly: once the building stops, their megabytes are freed.
 */
let spare = new WeakRef<VertexBatch[]>([]);

export function doubled<Numbers extends Float32Array | Uint32Array>(numbers: Numbers): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(numbers.length * 2);
  larger.set(numbers);
  return larger;
}

/** The growing vertices and triangles of one material. */
export class VertexBatch {
  floats = new Float32Array(STRIDE * 64);
  vertexCount = 0;
  indexCount = 0;
  /** Whether any of it is walked on, and so takes earth and puddles. */
  ground = false;
  shapes: Shape[] = [];
  private indices = new Uint32Array(3 * 64);

  static take(): VertexBatch {
    return spare.deref()?.pop() ?? new VertexBatch();
  }

  release(): void {
    this.vertexCount = this.indexCount = 0;
    this.ground = false;
    this.shapes = [];
    const batches = spare.deref();
    if (batches) batches.push(this);
    else spare = new WeakRef([this]);
  }

  /** Makes room for one more vertex, and returns where its floats start. */
  extend(): number {
    if (this.vertexCount * STRIDE === this.floats.length) this.floats = doubled(this.floats);
    return this.vertexCount++ * STRIDE;
  }

  join(a: number, b: number, c: number): void {
    if (this.indexCount === this.indices.length) this.indices = doubled(this.indices);
    const { indices, indexCount } = this;
    indices[indexCount] = a;
    indices[indexCount + 1] = b;
    indices[indexCount + 2] = c;
    this.indexCount += 3;
  }

  toGeometry(): BufferGeometry {
    const geometry = this.ground ? new GroundGeometry() : new KitGeometry();
    geometry.shapes = this.shapes;
    const buffer = new InterleavedBuffer(this.floats.slice(0, this.vertexCount * STRIDE), STRIDE);
    let offset = 0;
    for (const [name, size] of LAYOUT) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    const Indices = this.vertexCount > 0xffff ? Uint32Array : Uint16Array;
    return geometry.setIndex(new BufferAttribute(new Indices(this.indices.subarray(0, this.indexCount)), 1));
  }
}
