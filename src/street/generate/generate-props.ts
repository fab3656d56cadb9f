import { centimetres, lerp } from '../../core/math.ts';
import { readOptions } from '../../core/options.ts';
import type { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import { isLane, USUAL_WIDTH } from '../../layout/cross-section.ts';
import { lotBounds, onItsLine, STREET_HALF_WIDTH } from '../../layout/straight.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { KERB_WIDTH } from '../../visual/ground/ground.ts';
import { groundSchema } from '../../visual/ground/ground-plan.ts';
import { LIMITS } from '../file/limits.ts';
import type { GroundEntry, WholeStreet } from '../street-file.ts';
import { Deck } from './deck.ts';
import { fitScene, projectionOf } from './fit-scene.ts';
import { Furnisher } from './furnisher.ts';
import type { Lots } from './lot-planner.ts';
import type { Outline } from './outline.ts';
import { placeOnHouse, placeScene } from './placing.ts';
import type { Furniture, Scene } from './recipe.ts';
import type { Site } from './site.ts';
import { STRETCH, stretchesOf } from './stretches.ts';

/** A stretch is furnished until it holds so many triangles, as the seven streets do, less some for the ground's litter. */
const FULL = { triangles: 91_800, litter: 1200 };
/** Up to this length, a street is furnished as one stretch is. */
const SHORT = 48;
/** Traffic turns this far after the opening of a stretch, clear of whoever arrives, and this far before its end. */
const TRAFFIC = { after: 2.5, before: 4.2 };
/** From this width, a street has an avenue down its middle, furnished as the usual street is, with this share of its triangles. */
const AVENUE = { from: 26, share: 0.55 };
/** The middle of a forecourt's centrepiece is tried at these distances from the houses behind it. */
const CENTREPIECE_FROM = [3.6, 3, 4.2];

function addTraffic({ street, recipe, plot, shape, course, random }: Outline, site: Site): void {
  if (street.traffic || shape.width < recipe.narrowestForTraffic) return;
  for (const { opening, to } of stretchesOf(street.length)) {
    const run = { way: course.way, from: opening + TRAFFIC.after, to: to - TRAFFIC.before };
    for (const vehicle of recipe.traffic(random.fork(`traffic ${opening}`), run, plot)) site.tryVehicle(vehicle);
  }
}

/** What the course, the alleys and the houses bring with them. */
function addFittings({ street, recipe, shape, course, random }: Outline, site: Site, { alleys, houses }: Lots): void {
  const fitted = random.fork('fittings');
  for (const scene of course.fixed ?? []) site.tryScene(placeScene(scene, 1, 0));
  for (const { side, z, width, front } of alleys)
    site.tryScene(
      placeScene({ props: recipe.alley?.(fitted, width) ?? [], attached: true }, side, z, STREET_HALF_WIDTH - front),
    );
  for (const house of houses.map((each) => onItsLine(each, street))) {
    const fits = (scene: Scene): boolean =>
      !isLane(shape.width) || projectionOf(scene, site.shapes) < Math.abs(house.x);
    for (const scene of recipe.fittings?.(fitted, house).filter(fits) ?? []) site.tryScene(placeOnHouse(scene, house));
  }
}

function addCentrepieces({ recipe, shape, random }: Outline, site: Site, { houses }: Lots): void {
  const deck = new Deck(recipe.centrepieces, random.fork('centrepieces'));
  for (const { side, from, to, depth } of shape.forecourts.filter(({ depth }) => depth >= CENTREPIECE_FROM[0])) {
    const back = centimetres(side * (shape.width / 2 + depth));
    const lots = houses.filter(({ x, z }) => x === back && z > from && z < to).map(lotBounds);
    if (lots.length === 0) continue;
    const [scene, z] = [deck.deal(), (lots[0].minZ + lots[lots.length - 1].maxZ) / 2];
    CENTREPIECE_FROM.some((away) => site.tryScene(placeScene(scene, side, z, away - side * back)));
  }
}

/** An era's furniture, as far as a street of this width has room for it. */
function furnitureFor({ street, recipe, plot }: Outline, width: number, site: Site, random: Random): Furniture {
  const { features, regular, spans, clutter } = recipe.furniture(random, plot);
  const kerb = readOptions('ground', groundSchema, street.ground).halfWidth + KERB_WIDTH;
  const clearOfKerb = ({ ground }: Scene): boolean =>
    ground?.pits?.every(({ x, width }) => x - width / 2 >= kerb) ?? true;
  const fitted = (scenes: Scene[]): Scene[] =>
    scenes.flatMap((scene) => fitScene(scene, width, site.shapes) ?? []).filter(clearOfKerb);
  const lane = isLane(width) ? recipe.lane : { spans, clutter: [] };
  return {
    features: fitted(features),
    regular: fitted(regular),
    spans: lane.spans,
    clutter: fitted([...clutter, ...lane.clutter]),
  };
}

/** Places the traffic and all that has a place of its own, then furnishes each stretch in turn. */
export function* generateProps(outline: Outline, site: Site, lots: Lots): Steps<void> {
  addTraffic(outline, site);
  addFittings(outline, site, lots);
  addCentrepieces(outline, site, lots);

  const { street, shape, random } = outline;
  const { length, buildings } = street;
  const breadth = Math.sqrt(Math.max(shape.width / USUAL_WIDTH, 1));
  const budget = FULL.triangles * breadth * (length > SHORT ? length / STRETCH : 1) - FULL.litter;
  const houses = [...buildings, ...lots.houses].map((house) => onItsLine({ ...BUILDING_DEFAULTS, ...house }, street));
  const stretches = stretchesOf(length);
  for (const [i, stretch] of stretches.entries()) {
    const own = random.fork(`stretch ${i}`);
    const allowance = site.triangles + (budget - site.triangles) / (stretches.length - i);
    if (shape.width >= AVENUE.from) {
      const middle = { ...furnitureFor(outline, USUAL_WIDTH, site, own), spans: [], clutter: [] };
      yield* new Furnisher(site, houses, stretch, lerp(site.triangles, allowance, AVENUE.share), own).furnish(middle);
    }
    yield* new Furnisher(site, houses, stretch, allowance, own).furnish(furnitureFor(outline, shape.width, site, own));
  }
}

/** The street's ground, with what its scenes lay on it. A tree needs its pit, whatever the file says of the rest. */
export function groundUnder(
  scenes: readonly Scene[],
  { street, ownGround }: { street: WholeStreet; ownGround: string[] },
): GroundEntry {
  const ground = { ...street.ground };
  const layers = [street.ground, ...scenes.map((scene) => scene.ground)];
  for (const sort of ['puddles', 'straw', 'leaves', 'pits'] as const) {
    if (sort !== 'pits' && ownGround.includes(sort)) continue;
    const patches = layers.flatMap((layer): object[] => layer?.[sort] ?? []);
    if (patches.length > 0) Object.assign(ground, { [sort]: patches.slice(0, LIMITS.entries) });
  }
  return ground;
}
