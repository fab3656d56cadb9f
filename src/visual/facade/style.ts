import type { Random } from '../../core/random.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Opening } from '../geometry/wall.ts';
import type { House } from './options.ts';
import type { Face, Plan, Storey } from './plan.ts';

/** An architecture: what `buildBuilding` asks of an era. The grammar itself knows none. */
export interface FacadeStyle {
  /** Its own defaults, some of them drawn at random. Explicit options win over them. */
  vary(random: Random, options: Partial<House>): Partial<House>;
  bayWidth: number;
  /** Given, a front is this many equal bays on every storey, the door's included. */
  frontBays?(house: House): number;
  /** The arched part of a shop's opening. */
  shopRise: number;
  doorRise(house: House): number;
  windowShape(storey: Storey, bayWidth: number, house: House): Omit<Opening, 'x'>;
  /** Sets the builder's paint for the wall of a storey. */
  paintWall(b: MeshBuilder, house: House, storey: Storey): void;
  /** Adds what stands out from a wall (timbers, surrounds, mouldings), in the frame of the face. */
  dressFace(b: MeshBuilder, house: House, face: Face): void;
  /** Covers the house, and returns the height of the roof over a point of its plan. */
  roof(b: MeshBuilder, plan: Plan, style: FacadeStyle): (x: number, z: number) => number;
}
