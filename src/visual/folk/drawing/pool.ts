import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from 'three';
import { upload } from '../../detail/uploads.ts';
import { LAYOUT, type Shape } from './shape.ts';

const COPIED = ['position', 'normal', 'color', 'uv', 'finish'] as const;

/** One geometry that holds whichever shapes are in use. They are only added, until it is full and is emptied. */
export class Pool {
  readonly geometry = new BufferGeometry();
  private readonly indices = new Map<Shape, Uint32Array>();
  private readonly capacity: number;
  private used = 0;

  constructor(vertices: number, triangles: number) {
    this.capacity = vertices;
    const add = (name: string, attribute: BufferAttribute): unknown =>
      this.geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
    for (const name of COPIED) add(name, new BufferAttribute(new Float32Array(vertices * LAYOUT[name]), LAYOUT[name]));
    add('skinIndex', new BufferAttribute(new Uint16Array(vertices * 4), 4));
    add('skinWeight', new BufferAttribute(new Uint8Array(vertices * 4), 4, true));
    this.geometry.setIndex(new BufferAttribute(new Uint32Array(triangles * 3), 1).setUsage(DynamicDrawUsage));
    this.geometry.setDrawRange(0, 0);
  }

  empty(): void {
    this.indices.clear();
    this.used = 0;
  }

  /** Has these be written again when they are next asked for. */
  forget(shapes: readonly Shape[]): void {
    for (const shape of shapes) this.indices.delete(shape);
  }

  /** A shape's triangles, as corners in this geometry; or nothing, if there is no room left for it. */
  cornersOf(shape: Shape, firstBone: number): Uint32Array | undefined {
    const [first, count] = [this.used, shape.bone.length];
    if (this.indices.has(shape) || first + count > this.capacity) return this.indices.get(shape);
    const attributes = this.geometry.attributes as Record<string, BufferAttribute>;
    for (const name of COPIED) attributes[name].set(shape[name], first * LAYOUT[name]);
    for (const [i, bone] of shape.bone.entries()) {
      const [own, share] = [firstBone + Math.floor(bone), Math.round((bone % 1) * 255)];
      attributes.skinIndex.setXYZW(first + i, own, own + Math.sign(share), own, own);
      attributes.skinWeight.setXY(first + i, 1 - share / 255, share / 255);
    }
    for (const each of Object.values(attributes))
      upload(each, { start: first * each.itemSize, count: count * each.itemSize });
    this.used += count;
    this.indices.set(
      shape,
      Uint32Array.from(shape.index, (corner) => corner + first),
    );
    return this.indices.get(shape);
  }
}
