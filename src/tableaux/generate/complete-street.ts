import { STREET_TRIANGLES } from '../../core/budgets.ts';
import type { Vec3 } from '../../core/math.ts';
import type { Steps } from '../../core/steps.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { particleTriangles } from '../../visual/light/particles.ts';
import { Surveyor } from '../check/survey.ts';
import { themeOf } from '../compose-street.ts';
import { boundsOf, isLong } from '../extent.ts';
import { type LineFinder, within } from '../file/street-error.ts';
import type { GroundEntry, HouseEntry, StreetFile, WholeStreet } from '../street-file.ts';
import { crowdOf, Folk, PERSON_TRIANGLES } from './folk.ts';
import { furnish } from './furnish.ts';
import { type Lots, planLots } from './lots.ts';
import { type Outline, outlineOf } from './outline.ts';
import { placeOnHouse, placeScene } from './placing.ts';
import type { Scene } from './recipe.ts';
import { Site, WAY } from './site.ts';
import { STRETCH, stretchesOf } from './stretches.ts';
import { builtSpan } from './surroundings.ts';
import { planViews, VIEW_NAMES } from './views.ts';

/** Another `seed` in the URL changes the count by a few hundred, and what lies on the ground adds some. */
const SPARE_TRIANGLES = 1200;
const GATE_CLEARING = { distance: 1.6, radius: 1.8 };

/** Takes in all that stands before any prop is generated, but for the houses. */
function* admitGiven({ street }: Outline, site: Site, surveyor: Surveyor, lineOf?: LineFinder): Steps<void> {
  const { landmarks, backdrop, props, length, spawn } = street;
  const gates = street.gates.map(({ prop }) => prop);
  site.triangles += particleTriangles(themeOf(street));
  site.admit(within('ground', lineOf, () => surveyor.ground(length)));
  for (const [list, entries] of Object.entries({ landmarks, backdrop, props, gates })) {
    for (const [i, prop] of entries.entries()) {
      const { triangles, colliders } = within(`${list}.${i}`, lineOf, () => surveyor.prop(prop));
      site.admit({ triangles, colliders: list === 'backdrop' ? [] : colliders });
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
  const crowd = people.length + (wanted.people ? crowdOf(length) : 0);
  const budget =
    STREET_TRIANGLES * (isLong(length) ? length / STRETCH : 1) - SPARE_TRIANGLES - crowd * PERSON_TRIANGLES;
  const houses = buildings.map((house) => ({ ...BUILDING_DEFAULTS, ...house }));
  const stretches = stretchesOf(length);
  for (const [i, stretch] of stretches.entries()) {
    const own = random.fork(`stretch ${i}`);
    const allowance = site.triangles + (budget - site.triangles) / (stretches.length - i);
    yield* furnish(site, recipe.furniture(own, plot), houses, { ...stretch, allowance }, own);
  }
}

function groundUnder(scenes: readonly Scene[], ground: GroundEntry): GroundEntry {
  const lists = (['puddles', 'straw', 'leaves', 'pits'] as const)
    .map((sort) => [
      sort,
      [ground, ...scenes.map((scene) => scene.ground)].flatMap((each): object[] => each?.[sort] ?? []),
    ])
    .filter(([, list]) => list.length > 0);
  return { ...ground, ...Object.fromEntries(lists) };
}

function* fillOutline(outline: Outline, surveyor: Surveyor, lineOf?: LineFinder): Steps<WholeStreet> {
  const { street, wanted, recipe, course, random } = outline;
  const site = new Site(surveyor, boundsOf(street, lineOf), course);
  const lots = wanted.buildings
    ? planLots(recipe, builtSpan(recipe.model, street.length), street.buildings, random.fork('lots'))
    : { houses: [], alleys: [] };
  street.buildings = [...street.buildings, ...lots.houses];
  const houses: { house: HouseEntry; door: Vec3 }[] = [];
  for (const [i, house] of street.buildings.entries()) {
    const survey = within(`buildings.${i}`, lineOf, () => surveyor.house(house));
    site.admit(survey);
    houses.push({ house, door: survey.door as Vec3 });
    yield;
  }
  if (wanted.props) {
    yield* admitGiven(outline, site, surveyor, lineOf);
    yield* generateProps(outline, site, lots);
  }
  const folk = new Folk(recipe, course.way, random.fork('folk'));
  const people = wanted.people
    ? stretchesOf(street.length).flatMap((stretch) => folk.people(stretch, site.scenes))
    : [];
  return {
    ...street,
    ground: groundUnder(site.scenes, street.ground),
    props: [...street.props, ...site.scenes.flatMap(({ props }) => props)],
    people: [...street.people, ...people],
    views: { ...planViews(site, recipe.model, houses, course.way, street.length), ...street.views },
  };
}

/** Generates, from its era and its seed, all that a file leaves out. A list that it gives is kept as it is. */
export function* completeStreet(file: StreetFile, lineOf?: LineFinder): Steps<WholeStreet> {
  const outline = outlineOf(file);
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
