import type { Covering } from '../../../facade/roofs/pitched.ts';
import type { SurfaceName } from '../../../materials/surfaces.ts';
import type { Tint } from '../../../palette.ts';

/** What rises over a church: a tower over its door, on one side of its front or on both; or a dome. */
export type Crown = 'porch' | 'side' | 'twin' | 'dome';

export interface Look {
  wall: SurfaceName;
  color: Tint;
  /** Of the dressed stone. */
  trim: Tint;
  /** How far an arch rises, for each metre of its width. Over a half, it is pointed. */
  arch: number;
  /** The same, of a roof and of the roof of a tower. */
  pitch: number;
  spire: number;
  covering: Covering;
  /** It has pilasters and a pediment, where others have buttresses and a gable. */
  orders?: boolean;
  /** Its buttresses fly, under pinnacles. */
  flyers?: boolean;
}

const SLATE: Covering = { roofMat: 'slate', roofColor: 'slateLight' };
const TILE: Covering = { roofMat: 'terracotta', roofColor: 'terracotta' };

/** Each style, with the stones and the crowns that a seed chooses from. */
export const LOOKS = {
  gothic: {
    look: { wall: 'ashlar', trim: 'stoneLight', arch: 0.85, pitch: 0.75, spire: 2.7, covering: SLATE, flyers: true },
    colors: ['sandstone', 'limestone'],
    crowns: ['porch', 'twin', 'side'],
  },
  romanesque: {
    look: { wall: 'stone', trim: 'limestone', arch: 0.5, pitch: 0.36, spire: 0.8, covering: TILE },
    colors: ['sandstone', 'granite'],
    crowns: ['porch', 'twin', 'side'],
  },
  campanile: {
    look: { wall: 'brick', trim: 'marble', arch: 0.5, pitch: 0.24, spire: 1.3, covering: TILE, orders: true },
    colors: ['sienna', 'brick'],
    crowns: ['side'],
  },
  classical: {
    look: { wall: 'ashlar', trim: 'limestone', arch: 0.5, pitch: 0.26, spire: 1, covering: SLATE, orders: true },
    colors: ['limestone', 'travertine'],
    crowns: ['dome'],
  },
  brick: {
    look: { wall: 'millBrick', trim: 'sandstone', arch: 0.8, pitch: 0.6, spire: 2.3, covering: SLATE },
    colors: ['redBrick', 'stockBrick'],
    crowns: ['porch', 'porch', 'side'],
  },
} satisfies Record<string, { look: Omit<Look, 'color'>; colors: Tint[]; crowns: Crown[] }>;
