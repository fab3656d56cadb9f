import { DataUtils, type Mesh } from 'three';
import type { Bounds } from '../core/colliders.ts';
import type { Steps } from '../core/steps.ts';
import { runJob } from './jobs/run-job.ts';
import { gatherOccluders } from './light/bake/gather.ts';
import type { Surface } from './materials/surfaces.ts';
import type { VisualMaterials } from './materials/visual-materials.ts';
import { Footprints } from './weather/footprints.ts';

export interface StreetWeather {
  /** Works out, in a worker, where the rain and the snow cannot reach. */
  findShelter(): Promise<void>;
  /** Only in snow. */
  footprints?: Footprints;
  dispose(): void;
}

/** Glass lets light through, but not weather. */
export const stopsWeather = ({ cutOut, family }: Surface): boolean => !cutOut || family === 'glass';

/** What rain and snow need to know of a street, from its unmerged meshes. Nothing, if its theme has neither. */
export function* createWeather(
  { theme, shading }: VisualMaterials,
  meshes: readonly Mesh[],
  area: Bounds,
): Steps<StreetWeather | undefined> {
  const { rain, snow } = theme.weather;
  if (rain + snow === 0) return undefined;
  const { corners } = yield* gatherOccluders(meshes, stopsWeather);
  const footprints = snow > 0 ? new Footprints(area) : undefined;
  let disposed = false;
  shading.uniforms.uWeatherOrigin.value.set(area.minX, area.minZ);
  if (footprints) shading.uniforms.uFootprints.value = footprints.texture;
  return {
    footprints,
    async findShelter() {
      const { heights, columns } = await runJob('shelter', { area, corners });
      if (!disposed) shading.setShelter(Uint16Array.from(heights, DataUtils.toHalfFloat), columns);
    },
    dispose() {
      disposed = true;
      footprints?.texture.dispose();
    },
  };
}
