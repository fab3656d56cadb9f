import { Group, type Object3D, Vector3 } from 'three';
import * as v from 'valibot';
import { TEN_PAST_TEN } from '../core/hour.ts';
import { add } from '../core/math.ts';
import { coordinate, fields, readOptions, seed } from '../core/options.ts';
import { Random } from '../core/random.ts';
import { finish, type Steps } from '../core/steps.ts';
import { isUsablePlace, usableOr, usableStep } from '../core/usable.ts';
import type { Styles } from '../visual/facade/raise-building.ts';
import { collectAnchors } from '../visual/geometry/anchors.ts';
import { surveyClutter } from '../visual/geometry/survey-clutter.ts';
import { paintAhead, runJob } from '../visual/jobs/run-job.ts';
import { createParticles } from '../visual/light/particles.ts';
import { createVisualMaterials } from '../visual/materials/visual-materials.ts';
import { findStaticMeshes, mergeInSteps } from '../visual/merge/merge-static-meshes.ts';
import { batchMovingParts } from '../visual/merge/moving-parts.ts';
import { BROAD_MASSES } from '../visual/post/mirror.ts';
import type { Theme } from '../visual/theme.ts';
import { eraTheme } from '../visual/themes.ts';
import { createWeather } from '../visual/weather/street-weather.ts';
import type { Ambience } from './ambience.ts';
import { orderForDrawing } from './draw-order.ts';
import { boundsOf, isLong } from './extent.ts';
import type { LineFinder } from './file/street-error.ts';
import type { createFocus } from './focus.ts';
import { layOut } from './lay-out.ts';
import { createPeople } from './people.ts';
import { KIT_PROPS, type PropKinds } from './prop-kinds.ts';
import type { Street, StreetOptions } from './street.ts';
import { type StreetFile, streetSchema, type View, type WholeStreet } from './street-file.ts';
import { bakedArea, describeLight, shadowedBox, sunProgress } from './street-light.ts';
import { describeUnderfoot } from './underfoot.ts';

/** What `composeStreet` builds: a street file, and the props and styles that it may name. */
export interface StreetDefinition {
  file: WholeStreet;
  /** Where its centre lies along z. */
  centre?: number;
  /** The props that only this street needs. */
  props?: PropKinds;
  /** The styles of its houses. */
  styles: Styles;
  /** What the walk plays in it. */
  sound?: Ambience;
  /** How it stays in budget if it is long. The seven are short, and do not load this. */
  thin?: typeof createFocus;
  /** For a street read from text, so that a mistake found while building has its line too. */
  lineOf?: LineFinder;
  /** For a street read from a file: the name that the walk keeps its Relics' scores under. */
  id?: string;
}

const LIGHT_FADE_SECONDS = 1.2;

const shifted = (view: View, z: number): View =>
  'from' in view
    ? { from: [...add(view.from, [0, 0, z])], to: [...add(view.to, [0, 0, z])] }
    : { ...view, z: view.z + z };

/** The theme of a street's era, with the changes that its file asks for. */
export const themeOf = ({ era, theme }: Pick<StreetFile, 'era' | 'theme'>): Theme => eraTheme(era, theme);

/** Builds a street from its data and adds it to a scene. */
export const composeStreet = (...parameters: Parameters<typeof composeInSteps>): Street =>
  finish(composeInSteps(...parameters));

