import type { Mesh } from 'three';
import type { Random } from '../../core/random.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Opening } from '../geometry/wall.ts';
import type { Glazing } from './elements/windows.ts';
import type { Footprint } from './footprint/footprint.ts';
import type { House } from './options.ts';
import type { Face, Plan, Storey } from './plan.ts';
import type { FittedRoof } from './roofs/fitted.ts';
import type { TradeName } from './trades.ts';

export interface Fittings {
  /** These three fill an opening, about the middle of its sill. `door` returns the leaves. */
  window(b: MeshBuilder, opening: Opening, house: House): void;
  shop(b: MeshBuilder, opening: Opening, house: House): void;
  door(b: MeshBuilder, opening: Opening, house: House): Mesh;
  /** What `window` shows behind its glass, if it has any. It draws the first of that window's lots. */
  home(b: MeshBuilder, house: House): Glazing | undefined;
  /** These two hang from a point of the wall. */
  lamp(b: MeshBuilder): void;
  tradeSign(b: MeshBuilder, trade: TradeName, house: House): void;
  /** In the frame of the first floor's front. */
  balcony(b: MeshBuilder, house: House): void;
}

type PaintWall = FacadeStyle['paintWall'];

/** Lets a `base` take the place of the ground floor that a style would paint. */
export const onBase =
  (paintWall: PaintWall): PaintWall =>
  (b, house, storey) =>
    storey.index === 0 && house.base ? void b.paint(house.base, house.baseColor) : paintWall(b, house, storey);

/** An architecture: what `buildBuilding` asks of an era. The grammar itself knows none. */
export interface FacadeStyle {
  /** Its own defaults, some of them drawn at random. Explicit options win over them. */
  vary(random: Random, options: Partial<House>): Partial<House>;
  bayWidth: number;
  /** Given, a front is this many equal bays on every storey, the door's included. */
  frontBays?(house: House): number;
  /** The height of each upper storey against the others, the ground floor being 1.2. Default: 1. */
  storeyShare?(index: number, house: House): number;
  /** How far the front of a storey stands behind that of the ground floor. Default: 0. */
  setback?(index: number, house: House): number;
  /** It spans a passage with a beam, and never with an arch. */
  lintels?: boolean;
  /** Built by machine and still plumb, where an older house has settled. */
  plumb?: boolean;
  /** Given, a shop takes all the front that the door leaves, from this height up to its fascia. */
  shopSill?: number;
  /** How far the back of that shop's window lies behind the front. Default: 0.16. */
  shopDepth?: number;
  /** What it draws in its own way. The rest is as in 1350. */
  fittings?: Partial<Fittings>;
  /** The arched part of a shop's opening. */
  shopRise: number;
  doorRise(house: House): number;
  windowShape(storey: Storey, bayWidth: number, house: House): Omit<Opening, 'x'>;
  /** Sets the builder's paint for the wall of a storey. */
  paintWall(b: MeshBuilder, house: House, storey: Storey): void;
  /** Adds what stands out from a wall (timbers, surrounds, mouldings), in the frame of the face. */
  dressFace(b: MeshBuilder, house: House, face: Face): void;
  /** What stands for that on a front, from afar. */
  sketchFront?(b: MeshBuilder, face: Face): void;
  /** Covers the house, and returns the height of the roof over a point of its plan. */
  roof(b: MeshBuilder, plan: Plan, style: FacadeStyle): (x: number, z: number) => number;
  /** The same roof, for a house that has an outline and for one that is far away. */
  fittedRoof(house: House): FittedRoof;
  /** What it changes in a house to suit its footprint. */
  suit?(house: House, footprint: Footprint): Partial<House>;
}
