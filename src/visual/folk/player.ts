import type { Matrix4 } from 'three';
import type { Shading } from '../materials/shading.ts';
import type { Actor } from './actor.ts';
import type { HeightAt } from './motion/stepper.ts';
import type { Looks } from './role.ts';

/** One of a street's figures, before it has a body. */
export interface Player {
  looks: Looks;
  actor: Actor;
  seed: string;
  /** For one that a prop carries: from the prop's frame to the street's. The actor then moves within that. */
  mount?: Matrix4;
}

/** All the figures of a place. */
export interface Cast {
  players: readonly Player[];
  ground: HeightAt;
  shading: Shading;
  /** How far along z lies the origin of the group that a frame's view is given in. */
  centre: number;
}
