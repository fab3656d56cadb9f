import { STREET_TRIANGLES } from '../../core/budgets.ts';
import { divide, SIDES, smoothstep, TURN, type Vec3 } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { particleTriangles } from '../../visual/light/particles.ts';
import { Surveyor } from '../check/survey.ts';
import { themeOf } from '../compose-street.ts';
import { boundsOf, isLong } from '../extent.ts';
import { type LineFinder, within } from '../file/street-error.ts';
import { FORMAT, type GroundEntry, type StreetFile, type WholeStreet } from '../street-file.ts';
import { FOLK, Folk, PERSON_TRIANGLES } from './folk.ts';
import { furnish } from './furnish.ts';
import { usualStyle } from './house-breeder.ts';
import { planLots } from './lots.ts';
import { placeOnHouse, placeScene } from './placing.ts';
import type { Extra, Scene } from './recipe.ts';
import { RECIPES } from './recipes.ts';
import { Site, WAY } from './site.ts';
import { builtSpan, surroundings } from './surroundings.ts';
import { planViews } from './views.ts';

/** Another `seed` in the URL changes the count by a few hundred, and what lies on the ground adds some. */
const SPARE_TRIANGLES = 1500;
const GATE_CLEARING = { distance: 1.6, radius: 1.8 };
/** What a street has on its ground in particular places, and so cannot lend to another. */
const PLACED_ON_GROUND = ['puddles', 'straw', 'leaves', 'pits', 'rails', 'markings', 'path'];

/** A way that winds about the axis, and is straight by both gates. */
function windingWay(half: number, random: Random): (z: number) => number {
  const [phase, reach] = [random.range(0, TURN), random.range(0.5, 1)];
  return (z) => Math.sin(z / 4.2 + phase) * reach * smoothstep(half - 6, half - 11, Math.abs(z));
}

function withScenes(ground: GroundEntry, scenes: readonly Scene[]): GroundEntry {
  const lists = (['puddles', 'straw', 'leaves', 'pits'] as const)
    .map((sort) => [
      sort,
      [...(ground[sort] ?? []), ...scenes.flatMap((scene): object[] => scene.ground?.[sort] ?? [])],
    ])
    .filter(([, list]) => list.length > 0);
  return { ...ground, ...Object.fromEntries(lists) };
}

