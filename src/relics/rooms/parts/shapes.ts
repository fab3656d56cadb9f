import { divide, QUARTER_TURN, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe, spline, tube } from '../../../visual/geometry/curved.ts';
import { prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { points } from '../plan.ts';

// The cabinet-maker's shapes, each in the builder's paint.

/** Paints with old gold. The street's is too bright for a room. */
export const gild = (b: MeshBuilder): MeshBuilder => b.paint('gilding', 'copper', 1.1);

/** Turns a profile of `radius height` pairs about y. */
export const turn = (b: MeshBuilder, profile: string, sides = 10): void => lathe(b, points(profile), sides);

/** The same about z: a knob, a dial, a boss on a wall. */
export const boss = (b: MeshBuilder, [x, y, z]: Vec3, profile: string, sides = 10): void =>
  b.at({ x, y, z, pitch: QUARTER_TURN }, () => turn(b, profile, sides));

/** A box of one even tone that stands on a point. */
export const block = (b: MeshBuilder, size: Vec3, [x, y, z]: Vec3 = [0, 0, 0]): void =>
  box(b, size, [x, y + size[1] / 2, z], { upright: true });

/** A board with a tone and a grain of its own, that stands on a point. */
export const board = (b: MeshBuilder, size: Vec3, [x, y, z]: Vec3 = [0, 0, 0]): void =>
  box(b, size, [x, y + size[1] / 2, z]);

/** A smooth tube through `x y z` triples. */
export function bend(b: MeshBuilder, path: string, radius: number | Vec2, sides = 5): void {
  const through = points(path) as unknown as Vec3[];
  const steps = through.length * 3;
  tube(b, spline(through, steps), typeof radius === 'number' ? radius : divide(steps, ...radius), sides);
}

/** A ring in the xy plane. */
export function hoop(b: MeshBuilder, radius: number, thickness: number, segments = 18): void {
  const path = divide(segments, 0, TURN).map((angle): Vec3 => [Math.cos(angle) * radius, Math.sin(angle) * radius, 0]);
  tube(b, path, thickness, 5);
}

/** A counter-clockwise outline of `z y` pairs, seen from the left, extruded between two values of x. */
export const extrudeAcross = (b: MeshBuilder, outline: string, from: number, to: number): void =>
  b.at({ yaw: -QUARTER_TURN }, () => prism(b, points(outline), -to, -from));

export function roundedRectangle(width: number, height: number, radius: number, segments = 4): Vec2[] {
  return [0, 1, 2, 3].flatMap((corner) => {
    const x = (corner % 3 === 0 ? 1 : -1) * (width / 2 - radius);
    const y = (corner < 2 ? 1 : -1) * (height / 2 - radius);
    return divide(segments, corner * QUARTER_TURN, (corner + 1) * QUARTER_TURN).map(
      (angle): Vec2 => [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius],
    );
  });
}

/** A level slab with rounded corners, whose top is at `y`. */
export const slab = (b: MeshBuilder, [width, thickness, depth]: Vec3, y: number, radius = 0.03): void =>
  b.at({ y, pitch: -QUARTER_TURN }, () => prism(b, roundedRectangle(width, depth, radius), -thickness, 0));

/** A stuffed block about a centre: a cushion, a seat, a mattress. */
export function cushion(b: MeshBuilder, [width, height, depth]: Vec3, [x, y, z]: Vec3): void {
  const squared = (angle: number): number => (Math.sin(angle) ** 6 + Math.cos(angle) ** 6) ** (-1 / 6);
  b.at({ x, y, z, scale: [width / 2, height / 2, depth / 2] }, () =>
    lathe(b, points('0 -1, 0.8 -0.95, 0.97 -0.55, 1 0, 0.97 0.5, 0.8 0.88, 0 1.05'), 20, { swell: squared }),
  );
}
