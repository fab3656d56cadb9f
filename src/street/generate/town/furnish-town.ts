import type { Vec2 } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import { edgesOf, middleOf, type Polygon } from '../../../layout/polygon.ts';
import { thicknessOf } from '../../../layout/town/outlines.ts';
import { type LineFinder, within } from '../../file/street-error.ts';
import type { TrafficEntry } from '../../street-file.ts';
import { slopedOptions } from '../../town/house-options.ts';
import type { TownHouse } from '../../town/site.ts';
import { post } from '../prop-shapes.ts';
import type { Scene } from '../recipe.ts';
import { STRETCH } from '../stretches.ts';
import { CORRIDOR, Corridors } from './corridors.ts';
import { fitOut } from './fittings.ts';
import { bandOver, TownFloor } from './floor.ts';
import { Fronts, makeRoomFor } from './fronts.ts';
import { plantTrees } from './greenery.ts';
import { lightDarkPlaces } from './lamps.ts';
import { slingSpans } from './spans.ts';
import { roomOf, stencilOf } from './stencils.ts';
import { nameStreets } from './street-names.ts';
import { TownFurnisher } from './town-furnisher.ts';
import type { TownOutline } from './town-outline.ts';
import { makeWayFor, planTraffic } from './town-traffic.ts';

/** How many times the era's furniture is drawn, each time in other colours. */
const DRAWS = 3;
/** A square is given a centrepiece if its middle is so far from its sides, from all that stands, and from any way across. */
const CENTREPIECE = { room: 5.5, alone: 6, offTheWay: 3.5 };
/** Half the width of the ground that is kept clear before a gate. */
const GATEWAY = 2.2;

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
      layout.distanceToWay(x, z) < CENTREPIECE.offTheWay ||
      thicknessOf(outline) < CENTREPIECE.room ||
      floor.solids.meets(post({ x, z }, CENTREPIECE.alone))
    )
      continue;
    floor.tryScene(stencilOf(random.pick(recipe.centrepieces), shapes), { x, z, yaw: random.jitter(Math.PI) });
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

  for (const house of [...town.houses, ...built]) {
    const [first] = within(house.path, lineOf, () => fronts.add(house, slopedOptions(house, layout, seeds)));
    if (first?.openings.door) corridors.join(first.openings.door);
    yield;
  }
  const generated = new Set(built);
  for (const { outline } of built) land.take(outline);
  for (const front of fronts.all) {
    const { house, isFirst, openings } = front;
    if (isFirst && openings.door && generated.has(house)) fitOut(front, openings.door, town, floor, random);
    makeRoomFor(front, floor);
    yield;
  }

  const plot = { half: STRETCH / 2, side: 1 };
  const draws = Array.from({ length: DRAWS }, (_, i) => recipe.furniture(random.fork(`furniture ${i}`), plot));
  const furnisher = new TownFurnisher(town, floor, random.fork('scenes'));
  yield* furnisher.furnish(draws);
  yield* slingSpans(town, draws[0].spans, fronts, floor, random.fork('spans'));
  yield* lightDarkPlaces(town, fronts, floor, furnisher, random.fork('lamps'));
  const names = yield* nameStreets(town, fronts, floor);
  const trees = yield* plantTrees(town, gardens, fronts, random.fork('trees'));
  return { scenes: [{ props: names }, ...floor.scenes, { props: trees }], traffic };
}
