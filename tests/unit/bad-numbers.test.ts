import { Box3, PerspectiveCamera, Scene, Vector3 } from 'three';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import * as kit from '../../src/index.ts';

const BAD = [Number.NaN, undefined, null, Infinity, -Infinity, 1e308, '0.5', 'soon', {}, 1n, Symbol('one')];
const BAD_STEPS = [...BAD, -1, Number.MIN_VALUE];
const DT = 1 / 30;
const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
beforeEach(() => warn.mockClear());
afterAll(() => vi.unstubAllGlobals());

function poseOf(root) {
  const numbers = [];
  root.updateMatrixWorld(true);
  root.traverse(({ matrixWorld }) => numbers.push(...matrixWorld.elements));
  return numbers;
}

function compose(file) {
  const definition = kit.loadStreet(file);
  return Object.assign(kit.composeStreet(new Scene(), kit.themeOf(definition.file), definition), { bake() {} });
}

/** Runs two of a kind side by side, and gives only one of them bad values between its frames. */
function expectUnharmed([clean, abused], values, { abuse, frame, read }) {
  for (const value of values) {
    abuse(abused, value);
    for (const each of [clean, abused]) frame(each);
    expect(read(abused), String(value)).toEqual(read(clean));
  }
}

describe('a street', () => {
  const twins = () => [0, 1].map(() => compose({ era: 'future', length: 20 }));
  const read = ({ mats, group, crowd }) => [mats.shading.uniforms.uTime.value, crowd.census(), poseOf(group)];

  test('a bad step moves nothing, and is reported once', () => {
    expectUnharmed(twins(), BAD_STEPS, {
      abuse(street, dt) {
        street.update(dt);
        street.crowd.advance(dt);
      },
      frame: (street) => street.update(DT),
      read,
    });
    expect(warn.mock.calls.map(([message]) => message.match(/\w+\.\w+: dt/)[0])).toEqual([
      'street.update: dt',
      'crowd.advance: dt',
    ]);
  });

  test('a bad hour or visitor is as none', () => {
    const [clean, abused] = twins();
    for (const value of BAD) {
      clean.update(DT);
      abused.update(DT, { hour: value, visitor: { x: value, z: 0 } });
      expect(read(abused), String(value)).toEqual(read(clean));
    }
  });

  test('a long street keeps its focus when the camera is nowhere', () => {
    const street = compose({ era: 'medieval', length: 90 });
    const camera = new PerspectiveCamera();
    street.focus(camera);
    const box = street.box.clone();
    street.focus(camera.translateZ(Number.NaN));
    expect(street.box).toEqual(box);
  });

  test('a bad centre is refused', () => {
    const definition = { ...kit.loadStreet({ era: 'medieval' }), centre: Number.NaN };
    expect(() => kit.composeStreet(new Scene(), kit.THEMES.medieval, definition)).toThrow(/"centre" must be a number/);
  });
});

test('the sky, the rig and the shading keep their last good values', () => {
  const theme = kit.THEMES.renaissance;
  const [sky, rig] = [kit.createSky(new Scene(), theme), kit.createLightingRig(new Scene(), theme)];
  const { shading } = kit.createVisualMaterials(theme);
  const give = (value) => {
    sky.update(value);
    for (const follower of [sky.userData, rig, shading]) follower.updateSun(value);
    rig.setShadowMapSize(value);
  };
  const read = () =>
    JSON.stringify([sky.children[0].material.uniforms, shading.uniforms, rig.group], (key, value) =>
      ['uStains', 'uShelter', 'uFootprints'].includes(key) ? undefined : value,
    );
  give(0.4);
  const before = read();
  for (const value of BAD) give(value);
  for (const box of [new Box3(), new Box3(new Vector3(), new Vector3(Number.NaN))]) rig.cover(box);
  expect(read()).toBe(before);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('updateSun: progress'), Number.NaN);
  expect(() => kit.createLightingRig(new Scene(), theme, { shadowMapSize: Number.NaN })).toThrow(/"shadowMapSize"/);
});

test('a traveler walks on after a bad step, speed or heading', async () => {
  vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
  const twins = [0, 1].map(() => kit.createTraveler({ traveler: 'none.glb' }));
  await Promise.all(twins.map(({ loaded }) => loaded));
  expectUnharmed(twins, BAD_STEPS, {
    abuse({ update, group }, value) {
      update(value, 1);
      update(0, value);
      group.rotation.y = Number.NaN;
      update(0, 1);
      group.rotation.y = 0;
    },
    frame: ({ update }) => update(DT, 1),
    read: ({ group }) => poseOf(group),
  });
});

describe('a walker', () => {
  const AHEAD = { forward: 1, right: 0, sprint: false };
  const read = ({ x, y, z, heading, speed }) => [x, y, z, heading, speed];

  test('a bad step, yaw or place is not taken', () => {
    expectUnharmed([new kit.Walker(), new kit.Walker()], BAD, {
      abuse(walker, value) {
        walker.step(value, AHEAD, 0);
        walker.step(DT, AHEAD, value);
        walker.place(value, 0);
        walker.place(0, value);
      },
      frame: (walker) => walker.step(DT, AHEAD, 0.3),
      read,
    });
  });

  test('a bad axis, collider or height counts for nothing', () => {
    const [clean, abused] = [new kit.Walker(), new kit.Walker()];
    for (const value of BAD) {
      abused.setColliders([{ kind: 'circle', x: 0, z: 0, radius: value, height: 2 }]);
      abused.heightAt = () => value;
      clean.step(DT, AHEAD, 0.3);
      abused.step(DT, { ...AHEAD, right: value }, 0.3);
      expect(read(abused), String(value)).toEqual(read(clean));
    }
  });

  test('within bad bounds he stays where he is', () => {
    const walker = Object.assign(new kit.Walker(), { bounds: { minX: -5, maxX: 5, minZ: Number.NaN, maxZ: 5 } });
    walker.place(1, 1);
    walker.step(DT, AHEAD, 0);
    expect(read(walker)).toEqual([0, 0, 0, 0, 0]);
  });
});

test('a bad number never reaches the camera', () => {
  const feet = { x: 1, y: 0, z: 2 };
  const cameras = [new kit.OrbitCamera(), new kit.OrbitCamera()];
  expectUnharmed(cameras, BAD, {
    abuse(camera, value) {
      camera.orbit({ yaw: value, pitch: value, distance: value });
      camera.turn(value, value);
      camera.follow({ ...feet, y: value }, DT);
      camera.follow(feet, value);
    },
    frame(camera) {
      camera.turn(0.1, 0.01);
      camera.follow(feet, DT);
    },
    read: ({ position, direction }) => [...position, ...direction],
  });
  expect(cameras[1].position.length()).toBeGreaterThan(1);
});
