import { lerp, type Vec2 } from '../../../core/math.ts';
import { areaOf, depthInside, type Polygon } from '../../../layout/polygon.ts';
import {
  after,
  alongOf,
  before,
  depthBehind,
  frameOf,
  type Ring,
  type Stretch,
  stretchOf,
  type WallLine,
} from './walls.ts';

/** [x, z], or [x, z, level]. */
type Corner = readonly number[];

interface Lot {
  outline: readonly Corner[];
  courts?: readonly (readonly Corner[])[];
  fronts?: readonly number[];
  passage?: boolean;
  y?: number;
}

/** The walls of a house on the ground, in its own frame, where the first of them lies along x about the origin. */
export interface Footprint {
  outline: Ring;
  courts: Ring[];
}

/** The narrowest door, and its margins. */
const SHORTEST_DOOR_FRONT = 2.2;
const NARROWEST_PASSAGE = 1.5;
const LONGEST_WALL = 200;
/** Corners nearer than this are one. */
const SHORTEST_WALL = 0.005;
const SMALLEST_AREA = 0.5;

function refuse(option: keyof Lot, allowed: string): never {
  throw new RangeError(`buildBuilding: "${option}" must be ${allowed}.`);
}

/** With its rank among the edges that the caller gave. */
type Edge = Stretch & { levels: Vec2; rank: number };

/** The edges of an outline, turned if need be so that the house is behind each. */
function edgesOf(corners: readonly Corner[], level: number, winding: number): Edge[] {
  const kept = corners
    .map(([x, z, own = level], rank) => ({ point: [x, z] as Vec2, level: own, rank }))
    .filter(({ point }, i) => stretchOf(point, after(corners, i) as Vec2).width > SHORTEST_WALL);
  const reversed = areaOf(corners as Polygon) * winding > 0;
  const edges = kept.map((corner, i): Edge => {
    const [left, right] = reversed ? [after(kept, i), corner] : [corner, after(kept, i)];
    return Object.assign(stretchOf(left.point, right.point), {
      levels: [left.level, right.level] as Vec2,
      rank: corner.rank,
    });
  });
  return reversed ? edges.reverse() : edges;
}

function touches(edge: Stretch, other: Stretch): boolean {
  const [start, end] = [depthBehind(edge, other.from), depthBehind(edge, other.to)];
  const isOn = (x: number): boolean => Math.abs(x) < edge.width / 2 + 1e-6;
  if (Math.abs(start) < 1e-6 && isOn(alongOf(edge, other.from))) return true;
  return start * end < 0 && isOn(lerp(alongOf(edge, other.from), alongOf(edge, other.to), start / (start - end)));
}

function crossesItself(rings: Edge[][]): boolean {
  const all = rings.flat();
  return rings.some((ring) =>
    ring.some((edge, i) =>
      all.some(
        (other) => other !== edge && other !== before(ring, i) && other !== after(ring, i) && touches(edge, other),
      ),
    ),
  );
}

const hasArea = (ring: Edge[]): boolean => Math.abs(areaOf(ring.map(({ from }) => from))) >= SMALLEST_AREA;

export const cornersOf = (ring: readonly Stretch[]): Vec2[] => ring.map(({ from }) => from);

function checkShape(outline: Edge[], courts: Edge[][]): void {
  if (!hasArea(outline) || crossesItself([outline]))
    refuse('outline', 'a shape with an area, that does not cross itself');
  if (outline.some(({ width }) => width > LONGEST_WALL)) refuse('outline', `of edges no longer than ${LONGEST_WALL} m`);
  const isWithin = ([{ from }]: Edge[], ring: Edge[]): boolean => depthInside(cornersOf(ring), ...from) > 0;
  const isApart = (court: Edge[]): boolean =>
    isWithin(court, outline) && courts.every((other) => other === court || !isWithin(court, other));
  if (courts.length > 0 && (!courts.every(hasArea) || !courts.every(isApart) || crossesItself([outline, ...courts])))
    refuse('courts', 'shapes with an area, inside the "outline", that cross nothing');
}

