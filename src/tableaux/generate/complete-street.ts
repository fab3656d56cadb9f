import { STREET_TRIANGLES } from '../../core/budgets.ts';
import type { Vec3 } from '../../core/math.ts';
import { readOptions } from '../../core/options.ts';
import type { Steps } from '../../core/steps.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { KERB_WIDTH } from '../../visual/ground/ground.ts';
import { groundSchema } from '../../visual/ground/ground-plan.ts';
import { particleTriangles } from '../../visual/light/particles.ts';
import { type Survey, Surveyor } from '../check/survey.ts';
import { themeOf } from '../compose-street.ts';
import { boundsOf, isLong } from '../extent.ts';
import { LIMITS } from '../file/limits.ts';
import { type LineFinder, within } from '../file/street-error.ts';
import type { GroundEntry, HouseEntry, StreetFile, WholeStreet } from '../street-file.ts';
import { VIEW_NAMES } from '../street-file.ts';
import { crowdOf, Folk, PERSON_TRIANGLES } from './folk.ts';
import { Furnisher } from './furnisher.ts';
import { LotPlanner, type Lots } from './lot-planner.ts';
import { type Outline, outlineOf } from './outline.ts';
import { placeOnHouse, placeScene } from './placing.ts';
import type { Lot, Scene } from './recipe.ts';
import { Site, WAY } from './site.ts';
import { STRETCH, stretchesOf } from './stretches.ts';
import { builtSpan } from './surroundings.ts';
import { planViews } from './views.ts';

/** Another `seed` in the URL changes the count by a few hundred, and what lies on the ground adds some. */
const SPARE_TRIANGLES = 1200;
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
  site.reserve(spawn, WAY.halfWidth);
  for (const { x = 0, z = 0 } of gates)
    site.reserve({ x, z: z - Math.sign(z) * GATE_CLEARING.distance }, GATE_CLEARING.radius);
}

/** Places what the course, the alleys and the houses bring with them, then furnishes each stretch in turn. */
function* generateProps(
  { street, wanted, recipe, plot, course, random }: Outline,
  site: Site,
  lots: Lots,
): Steps<void> {
  const fitted = random.fork('fittings');
  for (const scene of course.fixed ?? []) site.tryScene(placeScene(scene, 1, 0));
  for (const { side, z, width } of lots.alleys)
    site.tryScene(placeScene({ props: recipe.alley?.(fitted, width) ?? [], attached: true }, side, z));
  for (const house of lots.houses)
    for (const scene of recipe.fittings?.(fitted, house) ?? []) site.tryScene(placeOnHouse(scene, house));

  const { length, people, buildings } = street;
  const kerb = readOptions('ground', groundSchema, street.ground).halfWidth + KERB_WIDTH;
  const clearOfKerb = ({ ground }: Scene): boolean =>
    ground?.pits?.every(({ x, width }) => x - width / 2 >= kerb) ?? true;
  const crowd = people.length + (wanted.people ? crowdOf(length) : 0);
  const budget =
    STREET_TRIANGLES * (isLong(length) ? length / STRETCH : 1) - SPARE_TRIANGLES - crowd * PERSON_TRIANGLES;
  const houses = [...buildings, ...lots.houses].map((house) => ({ ...BUILDING_DEFAULTS, ...house }));
  const stretches = stretchesOf(length);
  for (const [i, stretch] of stretches.entries()) {
    const own = random.fork(`stretch ${i}`);
    const allowance = site.triangles + (budget - site.triangles) / (stretches.length - i);
    const furniture = recipe.furniture(own, plot);
    const features = furniture.features.filter(clearOfKerb);
    yield* new Furnisher(site, houses, stretch, allowance, own).furnish({ ...furniture, features });
  }
}

function groundUnder(scenes: readonly Scene[], { street: { ground }, ownGround }: Outline): GroundEntry {
  const lists = (['puddles', 'straw', 'leaves', 'pits'] as const)
    .filter((sort) => sort === 'pits' || !ownGround.includes(sort))
    .map(
      (sort) =>
        [
          sort,
          [ground, ...scenes.map((scene) => scene.ground)].flatMap((each): object[] => each?.[sort] ?? []),
        ] as const,
    )
    .filter(([, list]) => list.length > 0);
  return { ...ground, ...Object.fromEntries(lists.map(([sort, list]) => [sort, list.slice(0, LIMITS.entries)])) };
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
  const { street, wanted, recipe, course, random } = outline;
  const { buildings: given, length } = street;
  const site = new Site(surveyor, boundsOf(street, lineOf), course);
  if (wanted.props || wanted.buildings) yield* admitGiven(outline, site, surveyor, lineOf);

  const lots: Lots = wanted.buildings
    ? new LotPlanner(recipe, builtSpan(recipe.model, length), given, random.fork('lots')).plan()
    : { houses: [], alleys: [] };
  lots.houses.splice(LIMITS.buildings - given.length);
  // Even where only the views are wanted: they are aimed at doors, past whatever is in the way.
  const surveyed: { house: HouseEntry; door: Vec3 }[] = [];
  for (const [i, house] of [...given, ...lots.houses].entries()) {
    within(`buildings.${i}`, lineOf, () => {
      const survey = i < given.length ? surveyor.house(house) : surveyLot(house as Lot, site, surveyor);
      site.admit(survey);
      surveyed.push({ house, door: survey.door as Vec3 });
    });
    yield;
  }
  if (wanted.props) yield* generateProps(outline, site, lots);

  const folk = new Folk(recipe, course.way, random.fork('folk'));
  const people = wanted.people ? stretchesOf(length).flatMap((stretch) => folk.people(stretch, site.scenes)) : [];
  return {
    ...street,
    ground: groundUnder(site.scenes, outline),
    buildings: [...given, ...lots.houses],
    props: [...street.props, ...site.scenes.flatMap(({ props }) => props)].slice(0, LIMITS.props),
    people: [...street.people, ...people].slice(0, LIMITS.people),
    views: { ...planViews(site, recipe.model, surveyed, course.way, length), ...street.views },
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
