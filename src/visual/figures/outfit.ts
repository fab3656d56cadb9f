import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Tint } from '../palette.ts';

/** Draws a garment in the frame of the joint that wears it. */
type Garment = (b: MeshBuilder) => void;

export interface Outfit {
  skin: Tint;
  hair: Tint;
  top: Tint;
  legs: Tint;
  shoes: Tint;
  /** Loose to the ankle, where hose would cling. */
  trousers?: boolean;
  skates?: boolean;
  /** Narrow shoulders and a small waist. */
  slender?: boolean;
  hairdo?: 'short' | 'bun' | 'covered';
  cuffs?: Tint;
  hips?: Garment;
  torso?: Garment;
  head?: Garment;
  /** What the right hand holds. */
  hand?: Garment;
}
