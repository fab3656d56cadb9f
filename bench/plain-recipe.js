// The yardstick: the street now on stage, whole at its standard level and drawn as three.js draws by default.
import { BufferAttribute, Color, Group, MeshStandardMaterial, PointLight, Vector2 } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { wholeOf } from '../src/visual/detail/frame/drawn-index.ts';
import { readColor } from '../src/visual/materials/packing.ts';
import { createPatternTexture } from '../src/visual/textures/data-textures.ts';

const POINT_LIGHTS = 5;
const tint = new Color();

/** A stock material cannot read a texture array, so the mesh's triangles are grouped by their layer of it. */
function unfold(mesh, materialFor) {
  const geometry = wholeOf(mesh.geometry).clone();
  const colors = new BufferAttribute(new Float32Array(3 * geometry.attributes.position.count), 3);
  for (let i = 0; i < colors.count; i++) readColor(mesh.geometry, i, tint).toArray(colors.array, 3 * i);
  geometry.setAttribute('color', colors);
  const byLayer = new Map();
  for (let i = 0; i < geometry.index.count; i += 3) {
    const layer = geometry.attributes.finish?.array[4 * geometry.index.getX(i)] ?? -1;
    if (!byLayer.has(layer)) byLayer.set(layer, []);
    byLayer.get(layer).push(...geometry.index.array.subarray(i, i + 3));
  }
  let start = 0;
  for (const [group, indices] of [...byLayer.values()].entries()) {
    geometry.addGroup(start, indices.length, group);
    start += indices.length;
  }
  geometry.setIndex([...byLayer.values()].flat());
  const material = [...byLayer.keys()].map((layer) => materialFor(layer, mesh.material));
  return { geometry, material, customDepthMaterial: undefined, onBeforeRender() {}, onBeforeShadow() {} };
}

/** Gives each object the values listed for it, and leaves in the list those that it had. */
function exchange(changes) {
  for (const [object, values] of changes)
    for (const key of Object.keys(values)) [object[key], values[key]] = [values[key], object[key]];
}

/** Returns a function that draws one plain frame, and leaves the scene as it found it. */
export function createPlainRecipe({ renderer, scene, camera }, { mats, spawn }) {
  const textures = mats.folded.patterns.names.map((name) =>
    ['color', 'relief'].map((channels) =>
      Object.assign(createPatternTexture(name, channels), { repeat: new Vector2(1, 1) }),
    ),
  );
  const materialFor = (layer, { name, side, transparent, opacity }) => {
    const [map, relief] = textures[layer] ?? [mats.atlas.texture, null];
    const alphaTest = name === 'sheet' ? 0.5 : 0;
    return new MeshStandardMaterial({
      map,
      bumpMap: relief,
      roughnessMap: relief,
      vertexColors: true,
      side,
      transparent,
      opacity,
      alphaTest,
    });
  };
  // The drone has the first light.
  const lights = Object.assign(new Group(), { visible: false });
  for (let i = 1; i < POINT_LIGHTS; i++)
    lights.add(new PointLight(0xffb454, 30, 14).translateY(3).translateZ(spawn.z + i * 6));
  const changes = new Map([
    [lights, { visible: true }],
    [scene.add(lights), { background: new Color(mats.theme.sky.horizon) }],
    [renderer, { autoClear: true }],
    [renderer.shadowMap, { autoUpdate: true }],
  ]);
  scene.traverseVisible((object) => {
    // It is given no sky and no particles to draw, which is in its favour.
    if (['sky', 'particles', 'detail'].includes(object.name)) changes.set(object, { visible: false });
    else if (object.geometry?.attributes.trait) changes.set(object, unfold(object, materialFor));
    // A clone keeps none of a material's patches.
    else if (object.material) changes.set(object, { material: object.material.clone() });
  });

  const composer = new EffectComposer(renderer);
  const bloom = new UnrealBloomPass(renderer.getSize(new Vector2()), 0.35, 0.7, 0.9);
  for (const pass of [new RenderPass(scene, camera), bloom, new OutputPass()]) composer.addPass(pass);
  return () => {
    exchange(changes);
    composer.render();
    exchange(changes);
  };
}
