import { type Mesh, PerspectiveCamera, Vector3 } from 'three';
import { BESIDES_THE_STREET, type BUDGETS, STREET_TRIANGLES } from '../../core/budgets.ts';
import { trianglesOf } from '../../visual/count-triangles.ts';
import { PASSES } from '../../visual/detail/chooser.ts';
import { type Company, FOLK_SHARE } from '../../visual/folk/company.ts';
import { isMesh } from '../../visual/geometry/anchors.ts';
import type { Street } from '../street.ts';
import type { Fault } from './faults.ts';

/** The walk's own lens, on a screen of 1920 by 1080 pixels. */
const LENS = { fov: 65, aspect: 16 / 9, rows: 1080, height: 2.4 };
/** An error of more pixels than this shows. */
const NOTICED = 3;
const NEAR_FIGURE = 8000;

interface WorstFrame {
  counts: Omit<typeof BUDGETS, 'frameMs'>;
  remarks: Fault[];
}

/** Looks down the street from each end, which is where a frame sees most, and returns the most that one drew. */
function lookAlong(street: Street): { triangles: number; pixels: number } {
  const { bounds, detail } = street;
  const camera = new PerspectiveCamera(LENS.fov, LENS.aspect, 0.1, 500);
  const { budget, pixels, leniency, culling } = detail;
  // The workshop thins the haze for its overview.
  const haze = street.mats.shading.uniforms.uHaze.value;
  const density = haze.x;
  haze.x = street.theme.fog.density;
  const worst = { triangles: 0, pixels: 0 };
  Object.assign(detail, { budget: STREET_TRIANGLES, pixels: 1, leniency: 1, culling: true });
  for (const [from, to] of [
    [bounds.minZ, bounds.maxZ],
    [bounds.maxZ, bounds.minZ],
  ]) {
    camera.up.set(0, 1, 0).transformDirection(street.toWorld);
    camera.position.set(0, LENS.height, from).applyMatrix4(street.toWorld);
    camera.lookAt(new Vector3(0, LENS.height, to).applyMatrix4(street.toWorld));
    detail.settle(camera, LENS.rows);
    worst.triangles = Math.max(worst.triangles, detail.drawn.triangles);
    worst.pixels = Math.max(worst.pixels, detail.drawn.pixels);
  }
  Object.assign(detail, { budget, pixels, leniency, culling });
  haze.x = density;
  street.focus();
  return worst;
}

/** What the costliest frame draws at the highest quality, with the traveler. It needs no renderer. */
export function findWorstFrame(street: Street): WorstFrame {
  // People move, and may not have loaded, so they are counted at the most that they can take.
  const company = street.group.getObjectByName('company') as Company;
  const crowds = Math.sign(street.crowd.players.length);
  const shown = company.visible;
  company.visible = false;
  const { triangles: scenery, pixels } = lookAlong(street);
  const folk = Math.min(street.crowd.players.length * NEAR_FIGURE, Math.floor(STREET_TRIANGLES * FOLK_SHARE));
  const triangles = Math.min(scenery + folk, STREET_TRIANGLES);
  const meshes: Mesh[] = [];
  let pointLights = BESIDES_THE_STREET.pointLights;
  street.group.traverseVisible((object) => {
    if (isMesh(object)) meshes.push(object);
    if ('isPointLight' in object) pointLights++;
  });
  company.visible = shown;
  const casters = meshes.filter(({ castShadow }) => castShadow);
  const [, reflection, shadow] = PASSES.map(({ share }) => Math.floor(share * STREET_TRIANGLES));
  const cast = Math.min(
    shadow,
    casters.reduce((sum, mesh) => sum + trianglesOf(mesh), folk),
  );
  const passes = [triangles, cast, ...(street.theme.weather.wetness > 0 ? [Math.min(triangles, reflection)] : [])];
  const [seen, casting] = [
    meshes.length + crowds + BESIDES_THE_STREET.meshes,
    casters.length + crowds + BESIDES_THE_STREET.shadowCasters,
  ];
  const message = `so much is seen from an end that, to stay in budget, shapes 50 m off err by ${Math.round(pixels)} pixels.`;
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