/** Every street goes through here. */
export function* composeInSteps(
  scene: Object3D,
  theme: Theme,
  { file, centre = 0, props, styles, sound, thin, lineOf }: StreetDefinition,
  options: StreetOptions = {},
): Steps<Street> {
  const plan = readOptions('street', streetSchema, file);
  const variation = readOptions('street', fields({ seed: v.optional(seed) }), options).seed;
  readOptions('street', fields({ centre: coordinate }), { centre });
  const own = boundsOf(plan, lineOf);
  const mats = createVisualMaterials(theme);
  const random = new Random(variation ?? plan.seed);
  const repertoire = { props: { ...KIT_PROPS, ...props }, styles };
  const { near, backdrop, plaques } = yield* layOut(plan, mats, repertoire, random, lineOf);
  const group = new Group().add(near, backdrop);
  group.name = plan.name;
  group.position.z = centre;

  const bounds = { ...own, minZ: own.minZ + centre, maxZ: own.maxZ + centre };
  const spawn = { x: plan.spawn.x, z: plan.spawn.z + centre };
  const anchors = collectAnchors(near);
  yield;
  const fixed = findStaticMeshes(near);
  const bakeInput = yield* describeLight(fixed, anchors.lamps, theme, bounds, spawn);
  const clutter = yield* surveyClutter(near, bounds);
  const weather = yield* createWeather(mats, fixed, bakedArea(bounds));
  const emitters = [...anchors.emitters, ...collectAnchors(backdrop).emitters];
  const { heightAt, footingAt } = describeUnderfoot(plan, centre, anchors, theme);

  yield;
  const merged = yield* mergeInSteps(group);
  yield* orderForDrawing(merged);
  // The wind moves the shadows of sheets.
  for (const mesh of merged) mesh.userData.still = mesh.name !== 'sheet';
  const walls = merged.filter(({ name, castShadow }) => name === 'window' || (name === 'solid' && castShadow));
  for (const mesh of walls) mesh.layers.enable(BROAD_MASSES);
  const people = yield* createPeople(
    plan.people,
    mats,
    { centre, colliders: anchors.colliders, bounds, heightAt },
    random.fork('people'),
  );
  for (const { errand } of people.crowd.people) weather?.footprints?.tread(errand.route);
  for (const trail of plan.ground.trails) weather?.footprints?.tread(trail.map(([x, z]) => [x, z + centre]));
  const particles = createParticles(emitters, mats);
  // These two are already in world coordinates.
  group.add(new Group().translateZ(-centre).add(people.group, particles));
  yield;
  const parts = yield* batchMovingParts(group);
  const box = shadowedBox(bounds);
  const thinned = thin !== undefined && isLong(plan.length);
  const owners = [near, backdrop, people.group].flatMap(({ children }) => children);
  const focus = thinned
    ? yield* thin({
        group,
        merged,
        owners,
        particles: particles.geometry,
        plaques: plaques.map(({ mesh }) => mesh),
        box,
      })
    : () => {};
  scene.add(group);

  const { uTime, uFalling, uBakeMix, uVolume } = mats.shading.uniforms;
  const moment = { time: 0, hour: TEN_PAST_TEN };
  let baking: Promise<void> | undefined;
  let disposed = false;

  const street: Street = {
    name: plan.name,
    year: plan.year,
    era: plan.era,
    sound,
    theme,
    group,
    mats,
    anchors,
    colliders: anchors.colliders,
    clutter,
    bounds,
    box,
    spawn,
    bakeInput,
    thinned,
    reflective:
      theme.weather.rain > 0 ||
      [...plan.props, ...plan.landmarks, ...plan.backdrop].some(({ kind }) => kind === 'lake'),
    focus,
    gates: plan.gates.map(({ leads, prop }) => ({ leads, x: prop.x, z: prop.z + centre })),
    plaques: plaques.map(({ house, ...hung }) => ({
      ...hung,
      door: collectAnchors(house).doors[0].position,
      position: hung.mesh.getWorldPosition(new Vector3()).toArray(),
      normal: hung.mesh.getWorldDirection(new Vector3()).setY(0).normalize().toArray(),
    })),
    walls,
    views: {
      entrance: spawn,
      ...Object.fromEntries(Object.entries(plan.views).map(([name, view]) => [name, shifted(view, centre)])),
    },

    heightAt,
    footingAt,
    progressAt: sunProgress(plan.length, centre),
    crowd: people.crowd,
    paint: (workers) => paintAhead(mats.folded.patterns.names, workers),
    bake() {
      baking ??= Promise.all([runJob('bake', bakeInput), weather?.findShelter()]).then(([volume]) => {
        if (!disposed) mats.shading.setVolume(volume);
      });
      return baking;
    },
    skipFade() {
      if (uVolume.value) uBakeMix.value = 1;
    },
    update(seconds, { hour = TEN_PAST_TEN, visitor: given, calm = false } = {}) {
      const dt = usableStep('street.update: dt', seconds);
      const visitor = given && isUsablePlace('street.update: the visitor’s place', given) ? given : undefined;
      if (!baking) street.bake();
      uTime.value = moment.time += calm ? 0 : dt;
      uFalling.value = Number(!calm);
      moment.hour = usableOr('street.update: hour', hour, moment.hour);
      if (uVolume.value) uBakeMix.value = Math.min(1, uBakeMix.value + dt / LIGHT_FADE_SECONDS);
      parts.update(moment);
      people.update(dt, visitor);
      if (visitor) weather?.footprints?.follow(visitor);
    },
    unload() {
      mats.folded.unload();
      for (const texture of [mats.atlas.texture, ...plaques.map(({ plaque }) => plaque.texture)]) texture.unload();
    },
    dispose() {
      disposed = true;
      group.removeFromParent();
      for (const mesh of [...merged, particles]) mesh.geometry.dispose();
      for (const { mesh, plaque } of plaques)
        for (const owned of [mesh.geometry, mesh.material, plaque.texture].flat()) owned.dispose();
      for (const owned of [parts, particles.material, weather, mats]) owned?.dispose();
    },
  };
  parts.update(moment);
  return street;
}
