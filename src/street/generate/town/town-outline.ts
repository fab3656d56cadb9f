import type { Collider } from '../../../core/colliders.ts';
import type { Vec2 } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import type { Pose } from '../../../layout/layout.ts';
import { areaOf, middleOf, type Polygon } from '../../../layout/polygon.ts';
import type { Way } from '../../../layout/town/plan.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import { MANIFESTS } from '../../../tableaux/every-era.ts';
import type { Surveyor } from '../../check/survey.ts';
import { type LineFinder, within } from '../../file/street-error.ts';
import { FORMAT, type PlanEntry, type PropEntry, type StreetFile, type WholeStreet } from '../../street-file.ts';
import { type TownHouse, townSiteOf } from '../../town/site.ts';
import { type Draft, draftPlan } from '../draft/draft-plan.ts';
import { lentGround, withDefaults } from '../outline.ts';
import { PropShapes } from '../prop-shapes.ts';
import type { Recipe } from '../recipe.ts';
import { overhangsWithin } from '../restraints.ts';
import { findGateways, gatesAt, groundOfGate, insideGate, lookingAlong, piersOfGate } from './gates.ts';
import { horizonAround } from './horizon.ts';
import { groundOf, Land } from './land.ts';
import { groundKeptFor } from './landmarks.ts';
import { withUsualHouse } from './lot-house.ts';
import { pointOf, poseOf, written } from './poses.ts';
import { roomBefore } from './ranks.ts';
import { roomOf } from './stencils.ts';
import type { TownDress } from './town-dress.ts';

/** In metres: along a winding street, and across a town. */
const USUAL_LENGTHS = { winding: 80, town: 250 };

export type PlannedFile = Omit<StreetFile, 'plan'> & Required<Pick<StreetFile, 'plan'>>;
type Given = 'ground' | 'buildings' | 'props' | 'people' | 'landmarks' | 'backdrop' | 'gates';

/** A town with its ways, gates and horizon, and only such houses, props and people as its file lists. */
export interface TownOutline {
  street: WholeStreet & Required<Pick<WholeStreet, Given>> & { plan: PlanEntry };
  layout: TownLayout;
  land: Land;
  houses: TownHouse[];
  /** What the landmarks, the gates and the file's props take up. */
  solids: Collider[];
  /** Where the gates stand, facing in. */
  gateways: Pose[];
  /** What the draft stands in its squares. */
  centrepieces: PropEntry[];
  /** The spawn, and the way that one looks from it. */
  arrival: Pose;
  /** The middle of the main square, or else of a way. */
  heart: Vec2;
  shapes: PropShapes;
  recipe: Recipe;
  dress: TownDress;
  random: Random;
}

function heartOf({ graph, open }: TownLayout): Vec2 {
  const [largest] = graph.places
    .filter(({ square }) => !square.walled)
    .sort((a, b) => areaOf(b.outline) - areaOf(a.outline));
  const runs = open.patches.filter(({ path }) => path === (largest?.path ?? open.patches[0].path));
  return middleOf(largest && runs.length === 1 ? largest.outline : runs[runs.length >> 1].outline);
}

function planOf({ plan, length }: PlannedFile, recipe: Recipe, random: Random) {
  if (typeof plan === 'string') {
    const across = length ?? USUAL_LENGTHS[plan];
    const draft: Draft = draftPlan(plan, across, recipe, random.fork('plan'));
    const hasTram = ({ width }: Way): boolean =>
      recipe.dress.traffic.rails === 'tramway' && width >= recipe.town.ways.main.width[0];
    const ways = draft.ways.map((way) => (hasTram(way) ? { ...way, rails: true } : way));
    return { draft, length: across, plan: { ways, squares: draft.squares } as PlanEntry };
  }
  const lots = plan.lots?.map((lot) => withUsualHouse(lot, recipe, random.fork(`lot ${lot.outline[0]}`)));
  return { length, plan: { ...plan, lots } };
}

export function* outlineTown(
  { fill, ...file }: PlannedFile,
  surveyor: Surveyor,
  lineOf?: LineFinder,
): Steps<TownOutline> {
  const { era, seed = 0 } = file;
  const [{ recipe }, random] = [MANIFESTS[era], new Random(`${era} ${seed}`)];
  const { model, dress } = recipe;
  const { draft, plan, length } = planOf(file, recipe, random);
  yield;
  const ground = {
    ...lentGround(model),
    ...(model.ground?.markings && { markings: {} }),
    ...dress.ground,
    ...file.ground,
  };
  const buildings = (file.buildings ?? []).map((house) => withDefaults(house, model));
  const { layout, houses } = townSiteOf({ plan, buildings, ground }, lineOf);
  // What a lot says for itself stands.
  for (const house of houses.slice(0, plan.lots?.length ?? 0))
    Object.assign(house.entry, { ...overhangsWithin(house.entry, roomBefore(house, layout)), ...house.entry });
  yield;

  const [land, shapes] = [new Land(layout.open), new PropShapes(surveyor)];
  for (const { outline } of houses) land.take(outline);
  const standing = {
    landmarks: file.landmarks ?? draft?.landmarks ?? [],
    gates: file.gates?.map(({ prop }) => prop) ?? [],
    props: file.props ?? [],
  };
  const solids: Collider[] = [];
  const needsRoom = fill || !(plan.lots && file.props && file.gates);
  for (const [list, props] of needsRoom ? Object.entries(standing) : [])
    for (const [i, prop] of props.entries()) {
      const kept = props === draft?.landmarks && groundKeptFor(prop, recipe.town);
      solids.push(...(kept ? [kept] : within(`${list}.${i}`, lineOf, () => roomOf(prop, 'colliders', shapes))));
      yield;
    }
  for (const solid of solids) if (!layout.open.patchAt(solid.x, solid.z)) land.take(groundOf(solid));
  const ends = file.gates ? [] : (draft?.gates ?? findGateways(layout, land));
  for (const end of ends) land.take(groundOfGate(end));
  solids.push(...ends.map(piersOfGate));

  const wayIn = file.gates?.find(({ leads }) => leads === 'back')?.prop ?? standing.gates[0];
  const arrival = written(
    file.spawn
      ? lookingAlong(layout, pointOf(file.spawn))
      : (draft?.spawn ?? insideGate(layout, wayIn ? poseOf(wayIn) : ends[0])),
  );
  const name = file.name ?? plan.ways?.[0]?.name ?? random.fork('name').pick(recipe.streetNames);
  const year = file.year ?? model.year;
  const own = gatesAt(ends, model, { name, year });
  const outermost = layout.buildingLines.find((line) => areaOf(line) > 0) as Polygon;
  const street: TownOutline['street'] = {
    format: FORMAT,
    name,
    year,
    seed,
    gates: own.gates,
    landmarks: [...standing.landmarks, ...own.landmarks],
    backdrop: horizonAround(outermost, dress.horizon, random.fork('horizon')),
    spawn: { x: arrival.x, z: arrival.z },
    props: [],
    people: [],
    ...file,
    length,
    plan,
    ground,
    buildings,
  };
  const [centrepieces, heart] = [draft?.props ?? [], heartOf(layout)];
  const gateways = (file.gates ? standing.gates : [...own.gates.map(({ prop }) => prop), ...own.landmarks]).map(poseOf);
  return {
    street,
    layout,
    land,
    houses,
    solids,
    gateways,
    centrepieces,
    arrival,
    heart,
    shapes,
    recipe,
    dress,
    random,
  };
}
