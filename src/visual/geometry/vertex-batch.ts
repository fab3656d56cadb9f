import { BufferAttribute, BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from 'three';

const LAYOUT = { position: 3, normal: 3, uv: 2, color: 3, trait: 4 };
const STRIDE = Object.values(LAYOUT).reduce((sum, size) => sum + size);

/** The growing vertices and triangles of one material. */
export class VertexBatch {
  floats = new Float32Array(STRIDE * 64);
  count = 0;
  /** Whether any of it is walked on, and so takes earth and puddles. */
  ground = false;
  readonly indices: number[] = [];

  /** Makes room for one more vertex, and returns where its floats start. */
  extend(): number {
    if ((this.count + 1) * STRIDE > this.floats.length) {
      const larger = new Float32Array(this.floats.length * 4);
      larger.set(this.floats);
      this.floats = larger;
    }
    return this.count++ * STRIDE;
  }

  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    const buffer = new InterleavedBuffer(this.floats.subarray(0, this.count * STRIDE), STRIDE);
    geometry.userData.ground = this.ground;
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUT)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    return geometry.setIndex(
      new BufferAttribute(new (this.count > 0xffff ? Uint32Array : Uint16Array)(this.indices), 1),
    );
  }
}
