import { Group, type Mesh } from 'three';
import * as v from 'valibot';
import type { Clutter } from '../core/clutter.ts';
import type { Bounds } from '../core/colliders.ts';
import { coordinate, fields, flag, readOptions, seed } from '../core/options.ts';
import { Random } from '../core/random.ts';
import type { Steps } from '../core/steps.ts';
import { type Staged, stagePieces } from '../visual/detail/stage-pieces.ts';
import { Company } from '../visual/folk/company.ts';
import { adoptMarks, type Mark } from '../visual/folk/role.ts';
import { type Anchors, collectAnchors } from '../visual/geometry/anchors.ts';
import { surveyClutter } from '../visual/geometry/survey-clutter.ts';
import { CarriedParticles } from '../visual/light/carried-particles.ts';
import { createParticles } from '../visual/light/particles.ts';
import type { BakeInput } from '../visual/materials/light-volume.ts';
import { createVisualMaterials, type VisualMaterials } from '../visual/materials/visual-materials.ts';
import { findStaticMeshes } from '../visual/merge/merge-static-meshes.ts';
import { createWeather, type StreetWeather } from '../visual/street-weather.ts';
import type { Theme } from '../visual/theme.ts';
import type { Ambience } from './ambience.ts';
import { dressForDrawing } from './draw-order.ts';
import { checkedLayoutOf } from './extent.ts';
import type { LineFinder } from './file/street-error.ts';
import { type Built, layOut, type SitePlan } from './lay-out.ts';
import type { Life } from './life/life.ts';
import { populate } from './life/populate.ts';
import { Convoy } from './life/traffic.ts';
import type { Repertoire } from './piece-maker.ts';
import type { Street, StreetOptions } from './street.ts';
import { type StreetPlan, streetSchema, type WholeStreet } from './street-file.ts';
import { bakedArea, describeLight } from './street-light.ts';
import { describeUnderfoot, type Underfoot } from './underfoot.ts';

// Each stage takes the record of the one before, and adds to it.

export interface Planned {
  /** About the origin. All else that has coordinates is `centre` further along z. */
  plan: SitePlan;
  centre: number;
  bounds: Bounds;
  spawn: Street['spawn'];
  mats: VisualMaterials;
  random: Random;
  sound?: Ambience;
}

const optionsSchema = fields({ seed: v.optional(seed), backdrop: v.optional(flag, true) });

interface Definition {
  file: WholeStreet;
  centre?: number;
  sound?: Ambience;
  lineOf?: LineFinder;
}

/** Checks what the composer is given, and makes what every street starts from. */
export function readDefinition(
  theme: Theme,
  { file: given, centre = 0 }: Definition,
  options: StreetOptions,
): Pick<Planned, 'mats' | 'random'> & { file: StreetPlan; backdrop: boolean } {
  const file = readOptions('street', streetSchema, given);
  const { seed = file.seed, backdrop } = readOptions('street', optionsSchema, options);
  readOptions('street', fields({ centre: coordinate }), { centre });
  return { file, backdrop, mats: createVisualMaterials(theme), random: new Random(seed) };
}

export function planStreet(theme: Theme, definition: Definition, options: StreetOptions): Planned {
  const { centre = 0, sound, lineOf } = definition;
  const { file, backdrop, mats, random } = readDefinition(theme, definition, options);
  const layout = checkedLayoutOf(file, lineOf);
  return {
    plan: { ...file, layout, backdrop: backdrop ? file.backdrop : [], farGround: backdrop },
    centre,
    bounds: { ...layout.bounds, minZ: layout.bounds.minZ + centre, maxZ: layout.bounds.maxZ + centre },
    spawn: { x: file.spawn.x, z: file.spawn.z + centre },
    mats,
    random,
    sound,
  };
}

export interface Raised extends Planned, Built {
  group: Group;
  marks: Mark[];
}

export function* raisePieces(street: Planned, repertoire: Repertoire, lineOf?: LineFinder): Steps<Raised> {
  const { plan, centre, mats, random } = street;
  const built = yield* layOut(plan, mats, repertoire, random, lineOf);
  const group = new Group().add(built.near, built.backdrop);
  group.name = plan.name;
  group.position.z = centre;
  return { ...street, ...built, group, marks: [built.near, built.backdrop, built.traffic].flatMap(adoptMarks) };
}

export interface Surveyed extends Raised, Underfoot {
  anchors: Anchors;
  bakeInput: BakeInput;
  clutter: Clutter;
  weather?: StreetWeather;
}

/** Reads what the pieces declare and what they take up, while they are still apart. */
export function* surveyPieces(street: Raised): Steps<Surveyed> {
  const { plan, centre, bounds, spawn, mats, near } = street;
  const anchors = collectAnchors(near);
  yield;
  const fixed = findStaticMeshes(near);
  return {
    ...street,
    ...describeUnderfoot(plan, centre, anchors, mats.theme),
    anchors,
    bakeInput: yield* describeLight(fixed, anchors.lamps, mats.theme, bounds, spawn),
    clutter: yield* surveyClutter(near, bounds),
    weather: yield* createWeather(mats, fixed, bakedArea(bounds)),
  };
}

export interface Peopled extends Surveyed {
  life: Life;
  company: Company;
  /** The street's own, then those that travel. */
  particles: ReturnType<typeof createParticles>[];
}

/** Adds traffic, people and animals, their prints, and particles. */
export function* bringToLife(street: Surveyed): Steps<Peopled> {
  const { plan, centre, mats, random, group, backdrop, traffic, holders, anchors, weather, heightAt } = street;
  const carried = new CarriedParticles(holders.flat(), mats);
  const particles = [createParticles([...anchors.emitters, ...collectAnchors(backdrop).emitters], mats), carried.mesh];
  const convoys = plan.traffic.map((entry, i) => new Convoy(entry, holders[i], centre, heightAt));
  group.add(traffic);
  if (carried.mesh.visible) traffic.add(carried.mesh);
  carried.follow();
  yield;
  const life = populate({ ...street, convoys }, random.fork('people'));
  for (const trail of [...plan.people.map(({ route }) => route), ...plan.ground.trails])
    weather?.footprints?.tread(trail.map(([x, z]) => [x, z + centre]));
  const company = new Company({ players: life.players, ground: heightAt, shading: mats.shading, centre });
  life.afterStep = (dt) => {
    company.advance(dt);
    carried.follow();
  };
  group.add(mats.shading.frame.translateZ(-centre).add(company, particles[0]));
  yield;
  return { ...street, life, company, particles };
}

export interface Merged extends Peopled, Staged {
  walls: Mesh[];
}

export function* mergeScenery(street: Peopled): Steps<Merged> {
  const { plan, group, mats, entries, plaques, company, particles } = street;
  const staged = yield* stagePieces(group, mats, {
    pieces: entries,
    guest: company,
    plaques: plaques.map(({ mesh }) => mesh),
    particles: particles[0],
    distanceToWay: plan.layout.distanceToWay,
  });
  return { ...street, ...staged, walls: dressForDrawing(staged.merged) };
}
