import type { MeshBuilder, Placement } from '../geometry/mesh-builder.ts';
import type { Opening } from '../geometry/wall.ts';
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
  kind: 'blank' | 'window' | 'door' | 'shop';
  x: number;
  width: number;
  opening?: Opening;
  /** There is blank wall on both sides, for shutters to fold against. */
  free?: boolean;
}

/** One wall of one storey. In its frame, x runs along it, y rises from the floor, and +z is outdoors. */
export interface Face {
  name: 'front' | 'left' | 'right' | 'back';
  storey: Storey;
  frame: Placement;
  width: number;
  cells: Cell[];
}

export interface Plan {
  house: House;
  storeys: Storey[];
  /** The storey that carries the roof. */
  topStorey: Storey;
  faces: Face[];
  /** The front of each storey. */
  fronts: Face[];
  door: Opening;
}

export const STEP_RISE = 0.14;
export const ORIEL_WIDTH = 1.9;
/** From the head of a shopfront's glass to the floor above. */
export const FASCIA = 1.15;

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
