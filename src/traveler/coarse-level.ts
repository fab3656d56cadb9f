import { BufferAttribute, type Material, type Mesh } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { ReflectedCamera } from '../visual/detail/reflected-camera.ts';

/** Ivo's file has a second index for each of his meshes, in an accessor named after its material. */
function readCoarseIndex({ parser }: GLTF, { material }: Mesh): Promise<BufferAttribute> | undefined {
  const accessors: { name?: string }[] = parser.json.accessors;
  const place = accessors.findIndex(({ name }) => name === `coarse ${(material as Material).name}`);
  return place < 0 ? undefined : parser.getDependency('accessor', place);
}

/**
 * Has shadows and reflections draw the coarse level of each mesh that has one, and the picture too while `wanted`
 * holds. Returns how many triangles that spares.
 */
export async function addCoarseLevel(file: GLTF, meshes: readonly Mesh[], wanted: () => boolean): Promise<number> {
  let spared = 0;
  for (const mesh of meshes) {
    const { geometry } = mesh;
    const [whole, coarse] = [geometry.index, await readCoarseIndex(file, mesh)];
    if (!whole || !coarse) continue;
    const both = new Uint32Array(whole.count + coarse.count);
    both.set(whole.array);
    both.set(coarse.array, whole.count);
    geometry.setIndex(new BufferAttribute(both, 1));
    const show = (isCoarse: boolean): void =>
      geometry.setDrawRange(isCoarse ? whole.count : 0, (isCoarse ? coarse : whole).count);
    mesh.onBeforeShadow = () => show(true);
    mesh.onBeforeRender = (_renderer, _scene, camera) => show(wanted() || camera instanceof ReflectedCamera);
    mesh.onAfterShadow = mesh.onAfterRender = () => show(false);
    show(false);
    spared += (whole.count - coarse.count) / 3;
  }
  return spared;
}
