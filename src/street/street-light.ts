import { Box3, type Mesh, Vector3 } from 'three';
import type { Bounds } from '../core/colliders.ts';
import { clamp, normalize } from '../core/math.ts';
import type { Steps } from '../core/steps.ts';
import { gatherOccluders, gridOver } from '../visual/light/bake/gather.ts';
import type { BakeInput, Lamp } from '../visual/materials/light-volume.ts';
import { linearOf } from '../visual/palette.ts';
import type { Theme } from '../visual/theme.ts';
import type { Street } from './street.ts';

/** The light is baked this far around the camera's bounds, and this high. */
const BAKED = { aside: 4.3, behind: 2.5, beyond: 6.5, height: 19 };
/** The shadow map covers this much more than the camera's bounds. */
const SHADOWED = { aside: 3, behind: 1 };
/** In a long street it covers this far each way from the eye, and moves along in steps. */
const NEAR_SHADOWS = { reach: 36, step: 12 };
const EYE_HEIGHT = 1.5;

export const bakedArea = ({ minX, maxX, minZ, maxZ }: Bounds): Bounds => ({
  minX: minX - BAKED.aside,
  maxX: maxX + BAKED.aside,
  minZ: minZ - BAKED.behind,
  maxZ: maxZ + BAKED.beyond,
});

/** What a bake needs to know of a theme. */
export const skyLightOf = ({ light }: Theme): Pick<BakeInput, 'key' | 'skyColor'> => ({
  key: { direction: normalize(light.keyPosition), color: linearOf(light.key, light.keyIntensity) },
  skyColor: linearOf(light.sky, light.hemisphereIntensity),
});

export function* describeLight(
  meshes: readonly Mesh[],
  lamps: Lamp[],
  theme: Theme,
  bounds: Bounds,
  spawn: Street['spawn'],
): Steps<BakeInput> {
  return {
    ...(yield* gatherOccluders(meshes)),
    grid: gridOver(bakedArea(bounds), BAKED.height),
    lamps,
    openAir: [spawn.x, EYE_HEIGHT, spawn.z],
    ...skyLightOf(theme),
  };
}

export const shadowedBox = ({ minX, maxX, minZ, maxZ }: Bounds): Box3 =>
  new Box3(
    new Vector3(minX - SHADOWED.aside, 0, minZ - SHADOWED.behind),
    new Vector3(maxX + SHADOWED.aside, BAKED.height, maxZ + BAKED.beyond),
  );

/** Makes `box` the part of `whole` that is shadowed for an eye at `z`. */
export function narrowShadows(box: Box3, { min, max }: Box3, z: number): void {
  const { reach, step } = NEAR_SHADOWS;
  if (max.z - min.z <= 2 * reach) return;
  const middle = Math.round(z / step) * step;
  box.min.z = clamp(middle - reach, min.z, max.z - reach);
  box.max.z = clamp(middle + reach, min.z + reach, max.z);
}
