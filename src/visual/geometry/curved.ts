import { CatmullRomCurve3, Vector3 } from 'three';
import {
  add,
  cross,
  divide,
  magnitude,
  normalize,
  scale,
  subtract,
  TURN,
  type Vec2,
  type Vec3,
} from '../../core/math.ts';
import type { MeshBuilder } from './mesh-builder.ts';

/** Joins rows of vertices. Seen from outside, a row runs to the right and the next lies above it. */
export function stitch(b: MeshBuilder, rows: readonly number[][]): void {
  for (let j = 1; j < rows.length; j++) {
    for (let i = 1; i < rows[j].length; i++) b.quad(rows[j - 1][i - 1], rows[j - 1][i], rows[j][i], rows[j][i - 1]);
  }
}

/** A profile's corner sharper than this stays a crease. */
const CREASE = Math.cos(0.85);

/** The normals at both ends of each of a profile's segments, pointing to its right. */
function profileNormals(profile: readonly Vec2[]): [Vec2, Vec2][] {
  const flat = profile.slice(1).map(([x, y], i): Vec2 => {
    const length = Math.hypot(x - profile[i][0], y - profile[i][1]) || 1;
    return [(y - profile[i][1]) / length, (profile[i][0] - x) / length];
  });
  const eased = (own: Vec2, other?: Vec2): Vec2 =>
    other && own[0] * other[0] + own[1] * other[1] > CREASE ? [own[0] + other[0], own[1] + other[1]] : own;
  return flat.map((own, i) => [eased(own, flat[i - 1]), eased(own, flat[i + 1])]);
}

interface LatheOptions {
  /** Keeps each side flat: an octagonal basin, a square spire. */
  faceted?: boolean;
  /** Varies the radius by angle and height: folds, lobes, lumps. */
  swell?(angle: number, y: number): number;
}

/** Turns a profile of [radius, height] about y. The profile climbs the outside, and may go on down the inside. */
export function lathe(
  b: MeshBuilder,
  profile: readonly Vec2[],
  sides: number,
  { faceted, swell }: LatheOptions = {},
): void {
  const girth = Math.max(...profile.map(([radius]) => radius));
  const shift = b.random.range(0, 9);
  const step = TURN / sides;
  let climbed = profile[0][1];
  for (const [j, [lowNormal, highNormal]] of profileNormals(profile).entries()) {
    const [low, high] = [profile[j], profile[j + 1]];
    const length = Math.hypot(high[0] - low[0], high[1] - low[1]);
    const level = Math.abs(high[1] - low[1]) < length * 0.3;
    const corner = (
      { 0: radius, 1: y }: Vec2,
      { 0: out, 1: up }: Vec2,
      angle: number,
      heading: number,
      v: number,
    ): number => {
      const reach = radius * (swell?.(angle, y) ?? 1);
      const point: Vec3 = [Math.sin(angle) * reach, y, Math.cos(angle) * reach];
      const normal: Vec3 = [Math.sin(heading) * out, up, Math.cos(heading) * out];
      if (level) return b.vertex(point, normal, point[0] + shift, point[2]);
      return b.vertex(
        point,
        normal,
        shift + (faceted ? heading * girth + Math.sin(angle - heading) * radius : angle * girth),
        v,
      );
    };
    // A smooth side shares its corners with the next.
    let [lowRight, highRight] = [-1, -1];
    for (let i = 0; i < sides; i++) {
      const [from, to] = [(i - 0.5) * step, (i + 0.5) * step];
      const shared = i > 0 && !faceted;
      const lowLeft = shared ? lowRight : corner(low, lowNormal, from, faceted ? i * step : from, climbed);
      const highLeft = shared ? highRight : corner(high, highNormal, from, faceted ? i * step : from, climbed + length);
      lowRight = corner(low, lowNormal, to, faceted ? i * step : to, climbed);
      highRight = corner(high, highNormal, to, faceted ? i * step : to, climbed + length);
      if (low[0] > 0) b.triangle(lowLeft, lowRight, highRight);
      if (high[0] > 0) b.triangle(lowLeft, highRight, highLeft);
    }
    climbed += length;
  }
}

/** A rounded lump with three radii: a loaf, a fruit, a head. */
export function lump(b: MeshBuilder, radii: Vec3, [x, y, z]: Vec3 = [0, 0, 0], sides = 6): void {
  const rings = Math.ceil(sides / 2);
  b.at({ x, y, z, scale: radii }, () => {
    const rows = divide(rings, -TURN / 4, TURN / 4).map((latitude) =>
      divide(sides, 0, TURN).map((longitude) => {
        const point: Vec3 = [
          Math.sin(longitude) * Math.cos(latitude),
          Math.sin(latitude),
          Math.cos(longitude) * Math.cos(latitude),
        ];
        return b.vertex(point, point, longitude * radii[0], latitude * radii[1]);
      }),
    );
    stitch(b, rows.slice(1, -1));
    for (let i = 0; i < sides; i++) {
      b.triangle(rows[0][i], rows[1][i + 1], rows[1][i]);
      b.triangle(rows[rings - 1][i], rows[rings - 1][i + 1], rows[rings][i]);
    }
  });
}

