import { lerp, type Vec2, type Vec3 } from '../../../core/math.ts';
import { areaOf } from '../../../layout/polygon.ts';
import { cornersOf, type Footprint } from '../footprint/footprint.ts';
import { after, agreement, alongOf, before, depthBehind, type Line, type WallLine } from '../footprint/walls.ts';
import { clipped, type Wing, type WingSide, wingsOf } from '../footprint/wings.ts';

// Over each convex wing, the height of a roof depends only on the distance to the nearest of the lines that it rises
// from. That gives its ridges, hips and valleys whatever the plan.

export interface RoofShape {
  /** The lines that it rises from. Any other wall ends in a gable. */
  slopes: readonly Line[];
  /** Points of [distance in, height], given how far in the farthest point of the roof lies. Both ends run on. */
  section(run: number): Vec2[];
  /** How far it stands out beyond a wall. Default: 0. */
  overhang?(wall: WallLine): number;
}

/** A flat part of a roof. Its `band` is the stretch of the section that it follows. */
interface Facet {
  points: Vec3[];
  band: number;
}

/** Where a roof ends above a side of a wing: points of [x, height] in the frame of that side, `out` in front of it. */
export interface Rim {
  side: WingSide;
  out: number;
  profile: Vec2[];
}

/** Heights are from the eaves. */
export interface Roof {
  top: Footprint;
  shape: RoofShape;
  section: Vec2[];
  facets: Facet[];
  /** Above the walls, and the cuts between wings. */
  gables: Rim[];
  /** The outer edges of the covering. */
  verges: Rim[];
  heightAt(point: Vec2): number;
}

const isSame = (a: Line, b: Line): boolean =>
  Math.abs(a.nx - b.nx) + Math.abs(a.nz - b.nz) + Math.abs(a.at - b.at) < 1e-6;
const distinct = <Kind extends Line>(lines: readonly Kind[]): Kind[] =>
  lines.filter((line, i) => lines.findIndex((other) => isSame(line, other)) === i);

const movedOut = ({ nx, nz, at }: Line, out: number): Line => ({ nx, nz, at: at + out });

function heightOn(section: readonly Vec2[], band: number, distance: number): number {
  const [[near, low], [far, high]] = [section[band], section[band + 1]];
  return lerp(low, high, (distance - near) / (far - near));
}

export function heightIn(section: readonly Vec2[], distance: number): number {
  let band = 0;
  while (band < section.length - 2 && distance > section[band + 1][0]) band++;
  return heightOn(section, band, distance);
}

/** The part of a polygon that is nearer to one of the slopes than to any other. */
function cellOf(polygon: readonly Vec2[], own: Line, slopes: readonly Line[]): readonly Vec2[] {
  let cell = polygon;
  for (const other of slopes)
    if (other !== own) cell = clipped(cell, { nx: other.nx - own.nx, nz: other.nz - own.nz, at: other.at - own.at });
  return cell;
}

function facetsOver(polygon: readonly Vec2[], slopes: readonly Line[], section: readonly Vec2[]): Facet[] {
  const facets: Facet[] = [];
  for (const slope of slopes) {
    let rest = cellOf(polygon, slope, slopes);
    for (let band = 0; band < section.length - 1 && rest.length > 2; band++) {
      const limit = band < section.length - 2 ? section[band + 1][0] : Infinity;
      const part = limit < Infinity ? clipped(rest, { nx: -slope.nx, nz: -slope.nz, at: limit - slope.at }) : rest;
      const lift = (point: Vec2): Vec3 => [point[0], heightOn(section, band, depthBehind(slope, point)), point[1]];
      if (Math.abs(areaOf(part)) > 1e-7) facets.push({ band, points: part.map(lift) });
      if (limit < Infinity) rest = clipped(rest, movedOut(slope, -limit));
    }
  }
  return facets;
}

function rimOf(facets: readonly Facet[], side: WingSide, out: number): Rim {
  const points: Vec2[] = [];
  for (const facet of facets)
    for (const { 0: x, 1: y, 2: z } of facet.points)
      if (Math.abs(side.at + out - side.nx * x - side.nz * z) < 1e-7) points.push([alongOf(side, [x, z]), y]);
  points.sort((a, b) => a[0] - b[0]);
  return { side, out, profile: points.filter(([x], i) => i === 0 || x - points[i - 1][0] > 1e-5) };
}

