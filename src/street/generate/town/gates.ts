import type { Collider } from '../../../core/colliders.ts';
import { clamp, type Vec2 } from '../../../core/math.ts';
import type { Pose } from '../../../layout/layout.ts';
import {
  between,
  edgesOf,
  gap,
  heading,
  middleOf,
  nearestShare,
  type Polygon,
  reachAlong,
} from '../../../layout/polygon.ts';
import { across } from '../../../layout/town/graph.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import type { PropEntry, WholeStreet } from '../../street-file.ts';
import { bandOver } from './floor.ts';
import type { Land } from './land.ts';
import { ahead, facingOf, facingOut, inFrame, pointOf, poseAt, written } from './poses.ts';

/** The ground that any era's gate takes behind the end of its way; how far inside that end its origin is, and its piers. */
const GATE = { width: 7.8, depth: 2.5, inside: 0.3, proud: 1.1 };
/** The visitor starts this far inside the way in, if there is room. */
const ARRIVAL = 7;
/** Nearer than this, two gates are not worth the walk. */
const LEAST_APART = 12;

/** What a gate stands on, behind the end of a way. */
export const groundOfGate = (end: Pose): Polygon =>
  [
    [-1, 0],
    [-1, -1],
    [1, -1],
    [1, 0],
  ].map(([x, z]) => inFrame(end, (x * GATE.width) / 2, z * GATE.depth - 0.05));

/** And what it takes of the way. */
export const piersOfGate = (end: Pose): Collider =>
  bandOver([pointOf(end), inFrame(end, 0, GATE.inside + GATE.proud)], GATE.width / 2);

function furthestPair(poses: readonly Pose[]): Pose[] {
  const furthest = (from: Pose): Pose =>
    poses.reduce((a, b) => (gap(pointOf(b), pointOf(from)) > gap(pointOf(a), pointOf(from)) ? b : a));
  const first = furthest(poses[0]);
  const second = furthest(first);
  return first === second ? [first] : [first, second].sort((a, b) => a.z - b.z);
}

/** Where the gates of an author's plan go: at dead ends, or else in a building line. The way in comes first. */
export function findGateways(layout: TownLayout, land: Land): Pose[] {
  const deadEnds = layout.graph.nodes.flatMap((node) => {
    const [link, other] = node.links;
    const isEnd = link && !other && !node.place && !link.way.passage;
    return isEnd ? poseAt(node.at, heading(node.at, across(link, node).at)) : [];
  });
  const isLevel = (pose: Pose): boolean => {
    const patch = layout.open.patchAt(...inFrame(pose, 0, 1));
    return patch !== undefined && patch.slope.steps === 0 && !patch.run?.way.passage;
  };
  const hasRoom = (pose: Pose): boolean => isLevel(pose) && land.isFree(groundOfGate(pose));
  const inLines = layout.buildingLines
    .flatMap((line) => edgesOf(line.toReversed()))
    .flatMap((edge) => (gap(...edge) >= GATE.width ? facingOut(edge) : []));
  const [ends, lines] = [deadEnds.filter(hasRoom), inLines.filter(hasRoom)];
  const choices = [ends, [...ends, ...lines], [...deadEnds, ...lines], [...deadEnds, ...inLines]]
    .filter(({ length }) => length > 0)
    .map(furthestPair);
  return choices.find(([a, b]) => b && gap(pointOf(a), pointOf(b)) > LEAST_APART) ?? choices[0]?.slice(0, 1) ?? [];
}

/**
 * The era's own gates at the way in and the way on. An age that none comes before has a sealed arch, which is a
 * landmark.
 */
export function gatesAt(
  ends: readonly Pose[],
  { gates = [], landmarks = [] }: WholeStreet,
  { name, year }: Pick<WholeStreet, 'name' | 'year'>,
): Required<Pick<WholeStreet, 'gates' | 'landmarks'>> {
  const at = (end: Pose, prop: PropEntry): PropEntry => ({ ...prop, ...written(ahead(end, GATE.inside)) });
  const [wayOn, wayIn] = ends.toReversed();
  const endFor = { forward: wayOn, back: wayIn };
  const sealed = landmarks.find(({ subtitle }) => subtitle !== undefined);
  return {
    gates: gates.flatMap(({ leads, prop }) => (endFor[leads] ? { leads, prop: at(endFor[leads], prop) } : [])),
    landmarks: sealed && wayIn ? [at(wayIn, { ...sealed, title: name, subtitle: `${year}` })] : [],
  };
}

/** At a point, looking along its way or across its square: as `rather` does if that is one of the two, or else inward. */
export function lookingAlong({ open, bounds }: TownLayout, at: Vec2, rather: Vec2 = [0, 0]): Pose {
  const { square, direction = [0, 1] } = open.patchAt(...at, 1) ?? {};
  if (square && gap(at, middleOf(square)) > 1) return poseAt(at, heading(at, middleOf(square)));
  const agreement = reachAlong([0, 0], direction, ...rather);
  const inward = reachAlong(at, direction, (bounds.minX + bounds.maxX) / 2, (bounds.minZ + bounds.maxZ) / 2);
  const sign = (Math.abs(agreement) > 0.5 ? agreement : inward) < 0 ? -1 : 1;
  return poseAt(at, [direction[0] * sign, direction[1] * sign]);
}

/** Where one stands who has come in by a gate: on the middle of its way, or some way into its square. */
export function insideGate(layout: TownLayout, gate: Pose | undefined): Pose {
  const patch = gate && layout.open.patchAt(...inFrame(gate, 0, 1), 2);
  if (!patch) return lookingAlong(layout, middleOf(layout.open.patches[0].outline));
  const { run, origin, outline } = patch;
  if (!run) {
    const [from, to] = [pointOf(gate), middleOf(outline)];
    return lookingAlong(layout, between(from, to, clamp(ARRIVAL / gap(from, to), 0, 0.6)));
  }
  const share = clamp(nearestShare(origin, run.end, ...inFrame(gate, 0, ARRIVAL)), 0.05, 0.95);
  return lookingAlong(layout, between(origin, run.end, share), facingOf(gate));
}
