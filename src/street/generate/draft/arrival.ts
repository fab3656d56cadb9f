import { clamp } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import type { Drafting } from './drafting.ts';
import { bearing } from './plane.ts';
import { gapTo, type Leg, type Route } from './sketch.ts';

const INSIDE_THE_GATE = 7;
const EYE = 1.7;
const ROOFS = 16;
/** What jetties, eaves and signs take from each side of a view. */
const OVERHANG = 1;
const SAMPLE = 2;

/** The end of an arm, facing into the town. */
export function gateOf({ legs }: Route): Pose {
  const { from, to } = legs.at(-1) as Leg;
  return { x: to.x, z: to.z, yaw: bearing(to, from) };
}

export const spawnAt = (gate: Pose): Pose => ({ ...ahead(gate, gate.yaw, INSIDE_THE_GATE), yaw: gate.yaw });

/** Whether the clock shows to someone who has just come in by an arm, down the way or over the roofs. */
export function showsClock({ sketch, town }: Drafting, arm: Route, clock: Position): boolean {
  const from = spawnAt(gateOf(arm));
  const yaw = bearing(from, clock);
  const hidingWithin = apart(from, clock) * clamp((ROOFS - EYE) / (town.clock.height - EYE));
  const isOpen = (at: Position): boolean => sketch.near([at], 0).some((thing) => gapTo(thing, at) < -OVERHANG);
  for (let gone = 0; gone < hidingWithin; gone += SAMPLE) if (!isOpen(ahead(from, yaw, gone))) return false;
  return true;
}
