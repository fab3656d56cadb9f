import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';
import validator from 'gltf-validator';
import { AnimationClip, Box3, Vector3 } from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { findClips } from '../../src/traveler/humanoid.ts';
import { createTraveler } from '../../src/traveler/traveler.ts';
import { countTriangles, meshesOf } from './geometry-checks.ts';

const IVO = new Uint8Array(readFileSync('public/models/ivo.glb'));
const io = new NodeIO().registerExtensions([KHRMaterialsEmissiveStrength]);
const DT = 1 / 120;

/** Ivo without his images, which Node cannot decode, and with any other change. */
async function variant(change = () => {}) {
  const document = await io.readBinary(IVO);
  for (const texture of document.getRoot().listTextures()) texture.dispose();
  change(document.getRoot(), document);
  return new Response(await io.writeBinary(document));
}

async function travelerFrom(response) {
  vi.stubGlobal('fetch', async () => response);
  const problems = [];
  const traveler = createTraveler({ traveler: 'hero.glb', onProblem: ({ kind }) => problems.push(kind) });
  expect(traveler.group.userData.ready).toBe(false);
  await traveler.loaded;
  expect(traveler.group.userData.ready).toBe(true);
  return { ...traveler, traveler, problems };
}
afterEach(() => vi.unstubAllGlobals());

const worldOf = (object) => object.getWorldPosition(new Vector3());

/** The mean speed over the ground of whichever ankle is down, as a share of the body's. */
function slideOf({ group, update, ankles }, speed) {
  const frames = Array.from({ length: 600 }, () => {
    group.position.z += speed * DT;
    update(DT, speed / 2.6);
    return ankles().map(worldOf);
  }).slice(120);
  const ground = Math.min(...frames.flat().map(({ y }) => y));
  const slides = frames
    .slice(1)
    .flatMap((feet, i) =>
      feet.flatMap((foot, side) =>
        foot.y < ground + 0.02 ? [Math.hypot(foot.x - frames[i][side].x, foot.z - frames[i][side].z) / DT] : [],
      ),
    );
  expect(ground).toSatisfy((y) => y > 0.04 && y < 0.12);
  expect(slides.length / frames.length).toBeGreaterThan(0.2);
  return slides.reduce((sum, each) => sum + each) / slides.length / speed;
}

function boxOf(group) {
  group.updateMatrixWorld(true);
  return meshesOf(group).reduce((box, mesh) => box.expandByObject(mesh, true), new Box3());
}

describe('Ivo', () => {
  test('his file is valid, small, and holds three clips', async () => {
    const { issues } = await validator.validateBytes(IVO);
    const root = (await io.readBinary(IVO)).getRoot();
    expect([issues.numErrors, issues.numWarnings]).toEqual([0, 0]);
    expect(IVO.length).toBeLessThan(1.5e6);
    expect(root.listAnimations().map((clip) => clip.getName())).toEqual(['Idle', 'Walk', 'Sprint']);
    expect(Math.max(...root.listTextures().flatMap((texture) => texture.getSize()))).toBe(2048);
  });

  test('he is 1.78 m tall, of about 16 000 triangles in three meshes that cast shadows', async () => {
    const { group, problems } = await travelerFrom(await variant());
    const { min, max } = boxOf(group);
    expect([problems, min.y, max.y]).toEqual([[], expect.closeTo(0, 1), expect.closeTo(1.78, 1)]);
    expect(countTriangles(group)).toSatisfy((count) => count > 14_000 && count < 17_000);
    expect(meshesOf(group).map(({ castShadow, frustumCulled }) => [castShadow, frustumCulled])).toEqual(
      Array(3).fill([true, false]),
    );
  });

  test('his shadow is drawn from a third of his triangles, and he too when he is asked to be coarse', async () => {
    const { group, traveler } = await travelerFrom(await variant());
    const whole = countTriangles(group);
    const during = (before, after) => {
      for (const mesh of meshesOf(group)) mesh[before]();
      const triangles = countTriangles(group);
      for (const mesh of meshesOf(group)) mesh[after]();
      return triangles;
    };
    expect(traveler.spared).toBeGreaterThan(whole * 0.6);
    expect(during('onBeforeShadow', 'onAfterShadow')).toBe(whole - traveler.spared);
    expect(during('onBeforeRender', 'onAfterRender')).toBe(whole);
    traveler.coarse = true;
    expect(during('onBeforeRender', 'onAfterRender')).toBe(whole - traveler.spared);
    expect(countTriangles(group)).toBe(whole);
  });

  test.each([2.6, 6.4])('at %d m/s a planted foot stays put, his and the built-in figure’s', async (speed) => {
    expect(slideOf(await travelerFrom(await variant()), speed)).toBeLessThan(0.15);
    expect(slideOf(await travelerFrom(new Response('', { status: 404 })), speed)).toBeLessThan(0.15);
  });

  test('he comes to rest over 0.24 s', async () => {
    const [moving, still] = [await travelerFrom(await variant()), await travelerFrom(await variant())];
    const apartAfter = (seconds, pace) => {
      for (let frame = 0; frame < Math.round(seconds / DT); frame++) {
        moving.update(DT, pace);
        still.update(DT, 0);
      }
      return worldOf(moving.ankles()[0]).distanceTo(worldOf(still.ankles()[0]));
    };
    expect(apartAfter(1.1, 1)).toBeGreaterThan(0.2);
    expect(apartAfter(0.2, 0)).toBeGreaterThan(0.01);
    expect(apartAfter(0.05, 0)).toBeLessThan(1e-4);
  });

  test('he leans into a turn, and glances at what interests him', async () => {
    const { group, update, traveler } = await travelerFrom(await variant());
    const head = group.getObjectByName('head');
    const run = (turning, pace) => {
      for (let frame = 0; frame < 240; frame++) {
        group.rotation.y += turning * DT;
        update(DT, pace);
      }
    };
    traveler.interest = [3, 2, 3];
    run(0, 0);
    expect(head.getWorldDirection(new Vector3()).x).toSatisfy((x) => x > 0.5 && x < 0.95);
    run(2, 2.4);
    expect(group.worldToLocal(worldOf(head)).x).toBeGreaterThan(0.08);
  });
});

