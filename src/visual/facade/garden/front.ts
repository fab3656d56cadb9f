import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { SurfaceName } from '../../materials/surfaces.ts';
import type { House } from '../options.ts';
import type { Face, Plan } from '../plan.ts';

/** One of the ways in which a house of 2126 is built above its shop. */
export interface GardenFront {
  cladding: SurfaceName;
  /** Default: planks. */
  shopCladding?: SurfaceName;
  /** The shop's glass has few bars, or none. */
  frameless?: boolean;
  /** The width of a bay, where the wall and its windows show. Without one, glass hides the wall. */
  bayWidth?: number;
  /** How far the wall of a storey stands behind that of the shop. Default: 0. */
  setback?(index: number, house: House): number;
  /** It shapes the whole house, which must be square behind it. */
  square?: boolean;
  /** Given, its roof is not flat, and this draws it as it is seen from afar, from the eaves. */
  sketchCrown?(b: MeshBuilder, house: House): void;
  /** Draws an upper storey, in the frame of its front. */
  storey(b: MeshBuilder, house: House, face: Face): void;
  /** The same from afar. Default: glass behind a terrace. */
  sketchStorey?(b: MeshBuilder, face: Face): void;
  /** Draws the roof, and what runs up the whole front. */
  crown(b: MeshBuilder, plan: Plan): void;
}

/** The most that a shop's name takes of its front. */
export const NAME_WIDTH = 1.9;

/** Paints the wall of a storey. Boards and shingles are dark patterns, and need a lift. */
export function paintCladding(
  b: MeshBuilder,
  front: GardenFront,
  { wall, baseColor }: House,
  storey: number,
): MeshBuilder {
  const surface = storey ? front.cladding : (front.shopCladding ?? 'planks');
  return b.paint(surface, storey ? wall : baseColor, surface === 'ceramic' ? 1 : 1.8);
}
