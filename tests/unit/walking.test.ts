import { describe, expect, test } from 'vitest';
import { groundDistance } from '../../src/core/colliders.ts';
import { OrbitCamera } from '../../src/traveler/orbit-camera.ts';
import { Walker } from '../../src/traveler/walker.ts';

const FORWARD = { forward: 1, right: 0, sprint: false };
const SPRINT = { ...FORWARD, sprint: true };

function walk(seconds, intent, { yaw = 0, colliders = [], dt = 1 / 120, walker = new Walker() } = {}) {
  walker.setColliders(colliders);
  for (let time = 0; time < seconds - 1e-9; time += dt) walker.step(dt, intent, yaw);
  return walker;
}

describe('the walker', () => {
  test('walks at 2.6 m/s and sprints at 6.4, diagonals too, closing the gap at 12 a second', () => {
    expect(walk(2, FORWARD).speed).toBeCloseTo(2.6);
    expect(walk(2, SPRINT).speed).toBeCloseTo(6.4);
    expect(walk(2, { ...FORWARD, right: 1 }).speed).toBeCloseTo(2.6);
    expect(walk(1 / 12, FORWARD).speed).toBeCloseTo(2.6 * (1 - 1 / Math.E));
  });

  test.each([0, 1, -2.5])('at yaw %d, forward is (-sin, cos) and right is (-cos, -sin)', (yaw) => {
    const heading = ({ x, z }) => [x, z].map((value) => expect.closeTo(value / Math.hypot(x, z)));
    expect([-Math.sin(yaw), Math.cos(yaw)]).toEqual(heading(walk(1, FORWARD, { yaw })));
    expect([-Math.cos(yaw), -Math.sin(yaw)]).toEqual(
      heading(walk(1, { forward: 0, right: 1, sprint: false }, { yaw })),
    );
  });

  const fence = { kind: 'box', x: 0, z: 2, halfX: 50, halfZ: 0.02, height: 1 };

  test('stops 0.32 m from a thin fence, even after a stall, and does not run on the spot', () => {
    expect(walk(3, SPRINT, { colliders: [fence], dt: 1 })).toMatchObject({
      z: expect.closeTo(1.66, 3),
      speed: expect.closeTo(0),
    });
  });

  test('slides along a wall', () => {
    expect(walk(3, FORWARD, { colliders: [fence], yaw: 0.6 }).speed).toBeCloseTo(2.6 * Math.sin(0.6));
  });

  test('passes under what starts at 1.9 m', () => {
    expect(walk(2, FORWARD, { colliders: [{ ...fence, bottom: 1.9, height: 3 }] }).z).toBeGreaterThan(4);
  });

  test('comes to rest between two barrels, and can back out', () => {
    const colliders = [-0.62, 0.65].map((x) => ({ kind: 'circle', x, z: 2, radius: 0.36, height: 1 }));
    const walker = walk(3, SPRINT, { colliders });
    expect(walker.speed).toBeLessThan(0.01);
    for (const barrel of colliders) expect(groundDistance(barrel, walker.x, walker.z)).toBeGreaterThan(0.319);
    expect(walk(1, { ...FORWARD, forward: -1 }, { colliders, walker }).z).toBeLessThan(0.5);
  });

  test('climbs a kerb without a jolt', () => {
    const walker = Object.assign(new Walker(), { heightAt: (_, z) => (z > 1 ? 0.14 : 0) });
    const heights = Array.from({ length: 90 }, () => walk(1 / 60, FORWARD, { walker }).y);
    expect(heights.at(-1)).toBeCloseTo(0.14);
    expect(Math.max(...heights.slice(1).map((y, i) => y - heights[i]))).toBeLessThan(0.04);
  });
});

describe('the camera', () => {
  const feet = { x: 0, y: 0, z: 0 };
  const post = { kind: 'circle', x: 0, z: -2, radius: 0.1, height: 4 };
  function settled(colliders, bounds) {
    const camera = new OrbitCamera();
    camera.setColliders(colliders);
    camera.setCameraBounds(bounds);
    camera.follow(feet, Infinity);
    return camera;
  }

  test('starts 4.6 m behind, looking 6° down, and keeps between 1.6 and 8.5 m', () => {
    const camera = settled([]);
    expect(camera.position.z).toBeCloseTo(-4.6 * Math.cos(0.3));
    expect((Math.asin(camera.direction.y) * 180) / Math.PI).toBeCloseTo(-6, 0);
    camera.orbit({ distance: 99 });
    expect(camera.distance).toBe(8.5);
    camera.orbit({ distance: 0 });
    expect(camera.distance).toBe(1.6);
  });

  test('stops at its bounds, at a tall prop and under an overhang, but clears a barrel', () => {
    expect(settled([], { minX: -9, maxX: 9, minZ: -3, maxZ: 9 }).position.z).toBeCloseTo(-3);
    expect(settled([post]).position.z).toBeCloseTo(-1.7, 1);
    expect(settled([{ kind: 'box', x: 0, z: 0, halfX: 9, halfZ: 9, bottom: 2.4, height: 5 }]).position.y).toBeCloseTo(
      2.2,
      1,
    );
    expect(settled([{ ...post, height: 0.9 }]).reach).toBe(4.6);
  });

  test('pulls in at once, and eases back out', () => {
    const camera = settled([]);
    camera.setColliders([post]);
    camera.follow(feet, 1 / 60);
    const close = camera.reach;
    camera.setColliders([]);
    camera.follow(feet, 1 / 60);
    expect(close).toBeLessThan(1.9);
    expect(camera.reach - close).toSatisfy((gained) => gained > 0 && gained < 0.15);
  });

  test('looks up without sinking into the ground', () => {
    const camera = settled([]);
    camera.orbit({ pitch: -9, distance: 8.5 });
    camera.follow(feet, Infinity);
    expect(camera.position.y).toBeGreaterThan(0.5);
    expect(camera.direction.y).toBeGreaterThan(0.7);
  });
});
