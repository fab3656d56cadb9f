import { gameOf } from '../../core/game-names.ts';
import { centimetres, SIDES, smoothstep, TURN } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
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
import { usualStyle } from './house-breeder.ts';
import type { Course, Plot, Recipe } from './recipe.ts';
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
  /** The keys of `ground` that generated scenes may add nothing to. */
  ownGround: string[];
  recipe: Recipe;
  plot: Plot;
  course: Course & Required<Pick<Course, 'way'>>;
  random: Random;
}

/** A way that winds about the axis, and is straight by both gates. */
function windingWay(half: number, random: Random): (z: number) => number {
  const [phase, reach] = [random.range(0, TURN), random.range(0.5, 1)];
  return (z) => Math.sin(z / 4.2 + phase) * reach * smoothstep(half - 6, half - 11, Math.abs(z));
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

function checkEnds({ ends }: StreetFile, gates: Outline['street']['gates'], lineOf?: LineFinder): void {
  const beyond = ends && gates.find(({ prop: { z = 0 } }) => z < ends[0] - GATE_REACH || z > ends[1] + GATE_REACH);
  if (!beyond) return;
  const message = `these leave out the gate at z ${beyond.prop.z}. For a shorter street, give a "length" in their place.`;
  throw new StreetError([{ path: 'ends', line: lineOf?.('ends'), message }]);
}

export function outlineOf({ fill = false, plan: _, ...file }: StreetFile, lineOf?: LineFinder): Outline {
  const recipe = MANIFESTS[file.era].recipe;
  const { model } = recipe;
  const { era, seed = 0, length = USUAL_LENGTH, year = model.year, buildings, props, people } = file;
  const random = new Random(`${era} ${seed}`);
  const name = file.name ?? random.fork('name').pick(recipe.streetNames);
  const wanted = { buildings: fill || !buildings, props: fill || !props, people: fill || !people };
  const plot = { half: length / 2, side: random.fork('side').pick(SIDES) };
  const course = {
    way: windingWay(plot.half, random.fork('way')),
    ...(wanted.props && recipe.course?.(random.fork('course'), plot)),
  };
  const dry = themeOf(file).weather.wetness === 0;
  const around = surroundings(model, { name, year, length });
  if (!file.gates) checkEnds(file, around.gates, lineOf);
  const street: Outline['street'] = {
    format: FORMAT,
    name,
    year,
    seed,
    length,
    ...around,
    ...file,
    ground: { ...lentGround(model), ...course.ground, ...(dry && { puddles: undefined }), ...file.ground },
    buildings: (buildings ?? []).map((house) => withDefaults(house, model)),
    props: props ?? [],
    people: people ?? [],
  };
  const ownGround = [...(fill ? [] : Object.keys(file.ground ?? {})), ...(dry ? ['puddles'] : [])];
  return { street, wanted, ownGround, recipe, plot, course, random };
}
