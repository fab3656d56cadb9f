import type { Box3, Vector3 } from 'three';

/**
 * Many boxes in one array, as their least then their greatest corner. A frame reads thousands, and each `Box3` is nine
 * objects that lie anywhere in memory.
 */
export class Boxes {
  readonly values: Float32Array;

  constructor(boxes: readonly Box3[]) {
    this.values = new Float32Array(6 * boxes.length);
    for (let i = 0; i < boxes.length; i++) {
      boxes[i].min.toArray(this.values, 6 * i);
      boxes[i].max.toArray(this.values, 6 * i + 3);
    }
  }

  setAround(i: number, { x, y, z }: Vector3, reach: number): void {
    const { values } = this;
    values[6 * i] = x - reach;
    values[6 * i + 1] = y - reach;
    values[6 * i + 2] = z - reach;
    values[6 * i + 3] = x + reach;
    values[6 * i + 4] = y + reach;
    values[6 * i + 5] = z + reach;
  }

  distanceTo(i: number, point: Vector3): number {
    const { values } = this;
    const x = Math.max(values[6 * i] - point.x, point.x - values[6 * i + 3], 0);
    const y = Math.max(values[6 * i + 1] - point.y, point.y - values[6 * i + 4], 0);
    const z = Math.max(values[6 * i + 2] - point.z, point.z - values[6 * i + 5], 0);
    return Math.sqrt(x * x + y * y + z * z);
  }
}
