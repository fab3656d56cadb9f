import { SIDES, smoothstep, TURN } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { FORMAT, type StreetFile, type WholeStreet } from '../street-file.ts';
import { usualStyle } from './house-breeder.ts';
import type { Course, Plot, Recipe } from './recipe.ts';
import { RECIPES } from './recipes.ts';
import { surroundings } from './surroundings.ts';

/** What a street has on its ground in particular places, and so cannot lend to another. */
const PLACED_ON_GROUND = ['puddles', 'straw', 'leaves', 'pits', 'rails', 'markings', 'path'];

type Given = 'length' | 'ground' | 'buildings' | 'props' | 'people' | 'landmarks' | 'backdrop' | 'gates';

/** A street with its name, road, gates and skyline, and only such houses, props and people as its file lists. */
export interface Outline {
  street: WholeStreet & Required<Pick<WholeStreet, Given>>;
  /** The lists that are still to be generated. */
  wanted: Record<'buildings' | 'props' | 'people', boolean>;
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

export function outlineOf({ fill = false, ...file }: StreetFile): Outline {
  const recipe = RECIPES[file.era];
  const { model } = recipe;
  const { era, seed = 0, length = 40, year = model.year, buildings, props, people } = file;
  const random = new Random(`${era} ${seed}`);
  const name = file.name ?? random.fork('name').pick(recipe.streetNames);
  const wanted = { buildings: fill || !buildings, props: fill || !props, people: fill || !people };
  const plot = { half: length / 2, side: random.fork('side').pick(SIDES) };
  const course = {
    way: windingWay(plot.half, random.fork('way')),
    ...(wanted.props && recipe.course?.(random.fork('course'), plot)),
  };
  const road = Object.entries(model.ground ?? {}).filter(([key]) => !PLACED_ON_GROUND.includes(key));
  const style = usualStyle(model);
  const street: Outline['street'] = {
    format: FORMAT,
    name,
    year,
    seed,
    length,
    ...surroundings(model, { name, year, length }),
    ...file,
    ground: { ...Object.fromEntries(road), ...course.ground, ...file.ground },
    buildings: (buildings ?? []).map((house) => (house.renaissance ? house : { style, ...house })),
    props: props ?? [],
    people: people ?? [],
  };
  return { street, wanted, recipe, plot, course, random };
}
