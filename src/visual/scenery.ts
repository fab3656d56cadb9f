import type { Box3, Group } from 'three';
import type { Clutter } from '../core/clutter.ts';
import type { Bounds, Collider } from '../core/colliders.ts';
import type { Detail } from './detail/detail.ts';
import type { Anchors } from './geometry/anchors.ts';
import type { BakeInput } from './materials/light-volume.ts';
import type { VisualMaterials } from './materials/visual-materials.ts';
import type { Theme } from './theme.ts';

/** What a street and a room both are, once built. */
export interface Scenery {
  theme: Theme;
  group: Group;
  mats: VisualMaterials;
  anchors: Anchors;
  colliders: Collider[];
  /** What else the camera keeps clear of: signs, leaves, awnings. */
  clutter: Clutter;
  /** Of the camera, and so of the traveler too. */
  bounds: Bounds;
  /** What the shadow map must cover. */
  box: Box3;
  detail: Detail;
  bakeInput: BakeInput;
  dispose(): void;
}
