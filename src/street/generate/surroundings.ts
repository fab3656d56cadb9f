import type { Collider } from '../../core/colliders.ts';
import { centimetres, divide, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { FORECOURT, lotBounds, STREET_HALF_WIDTH } from '../../layout/straight.ts';
import type { PropEntry, StreetFile, WholeStreet } from '../street-file.ts';
import { shuffled } from './deck.ts';
import { groundOf, isClear, obstaclesIn } from './obstacles.ts';
import type { Recipe } from './recipe.ts';
import { clockIn, clockOf, mirrored, type Placed, placeClock, placed, placeMonuments } from './skyline.ts';
import { STRETCH } from './stretches.ts';

/** What lies further than this from the centre of one of the seven streets belongs to an end. */
const BEYOND = 15;
/** Of what is there: up to the first it stands between the houses, and from the second it is part of the view ahead. */
const [BEFORE_THE_GATE, AHEAD] = [19.65, 23];
/** What stands further from the axis than this is behind the houses. */
const BEHIND_THE_HOUSES = 12;
/** An ornament by a gate needs this much room from the fronts. */
const ORNAMENT = 0.9;
/** The rows that close the view. Each grows by so many metres for one that the fronts move out, and varies in height. */
const ROWS = { kinds: ['roofline', 'skyline', 'hills', 'panorama'], growth: 3, height: [0.8, 1.25] } as const;
/** What the file's own things are in the way of moves off by steps, up to this far. */
const GIVING_WAY = { steps: 12, distance: 48 };

type Surroundings = Required<Pick<WholeStreet, 'landmarks' | 'backdrop' | 'gates' | 'ends' | 'spawn'>>;
type Given = StreetFile & Required<Pick<StreetFile, 'name' | 'year' | 'length' | 'width'>>;

/** Moves a value of z at either end of the model out to the end of a street of another length. */
const toEnds =
  (length: number) =>
  (z: number): number =>
    Math.abs(z) < BEYOND ? z : centimetres(z + (Math.sign(z) * (length - STRETCH)) / 2);

/** How much further out than the model's the fronts stand. */
const widening = (width: number): number => Math.max(width / 2 - STREET_HALF_WIDTH, 0);

/** The walls beside a gate reach on to the houses of a wide street, and a narrow one has no room for its ornaments. */
function besideTheGate(prop: Placed, width: number): Placed[] {
  const size = ['width', 'length'].find((key) => typeof prop[key] === 'number');
  if (!size) return Math.abs(prop.z) < BEFORE_THE_GATE && Math.abs(prop.x) + ORNAMENT > width / 2 ? [] : [prop];
  if (prop.x === 0) return [prop];
  const more = widening(width);
  return [
    {
      ...prop,
      x: centimetres(prop.x + (Math.sign(prop.x) * more) / 2),
      [size]: centimetres(Number(prop[size]) + more),
    },
  ];
}

/** A piece of the backdrop, out of the way of the houses and their forecourts. */
function behindTheHouses(prop: Placed, width: number, random: Random): Placed {
  const more = widening(width);
  const outward = Math.abs(prop.x) < BEHIND_THE_HOUSES ? 0 : more + (Math.abs(prop.z) < BEYOND ? FORECOURT.most : 0);
  const row = ROWS.kinds.some((kind) => kind === prop.kind) && {
    height: centimetres(Number(prop.height) * random.range(...ROWS.height)),
    ...(typeof prop.length === 'number' && { length: prop.length + ROWS.growth * more }),
  };
  return { ...prop, x: centimetres(prop.x + Math.sign(prop.x) * outward), ...row };
}

function givingWay(prop: Placed, obstacles: readonly Collider[]): Placed[] {
  const axis = Math.abs(prop.z) < BEYOND ? 'x' : 'z';
  return divide(GIVING_WAY.steps, 0, GIVING_WAY.distance)
    .map((by) => ({ ...prop, [axis]: centimetres(prop[axis] + Math.sign(prop[axis]) * by) }))
    .filter((place) => isClear(groundOf(place), obstacles))
    .slice(0, 1);
}

/** The model's landmarks and backdrop, composed afresh about the clock: the file's own, if it has one. */
function scenery(recipe: Recipe, file: Given, random: Random): Record<'landmarks' | 'backdrop', Placed[]> {
  const { model, skyline } = recipe;
  const { length, width, landmarks } = file;
  const inward = (z: number): number =>
    Math.abs(z) < length / 2 ? (z * STRETCH) / length : z - (Math.sign(z) * (length - STRETCH)) / 2;
  const own = landmarks && clockIn(landmarks, model);
  const obstacles = obstaclesIn({ ...file, landmarks: landmarks?.filter((prop) => prop !== own) }).map((each) => ({
    ...each,
    z: inward(each.z),
  }));
  const clock = own
    ? { ...placed(own), z: inward(own.z ?? 0) }
    : placeClock(recipe, width, obstacles, random.fork('clock'));
  const sign = clock.x * clockOf(model).x < 0 ? -1 : 1;
  const usual = mirrored(clockOf(model), sign);

  // What is ahead draws back with the clock, and what stands under it goes with it.
  const following = (prop: Placed): Placed => {
    if (prop.z < AHEAD || clock.z < usual.z) return prop;
    const under = prop.length === undefined && !isClear(groundOf(prop, 0), [groundOf(usual, skyline.clock.radius)]);
    return { ...prop, x: prop.x + (under ? clock.x - usual.x : 0), z: prop.z + clock.z - usual.z };
  };
  const pool = skyline.monuments(random.fork('monuments'));
  const chosen = shuffled(pool, random).slice(0, random.integer(...skyline.count));
  const taken = [...obstacles, groundOf(clock, skyline.clock.radius)];
  const kept = (model.backdrop ?? [])
    .map((prop) => mirrored(placed(prop), sign))
    .filter(({ kind, z }) => z < AHEAD || !pool.some(({ prop }) => prop.kind === kind))
    .flatMap((prop) => givingWay(behindTheHouses(following(prop), width, random), obstacles));
  return {
    landmarks: [
      clock,
      ...(model.landmarks ?? []).slice(1).flatMap((prop) => besideTheGate(mirrored(placed(prop), sign), width)),
    ],
    backdrop: [...kept, ...placeMonuments(chosen, clock, width, taken, random)],
  };
}

/** The gates, the clock and the skyline of an era, about a street of another name and size. */
export function surroundings(recipe: Recipe, file: Given, random: Random): Surroundings {
  const [{ model }, { name, year, length }] = [recipe, file];
  const outward = toEnds(length);
  const longer = length - STRETCH;
  const moved = (prop: PropEntry): PropEntry => {
    const { z = 0, subtitle, length: own } = prop;
    const alongside = Math.abs(z) < BEYOND && typeof own === 'number';
    return {
      ...prop,
      z: outward(z),
      ...(alongside && { length: own + Math.max(longer, 0) }),
      ...(subtitle !== undefined && { title: name, subtitle: `${year}` }),
    };
  };
  const [near, far] = model.ends ?? [-STRETCH / 2, STRETCH / 2];
  const { landmarks, backdrop } = scenery(recipe, file, random);
  return {
    landmarks: landmarks.map(moved),
    backdrop: backdrop.map(moved),
    gates: (model.gates ?? []).map(({ leads, prop }) => ({ leads, prop: moved(prop) })),
    ends: [outward(near), outward(far)],
    spawn: { x: 0, z: centimetres(model.spawn.z - longer / 2) },
  };
}

/** Between which values of z the houses stand. */
export function builtSpan({ buildings = [] }: WholeStreet, length: number): Vec2 {
  const lots = buildings.map(lotBounds);
  return [
    toEnds(length)(Math.min(...lots.map(({ minZ }) => minZ))),
    toEnds(length)(Math.max(...lots.map(({ maxZ }) => maxZ))),
  ];
}
