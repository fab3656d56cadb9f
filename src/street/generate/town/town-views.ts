import { hundredths, type Vec2, wrapAngle } from '../../../core/math.ts';
import type { Pose } from '../../../layout/layout.ts';
import {
  between,
  edgesOf,
  gap,
  heading,
  middleOf,
  nearestShare,
  reachAlong,
  type Segment,
} from '../../../layout/polygon.ts';
import { segmentOf } from '../../../layout/town/graph.ts';
import { BUILDING_DEFAULTS } from '../../../visual/facade/options.ts';
import type { VIEW_NAMES, View } from '../../street-file.ts';
import type { TownHouse } from '../../town/site.ts';
import { shot } from '../views.ts';
import { insideGate } from './gates.ts';
import { facingOf, facingOut, inFrame, pointOf, poseAt, poseOf, written } from './poses.ts';
import type { TownOutline } from './town-outline.ts';

const PITCH = 0.16;
const EYE = 1.7;
/** The main square is seen from this far off its middle, a facade from this far, and the clock from this far. */
const STANDING_OFF = { middle: 16, facade: 12, clock: 32 };
/** The share of the line from a way to the middle of its square that is clear of what stands there. */
const SPOKE = 0.5;
/** What a metre from the spawn costs a view, and the metres by which a Relic's house is preferred. */
const [NEAR_THE_SPAWN, RELIC_FIRST] = [0.05, 30];

/** A view's yaw turns the other way from a prop's. */
function standing(pose: Pose): View {
  const { x, z, yaw } = written(pose);
  return { x, z, yaw: hundredths(wrapAngle(-yaw)) };
}

/** The entrance, and the five other named views. All are taken from the middle of a way, which is kept clear. */
export function townViews(
  { street, layout, arrival, heart, recipe }: TownOutline,
  houses: readonly TownHouse[],
): Record<(typeof VIEW_NAMES)[number] | 'entrance', View> {
  const over = (at: Vec2, height: number) => [at[0], (layout.open.heightAt(...at) ?? 0) + height, at[1]] as const;
  const { links, nodes } = layout.graph;
  const spokes = nodes.flatMap(({ at, place }): Segment[] =>
    place ? [[at, between(at, middleOf(place.outline), SPOKE)]] : [],
  );
  const lines = [...links.filter(({ way }) => !way.passage).map(segmentOf), ...spokes];
  /** A place that sees a point from about so far: the nearer the spawn the better, and from before it if it `faces` a way. */
  const off = (point: Vec2, distance: number, faces?: Vec2): Vec2 => {
    const cost = (at: Vec2): number => {
      const [far, toward] = [gap(at, point), heading(at, point)];
      const hidden = far - layout.sightFrom(at, toward, far);
      const askance = faces ? 1 + reachAlong([0, 0], faces, ...toward) : 0;
      return Math.abs(far - distance) + hidden + askance * distance + gap(at, pointOf(arrival)) * NEAR_THE_SPAWN;
    };
    const places = lines
      .flatMap((line) => [0.1, 0.5, 0.9, nearestShare(...line, ...point)].map((share) => between(...line, share)))
      .filter((at) => gap(at, point) < 3 * distance)
      .map((at) => ({ at, cost: cost(at) }));
    return places.sort((a, b) => a.cost - b.cost)[0]?.at ?? pointOf(arrival);
  };

  const shown = houses.filter(({ fronts, entry }) => fronts.length > 0 && !entry.passage);
  const cost = ({ outline, entry }: TownHouse): number =>
    gap(middleOf(outline), heart) - (entry.relic ? RELIC_FIRST : 0);
  const [best] = shown.toSorted((a, b) => cost(a) - cost(b));
  const front = best ? facingOut(edgesOf(best.outline)[best.fronts[0]]) : arrival;
  const before = off(pointOf(front), STANDING_OFF.facade, facingOf(front));
  const height = best?.entry.height ?? BUILDING_DEFAULTS.height;

  const [tower] = street.landmarks.filter(({ subtitle }) => subtitle === undefined);
  const clock = tower ? pointOf(poseOf(tower)) : heart;
  const wayOn = street.gates.find(({ leads }) => leads === 'forward')?.prop;
  const middle = off(heart, STANDING_OFF.middle);
  return {
    entrance: standing(arrival),
    middle: { ...standing(poseAt(middle, heading(middle, heart))), pitch: PITCH },
    back: { ...standing(wayOn ? insideGate(layout, poseOf(wayOn)) : arrival), pitch: PITCH },
    facade: shot(over(before, EYE + 0.7), over(pointOf(front), height / 2)),
    detail: shot(over(inFrame(front, 0.7, 1.9), EYE), over(pointOf(front), EYE)),
    clock: shot(over(off(clock, STANDING_OFF.clock), EYE + 0.9), over(clock, recipe.town.clock.height * 0.55)),
  };
}
