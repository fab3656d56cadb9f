import type { BufferAttribute, InstancedBufferGeometry } from 'three';
import { EMITTER_KINDS, type Emitter } from '../geometry/anchors.ts';

/** How far each kind is drawn. Rain and flakes follow the camera. */
const REACH: Partial<Record<Emitter['kind'], number>> = { halo: 160, smoke: 50, rain: Infinity, flakes: Infinity };
const USUAL_REACH = 35;
const MOST = 8000;

/** Draws only the particles whose source is near. */
export class ThinnedParticles {
  private readonly geometry: InstancedBufferGeometry;
  private readonly whole: { attribute: BufferAttribute; values: BufferAttribute['array'] }[];

  constructor(geometry: InstancedBufferGeometry) {
    this.geometry = geometry;
    this.whole = ['source', 'look', 'chance'].map((name) => {
      const attribute = geometry.attributes[name] as BufferAttribute;
      return { attribute, values: attribute.array.slice() };
    });
  }

  /** Returns the triangles that will be drawn. */
  focus(z: number): number {
    const [{ values: sources }, { values: looks }] = this.whole;
    let drawn = 0;
    // From the last, which are the weather's.
    for (let i = sources.length / 4 - 1; i >= 0 && drawn < MOST; i--) {
      if (Math.abs(sources[4 * i + 2] - z) > (REACH[EMITTER_KINDS[looks[4 * i + 3]]] ?? USUAL_REACH)) continue;
      for (const { attribute, values } of this.whole) {
        const size = attribute.itemSize;
        for (let k = 0; k < size; k++) attribute.array[drawn * size + k] = values[i * size + k];
      }
      drawn++;
    }
    for (const { attribute } of this.whole) attribute.needsUpdate = true;
    this.geometry.instanceCount = drawn;
    return 2 * drawn;
  }
}
