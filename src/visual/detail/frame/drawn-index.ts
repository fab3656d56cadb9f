import { BufferAttribute, BufferGeometry, DynamicDrawUsage, type Mesh } from 'three';
import { uploadWhole } from '../uploads.ts';
import { Stretch } from './stretch.ts';

const wholes = new WeakMap<BufferGeometry, BufferGeometry>();

/** A geometry with all the triangles of its standard level, whichever it draws just now. */
export const wholeOf = (geometry: BufferGeometry): BufferGeometry => wholes.get(geometry) ?? geometry;

/** Lets a mesh draw any choice of its triangles in each pass, still in one call and with no extension. */
export class DrawnIndex {
  readonly mesh: Mesh;
  readonly stretches: Stretch[];
  private readonly index: BufferAttribute;
  private readonly whole: BufferGeometry;

  /** `capacities` are the most triangles that each pass may draw. */
  constructor(mesh: Mesh, capacities: readonly number[]) {
    const { geometry, raycast } = mesh;
    const starts = capacities.map((_, pass) => 3 * capacities.slice(0, pass).reduce((sum, each) => sum + each, 0));
    const corners = 3 * capacities.reduce((sum, each) => sum + each);
    this.mesh = mesh;
    const memory = new Uint32Array(corners + 3 * Math.max(...capacities));
    this.index = new BufferAttribute(memory.subarray(0, corners), 1).setUsage(DynamicDrawUsage);
    this.stretches = starts.map((start) => new Stretch(this.index, memory, start));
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

  /** For a mesh that more than one renderer draws. */
  share(): void {
    uploadWhole(this.mesh.geometry, this.index);
  }

  show(pass: number): void {
    const { start, end } = this.stretches[pass];
    this.mesh.geometry.setIndex(this.index).setDrawRange(start, end - start);
  }

  showWhole(): void {
    this.mesh.geometry.setIndex(this.whole.index).setDrawRange(0, Infinity);
  }
}
