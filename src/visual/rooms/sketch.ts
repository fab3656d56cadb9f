import { spread } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { type ColorName, cssOf } from '../palette.ts';
import { fillPath, panel, strokePath } from '../signs/pen.ts';
import type { Brush } from '../textures/drawn-texture.ts';

/** Metres across one picture. Rooms are drawn in centimetres, with y up from the floor. */
export const ROOM_SIDE = 3;
export const SIDE = ROOM_SIDE * 100;

export type Sketch = (brush: Brush, random: Random) => void;
/** Draws one thing that stands on, or hangs from, the origin. */
export type Ware = Sketch;

export const fill = (brush: Brush, color: ColorName, path: string): void => fillPath(brush, cssOf(color), path);
export const stroke = (brush: Brush, color: ColorName, width: number, path: string): void =>
  strokePath(brush, cssOf(color), width, path);

/** Path data for the whole picture. */
export const WHOLE_WALL = panel(0, 0, SIDE, SIDE);
/** Path data for lines from wall to wall, at these heights. */
export const levels = (heights: readonly number[]): string => heights.map((y) => `M0 ${y}H${SIDE}`).join('');
/** Path data for evenly spaced lines from floor to ceiling. */
export const uprights = (count: number): string =>
  spread(count, 0, SIDE)
    .map((x) => `M${x} 0V${SIDE}`)
    .join('');

/** What is against the back wall, then what stands near the window. */
export type Room = [Sketch[], Sketch[]];

export const row =
  (ware: Ware, y: number, count: number, from = 20, to = SIDE - 20): Sketch =>
  (brush, random) => {
    for (const x of spread(count, from, to)) {
      brush.save();
      brush.translate(x + random.jitter(3), y);
      if (random.chance(0.9)) ware(brush, random);
      brush.restore();
    }
  };

export const shelves =
  (ware: Ware, from = 25, to = SIDE - 25): Sketch =>
  (brush, random) => {
    fillPath(brush, 'rgb(34 18 8 / 0.6)', panel(from, 60, to - from, 170));
    for (const y of [75, 115, 155, 195]) {
      fill(brush, 'darkOak', panel(from, y - 5, to - from, 5));
      row(ware, y, Math.floor((to - from) / 27), from, to)(brush, random);
    }
  };

export const rail =
  (ware: Ware, y: number): Sketch =>
  (brush, random) => {
    stroke(brush, 'wood', 4, `M0 ${y}H${SIDE}`);
    row(ware, y, 10)(brush, random);
  };

export const table =
  (ware: Ware): Sketch =>
  (brush, random) => {
    fill(brush, 'darkOak', `${panel(50, 88, 200, 7)}${panel(62, 0, 9, 88)}${panel(229, 0, 9, 88)}`);
    row(ware, 95, 5, 60, 240)(brush, random);
  };

/** Someone at home, seen against the light. */
export const sitter =
  (x: number): Sketch =>
  (brush, random) => {
    fill(
      brush,
      random.pick(['wood', 'oxblood', 'slate']),
      `M${x - 30} 0L${x - 24} 118Q${x - 22} 138 ${x - 8} 141Q${x - 18} 160 ${x - 22} 150Q${x - 12} 178 ${x + 4} 170Q${x + 16} 160 ${x + 8} 141Q${x + 24} 136 ${x + 26} 116L${x + 32} 0Z`,
    );
  };
