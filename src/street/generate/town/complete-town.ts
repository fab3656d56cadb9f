import type { Steps } from '../../../core/steps.ts';
import { gap } from '../../../layout/polygon.ts';
import { Surveyor } from '../../check/survey.ts';
import { themeOf } from '../../compose-street.ts';
import { LIMITS } from '../../file/limits.ts';
import type { LineFinder } from '../../file/street-error.ts';
import type { PersonEntry, WholeStreet } from '../../street-file.ts';
import { Dresser } from '../folk.ts';
import { groundUnder } from '../generate-props.ts';
import { ownGroundOf } from '../outline.ts';
import type { Scene } from '../recipe.ts';
import { buildLots } from './build-lots.ts';
import { furnishTown } from './furnish-town.ts';
import { pointOf } from './poses.ts';
import { outlineTown, type PlannedFile, type TownOutline } from './town-outline.ts';
import { townViews } from './town-views.ts';

/** A town has more going on about the visitor than one street has, since more of it is in sight. */
const THRONG = 1.35;
const MOST_STANDING = 40;

/** Those who stand by the scenes nearest the spawn and the main square. */
function peopleAt(scenes: readonly Scene[], { arrival, heart, recipe, random }: TownOutline): PersonEntry[] {
  const dresser = new Dresser(recipe, random.fork('folk'));
  const groups = scenes
    .flatMap(({ people = [] }) => (people.length > 0 ? { people, at: pointOf(people[0]) } : []))
    .map(({ people, at }) => ({ people, distance: Math.min(gap(at, heart), gap(at, pointOf(arrival))) }))
    .sort((a, b) => a.distance - b.distance);
  const standing: PersonEntry[] = [];
  for (const { people } of groups)
    if (standing.length + people.length <= MOST_STANDING)
      standing.push(...people.map((each) => dresser.standing(each)));
  return standing;
}

function* fillTown(file: PlannedFile, surveyor: Surveyor, lineOf?: LineFinder): Steps<WholeStreet> {
  const town = yield* outlineTown(file, surveyor, lineOf);
  const { street, random, recipe } = town;
  const wants = (list: unknown): boolean => file.fill || !list;
  const lots = wants(street.plan.lots) ? yield* buildLots(town, random.fork('lots')) : { built: [], gardens: [] };
  const { scenes, traffic } = wants(file.props)
    ? yield* furnishTown(town, lots, lineOf)
    : { scenes: [], traffic: undefined };
  yield;
  const { crowd } = recipe.model;
  return {
    ...street,
    plan: { ...street.plan, lots: [...(street.plan.lots ?? []), ...lots.built.map(({ entry }) => entry)] },
    ground: groundUnder(scenes, { street, ownGround: ownGroundOf(file) }),
    props: [...street.props, ...scenes.flatMap(({ props }) => props)].slice(0, LIMITS.props),
    people: [...street.people, ...(wants(file.people) ? peopleAt(scenes, town) : [])].slice(0, LIMITS.people),
    crowd:
      file.crowd ?? (wants(file.people) ? crowd && { ...crowd, count: Math.round(crowd.count * THRONG) } : undefined),
    traffic: file.traffic ?? traffic,
    views: { ...townViews(town, [...town.houses, ...lots.built]), ...file.views },
  };
}

/** Generates, from its era and its seed, all that a file with a plan leaves out. A list that it gives is kept. */
export function* completeTown(file: PlannedFile, lineOf?: LineFinder): Steps<WholeStreet> {
  const surveyor = new Surveyor(themeOf(file), { seed: file.seed });
  try {
    // Through JSON, which drops the keys that hold nothing, and shares no object with the era's own street.
    return JSON.parse(JSON.stringify(yield* fillTown(file, surveyor, lineOf)));
  } finally {
    surveyor.dispose();
  }
}
