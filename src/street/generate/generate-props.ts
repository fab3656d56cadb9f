import { readOptions } from '../../core/options.ts';
import type { Steps } from '../../core/steps.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { KERB_WIDTH } from '../../visual/ground/ground.ts';
import { groundSchema } from '../../visual/ground/ground-plan.ts';
import { LIMITS } from '../file/limits.ts';
import type { GroundEntry } from '../street-file.ts';
import { Furnisher } from './furnisher.ts';
import type { Lots } from './lot-planner.ts';
import type { Outline } from './outline.ts';
import { placeOnHouse, placeScene } from './placing.ts';
import type { Scene } from './recipe.ts';
import type { Site } from './site.ts';
import { STRETCH, stretchesOf } from './stretches.ts';

/** A stretch is furnished until it holds so many triangles, as the seven streets do, less some for the ground's litter. */
const FULL = { triangles: 91_800, litter: 1200 };
/** Up to this length, a street is furnished as one stretch is. */
const SHORT = 48;
/** Traffic turns this far after the opening of a stretch, clear of whoever arrives, and this far before its end. */
const TRAFFIC = { after: 2.5, before: 4.2 };

/** Places the traffic, and what the course, the alleys and the houses bring with them, then furnishes each stretch in turn. */
export function* generateProps({ street, recipe, plot, course, random }: Outline, site: Site, lots: Lots): Steps<void> {
  const fitted = random.fork('fittings');
  for (const { opening, to } of street.traffic ? [] : stretchesOf(street.length)) {
    const run = { way: course.way, from: opening + TRAFFIC.after, to: to - TRAFFIC.before };
    for (const vehicle of recipe.traffic(random.fork(`traffic ${opening}`), run, plot)) site.tryVehicle(vehicle);
  }
  for (const scene of course.fixed ?? []) site.tryScene(placeScene(scene, 1, 0));
  for (const { side, z, width } of lots.alleys)
    site.tryScene(placeScene({ props: recipe.alley?.(fitted, width) ?? [], attached: true }, side, z));
  for (const house of lots.houses)
    for (const scene of recipe.fittings?.(fitted, house) ?? []) site.tryScene(placeOnHouse(scene, house));

  const { length, buildings } = street;
  const kerb = readOptions('ground', groundSchema, street.ground).halfWidth + KERB_WIDTH;
  const clearOfKerb = ({ ground }: Scene): boolean =>
    ground?.pits?.every(({ x, width }) => x - width / 2 >= kerb) ?? true;
  const budget = FULL.triangles * (length > SHORT ? length / STRETCH : 1) - FULL.litter;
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

/** The street's ground, with what its scenes lay on it. A tree needs its pit, whatever the file says of the rest. */
export function groundUnder(scenes: readonly Scene[], { street, ownGround }: Outline): GroundEntry {
  const ground = { ...street.ground };
  const layers = [street.ground, ...scenes.map((scene) => scene.ground)];
  for (const sort of ['puddles', 'straw', 'leaves', 'pits'] as const) {
    if (sort !== 'pits' && ownGround.includes(sort)) continue;
    const patches = layers.flatMap((layer): object[] => layer?.[sort] ?? []);
    if (patches.length > 0) Object.assign(ground, { [sort]: patches.slice(0, LIMITS.entries) });
  }
  return ground;
}
