import { describe, expect, it } from 'vitest';
import { divide, type Vec2, wrapAngle } from '../../src/core/math.ts';
import type { Position } from '../../src/core/push-out.ts';
import { Random } from '../../src/core/random.ts';
import { depthInside } from '../../src/layout/polygon.ts';
import { ahead, apart } from '../../src/layout/positions.ts';
import { type PlanPoint, type Square, STEEPEST_RAMP, type Way } from '../../src/layout/town/plan.ts';
import { type Draft, draftPlan } from '../../src/street/generate/draft/draft-plan.ts';
import { bearing, between, distanceToSegment } from '../../src/street/generate/draft/plane.ts';
import { MANIFESTS } from '../../src/tableaux/every-era.ts';

/** Kind, length, and how many seeds. */
const CASES = [
  ['winding', 20, 3],
  ['winding', 80, 16],
  ['winding', 400, 3],
  ['town', 60, 3],
  ['town', 130, 2],
  ['town', 150, 4],
  ['town', 190, 4],
  ['town', 250, 16],
] as const;
const SHARPEST = (35 * Math.PI) / 180;

interface Segment {
  way: Way;
  ends: PlanPoint[];
  from: Position;
  to: Position;
}

const at = ([x, z]: PlanPoint): Position => ({ x, z });
const keyOf = ([x, z]: PlanPoint): string => `${x},${z}`;
const depthIn = ({ outline }: Square, { x, z }: Position): number => depthInside(outline as Vec2[], x, z);
const lengthOf = ({ from, to }: Segment): number => apart(from, to);
const slopeOf = (segment: Segment): number => Math.abs(segment.ends[0][2] - segment.ends[1][2]) / lengthOf(segment);
const metresOf = (draft: Draft): number => segmentsOf(draft).reduce((sum, segment) => sum + lengthOf(segment), 0);

const segmentsOf = ({ ways }: Draft): Segment[] =>
  ways.flatMap((way) =>
    way.points.slice(1).map((end, i) => ({ way, ends: [way.points[i], end], from: at(way.points[i]), to: at(end) })),
  );

/** The segments at each point. */
function meetingsOf(segments: Segment[]): Map<string, Segment[]> {
  const meetings = new Map<string, Segment[]>();
  for (const segment of segments)
    for (const end of segment.ends) meetings.set(keyOf(end), [...(meetings.get(keyOf(end)) ?? []), segment]);
  return meetings;
}

function* faultsOfWays(segments: Segment[]): Generator<string> {
  for (const segment of segments) {
    const { way, ends } = segment;
    const steepest = way.passage ? 0.02 : way.width < 5 ? 0.45 : way.width > 12 ? 0.08 : STEEPEST_RAMP;
    if (lengthOf(segment) < 6) yield `short at ${ends}`;
    if (slopeOf(segment) > steepest || !ends.every(([, , level]) => level >= 0)) yield `steep at ${ends}`;
    if (way.passage && (way.points.length > 2 || lengthOf(segment) > 12 || way.width > 4)) yield `passage at ${ends}`;
  }
}

function* faultsOfJunctions(meetings: Map<string, Segment[]>): Generator<string> {
  const junctions: Position[] = [];
  for (const [key, met] of meetings) {
    const here = at(key.split(',').map(Number));
    const yaws = met.map(({ from, to }) => bearing(here, apart(here, from) === 0 ? to : from));
    if (yaws.some((a, i) => yaws.slice(0, i).some((b) => Math.abs(wrapAngle(a - b)) < SHARPEST)))
      yield `sharp at ${key}`;
    if (new Set(met.flatMap(({ ends }) => ends.filter((end) => keyOf(end) === key).map(String))).size > 1)
      yield `two levels at ${key}`;
    if (met.length < 3) continue;
    if (junctions.some((other) => apart(other, here) < 12)) yield `crowded at ${key}`;
    junctions.push(here);
  }
}

/** Ways that come within a block of each other must be on their way to a corner that they share. */
function* faultsOfBlocks({ squares }: Draft, segments: Segment[], meetings: Map<string, Segment[]>): Generator<string> {
  const around = (some: Iterable<Segment>, steps: number): Set<Segment> => {
    const next = new Set([...some].flatMap(({ ends }) => ends.flatMap((end) => meetings.get(keyOf(end)) ?? [])));
    return steps > 1 ? around(next, steps - 1) : next;
  };
  for (const [i, segment] of segments.entries()) {
    const { from, to, way } = segment;
    const [touching, near] = [around([segment], 1), around([segment], 6)];
    const samples = divide(Math.ceil(lengthOf(segment) / 2), 0, 1).map((share) => between(from, to, share));
    for (const other of segments.slice(0, i)) {
      if (touching.has(other) || distanceToSegment(from, other.from, other.to) > lengthOf(segment) + 30) continue;
      const shareSquare = squares.some((square) =>
        [segment, other].every(({ ends }) => ends.some((end) => depthIn(square, at(end)) > 0)),
      );
      const least = near.has(other) || shareSquare ? 3 : 9 + (way.width + other.way.width) / 2;
      if (samples.some((sample) => distanceToSegment(sample, other.from, other.to) < least))
        yield `thin between ${segment.ends} and ${other.ends}`;
    }
  }
}

