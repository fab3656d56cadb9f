import { Vector3 } from 'three';
import { spread, TURN, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { heading, moved, reachAlong } from '../../layout/polygon.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import { facingOf } from '../../street/generate/town/poses.ts';
import type { Mark } from '../draft/sizes.ts';

/** Where the lens is, and what it looks at. */
export type Sight = [from: Vector3, to: Vector3];

const EYE_HEIGHT = 2.4;
const GAZE = 10;
/** From the point that is looked at. North is ahead, as it is up in the plan. */
const OVER_THE_ROOFS = new Vector3(0, 42, 26);
/** Nearer to the fronts, the lens would be under a sign or a jetty. */
const OFF_THE_WALLS = 2;
const TRIES = 48;
/** With less than this share of the distance that it needs, a thing is looked at from above. */
const WORTH_A_LOOK = 0.2;

const above = (layout: TownLayout, [x, z]: Vec2, height: number): Vector3 =>
  new Vector3(x, layout.groundAt(x, z) + height, z);

export function overviewOf(layout: TownLayout, { x, z }: Position): Sight {
  const target = above(layout, [x, z], EYE_HEIGHT);
  return [target.clone().add(OVER_THE_ROOFS), target];
}

/** In the nearest way or square, looking along it as nearly as the lens did. */
export function eyeLevelIn(layout: TownLayout, lens: Position, target: Position): Sight {
  const at = layout.nearestOpen(target.x, target.z);
  const { run, direction } = layout.open.patchAt(...at) ?? {};
  const facing = heading([lens.x, lens.z], [target.x, target.z]);
  const way = run && direction ? direction : facing;
  const gaze = reachAlong([0, 0], way, ...facing) < 0 ? -GAZE : GAZE;
  return [above(layout, at, EYE_HEIGHT), above(layout, moved(at, way, gaze), EYE_HEIGHT)];
}

/** Looks at something from up to `reach` away, on the open ground: before it if there is room, else along its way. */
export function sightOf(layout: TownLayout, mark: Mark, reach: number): Sight {
  const centre = mark.getCenter(new Vector3());
  const { facing } = mark;
  const at: Vec2 = [centre.x, centre.z];
  const views = spread(TRIES, 0, TURN).map((turn) => {
    const way = facingOf({ x: 0, z: 0, yaw: (facing ?? 0) + turn });
    const run = layout.sightFrom(at, way, reach + OFF_THE_WALLS) - OFF_THE_WALLS;
    const spot = moved(at, way, run);
    const squareness = facing === undefined ? 1 : Math.max(Math.cos(turn), 0);
    return { spot, worth: layout.distanceOutside(...spot) < -OFF_THE_WALLS / 2 ? run * Math.sqrt(squareness) : 0 };
  });
  const [{ spot, worth }] = views.sort((a, b) => b.worth - a.worth);
  const overhead = centre.clone().add(OVER_THE_ROOFS.clone().setLength(reach + centre.y - layout.groundAt(...at)));
  return [worth > reach * WORTH_A_LOOK ? above(layout, spot, EYE_HEIGHT + 1) : overhead, centre];
}
