import { centimetres, type Vec2 } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import type { Pose } from '../../../layout/layout.ts';
import { edgesOf, gap, middleOf, type Polygon } from '../../../layout/polygon.ts';
import { thicknessOf } from '../../../layout/town/outlines.ts';
import { BUILDING_DEFAULTS } from '../../../visual/facade/options.ts';
import { type LineFinder, within } from '../../file/street-error.ts';
import type { TrafficEntry } from '../../street-file.ts';
import { slopedOptions } from '../../town/house-options.ts';
import type { TownHouse } from '../../town/site.ts';
import { post } from '../prop-shapes.ts';
import type { Lot, Scene } from '../recipe.ts';
import { STRETCH } from '../stretches.ts';
import { CORRIDOR, Corridors } from './corridors.ts';
import { bandOver, TownFloor } from './floor.ts';
import { type Front, Fronts, makeRoomFor } from './fronts.ts';
import { plantTrees } from './greenery.ts';
import { lightDarkPlaces } from './lamps.ts';
import { groundOf } from './land.ts';
import { inFrame, pointOf } from './poses.ts';
import { slingSpans } from './spans.ts';
import { roomOf, stencilOf } from './stencils.ts';
import { nameStreets } from './street-names.ts';
import { TownFurnisher } from './town-furnisher.ts';
import type { TownOutline } from './town-outline.ts';
import { makeWayFor, planTraffic } from './town-traffic.ts';

/** How many times the era's furniture is drawn, each time in other colours. */
const DRAWS = 3;
/** A square is given a centrepiece if it is this far from its middle to its sides, and nothing stands within this. */
const CENTREPIECE = { room: 5.5, alone: 6 };
/** Half the width of the ground that is kept clear before a gate. */
const GATEWAY = 2.2;
/** What a house brings with it leaves this much of its way free. */
const BEYOND_FITTINGS = 2.5;
const HOUSES_IN_A_STEP = 16;

export interface Furnishing {
  scenes: Scene[];
  traffic: TrafficEntry[];
}

/** The floor, with all that stands on it whatever is generated. */
function floorOf(town: TownOutline, lineOf?: LineFinder): TownFloor {
  const { street, layout, houses, solids, arrival, shapes, centrepieces } = town;
  const floor = new TownFloor(layout.open);
  // A house of the author's may stand forward of the building line.
  for (const line of [
    ...layout.buildingLines,
    ...houses.flatMap(({ outline, entry }) => (entry.passage ? [] : [outline])),
  ])
    floor.walls.add(edgesOf(line).map((edge) => bandOver(edge, 0)));
  floor.solids.add(solids);
  floor.clear.add([post(arrival, 2 * CORRIDOR.halfWidth, CORRIDOR.height)]);
  for (const { route } of street.people) {
    const beat = edgesOf(route as Vec2[]).map((leg) => bandOver(leg, 0.4, 2));
    floor.clear.add([...beat, ...route.map(([x, z]) => post({ x, z }, 0.4))]);
  }
  for (const [i, vehicle] of (street.traffic ?? []).entries())
    within(`traffic.${i}`, lineOf, () => makeWayFor(vehicle, town, floor));
  for (const prop of centrepieces) {
    floor.solids.add(roomOf(prop, 'colliders', shapes));
    floor.scenes.push({ props: [prop] });
  }
  return floor;
}

/** One thing at the heart of each square that has none. */
function centreSquares({ layout, recipe, shapes }: TownOutline, floor: TownFloor, random: Random): void {
  for (const { outline, square } of layout.graph.places) {
    const [x, z] = middleOf(outline);
    if (
      square.walled ||
      thicknessOf(outline) < CENTREPIECE.room ||
      floor.solids.meets(post({ x, z }, CENTREPIECE.alone))
    )
      continue;
    floor.tryScene(stencilOf(random.pick(recipe.centrepieces), shapes), { x, z, yaw: random.jitter(Math.PI) });
  }
}

/** What the recipe has each generated house bring with it, before its own shop and so before that is kept clear. */
function fitOut(
  { house, pose, length, openings }: Front,
  door: Pose,
  town: TownOutline,
  floor: TownFloor,
  random: Random,
): void {
  const { layout, recipe, shapes } = town;
  const { entry } = house;
  const doorSide = gap(pointOf(door), inFrame(pose, 1, 0)) < gap(pointOf(door), pointOf(pose)) ? 'right' : 'left';
  const lot = { ...BUILDING_DEFAULTS, ...entry, width: length, doorSide } as Lot;
  const room = layout.open.patchAt(...inFrame(pose, 0, 1))?.run?.way.width ?? Infinity;
  const rise = openings.level - layout.groundAt(pose.x, pose.z);
  for (const scene of recipe.fittings?.(random.fork(house.id), lot) ?? []) {
    const props = scene.props.map((prop) => (prop.y ? { ...prop, y: centimetres(prop.y + rise) } : prop));
    const stencil = stencilOf({ ...scene, props }, shapes);
    const reach = Math.max(...stencil.parts.flatMap(({ collider }) => groundOf(collider).map(([, z]) => z)));
    if (reach + BEYOND_FITTINGS < room) floor.tryScene(stencil, pose);
  }
}

/** All the props and the traffic that a town's file leaves out. */
export function* furnishTown(
  town: TownOutline,
  { built, gardens }: { built: readonly TownHouse[]; gardens: readonly Polygon[] },
  lineOf?: LineFinder,
): Steps<Furnishing> {
  const { street, layout, land, recipe } = town;
  const random = town.random.fork('props');
  const floor = floorOf(town, lineOf);
  const [fronts, seeds] = [new Fronts(), new Random(street.seed ?? 0)];
  centreSquares(town, floor, random.fork('centres'));
  const corridors = new Corridors(layout, floor);
  for (const gate of town.gateways) corridors.join(gate, GATEWAY);
  yield;
  const traffic = street.traffic ? [] : yield* planTraffic(town, floor, random.fork('traffic'));

  for (const [i, house] of [...town.houses, ...built].entries()) {
    const own = within(house.path, lineOf, () => fronts.add(house, slopedOptions(house, layout, seeds)));
    const door = own[0]?.openings.door;
    if (door) corridors.join(door);
    if (i >= town.houses.length) {
      land.take(house.outline);
      if (door) fitOut(own[0], door, town, floor, random);
    }
    makeRoomFor(own, floor);
    if (i % HOUSES_IN_A_STEP === 0) yield;
  }

  const plot = { half: STRETCH / 2, side: 1 };
  const draws = Array.from({ length: DRAWS }, (_, i) => recipe.furniture(random.fork(`furniture ${i}`), plot));
  const furnisher = new TownFurnisher(town, floor, random.fork('scenes'));
  yield* furnisher.furnish(draws);
  slingSpans(town, draws[0].spans, fronts, floor, random.fork('spans'));
  yield;
  lightDarkPlaces(town, fronts, floor, furnisher, random.fork('lamps'));
  yield;
  const names = nameStreets(town, fronts, floor);
  yield;
  const trees = plantTrees(town, gardens, fronts, random.fork('trees'));
  return { scenes: [{ props: names }, ...floor.scenes, { props: trees }], traffic };
}
