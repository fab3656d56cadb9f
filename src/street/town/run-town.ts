import { Box3, type Group, type Mesh, Vector3 } from 'three';
import { isUsablePlace } from '../../core/usable.ts';
import type { Store } from '../../visual/detail/store/store.ts';
import type { Company } from '../../visual/folk/company.ts';
import { paintAhead } from '../../visual/jobs/run-job.ts';
import type { Ambience } from '../ambience.ts';
import { disposePlaques, findPlaques } from '../plaques.ts';
import type { Street } from '../street.ts';
import { StreetTime } from '../street-time.ts';
import { footingOf } from '../underfoot.ts';
import { clearWays } from '../ways.ts';
import type { Fixtures } from './fixtures.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import type { Town } from './raise-tile.ts';
import type { Surroundings } from './surroundings.ts';
import { TILE } from './tiles.ts';
import type { TownLife } from './town-life.ts';
import { TownLight } from './town-light.ts';
import { linesOf } from './town-ways.ts';

/** The shadow map covers so far each way from the eye, and moves in steps. It reaches so far under and over the land. */
const SHADOWED = { reach: 42, step: 8, under: 4, over: 24 };

interface Composed extends Town {
  group: Group;
  sound?: Ambience;
  walls: Mesh[];
  store: Store;
  fixtures: Fixtures;
  neighbourhood: Neighbourhood;
  surroundings: Surroundings;
  people: TownLife;
  company: Company;
}

/** Makes of a composed town the `Street` that callers hold, which builds and lights itself about its visitor. */
export function runTown(town: Composed): Street {
  const { plan, layout, mats, group, store, fixtures, neighbourhood, surroundings, people, company } = town;
  const { theme, shading } = mats;
  const { spawn } = plan;
  const { chooser } = store;
  const [time, light, box, eye] = [
    new StreetTime(mats, company, chooser),
    new TownLight(town, neighbourhood),
    new Box3(),
    new Vector3(),
  ];
  const gates = plan.gates.map(({ leads, prop: { x, z, yaw = 0 } }) => ({ leads, x, z, yaw: Number(yaw) }));
  const hung = neighbourhood.shown.flatMap(({ plaques }) => plaques);
  const report = (error: unknown): void => console.warn('street.update: part of the town could not be made.', error);
  let lighting = false;

  neighbourhood.onChange = () => {
    if (surroundings.gather(neighbourhood.shown)) people.settleIn(surroundings.whole);
    if (lighting) light.catchUp().catch(report);
  };

  function follow(x: number, z: number): void {
    const before = neighbourhood.focus;
    neighbourhood.follow(x, z);
    light.follow(x, z);
    shading.uniforms.uLevel.value = layout.open.levelNear(x, z, 1) ?? layout.terrain.levelAt(x, z);
    if (lighting && before !== neighbourhood.focus) light.catchUp().catch(report);
  }

  function coverShadows({ x, z }: { x: number; z: number }): Box3 {
    const { reach, step, under, over } = SHADOWED;
    box.min.set(Math.round(x / step) * step, 0, Math.round(z / step) * step);
    box.min.y = layout.terrain.levelAt(box.min.x, box.min.z);
    box.max.set(box.min.x + reach, box.min.y + over, box.min.z + reach);
    box.min.set(box.min.x - reach, box.min.y - under, box.min.z - reach);
    return box;
  }

  const street: Street = {
    name: plan.name,
    year: plan.year,
    era: plan.era,
    sound: town.sound,
    theme,
    group,
    mats,
    spawn,
    gates,
    bounds: layout.bounds,
    box: coverShadows(spawn),
    clutter: surroundings,
    detail: chooser,
    reflective: theme.weather.rain > 0,
    town: {
      layout,
      landmarks: plan.landmarks,
      readiness: () => ({ built: neighbourhood.builtReach, lit: light.reach }),
    },
    houses: town.houses.map(({ id, outline }) => ({ id, outline: outline.map(([x, z]) => [x, z]) })),
    plaques: findPlaques(hung, shading.frame.refresh().fromWorld),
    walls: town.walls,
    views: { entrance: spawn, ...plan.views },
    crowd: people.life,
    get toWorld() {
      return shading.frame.refresh().matrixWorld;
    },
    get edition() {
      return surroundings.edition;
    },
    get anchors() {
      return surroundings.anchors;
    },
    get colliders() {
      return surroundings.anchors.colliders;
    },
    get pieces() {
      return [...neighbourhood.shown.map(({ goods }) => goods), fixtures.goods].flatMap(({ pieces }) => pieces);
    },
    get bakeInput() {
      const [minX, minZ] = neighbourhood.focus.map((value) => Math.floor(value / TILE) * TILE);
      return light.inputFor({ minX, minZ, maxX: minX + TILE, maxZ: minZ + TILE });
    },
    ways: () => clearWays(linesOf(layout, street), street),
    heightAt: surroundings.heightAt,
    footingAt: footingOf(plan.ground, layout, theme),
    progressAt: layout.progressAt,
    boxAround(camera) {
      camera.getWorldPosition(eye).applyMatrix4(shading.frame.refresh().fromWorld);
      return isUsablePlace('street.focus: the camera’s place', eye) ? coverShadows(eye) : box;
    },
    focus(camera) {
      if (camera) street.boxAround(camera);
      chooser.focus(camera);
    },
    buildAround(x, z, reach) {
      if (!isUsablePlace('street.buildAround: the place', { x, z })) return;
      neighbourhood.buildAround([x, z], reach);
      follow(x, z);
    },
    populate: () => company.load(),
    paint: (workers) => paintAhead(mats.folded.patterns.names, workers),
    bake() {
      lighting = true;
      return light.catchUp();
    },
    async settled() {
      // Each may give the other more to do.
      for (let edition = -1; edition !== surroundings.edition; await street.bake()) {
        await neighbourhood.catchUp();
        edition = surroundings.edition;
      }
    },
    skipFade: () => time.skipFade(),
    update(seconds, now) {
      const { dt, visitor, lens, moment } = time.advance(seconds, now);
      const centre = visitor ?? lens;
      if (centre) follow(centre.x, centre.z);
      if (!lighting) street.bake().catch(report);
      // The first frame comes first.
      if (chooser.hasBeenDrawn) neighbourhood.catchUp()?.catch(report);
      fixtures.goods.animate(moment);
      for (let i = 0; i < neighbourhood.shown.length; i++) neighbourhood.shown[i].goods.animate(moment);
      if (centre) people.follow(centre);
      people.life.advance(dt, visitor, lens);
      if (visitor) light.window.footprints?.follow(visitor);
    },
    unload() {
      mats.folded.unload();
      company.unload();
      for (const texture of [mats.atlas.texture, ...hung.map(({ plaque }) => plaque.texture)]) texture.unload();
    },
    dispose() {
      group.removeFromParent();
      disposePlaques(hung);
      for (const owned of [neighbourhood, light, store, company, fixtures.carried.mesh.material, mats]) owned.dispose();
    },
  };
  follow(spawn.x, spawn.z);
  return street;
}
