import { BUDGETS } from '../../core/budgets.ts';
import { isMesh } from '../../visual/geometry/anchors.ts';
import type { Stage } from './stage.ts';

type Budgeted = keyof typeof BUDGETS;
export const BUDGETED = Object.keys(BUDGETS) as Budgeted[];

/** What the last frame cost. `overBudget` names the figures that pass their budget. */
export type Stats = Record<Budgeted | 'tableau' | 'fps' | 'geometries' | 'textures' | 'programs', number> & {
  /** Null where the browser has no timer. */
  gpuMs: number | null;
  overBudget: Budgeted[];
};

export const createStats = (): Stats => ({
  tableau: 0,
  meshes: 0,
  calls: 0,
  triangles: 0,
  trianglesAllPasses: 0,
  shadowCasters: 0,
  pointLights: 0,
  frameMs: 0,
  gpuMs: null,
  fps: 0,
  geometries: 0,
  textures: 0,
  programs: 0,
  overBudget: [],
});

interface Frame {
  tableau: number;
  /** Of the main pass. */
  triangles: number;
  /** Since the frame before. */
  frameMs: number;
}

/** Makes `stats` true for the frame just drawn. */
export function recordFrame(stats: Stats, { renderer: { info }, scene, timer }: Stage, frame: Frame): void {
  Object.assign(stats, frame);
  stats.fps = frame.frameMs && 1000 / frame.frameMs;
  stats.gpuMs = timer.ms;
  stats.calls = info.render.calls;
  stats.trianglesAllPasses = info.render.triangles;
  stats.geometries = info.memory.geometries;
  stats.textures = info.memory.textures;
  stats.programs = info.programs?.length ?? 0;
  stats.meshes = stats.shadowCasters = stats.pointLights = 0;
  scene.traverseVisible((object) => {
    if (isMesh(object)) stats.meshes++;
    if (isMesh(object) && object.castShadow) stats.shadowCasters++;
    if ('isPointLight' in object) stats.pointLights++;
  });
  stats.overBudget = BUDGETED.filter((name) => stats[name] > BUDGETS[name]);
}
