import { SIDES, TURN } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import { ahead } from '../../../layout/positions.ts';
import { type Drafting, strideOf, widthOf } from './drafting.ts';
import type { Mouth } from './heart.ts';
import { routeFits, SHORTEST_LEG } from './rules.ts';
import type { Build, Landing, Route } from './sketch.ts';
import type { Rank } from './town-recipe.ts';

/** A way out from the main square. */
export interface Arm {
  rank: Rank;
  swing: number;
  /** How much further it goes, from a point that it has reached after so many metres, on a bearing. */
  left(at: Position, yaw: number, gone: number): number;
  /** A last straight leg, which turns to `yawAt` the point where it starts, or else goes on. */
  gate?: { length: number; yawAt?(start: Position): number };
  rails?: boolean;
}

const RAILWAY_WIDTH = 9;
/** The length of one bend and the next, in strides. */
const WAVE = [6, 10] as const;
const WIDTH_CHANGES = 0.45;

/** Draws an arm, unless it breaks a rule. One that bends also changes its width. */
export function drawArm(drafting: Drafting, mouth: Mouth, { rank, swing, left, gate, rails }: Arm): Route | undefined {
  const { sketch, random } = drafting;
  const points: Landing[] = [mouth];
  const builds: Build[] = [];
  let width = rails ? RAILWAY_WIDTH : widthOf(drafting, rank);
  const stride = strideOf(width);
  const hand = random.pick(SIDES);
  let [yaw, gone, phase] = [mouth.yaw, 0, 0];
  const go = (length: number, build: Build): void => {
    points.push(ahead(points[builds.length], yaw, length));
    builds.push(build);
    gone += length;
  };
  const turn = (): void => {
    phase += TURN / random.range(...WAVE);
    yaw = mouth.yaw + hand * swing * Math.sin(phase);
    if (swing && (builds.length === 1 || random.chance(WIDTH_CHANGES))) width = widthOf(drafting, rank);
  };
  for (let isLast = false; !isLast; turn()) {
    const rest = left(points[builds.length], yaw, gone);
    isLast = !swing || rest < stride * 1.7;
    go(isLast ? Math.max(rest, SHORTEST_LEG + 0.1, width * 0.6) : stride * random.range(0.85, 1.1), { width });
  }
  if (gate) {
    yaw = gate.yawAt?.(points[builds.length]) ?? yaw;
    go(gate.length, { width, gate: true });
  }
  const proposal = { rank, points, builds, ...(rails && { rails, walled: true }) };
  return routeFits(sketch, proposal) ? sketch.addRoute(proposal) : undefined;
}
