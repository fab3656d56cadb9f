import {
  Group,
  type Material,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  type SkinnedMesh,
  type Texture,
  Vector3,
} from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { isMesh } from '../visual/geometry/anchors.ts';
import { Shading } from '../visual/materials/shading.ts';
import { DEFAULT_THEME } from '../visual/theme.ts';
import { type Figure, TRAVELER_HEIGHT } from './figure.ts';
import { findAnkles, findClips, findHead } from './humanoid.ts';
import { Locomotion } from './locomotion.ts';
import { headingOf, measureBody } from './measure-body.ts';
import { MODEL_LIMITS, ModelError } from './model-file.ts';
import { WALK_SPEED } from './walker.ts';

/** Scales a model until its body has the traveler's height, and stands it on the origin, facing +z. */
function standUp(model: Group, meshes: readonly Mesh[], head: Object3D | undefined, ankles: Object3D[]): void {
  model.rotation.y = -headingOf(ankles);
  model.updateMatrixWorld(true);
  const box = measureBody(meshes, head, ankles);
  const scale = TRAVELER_HEIGHT / (box.max.y - box.min.y);
  if (!(scale > 0 && scale < Infinity)) throw new ModelError('damaged', 'no mesh with any height');
  model.scale.setScalar(scale);
  model.position.copy(box.getCenter(new Vector3()).setY(box.min.y)).multiplyScalar(-scale);
}

/** Makes a figure of any glTF humanoid. `animated` is false if it has no clip to walk with. */
export function createModelFigure({ scene, animations }: GLTF): Figure & { animated: boolean; meshes: Mesh[] } {
  const meshes: Mesh[] = [];
  scene.traverse((object) => {
    if (isMesh(object)) meshes.push(object);
    // A file's own lights would count against the street's.
    if ('isLight' in object) object.visible = false;
  });
  const triangles = meshes.reduce(
    (sum, { geometry }) => sum + (geometry.index ?? geometry.attributes.position).count / 3,
    0,
  );
  if (triangles > MODEL_LIMITS.triangles) throw new ModelError('oversized', `${triangles} triangles`);

  const model = new Group().add(scene);
  const group = new Group().add(model);
  const [head, ankles] = [findHead(scene), findAnkles(scene)];
  standUp(model, meshes, head, ankles);
  const clips = findClips(animations);
  const locomotion = new Locomotion(scene, clips, ankles[0]);

  const shading = new Shading(DEFAULT_THEME);
  const materials = new Set<Material>(meshes.flatMap((mesh) => mesh.material));
  for (const material of materials) {
    // The street's lighting draws neither, and would only be darkened by them.
    if ('isMeshPhysicalMaterial' in material) Object.assign(material, { clearcoat: 0, sheen: 0 });
    if ('isMeshStandardMaterial' in material) shading.light(material as MeshStandardMaterial);
  }
  // A skinned mesh's bounds come from one pose: trusting them makes hair vanish near the camera.
  for (const mesh of meshes) Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false });

  return {
    group,
    shading,
    ankles,
    head,
    meshes,
    animated: Boolean(clips.walk ?? clips.sprint),
    update: (dt, speedFactor) => locomotion.advance(dt, speedFactor * WALK_SPEED),
    dispose() {
      group.removeFromParent();
      const textures = [...materials].flatMap((material) =>
        Object.values(material).filter((value): value is Texture => value?.isTexture),
      );
      const shapes = meshes.flatMap((mesh) => [mesh.geometry, (mesh as SkinnedMesh).skeleton]);
      for (const owned of [...shapes, ...textures, ...materials, shading]) owned?.dispose();
    },
  };
}
