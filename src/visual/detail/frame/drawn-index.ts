import { BufferAttribute, BufferGeometry, DynamicDrawUsage, type Mesh } from 'three';
import { uploadWhole } from '../uploads.ts';
import { Stretch } from './stretch.ts';

const wholes = new WeakMap<BufferGeometry, DrawnIndex>();

/** A geometry with all the triangles of its standard level, whichever it draws just now. */
export const wholeOf = (geometry: BufferGeometry): BufferGeometry => wholes.get(geometry)?.whole ?? geometry;

/** Lets a mesh draw any choice of its triangles in each pass, still in one call and with no extension. */
export class DrawnIndex {
  readonly mesh: Mesh;
  readonly stretches: Stretch[];
  private readonly index: BufferAttribute;
  /** For a mesh whose triangles change: set it to what lists them all, which waits until somebody asks. */
  listWhole: (() => BufferAttribute) | undefined;
  private readonly listed: BufferGeometry;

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
    this.listed = Object.assign(new BufferGeometry(), { attributes, index, boundingBox, boundingSphere });
    wholes.set(geometry, this);
    // A ray meets the street, and not only what the last camera saw of it.
    mesh.raycast = (raycaster, hits) => {
      mesh.geometry = this.whole;
      raycast.call(mesh, raycaster, hits);
      mesh.geometry = geometry;
    };
    // The renderer frees the index that a geometry has at that moment, and only this one is ever uploaded.
    geometry.addEventListener('dispose', () => geometry.setIndex(this.index));
  }

  get whole(): BufferGeometry {
    if (this.listWhole) this.listed.setIndex(this.listWhole());
    this.listWhole = undefined;
    return this.listed;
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
