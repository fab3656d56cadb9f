import { centimetres, QUARTER_TURN, SIDES, spread, TURN } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import type { PropEntry } from '../../street-file.ts';
import { bearing, between, cornerOf, ORIGIN, sidesOf } from './plane.ts';
import { samplesOf } from './rules.ts';
import { gapTo, isLeg, type Sketch } from './sketch.ts';

/** From the middle of a way, or the side of a square, to the wall: half a way, a house and a tower. */
const BEHIND_THE_HOUSES = 20;
const HOUSE_DEPTH = 10;
const FACETS = 16;
/** From the middle of a gate to the tower on each side. */
const GATE_TOWER = 6.6;
const TOWER_RADIUS = 2.8;
/** No corner comes nearer than this to another, or to a gate. */
const SHORTEST_CURTAIN = 16;
const LONGEST_CURTAIN = 48;

/** The corners of the tightest figure of so many sides that holds some points, with a margin. */
function enclose(points: Position[]): Position[] {
  const yaws = spread(FACETS, 0, TURN);
  const reaches = yaws.map((yaw) => {
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    return points.reduce((most, { x, z }) => Math.max(most, x * sin + z * cos), 0) + BEHIND_THE_HOUSES;
  });
  return sidesOf(yaws.map((yaw, i) => ({ yaw, distance: reaches[i] }))).map((sides) => cornerOf(...sides));
}

/**
 * A wall round all the houses, from gate to gate. Each length of it faces out, and has a tower at its start.
 * There is none if a gate lies so that the wall would cut through houses.
 */
export function townWall(sketch: Sketch, gates: Pose[]): PropEntry[] | undefined {
  const inside = [
    ...sketch.legs.filter(({ gate }) => !gate).map(({ to }) => to),
    ...sketch.places.flatMap(({ corners }) => corners),
  ];
  const beside = (aside: number): Position[][] =>
    gates.map((gate) => SIDES.map((side) => ahead(gate, gate.yaw, -TOWER_RADIUS, side * aside)));
  const towers = beside(GATE_TOWER);
  // The wall passes the ends of the last houses before it turns.
  const corners = [...towers, ...beside(BEHIND_THE_HOUSES)].flat();
  for (const corner of enclose(inside))
    if (
      corners.every((other) => apart(other, corner) > SHORTEST_CURTAIN) &&
      gates.every((gate) => apart(gate, corner) > 1.5 * BEHIND_THE_HOUSES)
    )
      corners.push(corner);
  corners.sort((a, b) => bearing(ORIGIN, a) - bearing(ORIGIN, b));
  const isGateway = (a: Position, b: Position): boolean => towers.some((pair) => pair.includes(a) && pair.includes(b));
  const isClear = (at: Position): boolean =>
    sketch.near([at], HOUSE_DEPTH).every((thing) => (isLeg(thing) && thing.gate) || gapTo(thing, at) > HOUSE_DEPTH);
  if (!sidesOf(corners).every((side) => samplesOf(...side).every(isClear))) return undefined;
  return sidesOf(corners).flatMap(([from, to]) => {
    if (isGateway(from, to)) return [];
    const count = Math.ceil(apart(from, to) / LONGEST_CURTAIN);
    const endsAtGate = towers.flat().includes(to);
    return spread(count, 0, 1).map((share, i) => ({
      kind: 'townWall',
      ...between(from, to, share),
      yaw: bearing(from, to) - QUARTER_TURN,
      length: centimetres(apart(from, to) / count),
      ...(endsAtGate && i === count - 1 && { towers: 2 }),
    }));
  });
}
