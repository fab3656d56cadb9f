import type { Mesh } from 'three';
import type { ClutterGrid } from '../../core/clutter.ts';
import type { Bounds } from '../../core/colliders.ts';
import type { Steps } from '../../core/steps.ts';
import type { Terrain } from '../../layout/town/terrain.ts';
import { surveyClutter } from '../../visual/geometry/survey-clutter.ts';
import { gatherOccluders, keepTriangles } from '../../visual/light/bake/gather.ts';
import type { Lamp, Occluders } from '../../visual/materials/light-volume.ts';
import { findStaticMeshes } from '../../visual/merge/merge-static-meshes.ts';
import { stopsWeather } from '../../visual/street-weather.ts';
import type { RaisedTile, Town } from './raise-tile.ts';

/** In metres. A triangle whose sides are all shorter hides nothing from the bake, and is not kept for it. */
const SMALLEST = 0.2;
/** The ground of a tile is within this much of the land's level at its corners and its middle. */
const UNEVEN = 2;

/** What is further than this behind the fronts is never in the camera's way. */
const BEHIND_FRONTS = 0.05;

/** What the camera and the bake need of a tile, which can only be read before it is merged. */
export interface TileSurvey {
  clutter: ClutterGrid;
  /** These three are at their height above the land, as if it were flat. */
  occluders: Occluders;
  lamps: Lamp[];
  /** What stops rain and snow, if the town has any. */
  roofs?: Occluders;
}

function* flatOccluders(meshes: readonly Mesh[], terrain: Terrain, stops?: typeof stopsWeather): Steps<Occluders> {
  const all = yield* gatherOccluders(meshes, stops);
  const spans = (at: number): number =>
    Math.abs(all.corners[at] - all.corners[at + 3]) + Math.abs(all.corners[at] - all.corners[at + 6]);
  const kept = keepTriangles([all], (_, at) => spans(at) + spans(at + 1) + spans(at + 2) > SMALLEST);
  const { corners } = kept;
  for (let at = 0; at < corners.length; at += 3) corners[at + 1] -= terrain.levelAt(corners[at], corners[at + 2]);
  yield;
  return kept;
}

export function* surveyTile(
  { layout: { terrain, open }, mats }: Town,
  { root, declared }: RaisedTile,
  extent: Bounds,
): Steps<TileSurvey> {
  const { minX, maxX, minZ, maxZ } = extent;
  const levels = [minX, (minX + maxX) / 2, maxX].flatMap((x) =>
    [minZ, (minZ + maxZ) / 2, maxZ].map((z) => terrain.levelAt(x, z)),
  );
  const { rain, snow } = mats.theme.weather;
  const meshes = findStaticMeshes(root);
  return {
    clutter: yield* surveyClutter(root, extent, {
      levels: [Math.min(...levels) - UNEVEN, Math.max(...levels)],
      nears: (x, z) => open.patchAt(x, z, BEHIND_FRONTS) !== undefined,
    }),
    occluders: yield* flatOccluders(meshes, terrain),
    roofs: rain + snow > 0 ? yield* flatOccluders(meshes, terrain, stopsWeather) : undefined,
    lamps: declared
      .flatMap(({ lamps }) => lamps)
      .map(({ position: [x, y, z], ...lamp }) => ({ ...lamp, position: [x, y - terrain.levelAt(x, z), z] })),
  };
}
