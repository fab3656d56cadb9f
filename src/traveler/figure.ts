import type { Group, Object3D } from 'three';
import type { Shading } from '../visual/materials/shading.ts';

export const TRAVELER_HEIGHT = 1.78;

/** A body for the traveler. It stands on the origin of its group and faces +z. */
export interface Figure {
  group: Group;
  /** `speedFactor` is the speed after collision, with 1 for a walk. */
  update(dt: number, speedFactor: number): void;
  /** Have it follow a street's shading, and it stands in that street's light. */
  shading: Shading;
  ankles: Object3D[];
  head: Object3D | undefined;
  dispose(): void;
}
