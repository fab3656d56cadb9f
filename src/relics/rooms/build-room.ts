import { Box3, Group, Vector3 } from 'three';
import { TEN_PAST_TEN } from '../../core/hour.ts';
import { normalize, planar } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import { stagePieces } from '../../visual/detail/stage-pieces.ts';
import { Company } from '../../visual/folk/company.ts';
import { collectAnchors } from '../../visual/geometry/anchors.ts';
import { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { surveyClutter } from '../../visual/geometry/survey-clutter.ts';
import { paintAhead, runJob } from '../../visual/jobs/run-job.ts';
import { gatherOccluders } from '../../visual/light/bake/gather.ts';
import { createParticles } from '../../visual/light/particles.ts';
import { stillCasters } from '../../visual/light/still-casters.ts';
import type { BakeInput } from '../../visual/materials/light-volume.ts';
import { createVisualMaterials } from '../../visual/materials/visual-materials.ts';
import { findStaticMeshes } from '../../visual/merge/merge-static-meshes.ts';
import { linearOf } from '../../visual/palette.ts';
import type { Scenery } from '../../visual/scenery.ts';
import { createWeather } from '../../visual/street-weather.ts';
import type { Theme } from '../../visual/theme.ts';
import { BOUNDS, gridFor, SPOTS, WEATHERED } from './layout.ts';
import { buildOutlook } from './outlook.ts';
import { HALF, type Tenant } from './plan.ts';
import { indoorTheme } from './room-theme.ts';
import { drawShell } from './shell.ts';
import { STYLES } from './styles.ts';

/** A built room, about the origin. */
export interface Room extends Scenery {
  /** Paints its patterns and bakes its light, in workers. */
  prepare(): Promise<void>;
  /** While `calm`, only the clocks move. */
  update(dt: number, now?: { hour?: number; calm?: boolean }): void;
}

/** Furnishes the room of a Relic, in a street that has this theme. */
export function* buildRoom(tenant: Tenant, outdoors: Theme): Steps<Room> {
  const style = STYLES[tenant.era];
  const theme = indoorTheme(outdoors, style);
  const mats = createVisualMaterials(theme);
  const random = new Random(tenant.era).fork(tenant.game);
  const b = new MeshBuilder(mats, random);
  style.furnish(b, { ...tenant, dye: style.dyes[tenant.game] });
  drawShell(b, style, theme);
  const inside = b.build();
  yield;
  const outlook = yield* buildOutlook(mats, style, random);
  const group = new Group().add(inside, outlook);

  const company = Company.under(inside, mats.shading);
  const anchors = collectAnchors(inside);
  const fixed = findStaticMeshes(inside);
  const { light } = theme;
  const bakeInput: BakeInput = {
    ...(yield* gatherOccluders(fixed)),
    grid: gridFor(style.height),
    lamps: anchors.lamps,
    openAir: [SPOTS.spawn.x, 1.5, SPOTS.spawn.z],
    key: { direction: normalize(light.keyPosition), color: linearOf(light.key, light.keyIntensity) },
    skyColor: linearOf(light.sky, light.hemisphereIntensity),
  };
  const clutter = yield* surveyClutter(inside, BOUNDS);
  const weather = yield* createWeather(mats, fixed, WEATHERED);
  const particles = createParticles(anchors.emitters, mats);
  const pieces = new Map(Object.entries({ inside, outlook }));
  const { merged, parts, chooser } = yield* stagePieces(group.add(particles, company), mats, {
    pieces,
    guest: company,
    particles,
    distanceToWay: planar,
  });
  for (const mesh of merged) {
    stillCasters.add(mesh);
    // The walls hide the street, so they come first.
    if (mesh.castShadow) mesh.renderOrder = -1;
  }
  const { uTime, uFalling, uBakeMix } = mats.shading.uniforms;
  let disposed = false;

  const room: Room = {
    theme,
    group,
    mats,
    anchors,
    colliders: anchors.colliders,
    clutter,
    bounds: BOUNDS,
    box: new Box3(new Vector3(-HALF - 1, 0, -HALF - 1), new Vector3(HALF + 1, style.height + 1, HALF + 1)),
    detail: chooser,
    bakeInput,
    async prepare() {
      const painting = paintAhead(mats.folded.patterns.names);
      // A room can do without its cat.
      const peopling = company.load().catch(console.info);
      const [volume] = await Promise.all([runJob('bake', bakeInput), weather?.findShelter(), painting, peopling]);
      if (disposed) return;
      mats.shading.setVolume(volume);
      uBakeMix.value = 1;
    },
    update(dt, { hour = TEN_PAST_TEN, calm = false } = {}) {
      uTime.value += calm ? 0 : dt;
      uFalling.value = Number(!calm);
      parts.update({ time: uTime.value, hour });
      company.advance(dt);
    },
    dispose() {
      disposed = true;
      group.removeFromParent();
      for (const mesh of [...merged, particles]) mesh.geometry.dispose();
      for (const owned of [parts, company, particles.material, weather, mats]) owned?.dispose();
    },
  };
  room.update(0);
  return room;
}
