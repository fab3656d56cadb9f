import type { Camera } from 'three';

/** How a street spends each frame. The settings may be changed between frames. */
export interface Detail {
  /** The most triangles that it draws in the main pass. Default, and greatest: 103 399. */
  budget: number;
  /** The error allowed in the picture, in pixels. Default: 1. */
  pixels: number;
  /** The fine level comes in where a shape as drawn errs by this many times `pixels`. Default, and least: 1. */
  leniency: number;
  /** False draws what is out of view, hidden or facing away too. The picture is the same. */
  culling: boolean;
  /** What the main pass last drew, and the error in pixels that its budget left at 50 m. */
  readonly drawn: { triangles: number; pixels: number };
  /**
   * Builds at once all the fine levels that a camera sees, and chooses for it as if no frame had gone before.
   * `height` is that of its picture, in pixels. Default: that of the last one drawn, or 800. The first frame expects it too.
   */
  settle(camera: Camera, height?: number): void;
}
