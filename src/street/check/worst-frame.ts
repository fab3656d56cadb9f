import { type Mesh, PerspectiveCamera } from 'three';
import { BESIDES_THE_STREET, type BUDGETS, STREET_TRIANGLES } from '../../core/budgets.ts';
import { clamp, divide, SIDES } from '../../core/math.ts';
import { trianglesOf } from '../../visual/count-triangles.ts';
import { PASSES } from '../../visual/detail/detail.ts';
import { isMesh } from '../../visual/geometry/anchors.ts';
import type { Street } from '../street.ts';
import type { Fault } from './faults.ts';

/** The walk's own lens, on a wide screen. */
const LENS = { fov: 65, aspect: 16 / 9, height: 2.4 };
/** The eye stands so many metres apart along the street, ends included, and in at most so many places. */
const STATIONS = { apart: 40, most: 4 };
/** An error of more pixels than this shows. */
const NOTICED = 3;

interface WorstFrame {
  counts: Omit<typeof BUDGETS, 'frameMs'>;
  remarks: Fault[];
}

/** Looks each way down the street, which is where a frame sees most, and returns the most that one drew. */
function lookAlong(street: Street): { triangles: number; pixels: number; z: number } {
  const { bounds, detail, box } = street;
  const camera = new PerspectiveCamera(LENS.fov, LENS.aspect, 0.1, 500);
  const [budget, shadowed] = [detail.budget, box.clone()];
  const worst = { triangles: 0, pixels: 0, z: 0 };
  const steps = clamp(Math.round((bounds.maxZ - bounds.minZ) / STATIONS.apart), 1, STATIONS.most - 1);
  detail.budget = STREET_TRIANGLES;
  for (const z of divide(steps, bounds.minZ, bounds.maxZ)) {
    for (const way of SIDES) {
      camera.position.set(0, LENS.height, z);
      camera.lookAt(0, LENS.height, z + way);
      camera.applyMatrix4(street.toWorld);
      camera.scale.setScalar(1);
      camera.updateMatrixWorld();
      street.focus(camera);
      worst.triangles = Math.max(worst.triangles, detail.drawn.triangles);
      if (detail.drawn.pixels > worst.pixels) Object.assign(worst, { pixels: detail.drawn.pixels, z });
    }
  }
  detail.budget = budget;
  box.copy(shadowed);
  street.focus();
  return worst;
}

/** What the costliest frame draws at the highest quality, with the traveler. It needs no renderer. */
export function findWorstFrame(street: Street): WorstFrame {
  const { triangles, pixels, z } = lookAlong(street);
  const meshes: Mesh[] = [];
  let pointLights = BESIDES_THE_STREET.pointLights;
  street.group.traverseVisible((object) => {
    if (isMesh(object)) meshes.push(object);
    if ('isPointLight' in object) pointLights++;
  });
  const casters = meshes.filter(({ castShadow }) => castShadow);
  const [, reflection, shadow] = PASSES.map(({ share }) => Math.floor(share * STREET_TRIANGLES));
  const cast = Math.min(
    shadow,
    casters.reduce((sum, mesh) => sum + trianglesOf(mesh), 0),
  );
  const passes = [triangles, cast, ...(street.theme.weather.wetness > 0 ? [Math.min(triangles, reflection)] : [])];
  const [seen, casting] = [
    meshes.length + BESIDES_THE_STREET.meshes,
    casters.length + BESIDES_THE_STREET.shadowCasters,
  ];
  const message = `from z = ${Math.round(z)}, so much is in view that it is drawn with errors of ${Math.round(pixels)} pixels.`;
  return {
    counts: {
      triangles: triangles + BESIDES_THE_STREET.triangles,
      trianglesAllPasses: passes.reduce((sum, each) => sum + each + BESIDES_THE_STREET.triangles, 0),
      calls: (passes.length - 1) * seen + casting + BESIDES_THE_STREET.passes,
      meshes: seen,
      shadowCasters: casting,
      pointLights,
    },
    remarks: pixels > NOTICED ? [{ path: '', message }] : [],
  };
}
