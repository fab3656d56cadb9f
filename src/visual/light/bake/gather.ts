import type { Mesh, MeshStandardMaterial } from 'three';
import type { Bounds } from '../../../core/colliders.ts';
import type { Steps } from '../../../core/steps.ts';
import { placedVertices } from '../../geometry/placed-vertices.ts';
import type { Grid, Occluders } from '../../materials/light-volume.ts';
import type { Surface } from '../../materials/surfaces.ts';
import { originOf } from '../../materials/visual-materials.ts';

const SPACING = 0.5;
/** Clear of a pavement, so that the lowest probes are in the open. */
const LOWEST_PROBE = 0.3;
/** The mean of a pattern, which the bake never paints. */
const PATTERN_MEAN = 0.65;

export function gridOver({ minX, maxX, minZ, maxZ }: Bounds, height: number): Grid {
  const across = (span: number): number => Math.ceil(span / SPACING) + 1;
  return {
    origin: [minX, LOWEST_PROBE, minZ],
    counts: [across(maxX - minX), across(height), across(maxZ - minZ)],
    spacing: SPACING,
  };
}

const surfaceOf = (mesh: Mesh) => originOf(mesh.material as MeshStandardMaterial)?.surface;

/** The triangles of the builder's meshes that stop something, light by default, in world coordinates and colour. */
export function* gatherOccluders(
  meshes: readonly Mesh[],
  stops = ({ cutOut }: Surface): boolean => !cutOut,
): Steps<Occluders> {
  const opaque = meshes.filter((mesh) => {
    const surface = surfaceOf(mesh);
    return surface && stops(surface);
  });
  const total = opaque.reduce((sum, mesh) => sum + (mesh.geometry.index?.count ?? 0), 0);
  const corners = new Float32Array(total * 3);
  const albedos = new Float32Array(total);
  let written = 0;
  for (const mesh of opaque) {
    mesh.updateWorldMatrix(true, false);
    const [placed, { color }] = [placedVertices(mesh), mesh.geometry.attributes];
    // What shines already counts as a lamp; its colour is not a reflectance.
    const base = (mesh.material as MeshStandardMaterial).color
      .toArray()
      .map((value) => (surfaceOf(mesh)?.glow ? 0 : value * PATTERN_MEAN));
    for (const vertex of mesh.geometry.index?.array ?? []) {
      for (let axis = 0; axis < 3; axis++) corners[written * 3 + axis] = placed[vertex * 3 + axis];
      // A triangle's three corners each write one channel of its colour.
      albedos[written] = base[written % 3] * color.getComponent(vertex, written % 3);
      written++;
    }
    yield;
  }
  return { corners, albedos };
}

/** Those triangles of some lists that pass a test, which is given their corners and where each triangle's start. */
export function keepTriangles(
  lists: readonly Occluders[],
  test: (corners: Float32Array, at: number) => boolean,
): Occluders {
  const most = lists.reduce((sum, { albedos }) => sum + albedos.length, 0);
  const [corners, albedos] = [new Float32Array(most * 3), new Float32Array(most)];
  let end = 0;
  for (const list of lists)
    for (let at = 0; at < list.albedos.length; at += 3) {
      if (!test(list.corners, at * 3)) continue;
      for (let k = 0; k < 9; k++) corners[end * 3 + k] = list.corners[at * 3 + k];
      for (let k = 0; k < 3; k++) albedos[end++] = list.albedos[at + k];
    }
  return { corners: corners.slice(0, end * 3), albedos: albedos.slice(0, end) };
}
