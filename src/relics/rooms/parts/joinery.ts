import { divide, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { face } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { moulding } from '../../../visual/geometry/moulding.ts';
import { archOutline, rectangle } from '../../../visual/geometry/outlines.ts';
import type { Opening } from '../../../visual/geometry/wall.ts';
import { along, HALF, points, WALLS, WIDTH } from '../plan.ts';
import { type Openings, openingsIn } from '../shell.ts';
import { block, board } from './shapes.ts';

/** Sections of `outward projection` pairs, from the inner edge of a frame to its outer. */
export const SECTIONS = {
  bead: '0 0, 0.008 0.018, 0.022 0.018, 0.03 0',
  picture: '0 0, 0.012 0.025, 0.03 0.018, 0.06 0.06, 0.08 0.06, 0.09 0',
  architrave: '0 0, 0 0.03, 0.05 0.03, 0.06 0.045, 0.11 0.045, 0.125 0.075, 0.15 0.075, 0.15 0',
  flat: '0 0, 0 0.025, 0.07 0.025, 0.07 0',
  stone: '0 -0.05, 0.06 0.04, 0.22 0.04, 0.22 0',
};

/** A mitred frame round a convex outline. An open one leaves out its first side, as a doorway does its sill. */
export function drawFrame(b: MeshBuilder, outline: readonly Vec2[], section: string, open = false): void {
  const normals = outline.map(([x, y], i): Vec2 => {
    const [nextX, nextY] = outline[(i + 1) % outline.length];
    const length = Math.hypot(nextX - x, nextY - y);
    return [(nextY - y) / length, (x - nextX) / length];
  });
  const corner = (at: number, [out, z]: Vec2): [number, number, number] => {
    const i = at % outline.length;
    const [[ax, ay], [bx, by]] = [normals[i], normals.at(i - 1) as Vec2];
    const reach = out / (1 + ax * bx + ay * by);
    return [outline[i][0] + (ax + bx) * reach, outline[i][1] + (open && i < 2 ? 0 : (ay + by) * reach), z];
  };
  const profile = points(section);
  for (let i = open ? 1 : 0; i < outline.length; i++)
    for (const [j, outer] of profile.slice(1).entries())
      face(b, [corner(i, profile[j]), corner(i, outer), corner(i + 1, outer), corner(i + 1, profile[j])]);
}

export const frameOpening = (b: MeshBuilder, { x, y, width, height, rise }: Opening, section: string): void =>
  b.at({ x, y }, () => drawFrame(b, archOutline(width, height, rise), section, true));

/** A raised field in a bead, about a point of a wall. */
export function drawPanel(b: MeshBuilder, width: number, height: number, x: number, y: number, z = 0): void {
  box(b, [width - 0.1, height - 0.1, 0.016], [x, y, z + 0.008], { omit: ['back'], bevelled: 'front', bevel: 0.025 });
  b.at({ x, y, z }, () => drawFrame(b, rectangle(width - 0.06, height - 0.06), SECTIONS.bead));
}

/** Calls `draw` for each stretch of wall that no opening cuts between two heights, in a frame at its middle. */
export function forStretches(b: MeshBuilder, holes: Openings, [low, high]: Vec2, draw: (width: number) => void): void {
  for (const name of WALLS) {
    const cuts = openingsIn(name, holes).filter(({ y, height }) => y < high && y + height > low);
    const ends = [-HALF, ...cuts.flatMap(({ x, width }) => SIDES.map((side) => x + side * (width / 2 + 0.07))), HALF];
    for (let i = 0; i < ends.length; i += 2)
      along(b, name)({ x: (ends[i] + ends[i + 1]) / 2 }, () => draw(ends[i + 1] - ends[i]));
  }
}

/** Profiles of `projection height` pairs. */
export const MOULDINGS = {
  skirting: '0.035 0, 0.035 0.12, 0.022 0.14, 0.022 0.16, 0 0.18',
  rail: '0 0, 0.03 0.015, 0.03 0.04, 0.05 0.05, 0.05 0.07, 0 0.08',
  cornice:
    '0 -0.34, 0.03 -0.33, 0.03 -0.28, 0.06 -0.26, 0.08 -0.18, 0.14 -0.1, 0.23 -0.07, 0.23 -0.04, 0.28 -0.03, 0.28 0',
};

/** A moulding right round the room, at a height. */
export function runMoulding(b: MeshBuilder, holes: Openings, profile: string, y: number): void {
  b.at({ y }, () =>
    forStretches(b, holes, [y, y + 0.05], (width) => moulding(b, points(profile), -width / 2, width / 2)),
  );
}

/** A lining right round the room, between two heights. */
export const lineWalls = (b: MeshBuilder, holes: Openings, [low, high]: Vec2, thickness = 0.012): void =>
  forStretches(b, holes, [low, high], (width) => block(b, [width, high - low, thickness], [0, low, thickness / 2]));

/** Calls `draw` for each of a row of panels about `pitch` wide, in a frame at its centre. */
export function forPanels(
  b: MeshBuilder,
  holes: Openings,
  [low, high]: Vec2,
  pitch: number,
  draw: (width: number, height: number) => void,
): void {
  forStretches(b, holes, [low, high], (width) => {
    const [count, half] = [Math.max(1, Math.round(width / pitch)), width / 2 - 0.08];
    for (const x of spread(count, -half, half))
      b.at({ x, y: (low + high) / 2, z: 0.012 }, () => draw((2 * half) / count - 0.08, high - low));
  });
}

/** Panelling from the floor up to a rail. */
export function drawWainscot(b: MeshBuilder, holes: Openings, height: number, pitch: number): void {
  lineWalls(b, holes, [0, height]);
  forPanels(b, holes, [0.24, height - 0.07], pitch, (width, tall) => drawPanel(b, width, tall, 0, 0));
  runMoulding(b, holes, MOULDINGS.skirting, 0);
  runMoulding(b, holes, MOULDINGS.rail, height);
}

/** Timbers under a height, from the hearth's wall to the windows', or the other way if `lengthwise`. */
export function drawJoists(b: MeshBuilder, count: number, [width, depth]: Vec2, y: number, lengthwise = false): void {
  b.at({ yaw: lengthwise ? QUARTER_TURN : 0 }, () => {
    for (const z of divide(count + 1, -HALF, HALF).slice(1, -1)) board(b, [WIDTH, depth, width], [0, y - depth, z]);
  });
}
