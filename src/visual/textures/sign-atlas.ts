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

export class AtlasFullError extends RangeError {}

/** Packs every painted sign, dial and seal of a street into one texture, on shelves. */
export class SignAtlas {
  private readonly placed = new Map<string, { picture: Picture; x: number; y: number }>();
  private readonly shelves: { y: number; height: number; used: number }[] = [];
  /** In the pictures' own pixels. */
  private side = SIZE;
  readonly texture = new DrawnTexture(1, 1, (brush) => {
    for (const { picture, x, y } of this.placed.values()) this.stamp(brush, picture, x, y);
  });

  /** Empties it, and makes room for this many times the signs of a street of 40 m. What was placed must be built again. */
  makeRoom(times: number): void {
    this.placed.clear();
    this.shelves.length = 0;
    this.side = SIZE * Math.max(1, Math.ceil(Math.sqrt(times)));
  }

  private get pixels(): number {
    return Math.min(this.side, WIDEST_CANVAS);
  }

  place(picture: Picture): UvRect {
    const { x, y } = this.placed.get(picture.key) ?? this.shelve(picture);
    return {
      left: x / this.side,
      right: (x + picture.width) / this.side,
      top: 1 - y / this.side,
      bottom: 1 - (y + picture.height) / this.side,
    };
  }

  private shelve(picture: Picture): { x: number; y: number } {
    // A kit with no sign, such as a figure's, never pays for the canvas.
    if (this.placed.size === 0) this.texture.resize(this.pixels, this.pixels);
    const width = picture.width + 2 * GUTTER;
    const height = picture.height + 2 * GUTTER;
    let shelf = this.shelves.find(
      (each) => each.height >= height && each.height < height * TALLEST_SHELF && each.used + width <= this.side,
    );
    if (!shelf) {
      shelf = { y: this.shelves.reduce((sum, each) => sum + each.height, 0), height, used: 0 };
      if (shelf.y + height > this.side)
        throw new AtlasFullError(
          `No room for the sign "${picture.key}": ${this.placed.size} different signs fill the street's atlas.`,
        );
      this.shelves.push(shelf);
    }
    const entry = { picture, x: shelf.used + GUTTER, y: shelf.y + GUTTER };
    shelf.used += width;
    this.placed.set(picture.key, entry);
    this.texture.drawOver((brush) => this.stamp(brush, picture, entry.x, entry.y));
    return entry;
  }

  private stamp(brush: Brush, picture: Picture, x: number, y: number): void {
    for (const bleed of [GUTTER, 0]) {
      brush.save();
      brush.scale(this.pixels / this.side, this.pixels / this.side);
      brush.translate(x - bleed, y - bleed);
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
