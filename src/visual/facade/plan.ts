import { clamp, lerp, SIDES, type Vec2 } from '../../core/math.ts';
import type { MeshBuilder, Placement } from '../geometry/mesh-builder.ts';
import type { Opening } from '../geometry/wall.ts';
import { type Footprint, oblong } from './footprint/footprint.ts';
import { oversailing } from './footprint/walls.ts';
import type { House } from './options.ts';

export interface Storey {
  index: number;
  floor: number;
  height: number;
  /** How far its front stands out from that of the ground floor. */
  overhang: number;
}

/** One bay of one storey. Lengths are in its face's frame. */
export interface Cell {
  kind: 'blank' | 'window' | 'door' | 'shop' | 'passage';
  x: number;
  width: number;
  opening?: Opening;
  /** There is blank wall on both sides, for shutters to fold against. */
  free?: boolean;
}

/** One end of a face. */
export interface Corner {
  /** How far a moulding runs on past it for each metre that it stands out: 1 at a square corner. */
  mitre: number;
  /** How far short of it the wall below ends. */
  inset: number;
  /** Both of its walls face a way. */
  shared: boolean;
}

/** One wall of one storey. In its frame, x runs along it, y rises from the floor, and +z is outdoors. */
export interface Face {
  /** Names its random stream. */
  id: string;
  /** How it is dressed: in full, as a flank, or not at all. */
  name: 'front' | 'left' | 'right' | 'back';
  /** The house as this wall shows it: each front has its own width and its own bays. */
  house: House;
  onWay: boolean;
  storey: Storey;
  frame: Placement;
  width: number;
  cells: Cell[];
  corners: readonly [left: Corner, right: Corner];
  /** The ground at its two ends, from the level of the ground floor. */
  ground: Vec2;
  /** How far it stands out from the wall below. */
  jetty: number;
}

export interface Plan {
  house: House;
  storeys: Storey[];
  /** The storey that carries the roof. */
  topStorey: Storey;
  faces: Face[];
  /** Over the door, the front of each storey. */
  fronts: Face[];
  /** Or the mouth of a passage. */
  door: Opening;
  /** Of the ground floor. */
  level: number;
}

export const STEP_RISE = 0.14;
export const ORIEL_WIDTH = 1.9;
/** From the head of a shopfront's glass to the floor above. */
export const FASCIA = 1.15;

/** Walls go this far into the ground, so that no camber shows daylight under them. */
export const FOOTING = 0.3;
/** No jetty takes a front further out than this. */
const GREATEST_OVERHANG = 1.8;

export const overhangOf = (storey: number, jetty: number): number => Math.min(storey * jetty, GREATEST_OVERHANG);

/** The walls that carry the roof. */
export function topOf({ house, topStorey }: Plan): Footprint {
  const { outline, courts } = house.footprint ?? oblong(house);
  return { outline: oversailing(outline, topStorey.overhang), courts };
}

/** The height of the ground at a point along a face, from the level of the ground floor. */
export const groundUnder = ({ ground, width }: Pick<Face, 'ground' | 'width'>, x: number): number =>
  lerp(...ground, clamp(x / width + 0.5));

export const mitresOf = ({ corners: [left, right] }: Face): Vec2 => [left.mitre, right.mitre];

export const cornerAt = ({ corners }: Face, side: number): Corner => corners[side < 0 ? 0 : 1];

/** The ends at which a front raises a post or its quoins. Where two fronts meet, the left one does so for both. */
export const ownEnds = ({ corners: [left] }: Face): readonly number[] => (left.shared ? [1] : SIDES);

export const openingsOf = ({ cells }: Face): Opening[] => cells.flatMap((cell) => cell.opening ?? []);

export const hasOpenings = ({ cells }: Face): boolean => cells.some((cell) => cell.opening);

/** Draws about the middle of each opening's sill, from the frame of its face. */
export function atOpenings(b: MeshBuilder, { cells }: Face, draw: (opening: Opening, cell: Cell) => void): void {
  for (const cell of cells) {
    const { opening } = cell;
    if (opening) b.at({ x: opening.x, y: opening.y }, () => draw(opening, cell));
  }
}

/** -1 or 1. A door in the centre counts as on the right. */
export const towardDoor = (house: House): number => (house.doorSide === 'left' ? -1 : 1);

/** The storey whose front windows have boxes of flowers: above the balcony, if there is one. */
export const flowerStorey = (house: House): number => Math.min(house.balcony ? 2 : 1, house.stories - 1);

/** The storey whose front carries the oriel: above the balcony, where there is room for both. */
export const orielStorey = (house: House): number => (house.oriel ? (house.balcony && house.stories > 2 ? 2 : 1) : -1);
