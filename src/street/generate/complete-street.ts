import type { Vec3 } from '../../core/math.ts';
import type { Steps } from '../../core/steps.ts';
import { onItsLine } from '../../layout/straight.ts';
import { particleTriangles } from '../../visual/light/particles.ts';
import { type Survey, Surveyor } from '../check/survey.ts';
import { themeOf } from '../compose-street.ts';
import { checkedLayoutOf } from '../extent.ts';
import { LIMITS } from '../file/limits.ts';
import { type LineFinder, within } from '../file/street-error.ts';
import { withoutIdleOptions } from '../house-options.ts';
import { type HouseEntry, type StreetFile, VIEW_NAMES, type WholeStreet } from '../street-file.ts';
import { crowdFor, Folk } from './folk.ts';
import { generateProps, groundUnder } from './generate-props.ts';
import { LotPlanner, type Lots } from './lot-planner.ts';
import { type Outline, outlineOf } from './outline.ts';
import type { Lot } from './recipe.ts';
import { Site } from './site.ts';
import { stretchesOf } from './stretches.ts';
import { builtSpan } from './surroundings.ts';
import { planViews } from './views.ts';

const GATE_CLEARING = { distance: 1.6, radius: 1.8 };

/** Takes in the road and the props that stand whatever is generated. */
function* admitGiven({ street }: Outline, site: Site, surveyor: Surveyor, lineOf?: LineFinder): Steps<void> {
  const { landmarks, backdrop, props, length, spawn } = street;
  const gates = street.gates.map(({ prop }) => prop);
  site.triangles += particleTriangles(themeOf(street));
  site.admit(within('ground', lineOf, () => surveyor.ground(length)));
  for (const [list, entries] of Object.entries({ landmarks, backdrop, props, gates })) {
    for (const [i, prop] of entries.entries()) {
      within(`${list}.${i}`, lineOf, () => {
        const { triangles, colliders } = surveyor.prop(prop);
        site.admit({ triangles, colliders: list === 'backdrop' ? [] : colliders });
      });
      yield;
    }
  }
  for (const [i, vehicle] of (street.traffic ?? []).entries())
    within(`traffic.${i}`, lineOf, () => site.admitVehicle(vehicle));
  site.reserve(spawn, site.halfWay);
  for (const { x = 0, z = 0 } of gates)
    site.reserve({ x, z: z - Math.sign(z) * GATE_CLEARING.distance }, GATE_CLEARING.radius);
}

/** Surveys a generated house. If one of the author's props stands at its door, the door goes to the other side. */
function surveyLot(lot: Lot, site: Site, surveyor: Surveyor): Survey {
  for (const doorSide of new Set([lot.doorSide, 'left', 'right'] as const)) {
    const survey = surveyor.house({ ...lot, doorSide });
    if (!site.leadsTo(survey)) continue;
    lot.doorSide = doorSide;
    return survey;
  }
  return surveyor.house(lot);
}

function* fillOutline(outline: Outline, surveyor: Surveyor, lineOf?: LineFinder): Steps<WholeStreet> {
  const { street, wanted, recipe, shape, course, random } = outline;
  const { buildings: given, length } = street;
  const lots: Lots = wanted.buildings
    ? new LotPlanner(recipe, builtSpan(recipe.model, length), shape, given, random.fork('lots')).plan()
    : { houses: [], alleys: [] };
  lots.houses.splice(LIMITS.buildings - given.length);
  const { bounds } = checkedLayoutOf({ ...street, buildings: [...given, ...lots.houses] }, lineOf);
  const site = new Site(surveyor, bounds, course, shape.width);
  if (wanted.props || wanted.buildings || wanted.people) yield* admitGiven(outline, site, surveyor, lineOf);

  // Even where only the views are wanted: they are aimed at doors, past whatever is in the way.
  const surveyed: { house: HouseEntry; door: Vec3 }[] = [];
  for (const [i, house] of [...given, ...lots.houses].entries()) {
    within(`buildings.${i}`, lineOf, () => {
      const survey = i < given.length ? surveyor.house(house) : surveyLot(house as Lot, site, surveyor);
      site.admit(survey);
      surveyed.push({ house: onItsLine(house, street), door: survey.door as Vec3 });
    });
    yield;
  }
  if (wanted.props) yield* generateProps(outline, site, lots);

  const folk = new Folk(recipe, course.way, random.fork('folk'));
  const people = wanted.people ? stretchesOf(length).flatMap((stretch) => folk.people(stretch, site)) : [];
  return {
    ...street,
    ground: groundUnder(site.scenes, outline),
    buildings: [...given, ...lots.houses.map((house) => withoutIdleOptions(house, street.seed))],
    props: [...street.props, ...site.scenes.flatMap(({ props }) => props)].slice(0, LIMITS.props),
    people: [...street.people, ...people].slice(0, LIMITS.people),
    crowd: street.crowd ?? (wanted.people ? crowdFor(recipe, length, shape.width) : undefined),
    traffic: street.traffic ?? (wanted.props ? site.traffic : undefined),
    views: { ...planViews(site, outline, surveyed), ...street.views },
  };
}

/** Generates, from its era and its seed, all that a file leaves out. A list that it gives is kept as it is. */
export function* completeStreet(file: StreetFile, lineOf?: LineFinder): Steps<WholeStreet> {
  const outline = outlineOf(file, lineOf);
  const whole = !Object.values(outline.wanted).includes(true) && VIEW_NAMES.every((name) => file.views?.[name]);
  const surveyor = new Surveyor(themeOf(file), outline.street);
  try {
    const street = whole ? outline.street : yield* fillOutline(outline, surveyor, lineOf);
    // Through JSON, which drops the keys that hold nothing, and shares no object with the era's own street.
    return JSON.parse(JSON.stringify(street));
  } finally {
    surveyor.dispose();
  }
}
