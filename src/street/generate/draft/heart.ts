import { lerp, planar, TURN, wrapAngle } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import { shuffled } from '../deck.ts';
import { type Drafting, within } from './drafting.ts';
import { bearing, between, cornerOf, ORIGIN, propAt, type Side, sidesOf } from './plane.ts';
import { drawPlot, plotBehind, sizeOf, WALK } from './plots.ts';
import { gapTo, type Landing, type Place, placeOf } from './sketch.ts';
import type { Monument, TownRecipe } from './town-recipe.ts';

/** Where a way leaves a square, facing out. */
export type Mouth = Landing & Pose;

/** The main square, about the origin. The way in comes from -z. */
export interface Heart {
  wayIn: Mouth;
  wayOn: Mouth;
  others: Mouth[];
  railway?: Mouth;
  clock: Position;
  radius: number;
}

interface Wishes {
  /** From 0, as small as will do, to 1, as the era likes it. */
  grandeur: number;
  /** From 0 to 1: it grows, to hold what it could not. */
  ease: number;
  /** The way on leaves by any side, and not by the farthest. */
  turns?: boolean;
  monument?: Monument;
}

const SMALLEST_RADIUS = 10.8;
/** The most ground that a fountain or a tree takes, from its middle. */
const FEATURE_RADIUS = 2.6;
/** A cut corner lies further out than a side, which leaves the ways the longer edges. */
const CUT = 1.04;

/** The smallest square that has room for its ways and its clock. */
export const leastRadius = ({ ways, clock }: TownRecipe): number =>
  Math.max(SMALLEST_RADIUS, ways.main.width[1] * 0.95, clock.size[0] / 2 + WALK + 0.1);

/** The clock as an island, and the square's feature if there is room for both. */
function standClock({ sketch, town, random }: Drafting, square: Place, wayIn: Mouth): Position {
  const { prop, size, forward = 0, stands } = town.clock;
  const reach = planar(...size) / 2 + WALK;
  const corner = random.pick(square.corners.filter(({ z }) => z > 0));
  const spot =
    (stands === 'corner' &&
      [0.6, 0.5, 0.4, 0.3].map((share) => between(ORIGIN, corner, share)).find((at) => -gapTo(square, at) > reach)) ||
    ORIGIN;
  sketch.landmarks.push(propAt({ ...spot, yaw: wayIn.yaw }, { ...prop, z: forward }));
  const feature = ahead(spot, bearing(spot, ORIGIN), Math.max(apart(spot, ORIGIN), reach + FEATURE_RADIUS));
  if (spot !== ORIGIN && -gapTo(square, feature) > FEATURE_RADIUS + WALK)
    sketch.props.push(propAt({ ...feature, yaw: wayIn.yaw }, random.pick(town.heart.features)));
  return spot;
}

/** Draws the main square with its clock. It fails if a side comes out too short for what it holds. */
export function drawHeart(drafting: Drafting, { grandeur, ease, turns, monument }: Wishes): Heart | undefined {
  const { sketch, town, random } = drafting;
  const { heart, clock } = town;
  const radius = lerp(leastRadius(town), within(random, heart.radius), grandeur) * (1 + ease * 0.3);
  const count = Math.round(lerp(4, random.integer(...heart.sides), grandeur));
  const stretch = heart.round ? 1 : random.range(1, 1 + 0.3 * grandeur);
  const sides = Array.from({ length: count }, (_, i): Side => {
    const yaw = Math.PI + (i * TURN) / count + (i && random.jitter(heart.askew));
    return { yaw, distance: radius * lerp(1, stretch, Math.cos(yaw) ** 2) };
  });

  const [first, ...free] = sides;
  const takeFarthest = (): Side =>
    free.splice(
      free.indexOf(shuffled(free, random).reduce((a, b) => (Math.cos(b.yaw) > Math.cos(a.yaw) + 0.01 ? b : a))),
      1,
    )[0];
  const terminus = clock.stands === 'terminus' ? takeFarthest() : undefined;
  const takeAny = (): Side => free.splice(random.integer(0, free.length - 1), 1)[0];
  const onward = turns ? takeAny() : takeFarthest();
  const parvis = monument && takeAny();

  const lines = sidesOf(sides).flatMap(([side, next]) =>
    heart.round && side !== parvis && next !== parvis
      ? [side, { yaw: side.yaw + wrapAngle(next.yaw - side.yaw) / 2, distance: radius * CUT * (count > 4 ? 1 : 1.08) }]
      : [side],
  );
  const corners = lines.map((line, i) => cornerOf(lines.at(i - 1) as Side, line));
  const square = placeOf(corners, { title: heart.title });
  const edgeOf = (side: Side): [Position, Position] => sidesOf(corners)[lines.indexOf(side)];
  const mouthOf = (side: Side): Mouth => ({
    ...(heart.round
      ? ahead(ORIGIN, side.yaw, side.distance)
      : between(...edgeOf(side), 0.5 + random.jitter(heart.askew))),
    yaw: side.yaw,
    place: square,
  });

  const church = monument && parvis && plotBehind(square, edgeOf(parvis), monument, sizeOf(monument));
  const station = terminus && plotBehind(square, edgeOf(terminus), { ...clock.prop, z: clock.forward }, clock.size);
  if ((parvis && !church) || (terminus && !station)) return undefined;
  sketch.addPlace(square);
  const wayIn = mouthOf(first);
  const clockAt = station?.landmark ?? standClock(drafting, square, wayIn);
  if (station) sketch.props.push(propAt({ ...ORIGIN, yaw: wayIn.yaw }, random.pick(heart.features)));
  for (const plot of [station, church]) if (plot) drawPlot(drafting, plot);
  return {
    wayIn,
    wayOn: mouthOf(onward),
    others: free.map(mouthOf),
    railway: station && { ...station.back, place: station.place },
    clock: clockAt,
    radius,
  };
}
