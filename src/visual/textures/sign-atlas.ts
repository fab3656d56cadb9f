import potpack from 'potpack';
import type { BufferAttribute, Mesh, MeshStandardMaterial, Object3D } from 'three';
import { type Brush, DrawnTexture } from './drawn-texture.ts';

export interface Picture {
  /** Equal keys share one place in the atlas. */
  key: string;
  width: number;
  height: number;
  draw(brush: Brush): void;
}

export interface UvRect {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

const SIZE = 2048;
/** Every WebGL 2 device takes a texture this wide. In a larger atlas, the pictures are drawn smaller. */
const WIDEST_CANVAS = 4096;
/** Each picture bleeds this far, so that mipmaps do not mix neighbours. */
const GUTTER = 8;
/** A picture takes no shelf this many times its height: what is above it would be lost. */
const TALLEST_SHELF = 1.6;
/** A street may collect this many sheets of signs. Any more could not be read. */
const MOST_SHEETS = 100;

const LENDING_SIDE = 3072;
/** A sign for which a town has no room shows one texel, and is plain. */
const NO_PICTURE: UvRect = { left: 0, right: 0, top: 1, bottom: 1 };

/** A picture with its gutter, in the pictures' own pixels. */
interface Slot {
  picture: Picture;
  x: number;
  y: number;
  w: number;
  h: number;
  /** How many loans show it. A slot that was never lent has none, and is kept for good. */
  users?: number;
}

/**
 * Holds every painted sign, dial and seal of a street in one texture. A shape needs its UVs as it is drawn, so each
 * picture is put on a shelf at once. Between `collect` and `pack`, the shelves may run on below the texture.
 */
export class SignAtlas {
  private readonly slots = new Map<string, Slot>();
  private shelves: { y: number; height: number; used: number }[] = [];
  private side = SIZE;
  private sheets = 1;
  private widest = WIDEST_CANVAS;
  /** While `lend` records them. */
  private borrowed: Set<Slot> | undefined;
  readonly texture = new DrawnTexture(1, 1, (brush) => {
    for (const slot of this.slots.values()) this.stamp(brush, slot);
  });

  private get pixels(): number {
    return Math.min(this.side, this.widest);
  }

  private get depth(): number {
    return this.shelves.reduce((sum, { height }) => sum + height, 0);
  }

  place(picture: Picture): UvRect {
    const slot = this.slots.get(picture.key) ?? this.shelve(picture);
    if (!slot) return NO_PICTURE;
    if (this.borrowed && !this.borrowed.has(slot)) slot.users = (slot.users ?? 0) + 1;
    this.borrowed?.add(slot);
    const [x, y] = [slot.x + GUTTER, slot.y + GUTTER];
    return {
      left: x / this.side,
      right: (x + picture.width) / this.side,
      top: 1 - y / this.side,
      bottom: 1 - (y + picture.height) / this.side,
    };
  }

  /**
   * For a town, whose signs come and go, in a roomier atlas of the usual weight. What is placed until the next call
   * is held until the returned function is called, and may then give way to other pictures.
   */
  lend(): () => void {
    const borrowed = new Set<Slot>();
    [this.borrowed, this.side, this.widest] = [borrowed, LENDING_SIDE, SIZE];
    return () => {
      for (const slot of borrowed) slot.users = Number(slot.users) - 1;
    };
  }

  collect(): void {
    this.sheets = MOST_SHEETS;
  }

  /** If what was collected overflows, packs it in a texture that holds it, and moves the UVs under `roots` to match. */
  pack(roots: readonly Object3D[]): void {
    this.sheets = 1;
    if (this.depth <= this.side) return;
    const { side } = this;
    const moves = [...this.slots.values()].map((slot) => ({ ...slot, to: slot }));
    const { w, h } = potpack([...this.slots.values()]);
    this.side = SIZE * Math.ceil(Math.max(w, h) / SIZE);
    this.shelves = [{ y: 0, height: h, used: this.side }];
    for (const uv of this.uvsUnder(roots))
      for (let i = 0; i < uv.count; i++) {
        const [x, y] = [uv.getX(i) * side, (1 - uv.getY(i)) * side];
        const from = moves.find((each) => x >= each.x && x < each.x + each.w && y >= each.y && y < each.y + each.h);
        if (from) uv.setXY(i, (x - from.x + from.to.x) / this.side, 1 - (y - from.y + from.to.y) / this.side);
      }
    this.texture.resize(this.pixels, this.pixels);
  }

  private uvsUnder(roots: readonly Object3D[]): Set<BufferAttribute> {
    const uvs = new Set<BufferAttribute>();
    for (const root of roots)
      root.traverse((object) => {
        const { material, geometry } = object as Mesh;
        if ((material as MeshStandardMaterial)?.map === this.texture)
          uvs.add(geometry.attributes.uv as BufferAttribute);
      });
    return uvs;
  }

  /** The smallest place that holds a picture, and that nothing shows any more. */
  private reuse(picture: Picture, w: number, h: number): Slot | undefined {
    const idle = [...this.slots.values()].filter((slot) => slot.users === 0 && slot.w >= w && slot.h >= h);
    const [slot] = idle.sort((a, b) => a.w * a.h - b.w * b.h);
    if (!slot) return undefined;
    this.slots.delete(slot.picture.key);
    return this.fill({ ...slot, picture });
  }

  private fill(slot: Slot): Slot {
    this.slots.set(slot.picture.key, slot);
    if (this.depth <= this.side) this.texture.drawOver((brush) => this.stamp(brush, slot));
    return slot;
  }

  private shelve(picture: Picture): Slot | undefined {
    // A kit with no sign, such as a figure's, never pays for the canvas.
    if (this.slots.size === 0) this.texture.resize(this.pixels, this.pixels);
    const [w, h] = [picture.width + 2 * GUTTER, picture.height + 2 * GUTTER];
    let shelf = this.shelves.find(
      (each) => each.height >= h && each.height < h * TALLEST_SHELF && each.used + w <= this.side,
    );
    if (!shelf) {
      shelf = { y: this.depth, height: h, used: 0 };
      if (shelf.y + h > this.side && this.borrowed) return this.reuse(picture, w, h);
      if (shelf.y + h > this.side * this.sheets)
        throw new RangeError(
          `No room for the sign "${picture.key}": ${this.slots.size} different signs fill the street's atlas.`,
        );
      this.shelves.push(shelf);
    }
    shelf.used += w;
    return this.fill({ picture, x: shelf.used - w, y: shelf.y, w, h });
  }

  private stamp(brush: Brush, { picture, x, y }: Slot): void {
    for (const bleed of [GUTTER, 0]) {
      brush.save();
      brush.scale(this.pixels / this.side, this.pixels / this.side);
      brush.translate(x + GUTTER - bleed, y + GUTTER - bleed);
      brush.scale(1 + (2 * bleed) / picture.width, 1 + (2 * bleed) / picture.height);
      brush.beginPath();
      brush.rect(0, 0, picture.width, picture.height);
      brush.clip();
      // Where the picture is clear, its stretched copy must not show through.
      brush.clearRect(0, 0, picture.width, picture.height);
      picture.draw(brush);
      brush.restore();
    }
  }
}
