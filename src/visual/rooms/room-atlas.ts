import { Random } from '../../core/random.ts';
import { type Brush, DrawnTexture } from '../textures/drawn-texture.ts';
import { LATE_ROOMS } from './late-rooms.ts';
import { OLD_ROOMS } from './old-rooms.ts';
import { SIDE, WHOLE_WALL } from './sketch.ts';
import { TOWN_ROOMS } from './town-rooms.ts';

const ROOMS = { ...OLD_ROOMS, ...TOWN_ROOMS, ...LATE_ROOMS };
export type RoomName = keyof typeof ROOMS;

/** Each room has two pictures, side by side. */
export const ROOM_COLUMNS = 8;
const CELL_PIXELS = 256;

/** The pictures that a kit's windows look in on. It holds only the rooms that they use. */
export class RoomAtlas {
  private readonly names: RoomName[] = [];
  private drawn = 0;
  readonly uniforms = {
    uRooms: { value: new DrawnTexture(1, 1, (brush) => this.draw(brush)) },
    uRoomRows: { value: 1 },
  };

  placeOf(name: RoomName): number {
    if (!this.names.includes(name)) this.names.push(name);
    return this.names.indexOf(name);
  }

  /** Draws the pictures again if rooms have been added. */
  refresh(): void {
    if (this.drawn === this.names.length) return;
    const { uRooms, uRoomRows } = this.uniforms;
    this.drawn = this.names.length;
    uRoomRows.value = Math.ceil((this.drawn * 2) / ROOM_COLUMNS);
    uRooms.value.resize(ROOM_COLUMNS * CELL_PIXELS, uRoomRows.value * CELL_PIXELS);
  }

  private draw(brush: Brush): void {
    const scale = CELL_PIXELS / SIDE;
    for (let cell = 0; cell < this.drawn * 2; cell++) {
      const name = this.names[cell >> 1];
      brush.save();
      brush.translate((cell % ROOM_COLUMNS) * CELL_PIXELS, (Math.floor(cell / ROOM_COLUMNS) + 1) * CELL_PIXELS);
      brush.scale(scale, -scale);
      brush.clip(new Path2D(WHOLE_WALL));
      // Each thing shades what is behind it, which is most of what keeps it from looking flat.
      Object.assign(brush, { shadowColor: 'rgb(10 4 0 / 0.85)', shadowBlur: 7, shadowOffsetX: 3, shadowOffsetY: 2 });
      const random = new Random(name).fork(cell & 1);
      for (const sketch of ROOMS[name][cell & 1]) sketch(brush, random);
      brush.restore();
    }
  }

  dispose(): void {
    this.uniforms.uRooms.value.dispose();
  }
}
