import { centimetres, clamp, lerp, type Vec2 } from '../../core/math.ts';
import { gap, heading, turnBetween } from '../polygon.ts';
import { across, type Link, type Node, segmentOf } from './graph.ts';
import { PlanError, STEEPEST_RAMP, STEEPEST_STEPS } from './plan.ts';

const STEP_RISE = 0.15;
/** The most of a link that its two landings may take. */
const MOST_LANDING = 0.7;
/** At the edge of a square, in widths of the way: it seldom comes in square on. */
const THRESHOLD = 0.35;

/** How the ground rises along a link: level to `start`, then a ramp or steps, then level from `end`. */
export interface Slope {
  start: number;
  end: number;
  levels: Vec2;
  /** 0 for a ramp. */
  steps: number;
}

export const flatAt = (level: number): Slope => ({ start: 0, end: 1, levels: [level, level], steps: 0 });

export function slopeBetween(start: number, end: number, levels: Vec2): Slope {
  const rise = Math.abs(levels[1] - levels[0]);
  const steps = rise / (end - start) > STEEPEST_RAMP ? Math.max(Math.round(rise / STEP_RISE), 2) : 0;
  return { start, end, levels, steps };
}

/** As if there were no steps. */
export const rampAt = ({ start, end, levels }: Slope, along: number): number =>
  lerp(levels[0], levels[1], clamp((along - start) / (end - start)));

export function levelAt(slope: Slope, along: number): number {
  const { start, end, levels, steps } = slope;
  if (steps === 0) return rampAt(slope, along);
  return lerp(levels[0], levels[1], clamp(Math.ceil(((along - start) / (end - start)) * (steps - 1)) / steps));
}

/** How far along a link the others that meet it at a node still overlap it. That much stays level, so that they agree. */
function landingAt(node: Node, link: Link): number {
  const outward = (each: Link): Vec2 => heading(node.at, across(each, node).at);
  const half = link.way.width / 2;
  const overlaps = node.links.map((other) => {
    const angle = Math.abs(turnBetween(outward(link), outward(other)));
    const reach = (other.way.width / 2 + half * Math.cos(angle)) / Math.sin(angle);
    return other === link ? 0 : angle < Math.PI / 2 ? reach : clamp(reach, 0, (other.way.width / 2) * Math.sin(angle));
  });
  return Math.max(node.place ? link.way.width * THRESHOLD : 0, ...overlaps.filter(Number.isFinite));
}

export function slopeOf(link: Link): Slope {
  const { from, to } = link;
  const [length, rise] = [gap(...segmentOf(link)), Math.abs(to.level - from.level)];
  const spare = length - rise / STEEPEST_STEPS;
  if (spare < 0) {
    const climb = `${centimetres(rise)} m in ${centimetres(length)} m`;
    throw new PlanError(
      to.path,
      `this way climbs ${climb} to here; steps climb at most ${STEEPEST_STEPS} m for each metre.`,
    );
  }
  const landings = [landingAt(from, link), landingAt(to, link)];
  const share = Math.min(1, Math.min(spare, length * MOST_LANDING) / (landings[0] + landings[1] || 1));
  return slopeBetween(landings[0] * share, length - landings[1] * share, [from.level, to.level]);
}