/** Generates, from its era and its seed, all that a file leaves out. A list that it gives is kept as it is. */
export function* completeStreet({ fill, ...file }: StreetFile, lineOf?: LineFinder): Steps<WholeStreet> {
  const recipe = RECIPES[file.era];
  const { model } = recipe;
  const { seed = 0, length = 40, year = model.year } = file;
  const random = new Random(`${file.era} ${seed}`);
  const name = file.name ?? random.fork('name').pick(recipe.streetNames);
  const wanted = (list: 'buildings' | 'props' | 'people'): boolean => fill === true || !file[list];
  const style = usualStyle(model);
  const given = (file.buildings ?? []).map((house) => (house.renaissance ? house : { style, ...house }));
  const plot = { half: length / 2, side: random.fork('side').pick(SIDES) };
  const course = {
    way: windingWay(plot.half, random.fork('way')),
    ...(wanted('props') && recipe.course?.(random.fork('course'), plot)),
  };
  const road = Object.fromEntries(
    Object.entries(model.ground ?? {}).filter(([key]) => !PLACED_ON_GROUND.includes(key)),
  );
  const street = {
    format: FORMAT,
    name,
    year,
    seed,
    length,
    ...surroundings(model, { name, year, length }),
    ...file,
    ground: { ...road, ...course.ground, ...file.ground },
    buildings: given,
    props: file.props ?? [],
    people: file.people ?? [],
  } satisfies WholeStreet;
  const hasViews = ['middle', 'back', 'facade', 'detail', 'clock'].every((view) => file.views?.[view]);
  if (hasViews && !(['buildings', 'props', 'people'] as const).some(wanted)) return street;

  const theme = themeOf(file);
  const surveyor = new Surveyor(theme, street);
  try {
    const bounds = boundsOf(street, lineOf);
    const site = new Site(surveyor, bounds, course);
    const lots = wanted('buildings')
      ? planLots(recipe, builtSpan(model, length), given, random.fork('lots'))
      : { houses: [], alleys: [] };
    street.buildings = [...given, ...lots.houses];
    const houses = [];
    for (const [i, house] of street.buildings.entries()) {
      const { door } = within(`buildings.${i}`, lineOf, () => site.admit(surveyor.house(house)));
      houses.push({ house, door: door as Vec3 });
      yield;
    }
    if (wanted('props')) {
      site.triangles += particleTriangles(theme) + within('ground', lineOf, () => surveyor.ground(length)).triangles;
      const { landmarks, backdrop, props, gates } = street;
      for (const [list, entries] of Object.entries({
        landmarks,
        backdrop,
        props,
        gates: gates.map(({ prop }) => prop),
      })) {
        for (const [i, prop] of entries.entries()) {
          const { triangles, colliders } = within(`${list}.${i}`, lineOf, () => surveyor.prop(prop));
          site.admit({ triangles, colliders: list === 'backdrop' ? [] : colliders });
          yield;
        }
      }
      site.reserve(street.spawn, WAY.halfWidth);
      for (const { x = 0, z = 0 } of gates.map(({ prop }) => prop))
        site.reserve({ x, z: z - Math.sign(z) * GATE_CLEARING.distance }, GATE_CLEARING.radius);
    }

    const stretches = divide(Math.max(1, Math.round(length / 40)), -plot.half, plot.half);
    const share = length / 40 / (stretches.length - 1);
    const folk = new Folk(recipe, random.fork('folk'));
    const crowd = wanted('people') ? (FOLK.standing + FOLK.walking) * (length / 40) : 0;
    const budget =
      STREET_TRIANGLES * (isLong(length) ? length / 40 : 1) -
      SPARE_TRIANGLES -
      (crowd + street.people.length) * PERSON_TRIANGLES;
    if (wanted('props')) {
      const fitted = random.fork('fittings');
      for (const scene of course.fixed ?? []) site.tryScene(placeScene(scene, 1, 0));
      for (const { side, z, width } of lots.alleys)
        site.tryScene(placeScene({ props: recipe.alley?.(fitted, width) ?? [], attached: true }, side, z));
      for (const house of lots.houses)
        for (const scene of recipe.fittings?.(fitted, house) ?? []) site.tryScene(placeOnHouse(scene, house));
    }
    for (const [i, to] of stretches.slice(1).entries()) {
      const [from, own] = [stretches[i], random.fork(`stretch ${i}`)];
      const allowance = site.triangles + (budget - site.triangles) / (stretches.length - 1 - i);
      const spanned = street.buildings.map((house) => ({ ...BUILDING_DEFAULTS, ...house }));
      if (wanted('props')) yield* furnish(site, recipe.furniture(own, plot), spanned, { from, to, allowance }, own);
      if (!wanted('people')) continue;
      const extras = site.scenes
        .map(({ people = [] }) => people)
        .filter(([first]) => first && first.z >= from && first.z < to);
      const standing: Extra[] = [];
      for (const group of extras) if (standing.length + group.length <= FOLK.standing * share) standing.push(...group);
      const walkers = Math.round(
        Math.min((FOLK.standing + FOLK.walking) * share - standing.length, (FOLK.walking + 1) * share),
      );
      const beats = divide(walkers, from + 3, to - 3);
      street.people = [
        ...street.people,
        ...standing.map((extra) => folk.standing(extra)),
        ...beats.slice(1).map((end, k) => folk.walking(course.way, beats[k] + 0.6, end)),
      ];
    }
    // Through JSON, which drops the keys that hold nothing and shares no object with the model.
    return JSON.parse(
      JSON.stringify({
        ...street,
        ground: withScenes(street.ground, site.scenes),
        props: [...street.props, ...site.scenes.flatMap(({ props }) => props)],
        views: { ...planViews(site, model, houses, course.way, length), ...file.views },
      }),
    );
  } finally {
    surveyor.dispose();
  }
}
