import { SIDES } from '../../core/math.ts';
import type { Panes } from '../rooms/panes.ts';
import { ROOM_COLUMNS, type RoomAtlas } from '../rooms/room-atlas.ts';
import { ROOM_SIDE } from '../rooms/sketch.ts';
import { fillPath, strokePath } from '../signs/pen.ts';
import type { Brush } from '../textures/drawn-texture.ts';

// The still counterpart of the window shader. All is drawn in metres from the middle of the sill, with y up.

export interface WindowView {
  width: number;
  height: number;
  rooms: RoomAtlas;
  /** Its place in `rooms`. */
  room: number;
  panes: Panes;
  /** From 0 to 3: turns the room about, moves its lamp, and chooses its curtains. */
  variant: number;
  /** A home may have curtains. */
  homely: boolean;
}

/** Above the floor. */
const [SILL_HEIGHT, EYE_HEIGHT] = [0.85, 1.5];
/** How much distance shrinks the back wall, and the furniture. */
const SHRINK = [0.72, 0.93];
const CURTAINS = ['#b0a08a', '#8a5242'];

function flood(brush: Brush, { width, height }: WindowView, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fillRect(-width, -1, 2 * width, height + 2);
}

/** The back wall (0) or what stands in front (1), repeated across a wide window. */
function drawPicture(brush: Brush, { rooms, room, width, height, variant }: WindowView, picture: 0 | 1): void {
  const image = rooms.uniforms.uRooms.value.image as HTMLCanvasElement;
  const [cell, pixels] = [room * 2 + picture, image.width / ROOM_COLUMNS];
  const [left, top] = [(cell % ROOM_COLUMNS) * pixels, Math.floor(cell / ROOM_COLUMNS) * pixels];
  const side = ROOM_SIDE * SHRINK[picture];
  const floor = EYE_HEIGHT * (1 - SHRINK[picture]) - SILL_HEIGHT;
  const reach = Math.ceil(width / side / 2);
  brush.save();
  brush.scale(variant % 2 ? -1 : 1, -1);
  for (let i = -reach; i <= reach; i++) {
    const x = (i - 0.5) * side;
    // A tall window sees the top of the wall drawn out.
    if (picture === 0)
      brush.drawImage(image, left + 1, top + 2, pixels - 2, 1, x, -height - 1, side + 0.01, height + 1);
    brush.drawImage(image, left + 1, top + 1, pixels - 2, pixels - 2, x, -floor - side, side + 0.01, side);
  }
  brush.restore();
}

/** Darkens the room away from its lamp. Behind plate glass there is no dark corner. */
function drawLamplight(brush: Brush, view: WindowView): void {
  const [x, y] = [((view.variant % 2) - 0.5) * 0.5, 0.6];
  const plate = view.panes === 'plate';
  const shade = brush.createRadialGradient(x, y, 0, x, y, 1.9);
  shade.addColorStop(0, `rgb(0 0 0 / ${plate ? 0.05 : 0.16})`);
  shade.addColorStop(1, `rgb(0 0 0 / ${plate ? 0.25 : 0.55})`);
  flood(brush, view, shade);
}

function drawCurtains(brush: Brush, { width, height }: WindowView, dye: string): void {
  for (const side of SIDES) {
    const at = (across: number, up: number): string => `${(side * across * width) / 2} ${up * height}`;
    const fold = (top: number, tie: number): string =>
      `M${at(top, 1.2)}V${height}C${at(top, 0.7)} ${at(tie, 0.6)} ${at(tie, 0.3)}V-1`;
    fillPath(brush, dye, `${fold(0.45, 0.72)}H${side * width}V${2 * height}Z`);
    for (const step of [0.15, 0.5, 0.85])
      strokePath(brush, 'rgb(0 0 0 / 0.22)', width * 0.025, fold(0.45 + 0.55 * step, 0.72 + 0.28 * step));
  }
}

function drawLattice(brush: Brush, { width, height, panes }: WindowView, color: string): void {
  if (panes === 'plate') return;
  const [across, up] = {
    diamond: [1 / 7, 1 / 4.6],
    square: [1 / 5, 1 / 3.8],
    sash: [width / 4, height / Math.max(1, Math.floor(height * 2.8))],
    iron: [width / (2 * Math.ceil(width * 1.5)), height / Math.ceil(height * 2.4)],
  }[panes];
  const lean = panes === 'diamond' ? (height * across) / up : 0;
  const reach = Math.ceil((width / 2 + lean) / across);
  let path = '';
  for (let i = -reach; i <= reach; i++)
    for (const side of lean ? SIDES : [0]) path += `M${i * across} 0l${side * lean} ${height}`;
  if (!lean) for (let y = 0; y < height + 0.01; y += up) path += `M${-width} ${y}H${width}`;
  strokePath(brush, color, 0.09 * across, path);
}

/** What shines through a window, before the colour of its light. */
export function drawRoom(brush: Brush, view: WindowView): void {
  view.rooms.refresh();
  drawPicture(brush, view, 0);
  drawPicture(brush, view, 1);
  if (view.homely && view.variant < CURTAINS.length) drawCurtains(brush, view, CURTAINS[view.variant]);
  drawLamplight(brush, view);
  drawLattice(brush, view, '#181818');
}

/** What the street's light falls on: dark glass, and lead or white paint. */
export function drawBars(brush: Brush, view: WindowView): void {
  flood(brush, view, '#20242a');
  drawLattice(brush, view, view.panes === 'sash' ? '#cbcbcb' : '#3f3f3f');
}
