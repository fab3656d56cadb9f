import { Group, type Mesh } from 'three';
import * as v from 'valibot';
import type { Clutter } from '../core/clutter.ts';
import type { Bounds } from '../core/colliders.ts';
import { coordinate, fields, flag, readOptions, seed } from '../core/options.ts';
import { Random } from '../core/random.ts';
import type { Steps } from '../core/steps.ts';
import { type Staged, stagePieces } from '../visual/detail/stage-pieces.ts';
import { type Anchors, collectAnchors } from '../visual/geometry/anchors.ts';
import { surveyClutter } from '../visual/geometry/survey-clutter.ts';
import { createParticles } from '../visual/light/particles.ts';
import { stillCasters } from '../visual/light/still-casters.ts';
import { familyOf } from '../visual/materials/folded-materials.ts';
import type { BakeInput } from '../visual/materials/light-volume.ts';
import { createVisualMaterials, type VisualMaterials } from '../visual/materials/visual-materials.ts';
import { findStaticMeshes } from '../visual/merge/merge-static-meshes.ts';
import { BROAD_MASSES } from '../visual/post/mirror.ts';
import { createWeather, type StreetWeather } from '../visual/street-weather.ts';
import type { Theme } from '../visual/theme.ts';
import type { Ambience } from './ambience.ts';
import { orderForDrawing } from './draw-order.ts';
import { checkedLayoutOf } from './extent.ts';
import type { LineFinder } from './file/street-error.ts';
import { type Built, layOut, type SitePlan } from './lay-out.ts';
import { createPeople, type People } from './people.ts';
import type { Repertoire } from './piece-maker.ts';
import type { Street, StreetOptions } from './street.ts';
import { streetSchema, type WholeStreet } from './street-file.ts';
import { bakedArea, describeLight } from './street-light.ts';
import { describeUnderfoot } from './underfoot.ts';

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

export function planStreet(
  theme: Theme,
  {
    file: given,
    centre = 0,
    sound,
    lineOf,
  }: { file: WholeStreet; centre?: number; sound?: Ambience; lineOf?: LineFinder },
  options: StreetOptions,
): Planned {
  const file = readOptions('street', streetSchema, given);
  const { seed = file.seed, backdrop } = readOptions('street', optionsSchema, options);
  readOptions('street', fields({ centre: coordinate }), { centre });
  const layout = checkedLayoutOf(file, lineOf);
  return {
    plan: { ...file, layout, backdrop: backdrop ? file.backdrop : [], farGround: backdrop },
    centre,
    bounds: { ...layout.bounds, minZ: layout.bounds.minZ + centre, maxZ: layout.bounds.maxZ + centre },
    spawn: { x: file.spawn.x, z: file.spawn.z + centre },
    mats: createVisualMaterials(theme),
    random: new Random(seed),
    sound,
  };
}

export interface Raised extends Planned, Built {
  group: Group;
}

export function* raisePieces(street: Planned, repertoire: Repertoire, lineOf?: LineFinder): Steps<Raised> {
  const { plan, centre, mats, random } = street;
  const built = yield* layOut(plan, mats, repertoire, random, lineOf);
  const group = new Group().add(built.near, built.backdrop);
  group.name = plan.name;
  group.position.z = centre;
  return { ...street, ...built, group };
}

export interface Surveyed extends Raised, Pick<Street, 'heightAt' | 'footingAt'> {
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
  people: People;
  particles: ReturnType<typeof createParticles>;
}

/** Adds people, their prints, and particles. */
export function* bringToLife(street: Surveyed): Steps<Peopled> {
  const { plan, centre, bounds, mats, random, group, backdrop, entries, anchors, weather, heightAt } = street;
  const ground = { centre, colliders: anchors.colliders, bounds, heightAt };
  const people = yield* createPeople(plan.people, mats, ground, random.fork('people'));
  for (const [i, figure] of people.group.children.entries()) entries.set(`people.${i}`, figure);
  for (const { errand } of people.crowd.people) weather?.footprints?.tread(errand.route);
  for (const trail of plan.ground.trails) weather?.footprints?.tread(trail.map(([x, z]) => [x, z + centre]));
  const particles = createParticles([...anchors.emitters, ...collectAnchors(backdrop).emitters], mats);
  group.add(mats.shading.frame.translateZ(-centre).add(people.group, particles));
  yield;
  return { ...street, people, particles };
}

export interface Merged extends Peopled, Staged {
  walls: Mesh[];
}

export function* mergeScenery(street: Peopled): Steps<Merged> {
  const { plan, group, mats, entries, plaques, people, particles } = street;
  const staged = yield* stagePieces(group, mats, {
    pieces: entries,
    moving: [people.group],
    plaques: plaques.map(({ mesh }) => mesh),
    particles,
    distanceToWay: plan.layout.distanceToWay,
  });
  const { merged } = staged;
  orderForDrawing(merged);
  // The wind moves the shadows of sheets.
  for (const mesh of merged) if (familyOf(mesh) !== 'sheet') stillCasters.add(mesh);
  const walls = merged.filter((mesh) => familyOf(mesh) === 'window' || (familyOf(mesh) === 'solid' && mesh.castShadow));
  for (const mesh of walls) mesh.layers.enable(BROAD_MASSES);
  return { ...street, ...staged, walls };
}
