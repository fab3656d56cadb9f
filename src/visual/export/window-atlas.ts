import { type BufferGeometry, Texture, type Vector2, Vector4 } from 'three';
import { clamp, fract } from '../../core/math.ts';
import { remember } from '../../core/remember.ts';
import type { FoldedMaterials } from '../materials/folded-materials.ts';
import { readTrait } from '../materials/packing.ts';
import { PANES } from '../rooms/panes.ts';
import type { Brush } from '../textures/drawn-texture.ts';
import { createBrush } from './canvas.ts';
import { drawBars, drawRoom, type WindowView } from './draw-window.ts';
import type { Batch } from './parts.ts';

interface Cell extends WindowView {
  /** Its top left corner in the atlas, in metres. */
  x: number;
  y: number;
}

const PIXELS_A_METRE = 128;
const MOST_PIXELS = 4096;
/** Each picture runs on this far beyond its window, so that mipmaps do not mix neighbours. */
const MARGIN = 0.06;
/** Windows on one room share a picture if their sides are within about this ratio, and they draw the same lot. */
const [SIZE_STEP, VARIANTS] = [1.25, 4];

const trait = new Vector4();

const rounded = (metres: number): number => SIZE_STEP ** Math.round(Math.log(metres) / Math.log(SIZE_STEP));

/** The walk traces a room behind each pane. A file gets a picture of it instead, seen from straight ahead. */
export class WindowAtlas {
  private readonly cells = new Map<FoldedMaterials, Map<string, Cell>>();
  private readonly all: Cell[] = [];
  /** In metres. */
  private readonly size = { width: 0, height: 0 };
  private painted: { rooms: Texture; bars: Texture } | undefined;

  constructor(batches: readonly Batch[]) {
    for (const { look, runs } of batches) {
      if ('own' in look || look.family !== 'window') continue;
      for (const { piece, corners } of runs)
        for (const vertex of corners) this.cellOf(look.kit, piece.geometry, vertex);
    }
    this.shelve();
  }

  private cellOf(kit: FoldedMaterials, geometry: BufferGeometry, vertex: number): Cell {
    const { x: width, y: height, z: seed, w: room } = readTrait(geometry, vertex, trait);
    const view = {
      width: rounded(width),
      height: rounded(height),
      room: Math.floor(room),
      panes: PANES[Math.floor(fract(room) * PANES.length)],
      variant: Math.floor(Math.abs(seed) * (seed < 0 ? 2 : VARIANTS)),
      homely: seed >= 0,
    };
    const own = remember(this.cells, kit, () => new Map<string, Cell>());
    return remember(own, Object.values(view).join(), () => {
      const cell = { ...view, rooms: kit.rooms, x: 0, y: 0 };
      this.all.push(cell);
      return cell;
    });
  }

  /** Lays the cells in rows, tallest first, over a rough square. */
  private shelve(): void {
    const { all, size } = this;
    const area = all.reduce((sum, { width, height }) => sum + (width + 2 * MARGIN) * (height + 2 * MARGIN), 0);
    let [x, y] = [0, 0];
    for (const cell of all.sort((a, b) => b.height - a.height)) {
      if (x > Math.sqrt(area)) [x, y] = [0, size.height];
      Object.assign(cell, { x: x + MARGIN, y: y + MARGIN });
      x += cell.width + 2 * MARGIN;
      size.width = Math.max(size.width, x);
      size.height = Math.max(size.height, y + cell.height + 2 * MARGIN);
    }
  }

  /** Turns a point of a pane, in metres from the middle of its sill, into its place in the atlas. */
  locate(kit: FoldedMaterials, geometry: BufferGeometry, vertex: number, point: Vector2): Vector2 {
    const { x, y, width, height } = this.cellOf(kit, geometry, vertex);
    readTrait(geometry, vertex, trait);
    const [across, up] = [clamp(point.x / trait.x + 0.5), clamp(point.y / trait.y)];
    return point.set((x + across * width) / this.size.width, (y + (1 - up) * height) / this.size.height);
  }

  private sheet(name: string, draw: (brush: Brush, view: WindowView) => void): Texture {
    const { width, height } = this.size;
    const pixels = (metres: number): number => Math.min(4 * Math.ceil((metres * PIXELS_A_METRE) / 4), MOST_PIXELS);
    const brush = createBrush(pixels(width), pixels(height));
    brush.scale(pixels(width) / width, pixels(height) / height);
    for (const cell of this.all) {
      brush.save();
      brush.translate(cell.x + cell.width / 2, cell.y + cell.height);
      brush.scale(1, -1);
      brush.beginPath();
      brush.rect(-cell.width / 2 - MARGIN, -MARGIN, cell.width + 2 * MARGIN, cell.height + 2 * MARGIN);
      brush.clip();
      draw(brush, cell);
      brush.restore();
    }
    return Object.assign(new Texture(brush.canvas), { name, flipY: false, userData: { mimeType: 'image/jpeg' } });
  }

  /** What shines through each window, and the colour of its glass and bars. */
  paint(): { rooms: Texture; bars: Texture } {
    this.painted ??= { rooms: this.sheet('window rooms', drawRoom), bars: this.sheet('window bars', drawBars) };
    return this.painted;
  }
}
