import type { GameName } from '../../core/game-names.ts';
import { QUARTER_TURN, type Vec2 } from '../../core/math.ts';
import type { BuildingOptions } from '../../visual/facade/options.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import type { Opening } from '../../visual/geometry/wall.ts';
import type { Tint } from '../../visual/palette.ts';
import type { EmblemName } from '../../visual/signs/emblems.ts';
import type { ThemeOptions } from '../../visual/theme.ts';
import type { Era } from '../eras.ts';

/** A room is square, about the origin. Its walls stand this far out, and are this thick. */
export const HALF = 2.9;
export const WIDTH = 2 * HALF;
export const THICKNESS = 0.4;

/** The Relic that a room is furnished for. */
export interface Tenant {
  era: Era;
  game: GameName;
  emblem: EmblemName;
  title: string;
}

/** A tenant, with the colour that his house is hung in. */
export interface Household extends Tenant {
  dye: Tint;
}

/** The rooms of one era. */
export interface RoomStyle {
  height: number;
  door: Opening;
  windows: readonly Opening[];
  dyes: Record<GameName, Tint>;
  /** What differs from the street's theme. The key light comes through the windows, from +x. */
  theme: ThemeOptions;
  /** The houses across the street. */
  opposite: BuildingOptions;
  furnish(b: MeshBuilder, household: Household): void;
}

/** Coming in by the door, one faces the cabinet, with the windows to the left and the hearth to the right. */
const HEADINGS = { door: 0, hearth: QUARTER_TURN, cabinet: 2 * QUARTER_TURN, windows: -QUARTER_TURN };
export type WallName = keyof typeof HEADINGS;
export const WALLS = Object.keys(HEADINGS) as WallName[];

/** Where something stands by a wall: `x` to the right of its middle as one faces it, and `z` out into the room. */
type Stand = Partial<Record<'x' | 'y' | 'z' | 'yaw' | 'roll' | 'scale', number>>;

type WallFrame = (stand: Stand, draw: () => unknown) => void;

/** A wall's own frame. The function that it returns draws there, at a stand. */
export const along =
  (b: MeshBuilder, wall: WallName): WallFrame =>
  (stand, draw) =>
    b.at({ yaw: HEADINGS[wall] }, () => b.at({ z: -HALF }, () => b.at(stand, draw)));

export const frames = (b: MeshBuilder): Record<WallName, WallFrame> =>
  Object.fromEntries(WALLS.map((wall) => [wall, along(b, wall)])) as Record<WallName, WallFrame>;

/** An outline or a profile, written as in SVG: `'0.1 0, 0.12 0.05'`. */
export const points = (text: string): Vec2[] =>
  text.split(',').map((pair) => pair.trim().split(' ').map(Number) as [number, number]);
