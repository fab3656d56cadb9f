import type { Vec2 } from '../../../core/math.ts';
import { areaOf, between } from '../../../layout/polygon.ts';
import { cornersOf, type Footprint } from './footprint.ts';
import { after, alongOf, before, depthBehind, type Line, type Stretch, turnBetween, type WallLine } from './walls.ts';

/** A side of a wing: part of a wall or, without one, a cut through the house. */
export interface WingSide extends Stretch {
  wall?: WallLine;
}

/** A convex part of a house. */
export type Wing = readonly WingSide[];

/** A side that knows the next, and that keeps its heading however short it is cut. */
interface Link {
  from: Vec2;
  line: Line;
  wall?: WallLine;
  next: Link;
}

/** A cut is this far off true, so that in a square house it does not run into a corner. */
const SKEW = 0.0007;

/** What is left of a convex polygon behind a line. */
export function clipped(polygon: readonly Vec2[], line: Line): readonly Vec2[] {
  const kept: Vec2[] = [];
  for (let i = 0; i < polygon.length; i++) {
    const from = polygon[i];
    const to = after(polygon, i);
    const start = depthBehind(line, from);
    const end = depthBehind(line, to);
    if (start > -1e-9) kept.push(from);
    if ((start > 1e-9 && end < -1e-9) || (start < -1e-9 && end > 1e-9))
      kept.push(between(from, to, start / (start - end)));
  }
  return kept;
}

function sideOf({ from, line: { nx, nz, at }, wall, next: { from: to } }: Link): WingSide {
  return { from, to, nx, nz, at, wall, width: (to[0] - from[0]) * nz - (to[1] - from[1]) * nx };
}

/** Cuts from the end of a link to the first side that lies across, along the line of the roof's valley. */
function cutValley(links: Link[], arriving: Link): void {
  const leaving = arriving.next;
  const start = leaving.from;
  const heading = Math.atan2(-arriving.line.nx - leaving.line.nx, -arriving.line.nz - leaving.line.nz) + SKEW;
  const [dx, dz] = [Math.sin(heading), Math.cos(heading)];
  let [struck, reach] = [arriving, Infinity];
  for (const link of links) {
    const approach = link.line.nx * dx + link.line.nz * dz;
    const distance = depthBehind(link.line, start) / approach;
    if (approach <= 0 || distance < 0 || distance >= reach) continue;
    const side = sideOf(link);
    const x = alongOf(side, [start[0] + dx * distance, start[1] + dz * distance]);
    if (Math.abs(x) <= side.width / 2 + 1e-9) [struck, reach] = [link, distance];
  }
  const end: Vec2 = [start[0] + dx * reach, start[1] + dz * reach];
  const at = dx * start[1] - dz * start[0];
  const rest: Link = { ...struck, from: end };
  arriving.next = { from: start, line: { nx: -dz, nz: dx, at }, next: rest };
  struck.next = { from: end, line: { nx: dz, nz: -dx, at: -at }, next: leaving };
  links.push(rest, arriving.next, struck.next);
}

/** Splits a house into convex wings, the largest first. */
export function wingsOf({ outline, courts }: Footprint): Wing[] {
  const links = [outline, ...courts].flatMap((ring) => {
    const own = ring.map((wall) => ({ from: wall.from, line: wall, wall }) as Partial<Link> as Link);
    for (const [i, link] of own.entries()) before(own, i).next = link;
    return own;
  });
  // A cut that strikes a side hands that side's end to a new link, which is looked at in its turn.
  for (const link of links) if (turnBetween(link.line, link.next.line) < -1e-7) cutValley(links, link);
  const left = new Set(links);
  const wings: Wing[] = [];
  for (const first of left) {
    const sides: WingSide[] = [];
    for (let link = first; left.delete(link); link = link.next) sides.push(sideOf(link));
    wings.push(sides);
  }
  return wings.sort((a, b) => Math.abs(areaOf(cornersOf(b))) - Math.abs(areaOf(cornersOf(a))));
}
