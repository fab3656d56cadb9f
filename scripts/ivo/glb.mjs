// Writes skinned primitives, their bones and their clips as one GLB.
import { NodeIO } from '@gltf-transform/core';
import { KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';
import { coarseIndices } from './coarse.mjs';

/** Four bytes that sum to exactly 255, as the format demands. */
function weightBytes(influences) {
  const total = influences.reduce((sum, [, weight]) => sum + weight, 0);
  const bytes = [0, 1, 2, 3].map((i) => Math.floor(((influences[i]?.[1] ?? 0) / total) * 255));
  bytes[0] += 255 - bytes.reduce((sum, byte) => sum + byte);
  return bytes;
}

/** `primitives` is a list of [material, parts]. */
export function writeGlb(path, document, { bones, fold }, primitives, clips) {
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  const nodes = bones.map((bone) =>
    document
      .createNode(bone.name)
      .setTranslation([...bone.position])
      .setRotation([...bone.quaternion.normalize()]),
  );
  for (const [i, bone] of bones.entries()) nodes[bones.indexOf(bone.parent)]?.addChild(nodes[i]);
  // Rounding may leave the last row a hair off, which the format forbids.
  const inverses = bones.flatMap((bone) => [...bone.matrixWorld.clone().invert().elements.slice(0, 15), 1]);
  const skin = document.createSkin().setInverseBindMatrices(accessor('MAT4', new Float32Array(inverses)));
  for (const node of nodes) skin.addJoint(node);

  const mesh = document.createMesh('Ivo');
  for (const [material, parts] of primitives) {
    const [vertices, indices] = [[], []];
    for (const part of parts) {
      indices.push(...part.indices.map((index) => index + vertices.length));
      vertices.push(...part.vertices.map((vertex) => ({ ...vertex, influences: fold(vertex.weights) })));
    }
    const attribute = (type, Type, read) => accessor(type, new Type(vertices.flatMap(read)));
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor('SCALAR', new Uint16Array(indices)))
      .setAttribute(
        'POSITION',
        attribute('VEC3', Float32Array, ({ position }) => [...position]),
      )
      .setAttribute(
        'NORMAL',
        attribute('VEC3', Float32Array, ({ normal }) => [...normal]),
      )
      .setAttribute(
        'JOINTS_0',
        attribute('VEC4', Uint8Array, ({ influences }) =>
          weightBytes(influences).map((byte, i) => (byte ? influences[i][0] : 0)),
        ),
      )
      .setAttribute(
        'WEIGHTS_0',
        attribute('VEC4', Uint8Array, ({ influences }) => weightBytes(influences)).setNormalized(true),
      );
    if (material.getBaseColorTexture())
      primitive.setAttribute(
        'TEXCOORD_0',
        attribute('VEC2', Float32Array, ({ uv }) => uv),
      );
    mesh.addPrimitive(primitive);
    // glTF has no place for a second index, so the walk finds it by its name.
    accessor('SCALAR', coarseIndices(vertices, indices)).setName(`coarse ${material.getName()}`);
  }

  for (const { name, times, hips, turns } of clips) {
    const animation = document.createAnimation(name);
    const input = accessor('SCALAR', new Float32Array(times));
    for (const [node, path, type, values] of [
      [nodes[0], 'translation', 'VEC3', hips],
      ...nodes.map((each, i) => [each, 'rotation', 'VEC4', turns[i]]),
    ]) {
      const sampler = document
        .createAnimationSampler()
        .setInput(input)
        .setOutput(accessor(type, new Float32Array(values)));
      animation
        .addSampler(sampler)
        .addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler));
    }
  }
  const scene = document
    .createScene()
    .addChild(nodes[0])
    .addChild(document.createNode('Ivo').setMesh(mesh).setSkin(skin));
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().registerExtensions([KHRMaterialsEmissiveStrength]).write(path, document);
}
