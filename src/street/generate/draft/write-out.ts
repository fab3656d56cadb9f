import { centimetres, wrapAngle } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { ahead } from '../../../layout/positions.ts';
import { type PlanPoint, type Square, STEEPEST_RAMP, type Way } from '../../../layout/town/plan.ts';
import type { PropEntry } from '../../street-file.ts';
import { Deck } from '../deck.ts';
import { spawnAt } from './arrival.ts';
import type { Drafting } from './drafting.ts';
import type { Levels } from './levels.ts';
import { bearing, ORIGIN } from './plane.ts';
import { obliquity } from './rules.ts';
import { type Knot, type Leg, lengthOf, outlineOf, type Route } from './sketch.ts';

/** The open ground of a town, and what that implies. */
export interface Draft {
  ways: Way[];
  squares: Square[];
  /** The clock comes first. */
  landmarks: PropEntry[];
  props: PropEntry[];
  /** Dead ends, facing into the town: the way in, then the way on. */
  gates: Pose[];
  spawn: Pose;
}

/** How far inside a square the nearer corner of a way ends. */
const INSIDE = 0.2;
/** The most that a town is turned. The way in still runs roughly along z, as the era's own street does under its sun. */
const MOST_TURN = 0.6;

/** A route, cut wherever its build changes. */
function runsOf({ legs }: Route): Leg[][] {
  const runs: Leg[][] = [];
  for (const [i, leg] of legs.entries()) {
    if (i === 0 || leg.width !== legs[i - 1].width || leg.passage !== legs[i - 1].passage) runs.push([]);
    runs[runs.length - 1].push(leg);
  }
  return runs;
}

/** A knot, moved into its square until the whole end of its way is inside. */
function settled(knot: Knot): Position {
  if (!knot.place) return knot;
  const [{ from, to, width }] = knot.legs;
  const next = from === knot ? to : from;
  return ahead(knot, bearing(next, knot), INSIDE + (width / 2) * Math.tan(obliquity(knot.place, knot, next)));
}

/** Turns the sketch by `yaw`, and centres it. */
function framing({ sketch }: Drafting, yaw: number): (at: Position) => Position {
  const turned = [...sketch.legs.map(({ to }) => to), ...sketch.places.flatMap(({ corners }) => corners)].map(
    ({ x, z }) => ahead(ORIGIN, yaw, z, x),
  );
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const origin = { x: -middle(turned.map(({ x }) => x)), z: -middle(turned.map(({ z }) => z)) };
  return (at) => {
    const { x, z } = ahead(origin, yaw, at.z, at.x);
    return { x: centimetres(x), z: centimetres(z) };
  };
}

/** Names what is drawn, and gives it as plain data. */
export function writeOut(drafting: Drafting, levelOf: Levels, gates: Pose[]): Draft {
  const { sketch, town, random } = drafting;
  const turn = random.jitter(MOST_TURN);
  const framed = framing(drafting, turn);
  const posed = <Thing extends Partial<Pose>>(thing: Thing): Thing & Pose => ({
    ...thing,
    ...framed({ x: thing.x ?? 0, z: thing.z ?? 0 }),
    yaw: Math.round(wrapAngle((thing.yaw ?? 0) + turn) * 1000) / 1000 + 0,
  });
  const pointOf = (knot: Knot): PlanPoint => {
    const { x, z } = framed(settled(knot));
    return [x, z, centimetres(levelOf(knot))];
  };
  const names = new Deck(town.names, random);
  const isSteep = (leg: Leg): boolean => Math.abs(levelOf(leg.from) - levelOf(leg.to)) > lengthOf(leg) * STEEPEST_RAMP;

  const waysOf = (route: Route): Way[] => {
    const { rank, walled, rails, legs } = route;
    const name = names.deal();
    const title = (legs.filter(isSteep).length * 2 > legs.length && town.steps) || town.ways[rank].title;
    return runsOf(route).map((run) => {
      const [{ from, width, passage }] = run;
      return {
        ...(!rails && { name: `${passage ? 'Passage' : title} ${name}` }),
        width,
        points: [from, ...run.map(({ to }) => to)].map(pointOf),
        ...(passage && { passage }),
        ...(walled && { walled }),
        ...(rails && { rails }),
      };
    });
  };
  return {
    ways: sketch.routes.flatMap(waysOf),
    squares: sketch.places.map((place) => ({
      ...(place.title && { name: `${place.title} ${names.deal()}` }),
      level: centimetres(levelOf(place)),
      outline: outlineOf(place.corners.map(framed)),
      ...(place.walled && { walled: true }),
    })),
    landmarks: sketch.landmarks.map(posed),
    props: sketch.props.map(posed),
    gates: gates.map(posed),
    spawn: posed(spawnAt(gates[0])),
  };
}
