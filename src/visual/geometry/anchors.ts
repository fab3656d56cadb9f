import { Group, type Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import { bottomOf, type Collider } from '../../core/colliders.ts';
import { planar, type Vec3 } from '../../core/math.ts';
import type { Lamp } from '../materials/light-volume.ts';

export const EMITTER_KINDS = [
  'halo',
  'flame',
  'embers',
  'smoke',
  'mist',
  'steam',
  'leaves',
  'drips',
  'rain',
  'flakes',
  'jets',
  'plume',
  'splash',
] as const;

export interface Emitter {
  kind: (typeof EMITTER_KINDS)[number];
  position: Vec3;
  /** The radius of a halo or a puff, the height of a flame, of a plume, of a splash or of a leaf's fall. Drips fall to the ground, and jets rise from a ring of this radius. */
  size: number;
  color: Vec3;
}

/** Something to reach or to look at, and the way that it faces. */
export interface Spot {
  position: Vec3;
  normal: Vec3;
}

/** Something that people use: wares to `look` at, the middle of a `seat`, or the `work` that a tool must meet. */
export interface Haunt extends Spot {
  use: 'look' | 'seat' | 'work';
}

/** What is heard only of a prop that travels. */
export type TravelSound = 'hooves' | 'wheels' | 'chuffing' | 'tram' | 'motor' | 'glider';
export type SoundKind = 'fire' | 'anvil' | 'water' | 'steam' | 'engine' | 'neon' | 'arcade' | 'clock' | TravelSound;

export interface SoundSource {
  kind: SoundKind;
  position: Vec3;
}

/** Everything that a prop declares besides its geometry. */
export interface Anchors {
  colliders: Collider[];
  /** Steps: walked on at their `height`, not into. */
  floors: Collider[];
  /** Boxes that nothing is seen through, such as the core of a house. */
  masses: Collider[];
  /** Ground that can be walked on, but that passers-by keep off, such as ice. */
  hazards: Collider[];
  haunts: Haunt[];
  lamps: Lamp[];
  emitters: Emitter[];
  doors: Spot[];
  sounds: SoundSource[];
}

const noAnchors = (): Anchors => ({
  colliders: [],
  floors: [],
  masses: [],
  hazards: [],
  haunts: [],
  lamps: [],
  emitters: [],
  doors: [],
  sounds: [],
});

/** What a moving part is told each frame. */
export interface Moment {
  /** Seconds since the street began. */
  time: number;
  /** The visitor's time of day, in hours. */
  hour: number;
}

export type Motion = (joint: Object3D, moment: Moment) => void;

/** What a `MeshBuilder` builds: its meshes, what it declared in its own frame and, if it is a moving part, its motion. */
export class Assembly extends Group {
  anchors = noAnchors();
  motion: Motion | undefined;

  override copy(source: Assembly, recursive?: boolean): this {
    this.anchors = structuredClone(source.anchors);
    return super.copy(source, recursive);
  }
}

const scratch = new Vector3();
const movePoint = (point: Vec3, matrix: Matrix4): Vec3 => scratch.fromArray(point).applyMatrix4(matrix).toArray();
const moveDirection = (direction: Vec3, matrix: Matrix4): Vec3 =>
  scratch.fromArray(direction).transformDirection(matrix).toArray();

/** What stands on a prop's origin hangs, if that origin is this high. */
const HUNG_ABOVE = 1;

/** Colliders stay upright: they follow a frame's place, heading and scale, and ignore its tilt. */
function moveCollider(collider: Collider, matrix: Matrix4, ground: number): Collider {
  const { level = ground } = collider;
  const height = scratch.set(collider.x, collider.height, collider.z).applyMatrix4(matrix).y;
  const { x, y: bottom, z } = scratch.set(collider.x, bottomOf(collider), collider.z).applyMatrix4(matrix);
  const e = matrix.elements;
  const scale = planar(e[0], e[2]);
  const moved: Collider =
    collider.kind === 'circle'
      ? { x, z, height, kind: 'circle', radius: collider.radius * scale }
      : {
          x,
          z,
          height,
          kind: 'box',
          halfX: collider.halfX * scale,
          halfZ: collider.halfZ * scale,
          angle: (collider.angle ?? 0) + Math.atan2(-e[2], e[0]),
        };
  if (collider.bottom !== undefined || bottom - level > HUNG_ABOVE) moved.bottom = bottom;
  if (level !== 0) moved.level = level;
  return moved;
}

function moveAnchor<T extends { position: Vec3; normal?: Vec3 }>(anchor: T, matrix: Matrix4): T {
  const moved = { ...anchor };
  moved.position = movePoint(anchor.position, matrix);
  if (anchor.normal) moved.normal = moveDirection(anchor.normal, matrix);
  return moved;
}

/** Adds `source`, given in the frame of `matrix`, to `target`. */
export function addAnchors(target: Anchors, source: Partial<Anchors>, matrix: Matrix4, level = 0): void {
  const { colliders, floors, masses, hazards, haunts, lamps, emitters, doors, sounds } = source;
  if (colliders) for (const collider of colliders) target.colliders.push(moveCollider(collider, matrix, level));
  if (floors) for (const floor of floors) target.floors.push(moveCollider(floor, matrix, level));
  if (masses) for (const mass of masses) target.masses.push(moveCollider(mass, matrix, level));
  if (hazards) for (const hazard of hazards) target.hazards.push(moveCollider(hazard, matrix, level));
  if (haunts) for (const haunt of haunts) target.haunts.push(moveAnchor(haunt, matrix));
  if (lamps) for (const lamp of lamps) target.lamps.push(moveAnchor(lamp, matrix));
  if (emitters) for (const emitter of emitters) target.emitters.push(moveAnchor(emitter, matrix));
  if (doors) for (const door of doors) target.doors.push(moveAnchor(door, matrix));
  if (sounds) for (const sound of sounds) target.sounds.push(moveAnchor(sound, matrix));
}

/** Gathers, in world coordinates, what everything under `root` has declared. `level` is that of the ground under it. */
export function collectAnchors(root: Object3D, level = 0): Anchors {
  const anchors = noAnchors();
  root.updateWorldMatrix(true, true);
  root.traverse((object) => {
    if (object instanceof Assembly) addAnchors(anchors, object.anchors, object.matrixWorld, level);
  });
  return anchors;
}

export function joinAnchors(all: readonly Anchors[]): Anchors {
  const lists = Object.keys(noAnchors()) as (keyof Anchors)[];
  return Object.assign(
    noAnchors(),
    Object.fromEntries(lists.map((list) => [list, all.flatMap((each): unknown[] => each[list])])),
  );
}

export const isMesh = (object: Object3D): object is Mesh => (object as Mesh).isMesh === true;