describe('another character', () => {
  test('in centimetres, off the ground, facing away and named otherwise, it is fitted and walks', async () => {
    const other = await travelerFrom(
      await variant((root, document) => {
        const [scene] = root.listScenes();
        const armature = document
          .createNode('Armature')
          .setScale([100, 100, 100])
          .setTranslation([30, 50, 0])
          .setRotation([0, 1, 0, 0]);
        for (const node of scene.listChildren()) armature.addChild(node);
        scene.addChild(armature);
        for (const node of root.listNodes())
          node.setName(node.getName().replace(/^(l)eftFoot|^(r)ightFoot/, 'DEF-foot.$1$2'));
        for (const clip of root.listAnimations())
          clip.setName(`Armature|${clip.getName().replace('Sprint', 'Running')}`);
      }),
    );
    const { min, max } = boxOf(other.group);
    expect([other.problems, min.y, max.y]).toEqual([[], expect.closeTo(0, 1), expect.closeTo(1.78, 1)]);
    expect(slideOf(other, 6.4)).toBeLessThan(0.15);
  });

  test('the plain clip wins over its variants', () => {
    const names = [
      'Crouch_Idle_Loop',
      'Idle_Torch_Loop',
      'Idle_Loop',
      'Walk_Formal_Loop',
      'WalkJump',
      'Walk_Loop',
      'Jog_Fwd_Loop',
      'Sprint_Loop',
    ];
    const clips = findClips(names.map((name) => new AnimationClip(name, 1, [])));
    expect(Object.values(clips).map(({ name }) => name)).toEqual(['Idle_Loop', 'Walk_Loop', 'Sprint_Loop']);
  });

  test('with no fitting clip it still shows, and says so', async () => {
    const { group, problems, update } = await travelerFrom(
      await variant((root) => root.listAnimations().map((clip) => clip.setName('Dance'))),
    );
    update(DT, 1);
    expect(problems).toEqual(['noClips']);
    expect(countTriangles(group)).toBeGreaterThan(14_000);
  });

  const endless = () => new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(4e6)) });

  test.each([
    ['missing', () => new Response('', { status: 404 })],
    ['missing', () => new Response('<!doctype html>', { headers: { 'content-type': 'text/html' } })],
    ['damaged', () => new Response(IVO.slice(0, 5000))],
    ['damaged', () => new Response('{"asset":{"version":"2.0"},"scenes":[{}]}')],
    ['oversized', () => new Response(endless())],
  ])('a file that is %s leaves the built-in figure', async (kind, respond) => {
    const { group, problems } = await travelerFrom(respond());
    expect(problems).toEqual([kind]);
    expect(countTriangles(group)).toSatisfy((count) => count > 200 && count < 1500);
  });
});
