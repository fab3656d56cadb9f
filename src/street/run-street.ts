import { Vector3 } from 'three';
import { add } from '../core/math.ts';
import { isUsable } from '../core/usable.ts';
import { paintAhead, runJob } from '../visual/jobs/run-job.ts';
import { disposePlaques, findPlaques } from './plaques.ts';
import type { Merged } from './stages.ts';
import type { Street } from './street.ts';
import type { View } from './street-file.ts';
import { narrowShadows, shadowedBox } from './street-light.ts';
import { StreetTime } from './street-time.ts';
import { clearWays, lineDown } from './ways.ts';

const shifted = (view: View, z: number): View =>
  'from' in view
    ? { from: [...add(view.from, [0, 0, z])], to: [...add(view.to, [0, 0, z])] }
    : { ...view, z: view.z + z };

/** Makes of a finished record the `Street` that callers hold, with its time, its bake and its end. */
export function runStreet(record: Merged): Street {
  const { plan, centre, bounds, spawn, mats, group, plaques, anchors, bakeInput, clutter, weather } = record;
  const { heightAt, footingAt, merged, walls, life, company, particles, parts, pieces, chooser } = record;
  const [whole, box] = [shadowedBox(bounds), shadowedBox(bounds)];
  const { theme, shading } = mats;
  const [point, time] = [new Vector3(), new StreetTime(mats, company, chooser)];
  let baking: Promise<void> | undefined;
  let disposed = false;

  const street: Street = {
    name: plan.name,
    year: plan.year,
    era: plan.era,
    sound: record.sound,
    theme,
    group,
    get toWorld() {
      return shading.frame.refresh().matrixWorld;
    },
    mats,
    anchors,
    colliders: anchors.colliders,
    clutter,
    bounds,
    box,
    spawn,
    bakeInput,
    pieces,
    detail: chooser,
    reflective:
      theme.weather.rain > 0 ||
      [...plan.props, ...plan.landmarks, ...plan.backdrop].some(({ kind }) => kind === 'lake'),
    boxAround(camera) {
      const { z } = camera.getWorldPosition(point).applyMatrix4(shading.frame.refresh().fromWorld);
      if (isUsable('street.focus: the camera’s place', z)) narrowShadows(box, whole, z);
      return box;
    },
    focus(camera) {
      if (camera) street.boxAround(camera);
      chooser.focus(camera);
    },
    gates: plan.gates.map(({ leads, prop }) => ({ leads, x: prop.x, z: prop.z + centre })),
    plaques: findPlaques(plaques),
    walls,
    edition: 0,
    houses: plan.buildings.map((house, i) => ({
      id: house.id ?? `buildings.${i}`,
      outline: plan.layout.lotOf(house).outline.map(([x, z]) => [x, z + centre]),
    })),
    ways: () => clearWays([{ name: plan.name, points: lineDown(street) }], street),
    buildAround() {},
    views: {
      entrance: spawn,
      ...Object.fromEntries(Object.entries(plan.views).map(([name, view]) => [name, shifted(view, centre)])),
    },

    heightAt,
    footingAt,
    progressAt: (z) => plan.layout.progressAt(0, z - centre),
    crowd: life,
    populate: () => company.load(),
    paint: (workers) => paintAhead(mats.folded.patterns.names, workers),
    bake() {
      baking ??= Promise.all([runJob('bake', bakeInput), weather?.findShelter()]).then(([volume]) => {
        if (!disposed) shading.setVolume(volume);
      });
      return baking;
    },
    settled: () => street.bake(),
    skipFade: () => time.skipFade(),
    update(seconds, now) {
      const { dt, visitor, lens, moment } = time.advance(seconds, now);
      if (!baking) street.bake();
      parts.update(moment);
      life.advance(dt, visitor, lens);
      if (visitor) weather?.footprints?.follow(visitor);
    },
    unload() {
      mats.folded.unload();
      company.unload();
      for (const texture of [mats.atlas.texture, ...plaques.map(({ plaque }) => plaque.texture)]) texture.unload();
    },
    dispose() {
      disposed = true;
      group.removeFromParent();
      for (const mesh of [...merged, ...particles]) mesh.geometry.dispose();
      disposePlaques(plaques);
      for (const owned of [parts, company, ...particles.map(({ material }) => material), weather, mats])
        owned?.dispose();
    },
  };
  parts.update(time.tick.moment);
  return street;
}
