import type { Matrix4 } from 'three';
import type { Actor } from './actor.ts';
import type { Looks } from './role.ts';

/** One of a street's figures, before it has a body. */
export interface Player {
  looks: Looks;
  actor: Actor;
  seed: string;
  /** For one that a prop carries: from the prop's frame to the street's. The actor then moves within that. */
  mount?: Matrix4;
}
