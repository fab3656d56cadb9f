import type { Pose } from '../../layout/layout.ts';
import { gap, heading, leftOf, reachAlong } from '../../layout/polygon.ts';
import { flat } from '../../layout/town/outlines.ts';
import { facingOf, inFrame, pointOf, poseAt, poseOf, written } from '../../street/generate/town/poses.ts';
import type { PlanEntry, PropEntry, StreetFile } from '../../street/street-file.ts';
import { type Drawing, drawingOf } from '../plan/drawing.ts';
import { wholeOf } from './definitions.ts';
import { withOption, withOptions } from './options.ts';

/** What is generated about a town's houses, and goes stale with them. */
const FURNISHING = ['props', 'people', 'traffic', 'views'] as const;
/** In metres: how near the end of a way a gate stands, and the spawn. */
const AT_THE_END = { gate: 1, spawn: 8 };

/** One bent way, to draw on from. */
export const FIRST_PLAN: PlanEntry = {
  // biome-ignore format: a line of points
  ways: [{ width: 6, points: [[0, -25], [3, 0], [0, 25]] }],
};

/** A generated plan's ways and squares, with what was placed along with them and could not be found again. */
function withWaysWritten(draft: StreetFile): Omit<StreetFile, 'plan'> & { plan: PlanEntry } {
  if (typeof draft.plan === 'object') return { ...draft, plan: draft.plan };
  const whole = wholeOf(draft);
  const { landmarks, gates, spawn } = { ...whole, ...draft };
  return { ...withOption(draft, 'length', undefined), plan: { ...drawingOf(whole) }, landmarks, gates, spawn };
}

/** Both ends of each way, facing along it. */
const endsOf = ({ ways = [] }: PlanEntry): Pose[] =>
  ways.flatMap(({ points }) =>
    [points, points.toReversed()].map(flat).map(([end, next]) => poseAt(end, heading(end, next))),
  );

/** Takes the gates and the spawn along with the ends of their ways. */
function withEndsFollowed(street: StreetFile, before: Pose[], after: Pose[]): StreetFile {
  const carried = (pose: Pose, reach: number): Pose | undefined => {
    const rank = before.findIndex((end) => gap(pointOf(end), pointOf(pose)) < reach);
    const [from, to] = [before[rank], after[rank]];
    if (!from || !to || (from.x === to.x && from.z === to.z && from.yaw === to.yaw)) return undefined;
    const [left, forward] = [leftOf(facingOf(from)), facingOf(from)].map((way) =>
      reachAlong(pointOf(from), way, pose.x, pose.z),
    );
    const [x, z] = inFrame(to, -left, forward);
    return written({ x, z, yaw: pose.yaw + to.yaw - from.yaw });
  };
  const follow = (prop: PropEntry): PropEntry => {
    const pose = carried(poseOf(prop), AT_THE_END.gate);
    return pose ? { ...prop, ...pose } : prop;
  };
  const { gates, landmarks, spawn } = street;
  const arrival = spawn && carried({ ...spawn, yaw: 0 }, AT_THE_END.spawn);
  return withOptions(street, {
    gates: gates?.map((gate) => ({ ...gate, prop: follow(gate.prop) })),
    landmarks: landmarks?.map(follow),
    spawn: arrival ? { x: arrival.x, z: arrival.z } : spawn,
  });
}

/** The draft with these ways and squares. Lots and props that it does not list are generated again. */
export function withDrawing(draft: StreetFile, { ways, squares }: Drawing): StreetFile {
  const street = withWaysWritten(draft);
  const unlessNeedless = (list: keyof Drawing, shapes: object[]): object[] | undefined =>
    shapes.length > 0 || street.plan[list] ? shapes : undefined;
  const plan = withOptions(street.plan, {
    ways: unlessNeedless('ways', ways),
    squares: unlessNeedless('squares', squares),
  });
  // Once a way is gone, the others no longer have the ranks that their ends are matched by.
  const after = ways.length < (street.plan.ways?.length ?? 0) ? [] : endsOf(plan);
  return withEndsFollowed({ ...street, plan }, endsOf(street.plan), after);
}

/** Whether the houses or the props of a town are the draft's own, and so stay where they are when a way moves. */
export const isFurnished = ({ plan, props }: StreetFile): boolean =>
  plan !== undefined && Boolean(props ?? (typeof plan === 'object' && plan.lots));

/** Writes out a town's lots, its props and one more list, so that nothing moves about a change to any of them. */
export function furnished(draft: StreetFile, list: keyof StreetFile): StreetFile {
  const street = withWaysWritten(draft);
  const { plan } = street;
  if (plan.lots && street.props && street[list] && !street.fill) return { ...street, plan: { ...plan } };
  const whole = wholeOf(draft);
  // The draft's own entries come first, and stay as their author wrote them.
  const merged = (own: unknown, all: unknown): unknown =>
    Array.isArray(all) ? all.map((entry, i) => (own as unknown[] | undefined)?.[i] ?? entry) : all;
  const lots = merged(plan.lots, (whole.plan as PlanEntry).lots);
  const lists = ([...FURNISHING, 'ground', 'crowd', 'landmarks', 'gates', 'spawn', list] as const).map((name) => [
    name,
    merged(street[name], whole[name]),
  ]);
  return withOptions(street, { ...Object.fromEntries(lists), plan: { ...plan, lots }, fill: undefined });
}

/** Gives a town's lots and props back to the generator. */
export function unfurnished(draft: StreetFile): StreetFile {
  const plan = typeof draft.plan === 'object' ? withOption(draft.plan, 'lots', undefined) : draft.plan;
  return withOptions(draft, { plan, ...Object.fromEntries(FURNISHING.map((name) => [name, undefined])) });
}
