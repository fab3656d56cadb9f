import type { Box3, Camera, Matrix4, Mesh } from 'three';
import type { Point, Vec3 } from '../core/math.ts';
import type { Position } from '../core/push-out.ts';
import type { Seed } from '../core/random.ts';
import type { TownLayout } from '../layout/town/town-layout.ts';
import type { Era } from '../tableaux/tableaux.ts';
import type { Piece } from '../visual/detail/pieces.ts';
import type { Spot } from '../visual/geometry/anchors.ts';
import type { Scenery } from '../visual/scenery.ts';
import type { Plaque } from '../visual/signs/plaque.ts';
import type { Ambience } from './ambience.ts';
import type { Life } from './life/life.ts';
import type { PropEntry, Relic, View } from './street-file.ts';

/** The options of `composeStreet` and of each `createStreet`. */
export interface StreetOptions {
  /** Varies what is random; the layout stays. */
  seed?: Seed;
  /** False leaves out the backdrop and the far ground, for a street that stands among other things. Default: true. */
  backdrop?: boolean;
}

/** A Relic's plaque, where it hangs. Its other face looks the opposite way. */
export interface HungPlaque extends Spot {
  relic: Relic;
  plaque: Plaque;
  mesh: Mesh;
  /** Where to stand before the Relic's door. */
  door: Vec3;
  /** The way that this door faces. */
  outward: Vec3;
}

/** What a step sounds like. */
export type Footing = 'stone' | 'gravel' | 'wet' | 'snow';

export interface Gate {
  x: number;
  z: number;
  leads: 'forward' | 'back';
  /** The way that it faces, if that is not along z. */
  yaw?: number;
}

/** A line that the traveler can walk, with a point about every metre. */
export interface Way {
  name?: string;
  points: Point[];
}

/**
 * A built street. What it tells of itself is in its own coordinates, which are the world's until `group` is moved,
 * turned or scaled. The camera and the visitor that it is given are always in the world's.
 */
export interface Street extends Scenery {
  name: string;
  year: number;
  era: Era;
  sound?: Ambience;
  /** From its own coordinates to the world's. */
  readonly toWorld: Matrix4;
  spawn: { x: number; z: number };
  gates: Gate[];
  plaques: HungPlaque[];
  /** The merged meshes that can hide a plaque. */
  walls: Mesh[];
  views: Record<string, View>;
  /** Its people, animals and traffic, as they are simulated. */
  crowd: Life;
  /** Its ground, and each of its houses and props. In a town, those that are now built. */
  readonly pieces: Piece[];
  /** Every house, built or not, with its corners on the ground as [x, z]. Its id is its own, or else its path in the file. */
  houses: { id: string; outline: [number, number][] }[];
  /** Only for a file that has a plan. Such a street is built and lit about its visitor, and freed behind him. */
  town?: {
    layout: TownLayout;
    /** As its file lists them, built or not. */
    landmarks: readonly PropEntry[];
    /** How far about him all is built whole, and all is baked, in metres. */
    readiness(): { built: number; lit: number };
  };
  /** Goes up each time that `colliders` and `anchors` change, as they do in a town. */
  readonly edition: number;
  /** A line along each way, clear of the colliders that there now are. */
  ways(): Way[];
  /** Builds a town at once about a point: all that a visitor there would have or, given a `reach`, what is within it. */
  buildAround(x: number, z: number, reach?: number): void;
  /** Resolves once all that is about the visitor is built and baked. */
  settled(): Promise<void>;
  /** Whether its reflection is much of its picture: in the rain, or beside a lake. */
  reflective?: boolean;
  /** The height underfoot: road, pavement, step or trodden snow. */
  heightAt(x: number, z: number): number;
  footingAt(x: number, z?: number): Footing;
  /** How far the sun has come for a traveler at `z`: what `updateSun` takes. */
  progressAt(z: number): number;
  /** Moves `box` over the part of a long street that is near a camera, and returns it for the rig's `cover`. */
  boxAround(camera: Camera): Box3;
  /**
   * Moves `box`, and chooses at once what this camera would draw. A renderer has that choice made by itself. With no
   * camera, the meshes hold the whole street until the next frame.
   */
  focus(camera?: Camera): void;
  /** Paints the street's patterns in workers. Without it, the first frame paints them. */
  paint(workers?: number): Promise<void>;
  /** Bakes the light in a worker, once. The first `update` starts it if nothing has. */
  bake(): Promise<void>;
  /** Loads the bodies of its people and animals, once. If nothing has, an `update` after its first frame starts it. */
  populate(): Promise<void>;
  /** Shows the baked light at once, if there is any yet. */
  skipFade(): void;
  /**
   * Moves time on, and fades the baked light in. `hour` is what the clock shows; people and traffic make way for
   * `visitor`, and people walk round `lens`. While `calm`, only they and the clock move, and nothing falls.
   */
  update(dt: number, now?: { hour?: number; visitor?: Position; lens?: Position; calm?: boolean }): void;
  /** Frees its largest textures from the GPU. They are uploaded again if it is drawn again. */
  unload(): void;
}
