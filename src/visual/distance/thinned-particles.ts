import type { BufferAttribute, BufferGeometry } from 'three';
import { EMITTER_KINDS, type Emitter } from '../geometry/anchors.ts';

/** How far each kind is drawn. Rain and flakes follow the camera. */
const REACH: Partial<Record<Emitter['kind'], number>> = { halo: 160, smoke: 50, rain: Infinity, flakes: Infinity };
const USUAL_REACH = 35;
const MOST = 8000;

/** Draws only the particles whose source is near. */
export class ThinnedParticles {
  private readonly geometry: BufferGeometry;
  private readonly index: BufferAttribute;
  private readonly whole: BufferAttribute['array'];

  constructor(geometry: BufferGeometry) {
    this.geometry = geometry;
    this.index = geometry.index as BufferAttribute;
    this.whole = this.index.array.slice();
  }

  /** Returns the triangles that will be drawn. */
  focus(z: number): number {
    const { geometry, index, whole } = this;
    const { source, look } = geometry.attributes;
    let drawn = 0;
    // From the last, which are the weather's.
    for (let at = whole.length - 6; at >= 0 && drawn < MOST; at -= 6) {
      const reach = REACH[EMITTER_KINDS[look.getW(whole[at])]] ?? USUAL_REACH;
      if (Math.abs(source.getZ(whole[at]) - z) > reach) continue;
      for (let corner = 0; corner < 6; corner++) index.array[6 * drawn + corner] = whole[at + corner];
      drawn++;
    }
    index.needsUpdate = true;
    geometry.setDrawRange(0, 6 * drawn);
    return 2 * drawn;
  }
}