/** An open tube along a path: a rope, a scroll of iron, a limb. It takes one radius, or one for each point. */
export function tube(b: MeshBuilder, path: readonly Vec3[], radius: number | readonly number[], sides = 4): void {
  let travelled = b.random.range(0, 9);
  let side: Vec3 = [0.31, 0.13, 0.94];
  const rows = path.map((point, i) => {
    const ahead = normalize(subtract(path[i + 1] ?? point, path[i - 1] ?? point));
    // Carrying the last ring's frame along keeps the tube from twisting.
    const other = normalize(cross(ahead, side));
    side = cross(other, ahead);
    travelled += magnitude(subtract(point, path[i - 1] ?? point));
    const reach = typeof radius === 'number' ? radius : radius[i];
    return divide(sides, 0, TURN).map((angle) => {
      const normal = add(scale(side, Math.cos(angle)), scale(other, Math.sin(angle)));
      return b.vertex(add(point, scale(normal, reach)), normal, angle * reach, travelled);
    });
  });
  stitch(b, rows);
}

/** A straight tube. */
export const rod = (b: MeshBuilder, from: Vec3, to: Vec3, radius: number, sides = 4): void =>
  tube(b, [from, to], radius, sides);

/** A closed cylinder along y, between two heights. */
export const drum = (b: MeshBuilder, radius: number, from: number, to: number, sides = 8): void =>
  lathe(
    b,
    [
      [0, from],
      [radius, from],
      [radius, to],
      [0, to],
    ],
    sides,
  );

/** A smooth path through some points, in `steps` steps. */
export const spline = (points: readonly Vec3[], steps: number): Vec3[] =>
  new CatmullRomCurve3(points.map((point) => new Vector3(...point))).getPoints(steps).map((point) => point.toArray());

/**
 * A moulding along the wall from `left` to `right`, mitred at both ends. Its profile of [projection, height] climbs
 * the outside.
 */
export function moulding(b: MeshBuilder, profile: readonly Vec2[], left: number, right: number): void {
  const shift = b.random.range(0, 9);
  let climbed = 0;
  for (const [j, normals] of profileNormals(profile).entries()) {
    const rows = normals.map(([out, up], end) => {
      const [z, y] = profile[j + end];
      if (end) climbed += Math.hypot(z - profile[j][0], y - profile[j][1]);
      return [left - z, right + z].map((x) => b.vertex([x, y, z], [0, up, out], climbed + shift, x));
    });
    stitch(b, rows);
  }
}

interface SheetOptions {
  /** Overrides the UVs, which are otherwise in metres. */
  uv?(u: number, v: number): Vec2;
  /** Called before each vertex, to set the builder's shade or sway. */
  dress?(u: number, v: number): void;
}

/** A smooth surface over the unit square; u runs to the right and v up, seen from outside. */
export function sheet(
  b: MeshBuilder,
  columns: number,
  rows: number,
  pointAt: (u: number, v: number) => Vec3,
  { uv, dress }: SheetOptions = {},
): void {
  // In two halves, since a closed surface ends where it starts.
  const middle = pointAt(0.5, 0.5);
  const width = magnitude(subtract(pointAt(1, 0.5), middle)) + magnitude(subtract(middle, pointAt(0, 0.5)));
  const height = magnitude(subtract(pointAt(0.5, 1), pointAt(0.5, 0)));
  // Just over half a cell, so that a surface read from a table of points has a slope at its last row too.
  const [du, dv] = [0.501 / columns, 0.501 / rows];
  const slope = (u0: number, v0: number, u1: number, v1: number): Vec3 =>
    subtract(pointAt(Math.min(u1, 1), Math.min(v1, 1)), pointAt(Math.max(u0, 0), Math.max(v0, 0)));
  const grid = divide(rows, 0, 1).map((v) =>
    divide(columns, 0, 1).map((u) => {
      dress?.(u, v);
      const normal = normalize(cross(slope(u - du, v, u + du, v), slope(u, v - dv, u, v + dv)));
      return b.vertex(pointAt(u, v), normal, ...(uv?.(u, v) ?? ([u * width, v * height] as const)));
    }),
  );
  stitch(b, grid);
}

/** A moulding round the front and both sides of a block that stands `depth` out from the wall. */
export function wrapMoulding(b: MeshBuilder, profile: readonly Vec2[], width: number, depth = 0): void {
  b.at({ z: depth }, () => moulding(b, profile, -width / 2, width / 2));
  for (const side of [-1, 1])
    b.at({ x: (side * width) / 2, z: depth / 2, yaw: (side * TURN) / 4 }, () =>
      moulding(b, profile, -depth / 2, depth / 2),
    );
}
