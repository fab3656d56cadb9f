import { gameOf } from '../../core/game-names.ts';
import { centimetres, SIDES } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { sectionFor, USUAL_WIDTH } from '../../layout/cross-section.ts';
import { MANIFESTS } from '../../tableaux/every-era.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { themeOf } from '../compose-street.ts';
import { USUAL_LENGTH } from '../file/limits.ts';
import { type LineFinder, StreetError } from '../file/street-error.ts';
import {
  FORMAT,
  type GroundEntry,
  type HouseEntry,
  type RelicEntry,
  type StreetFile,
  type WholeStreet,
} from '../street-file.ts';
import { atWidth, type WholeCourse, windingWay, withoutTraffic } from './course.ts';
import { usualStyle } from './house-breeder.ts';
import type { Plot, Recipe } from './recipe.ts';
import { overhangsWithin } from './restraints.ts';
import { type StreetShape, shapeOf } from './street-shape.ts';
import { surroundings } from './surroundings.ts';

/** What a street has on its ground in particular places, and so cannot lend to another. */
const PLACED_ON_GROUND = ['puddles', 'straw', 'leaves', 'pits', 'rails', 'markings', 'path', 'trails'];

/** The height that a house is given for each storey, where it names many and no height. */
const STOREY = 3.2;
/** How far beyond its end of the street a gate still takes the traveler. */
const GATE_REACH = 0.85;

type Given = 'length' | 'ground' | 'buildings' | 'props' | 'people' | 'landmarks' | 'backdrop' | 'gates';

/** A street with its name, road, gates and skyline, and only such houses, props and people as its file lists. */
export interface Outline {
  street: WholeStreet & Required<Pick<WholeStreet, Given>>;
  /** The lists that are still to be generated. */
  wanted: Record<'buildings' | 'props' | 'people', boolean>;
  ownGround: string[];
  recipe: Recipe;
  plot: Plot;
  shape: StreetShape;
  course: WholeCourse;
  random: Random;
}

/** A Relic takes the title, the emblem and the records that it leaves out from the era's own house of that game. */
function withHouseRecords(relic: RelicEntry, { buildings = [] }: WholeStreet): RelicEntry {
  const model = buildings.find((house) => house.relic?.game === gameOf(relic))?.relic;
  return { title: model?.title, emblem: model?.emblem, scores: model?.scores, ...relic };
}

/** What an author would expect of the options that a house leaves out, where the kit's own defaults would surprise. */
export const withDefaults = (house: HouseEntry, model: WholeStreet): HouseEntry => ({
  ...(!house.renaissance && { style: usualStyle(model) }),
  ...((house.x ?? 0) > 0 && { side: 'east' }),
  ...((house.stories ?? 0) > BUILDING_DEFAULTS.stories && { height: centimetres(Number(house.stories) * STOREY) }),
  ...house,
  ...(house.relic && { relic: withHouseRecords(house.relic, model) }),
});

/** The surfaces of an era's own street. */
export const lentGround = ({ ground = {} }: WholeStreet): GroundEntry =>
  Object.fromEntries(Object.entries(ground).filter(([key]) => !PLACED_ON_GROUND.includes(key)));

const isDry = (file: StreetFile): boolean => themeOf(file).weather.wetness === 0;

/** The keys of a file's `ground` that generated scenes may add nothing to. */
export const ownGroundOf = (file: StreetFile): string[] => [
  ...(file.fill ? [] : Object.keys(file.ground ?? {})),
  ...(isDry(file) ? ['puddles'] : []),
];

function checkEnds({ ends }: StreetFile, gates: Outline['street']['gates'], lineOf?: LineFinder): void {
  const beyond = ends && gates.find(({ prop: { z = 0 } }) => z < ends[0] - GATE_REACH || z > ends[1] + GATE_REACH);
  if (!beyond) return;
  const message = `these leave out the gate at z ${beyond.prop.z}. For a shorter street, give a "length" in their place.`;
  throw new StreetError([{ path: 'ends', line: lineOf?.('ends'), message }]);
}

export function outlineOf({ fill = false, plan: _, ...file }: StreetFile, lineOf?: LineFinder): Outline {
  const recipe = MANIFESTS[file.era].recipe;
  const { model } = recipe;
  const {
    era,
    seed = 0,
    length = USUAL_LENGTH,
    width = USUAL_WIDTH,
    year = model.year,
    buildings,
    props,
    people,
  } = file;
  const random = new Random(`${era} ${seed}`);
  const name = file.name ?? random.fork('name').pick(recipe.streetNames);
  const wanted = { buildings: fill || !buildings, props: fill || !props, people: fill || !people };
  const plot = { half: length / 2, side: random.fork('side').pick(SIDES), width };
  const usual = {
    way: windingWay(plot, random.fork('way')),
    ...(wanted.props && recipe.course?.(random.fork('course'), plot)),
  };
  const course = atWidth(width < recipe.narrowestForTraffic ? withoutTraffic(usual) : usual, width);
  const shape = shapeOf(length, width, random.fork('shape'));
  const around = surroundings(recipe, { ...file, name, year, length, width }, random.fork('skyline'));
  if (!file.gates) checkEnds(file, around.gates, lineOf);
  const street: Outline['street'] = {
    format: FORMAT,
    name,
    year,
    seed,
    length,
    ...around,
    ...file,
    ground: {
      ...lentGround(model),
      ...sectionFor(width, model.ground?.halfWidth),
      ...course.ground,
      ...(isDry(file) && { puddles: undefined }),
      ...file.ground,
    },
    buildings: (buildings ?? [])
      .map((house) => withDefaults(house, model))
      .map((house) => ({ ...overhangsWithin(house, width), ...house })),
    props: props ?? [],
    people: people ?? [],
  };
  const ownGround = ownGroundOf({ ...file, fill });
  return { street, wanted, ownGround, recipe, plot, shape, course, random };
}