/** The edge that takes the door, or that a passage starts from. */
function entranceOf(edges: Edge[], { fronts = [0], passage, courts = [], outline }: Lot): Edge {
  if (fronts.some((rank) => rank >= outline.length))
    refuse('fronts', `numbers of edges of the "outline", from 0 to ${outline.length - 1}`);
  const ranked = (ranks: readonly number[]): Edge[] => ranks.flatMap((n) => edges.filter(({ rank }) => rank === n));
  if (passage) {
    const [mouth] = ranked([...fronts, 0, 1]);
    const isConvex = edges.every((edge, i) => depthBehind(edge, after(edges, i).to) > 0);
    const isWide =
      edges.length === 4 && Math.min(mouth.width, edges[(edges.indexOf(mouth) + 2) % 4].width) >= NARROWEST_PASSAGE;
    if (!isConvex || !isWide || courts.length > 0)
      refuse(
        'passage',
        `false, unless the "outline" is convex, with 4 corners and ends of at least ${NARROWEST_PASSAGE} m`,
      );
    return mouth;
  }
  const choices = fronts.length > 0 ? ranked(fronts) : edges.toSorted((a, b) => b.width - a.width);
  return (
    choices.find(({ width }) => width >= SHORTEST_DOOR_FRONT) ??
    refuse('fronts', `edges of the "outline" of which one has ${SHORTEST_DOOR_FRONT} m for the door`)
  );
}

function meanLevel({ outline }: Lot): number {
  const levels = outline.flatMap((corner) => corner[2] ?? []);
  return levels.reduce((sum, level) => sum + level / levels.length, 0);
}

/** The walls of a lot, with the place and the size of the house that fills it. Throws if none can. */
export function readLot(lot: Lot): { footprint: Footprint } & Record<'x' | 'z' | 'yaw' | 'width' | 'depth', number> {
  const level = lot.y ?? meanLevel(lot);
  const edges = edgesOf(lot.outline, level, 1);
  const courts = (lot.courts ?? []).map((court) => edgesOf(court, level, -1));
  checkShape(edges, courts);
  const entrance = entranceOf(edges, lot);
  const isFront = (edge: Edge): boolean =>
    (lot.fronts ?? [0]).includes(edge.rank) || (edge === entrance && !lot.passage);
  const local = (point: Vec2): Vec2 => [alongOf(entrance, point), -depthBehind(entrance, point)];
  const wallOf = ({ from, to, levels }: Edge, role: WallLine['role']): WallLine =>
    Object.assign(stretchOf(local(from), local(to)), { role, levels });
  const walls = edges.map((edge, i) =>
    wallOf(edge, isFront(edge) ? 'front' : [before(edges, i), after(edges, i)].some(isFront) ? 'flank' : 'back'),
  );
  const first = edges.indexOf(entrance);
  const outline = [...walls.slice(first), ...walls.slice(0, first)];
  const { x, z, yaw } = frameOf(entrance);
  const depth = Math.max(...outline.map(({ from }) => -from[1]));
  const footprint = { outline, courts: courts.map((court) => court.map((edge) => wallOf(edge, 'court'))) };
  return { footprint, x, z, yaw, width: entrance.width, depth };
}

/** The footprint of a house that has no outline. */
export function oblong({ width, depth }: { width: number; depth: number }): Footprint {
  const corners: Vec2[] = [
    [-width / 2, 0],
    [width / 2, 0],
    [width / 2, -depth],
    [-width / 2, -depth],
  ];
  const roles = ['front', 'flank', 'back', 'flank'] as const;
  return {
    outline: roles.map((role, i) => ({ ...stretchOf(corners[i], after(corners, i)), role, levels: [0, 0] })),
    courts: [],
  };
}

/** The distance from a point to the nearest wall: positive within the house, negative outside it and in a court. */
export const depthWithin = ({ outline, courts }: Footprint, [x, z]: Vec2): number =>
  Math.min(depthInside(cornersOf(outline), x, z), ...courts.map((court) => -depthInside(cornersOf(court), x, z)));

export const levelsOf = ({ outline, courts }: Footprint): number[] =>
  [outline, ...courts].flatMap((ring) => ring.map(({ levels }) => levels[0]));
