import { Vector3 } from 'three';
import { TEN_PAST_TEN } from '../core/hour.ts';
import { add } from '../core/math.ts';
import { Position } from '../core/push-out.ts';
import { isUsable, isUsablePlace, usableOr, usableStep } from '../core/usable.ts';
import { collectAnchors } from '../visual/geometry/anchors.ts';
import { paintAhead, runJob } from '../visual/jobs/run-job.ts';
import type { Merged } from './stages.ts';
import type { Street } from './street.ts';
import type { View } from './street-file.ts';
import { narrowShadows, shadowedBox } from './street-light.ts';

const LIGHT_FADE_SECONDS = 1.2;

const shifted = (view: View, z: number): View =>
  'from' in view
    ? { from: [...add(view.from, [0, 0, z])], to: [...add(view.to, [0, 0, z])] }
    : { ...view, z: view.z + z };

/** Where a street's plaques hang. */
const findPlaques = ({ plaques }: Merged): Street['plaques'] =>
  plaques.map(({ house, ...hung }) => ({
    ...hung,
    door: collectAnchors(house).doors[0].position,
    position: hung.mesh.getWorldPosition(new Vector3()).toArray(),
    normal: hung.mesh.getWorldDirection(new Vector3()).setY(0).normalize().toArray(),
  }));

/** Makes of a finished record the `Street` that callers hold, with its time, its bake and its end. */
export function runStreet(record: Merged): Street {
  const { plan, centre, bounds, spawn, mats, group, plaques, anchors, bakeInput, clutter, weather } = record;
  const { heightAt, footingAt, merged, walls, life, company, particles, parts, pieces, chooser } = record;
  const [whole, box] = [shadowedBox(bounds), shadowedBox(bounds)];
  const { theme, shading } = mats;
  const [point, places] = [new Vector3(), { visitor: new Position(), lens: new Position() }];

  function locate({ x, z }: Position, inStreet: Position): Position {
    const { matrixWorld, fromWorld } = shading.frame.refresh();
    point.setFromMatrixPosition(matrixWorld).setX(x).setZ(z).applyMatrix4(fromWorld);
    inStreet.x = point.x;
    inStreet.z = point.z;
    return inStreet;
  }

  const { uTime, uFalling, uBakeMix, uVolume } = shading.uniforms;
  const moment = { time: 0, hour: TEN_PAST_TEN };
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
    plaques: findPlaques(record),
    walls,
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
    skipFade() {
      if (uVolume.value) uBakeMix.value = 1;
    },
    update(seconds, { hour = TEN_PAST_TEN, visitor: given, lens, calm = false } = {}) {
      const dt = usableStep('street.update: dt', seconds);
      const visitor =
        given && isUsablePlace('street.update: the visitor’s place', given) ? locate(given, places.visitor) : undefined;
      if (!baking) street.bake();
      if (!company.begun && chooser.hasBeenDrawn)
        company.load().catch((error) => console.warn('street.populate: the people could not be loaded.', error));
      uTime.value = moment.time += calm ? 0 : dt;
      uFalling.value = Number(!calm);
      moment.hour = usableOr('street.update: hour', hour, moment.hour);
      if (uVolume.value) uBakeMix.value = Math.min(1, uBakeMix.value + dt / LIGHT_FADE_SECONDS);
      parts.update(moment);
      life.advance(
        dt,
        visitor,
        lens && isUsablePlace('street.update: the lens’s place', lens) ? locate(lens, places.lens) : undefined,
      );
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
      for (const { mesh, plaque } of plaques)
        for (const owned of [mesh.geometry, mesh.material, plaque.texture].flat()) owned.dispose();
      for (const owned of [parts, company, ...particles.map(({ material }) => material), weather, mats])
        owned?.dispose();
    },
  };
  parts.update(moment);
  return street;
}
