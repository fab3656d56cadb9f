import { type Box3, type Camera, Frustum, Matrix4, type Object3D, type SkinnedMesh, Vector3 } from 'three';
import { STREET_TRIANGLES } from '../core/budgets.ts';
import { clamp } from '../core/math.ts';
import type { Steps } from '../core/steps.ts';
import { isUsable } from '../core/usable.ts';
import { trianglesOf } from '../visual/count-triangles.ts';
import { ThinnedMovers } from '../visual/distance/thinned-movers.ts';
import { ThinnedParticles } from '../visual/distance/thinned-particles.ts';
import { BLOCK, ThinnedScenery } from '../visual/distance/thinned-scenery.ts';
import type { Peopled } from './stages.ts';
import type { Street } from './street.ts';

/** What moves may take this many of the street's triangles. */
const MOVING_TRIANGLES = 15_000;
/** The shadow map covers this far each way, and moves along in steps. */
const SHADOWED = { reach: 36, step: 12 };
const PLAQUES_WITHIN = 40;
/** The eye counts as standing at the nearest multiple of this, so that what is drawn changes seldom. */
const EYE_STEP = BLOCK / 2;
/** The skyline reaches this far past the ends. */
const SKYLINE = 280;

/** Makes a long street's `focus`: the same draw calls as a short street's, and no more triangles. It moves `box`. */
export function* createFocus(street: Peopled, box: Box3): Steps<Street['focus']> {
  const { group, centre, merged, particles, people, mats } = street;
  const { frame } = mats.shading;
  const plaques = street.plaques.map(({ mesh }) => mesh);
  // The moving parts of a house, a prop or a person are drawn together or not at all.
  const owners = [street.near, street.backdrop, people.group].flatMap(({ children }) => children);
  const [near, far] = [box.min.z, box.max.z];
  const scenery = new ThinnedScenery(near - centre - SKYLINE, far - centre + SKYLINE);
  for (const mesh of merged) {
    // From all its triangles, before any is left out.
    mesh.geometry.computeBoundingSphere();
    yield* scenery.add(mesh);
  }
  const [frustum, toClip, point] = [new Frustum(), new Matrix4(), new Vector3()];
  const alongOf = (object: Object3D): number => object.getWorldPosition(point).applyMatrix4(frame.fromWorld).z;
  const skinned = group.children.filter((child): child is SkinnedMesh => 'isSkinnedMesh' in child);
  const movers = new ThinnedMovers(skinned, new Set(owners), alongOf);
  const sparks = new ThinnedParticles(particles.geometry);
  const last = { z: Number.NaN, spent: 0, view: new Matrix4() };

  function moveTo(z: number): void {
    last.z = z;
    last.spent = movers.focus(z, MOVING_TRIANGLES) + sparks.focus(z);
    for (const plaque of plaques) {
      plaque.visible = Math.abs(alongOf(plaque) - z) < PLAQUES_WITHIN;
      last.spent += trianglesOf(plaque);
    }
    const middle = Math.round(z / SHADOWED.step) * SHADOWED.step;
    box.min.z = clamp(middle - SHADOWED.reach, near, far - SHADOWED.reach);
    box.max.z = clamp(middle + SHADOWED.reach, near + SHADOWED.reach, far);
  }

  return (camera?: Camera) => {
    frame.refresh();
    if (!camera) {
      scenery.showAll();
      movers.focus(0, Infinity);
      for (const plaque of plaques) plaque.visible = true;
      last.z = Number.NaN;
      return;
    }
    const z = Math.round(alongOf(camera) / EYE_STEP) * EYE_STEP;
    if (!isUsable('street.focus: the camera’s place', z)) return;
    toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(group.matrixWorld);
    if (z === last.z && toClip.equals(last.view)) return;
    if (z !== last.z) moveTo(z);
    scenery.focus(z - centre, frustum.setFromProjectionMatrix(last.view.copy(toClip)), STREET_TRIANGLES - last.spent);
  };
}
