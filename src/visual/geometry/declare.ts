import type { Collider } from '../../core/colliders.ts';
import { mix, spread, type Vec3 } from '../../core/math.ts';
import { linearOf, type Tint } from '../palette.ts';
import type { Emitter, Haunt, SoundKind } from './anchors.ts';
import type { MeshBuilder, Placement } from './mesh-builder.ts';

const ELBOW_ROOM = 0.8;

/** A round obstacle standing at the origin. */
export function solidPost(b: MeshBuilder, radius: number, height: number, x = 0, z = 0): void {
  b.declare({ colliders: [{ kind: 'circle', x, z, radius, height }] });
}

/** An obstacle of a given size about a centre. One that starts above the ground hangs there. */
export function solidBox(b: MeshBuilder, [width, height, depth]: Vec3, [x, y, z]: Vec3 = [0, height / 2, 0]): void {
  const bottom = y - height / 2;
  const collider: Collider = { kind: 'box', x, z, halfX: width / 2, halfZ: depth / 2, height: bottom + height };
  if (Math.abs(bottom) > 1e-6) collider.bottom = bottom;
  b.declare({ colliders: [collider] });
}

export function emit(
  b: MeshBuilder,
  kind: Emitter['kind'],
  position: Vec3,
  size: number,
  color: Tint,
  intensity = 1,
): void {
  b.declare({ emitters: [{ kind, position, size, color: linearOf(color, intensity) }] });
}

/** The eye adapts to lamplight: what it falls on looks far less orange than the lamp does. */
export const castBy = (color: Tint, intensity: number): Vec3 =>
  mix(linearOf(color, intensity), linearOf('linen', intensity), 0.2);

/** A flame's light, for the bake, and its halo. `radius` is the room that its own fitting takes. */
export function flameLight(b: MeshBuilder, position: Vec3, color: Tint, intensity: number, radius = 0.4): void {
  b.declare({ lamps: [{ position, color: castBy(color, intensity), radius, flickers: true }] });
  emit(b, 'halo', position, 0.5 + Math.sqrt(intensity) * 0.17, color);
}

/** The light of a gas or an electric lamp, for the bake, and a halo of a given radius. */
export function steadyLight(b: MeshBuilder, position: Vec3, color: Tint, intensity: number, halo = 0): void {
  b.declare({ lamps: [{ position, color: castBy(color, intensity), radius: 0.45 }] });
  if (halo > 0) emit(b, 'halo', position, halo, color);
}

/** An edge along x, about a point, that drips when it rains. */
export function dripEdge(b: MeshBuilder, width: number, y: number, z: number): void {
  for (const x of spread(Math.ceil(width / 0.55), -width / 2, width / 2)) emit(b, 'drips', [x, y, z], 1, 'white');
}

/** Places along x, about a point, for as many people as have room. They use them from +z. */
export function haunts(b: MeshBuilder, use: Haunt['use'], [x, y, z]: Vec3, width = 0): void {
  const places = spread(Math.max(Math.floor(width / ELBOW_ROOM), 1), x - width / 2, x + width / 2);
  b.declare({ haunts: places.map((along) => ({ use, position: [along, y, z], normal: [0, 0, 1] })) });
}

/** A wheel about x, of a radius, which rolls if its prop travels and is merged with the rest if not. */
export function wheel(b: MeshBuilder, placement: Placement, radius: number, draw: (part: MeshBuilder) => void): void {
  b.part(placement, draw).userData = { wheel: radius * Number(placement.scale ?? 1) };
}

export const sound = (b: MeshBuilder, kind: SoundKind, position: Vec3 = [0, 0, 0]): void =>
  b.declare({ sounds: [{ kind, position }] });
