import type { Scene, WebGLRenderer } from 'three';
import { BUDGETS } from '../../core/budgets.ts';
import { isMesh } from '../../visual/geometry/anchors.ts';

type Budgeted = keyof typeof BUDGETS;
export const BUDGETED = Object.keys(BUDGETS) as Budgeted[];

/** What the last frame cost. `overBudget` names the figures that pass their budget. */
export type Stats = Record<Budgeted | 'tableau' | 'fps' | 'geometries' | 'textures' | 'programs', number> & {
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
export function recordFrame(stats: Stats, { info }: WebGLRenderer, scene: Scene, frame: Frame): void {
  Object.assign(stats, frame);
  stats.fps = frame.frameMs && 1000 / frame.frameMs;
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