/** A wing with its overhangs. Sharp corners are cut short, or their eaves would run out to a spike. */
function widened(wing: Wing, outOf: (side: WingSide) => number): readonly Vec2[] {
  const FAR = 1000;
  let polygon: readonly Vec2[] = [
    [-FAR, FAR],
    [FAR, FAR],
    [FAR, -FAR],
    [-FAR, -FAR],
  ];
  for (const [i, side] of wing.entries()) {
    polygon = clipped(polygon, movedOut(side, outOf(side)));
    const last = before(wing, i);
    const [nx, nz] = [side.nx + last.nx, side.nz + last.nz];
    const reach = 1.6 * Math.max(outOf(side), outOf(last)) * Math.hypot(nx, nz);
    if (agreement(side, last) < 0 && reach > 0)
      polygon = clipped(polygon, { nx, nz, at: nx * side.from[0] + nz * side.from[1] + reach });
  }
  return polygon;
}

const holds = (line: Line, wing: Wing): boolean => wing.every(({ from }) => depthBehind(line, from) > -1e-6);

/** Fits a roof to the top of a house. */
export function layRoof(top: Footprint, shape: RoofShape): Roof {
  const parts = wingsOf(top).map((wing) => {
    const corners = cornersOf(wing);
    const slopes = distinct(shape.slopes.filter((slope) => holds(slope, wing)));
    const reaches = slopes.flatMap((slope) => cellOf(corners, slope, slopes).map((point) => depthBehind(slope, point)));
    return { wing, corners, slopes, run: Math.max(0.1, ...reaches) };
  });
  const run = Math.max(...parts.map((part) => part.run));
  const section = shape.section(run);
  const outOf = ({ wall }: WingSide): number => (wall && shape.overhang?.(wall)) ?? 0;
  const roof: Roof = { top, shape, section, facets: [], gables: [], verges: [], heightAt };
  for (const { wing, corners, slopes } of parts) {
    // With nothing to rise from, a wing is flat at the height of the ridge.
    if (slopes.length === 0) slopes.push({ nx: 0, nz: 0, at: run });
    const within = facetsOver(corners, slopes, section);
    const covering = shape.overhang ? facetsOver(widened(wing, outOf), slopes, section) : within;
    roof.facets.push(...covering);
    for (const side of distinct(wing)) {
      const gable = rimOf(within, side, 0);
      const verge = shape.overhang ? rimOf(covering, side, outOf(side)) : gable;
      if (gable.profile.length > 1) roof.gables.push(gable);
      if (side.wall && verge.profile.length > 1) roof.verges.push(verge);
    }
  }
  function heightAt(point: Vec2): number {
    const { slopes } = parts.find(({ wing }) => wing.every((side) => depthBehind(side, point) >= 0)) ?? parts[0];
    return heightIn(section, Math.min(...slopes.map((slope) => depthBehind(slope, point))));
  }
  return roof;
}

/** The walls that a roof rises from: all but the party walls, which run back from the longest front. */
export function eavesOf({ outline, courts }: Footprint): WallLine[] {
  const longest = outline.reduce((best, wall) =>
    wall.role === 'front' && wall.width > best.width * 1.3 ? wall : best,
  );
  const runsBack = (wall: WallLine): boolean => wall.role !== 'front' && Math.abs(agreement(wall, longest)) < 0.7;
  const party = new Set<WallLine>();
  for (const [i, start] of outline.entries()) {
    if (start.role !== 'front' && i > 0) continue;
    for (const step of [before, after])
      for (let wall = step(outline, i); runsBack(wall); wall = step(outline, outline.indexOf(wall))) party.add(wall);
  }
  // A wedge has no back, and would otherwise rise all the way to its point.
  const hasBack = outline.some((wall) => !party.has(wall) && agreement(wall, longest) < -0.2);
  const isEaves = (wall: WallLine): boolean => !party.has(wall) || (!hasBack && agreement(wall, longest) < -0.05);
  return [...outline.filter(isEaves), ...courts.flat()];
}

/** The edges along which two facets meet in a hip, a ridge or a curb, each once, with the bands of both. */
export function creasesOf({ facets }: Roof): { from: Vec3; to: Vec3; bands: Vec2 }[] {
  const keyOf = (from: Vec3, to: Vec3): string =>
    [...from, ...to].map((value) => Math.round(value * 200 + 0.137)).join();
  const seen = new Map<string, number>();
  return facets.flatMap(({ points, band }) =>
    points.flatMap((from, i) => {
      const to = after(points, i);
      const other = seen.get(keyOf(to, from));
      seen.set(keyOf(from, to), band);
      const isLong = Math.hypot(to[0] - from[0], to[2] - from[2]) > 0.05;
      return other !== undefined && isLong ? [{ from, to, bands: [other, band] as Vec2 }] : [];
    }),
  );
}