function* faultsOfSquares({ squares, ways }: Draft, segments: Segment[]): Generator<string> {
  for (const square of squares) {
    for (const point of ways.flatMap(({ points }) => points)) {
      const depth = depthIn(square, at(point));
      if (depth > 4 || (depth > -1 && (depth < 0 || point[2] !== square.level))) yield `mouth at ${point}`;
    }
    for (const { from, to, ends } of segments)
      if (depthIn(square, between(from, to, 0.5)) > 0) yield `through a square at ${ends}`;
  }
}

function isConnected({ ways, squares }: Draft): boolean {
  const pointsOf = (part: Way | Square): readonly PlanPoint[] => ('points' in part ? part.points : part.outline);
  const holds = (part: Way | Square, point: PlanPoint): boolean =>
    'points' in part ? part.points.some((own) => keyOf(own) === keyOf(point)) : depthIn(part, at(point)) > 0;
  const reached = new Set<Way | Square>([ways[0]]);
  for (const part of reached)
    for (const other of [...ways, ...squares])
      if (
        !reached.has(other) &&
        (pointsOf(other).some((point) => holds(part, point)) || pointsOf(part).some((point) => holds(other, point)))
      )
        reached.add(other);
  return reached.size === ways.length + squares.length;
}

function* faultsOfGates({ gates, spawn }: Draft, meetings: Map<string, Segment[]>): Generator<string> {
  if (gates.length < 2) yield 'too few gates';
  for (const gate of gates) {
    const [last, ...others] = meetings.get(keyOf([gate.x, gate.z])) ?? [];
    const isLast = last.ends[1] === last.way.points.at(-1) && apart(last.to, gate) === 0;
    if (others.length > 0 || !isLast || Math.abs(wrapAngle(bearing(gate, last.from) - gate.yaw)) > 0.01) yield 'gate';
    if (slopeOf(last) > 0.08) yield 'steep gate';
  }
  if (apart(ahead(gates[0], gates[0].yaw, 7), spawn) > 0.05) yield 'spawn';
}

function* faultsOfLandmarks({ landmarks, props, squares }: Draft, segments: Segment[]): Generator<string> {
  for (const { kind, x = 0, z = 0, yaw, length } of [...landmarks, ...props]) {
    if (kind !== 'townWall') {
      if (!squares.some((square) => depthIn(square, { x, z }) > 1)) yield `${kind} is off its ground`;
      continue;
    }
    const ends = [-0.5, 0.5].map((share) => ahead({ x, z }, Number(yaw), 0, share * Number(length)));
    const gap = (point: Position): number => distanceToSegment(point, ends[0], ends[1]);
    if (segments.some(({ from }) => gap(from) < 10)) yield `the wall cuts houses at ${x},${z}`;
  }
}

function faultsOf(draft: Draft): string[] {
  const segments = segmentsOf(draft);
  const meetings = meetingsOf(segments);
  return [
    ...faultsOfWays(segments),
    ...faultsOfJunctions(meetings),
    ...faultsOfBlocks(draft, segments, meetings),
    ...faultsOfSquares(draft, segments),
    ...faultsOfGates(draft, meetings),
    ...faultsOfLandmarks(draft, segments),
    ...(isConnected(draft) ? [] : ['not connected']),
  ];
}

describe.each(Object.entries(MANIFESTS))('the drafts of %s', (era, { recipe }) => {
  const draft = (kind: 'winding' | 'town', length: number, seed: number): Draft =>
    draftPlan(kind, length, recipe, new Random(`${era}/${seed}`));

  it.each(CASES)('keep the rules of a plan: %s, %i m', (kind, length, seeds) => {
    for (let seed = 0; seed < seeds; seed++) expect(faultsOf(draft(kind, length, seed)), `seed ${seed}`).toEqual([]);
  });

  it('are plain data, which the seed alone decides', () => {
    expect(JSON.parse(JSON.stringify(draft('town', 250, 1)))).toStrictEqual(draft('town', 250, 1));
    expect(draft('town', 250, 2).ways).not.toEqual(draft('town', 250, 1).ways);
  });

  it('have as much way as their size asks for', () => {
    const usual = divide(9, 0, 9).reduce((sum, seed) => sum + metresOf(draft('town', 250, seed)), 0) / 10;
    expect(usual).toBeGreaterThan(850);
    expect(usual).toBeLessThan(1300);
    // Two fronts of 7 m for every 7 m of way, and nothing lost at corners.
    expect((metresOf(draft('town', 1000, 0)) * 2) / 7).toBeLessThan(5000);
  });
});
