import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';
import { AnimationClip, Bone, BoxGeometry, BufferAttribute, Group, Mesh, SkinnedMesh, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { findClips } from '../../src/traveler/humanoid.ts';
import { createModelFigure } from '../../src/traveler/model-figure.ts';

// Without his images, which Node cannot decode.
const io = new NodeIO().registerExtensions([KHRMaterialsEmissiveStrength]);
const ivo = await io.readBinary(new Uint8Array(readFileSync('public/models/ivo.glb')));
for (const texture of ivo.getRoot().listTextures()) texture.dispose();
const IVO = await io.writeBinary(ivo);

/** Where Ivo's head and feet end up, once changed and fitted. */
async function fitted(change = () => {}) {
  const { scene } = await new GLTFLoader().parseAsync(IVO.slice().buffer, '');
  const joints = ['head', 'leftFoot', 'rightFoot'].map((name) => scene.getObjectByName(name));
  scene.updateMatrixWorld(true);
  change(scene, (name) => scene.getObjectByName(name));
  const root = new Group().add(scene);
  createModelFigure({ scene: root, animations: [] });
  return joints.flatMap((joint) => joint.getWorldPosition(new Vector3()).toArray());
}
const near = (numbers, digits = 3) => numbers.map((value) => expect.closeTo(value, digits));
const spear = () => new Mesh(new BoxGeometry(0.05, 2.8, 0.05, 1, 8).translate(0.5, 1.2, 0.2));

function skinnedSpear(scene, find) {
  const { geometry } = spear();
  const { skeleton } = find('Ivo_1');
  const each = (first, Type) =>
    new BufferAttribute(
      Type.from({ length: 4 * geometry.attributes.position.count }, (_, i) => (i % 4 ? 0 : first)),
      4,
    );
  geometry.setAttribute('skinIndex', each(skeleton.bones.indexOf(find('leftHand')), Uint16Array));
  geometry.setAttribute('skinWeight', each(1, Float32Array));
  const mesh = new SkinnedMesh(geometry);
  mesh.bind(skeleton, mesh.matrix);
  scene.add(mesh);
}

test.each(
  Object.entries({
    'holds a spear': (_, find) => find('leftHand').attach(spear()),
    'levels a spear': (_, find) => find('rightHand').attach(spear().rotateX(1.5).translateZ(-1)),
    'has a spear in his skin': skinnedSpear,
    'wears a spear on his back': (_, find) => find('chest').attach(spear().rotateZ(0.5).translateZ(-0.5)),
    'stands by a spear': (scene) => scene.add(spear().translateX(2)),
    'has a spear with a bone for its head': (scene) => {
      scene.add(Object.assign(new Bone(), { name: 'SpearHead' }).add(spear())).children.reverse();
    },
    'faces sideways': (scene) => scene.rotateY(Math.PI / 2),
    'faces away and aslant': (scene) => scene.rotateY(2.4),
  }),
)('a character who %s has the size, the centre and the facing of his body', async (_, change) => {
  expect(await fitted(change)).toEqual(near(await fitted()));
});

test('with no names for its head and feet, an upright spear still does not count', async () => {
  const unname = (scene) => scene.traverse((object) => Object.assign(object, { name: '' }));
  expect(await fitted((scene) => unname(scene.add(spear())))).toEqual(near(await fitted(unname)));
});

const found = (...names) => {
  const { idle, walk, sprint } = findClips(names.map((name) => new AnimationClip(name, 1, [])));
  return [idle?.name, walk?.name, sprint?.name];
};

test.each([
  ['Armature|Idle|Base Layer', 'Armature|Walk|Base Layer', 'Armature|Run|Base Layer'],
  ['Idle Upright', 'Walk Upright', 'Run Upright'],
  ['IdleWithBackpack', 'walkcycle', 'FASTRUN'],
  ['Runner|Standing', 'Runner|Walking.001', 'Runner|Jogging'],
  ['Idle|Take 001', 'rig|rig|WalkForward|Layer0', 'Sprinting (in place)'],
])('clips named %s, %s and %s are found', (...names) => {
  expect(found(...names)).toEqual(names);
  expect(found(...names.toReversed())).toEqual(names);
});

test('other moves are not taken for them', () => {
  const others = ['Walk Right', 'walkback', 'Armature|Walk|Left', 'RunBackwards', 'Sitting_Idle', 'DrunkWalk', 'Grunt'];
  expect(found(...others, 'Walker|Dance', 'Runner|Wave', 'Run Jump|Base Layer')).toEqual(Array(3).fill(undefined));
});
