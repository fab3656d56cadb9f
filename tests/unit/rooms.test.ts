import { PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { STREET_TRIANGLES } from '../../src/core/budgets.ts';
import { blocksWalker, groundDistance, volumeDistance } from '../../src/core/colliders.ts';
import { GAME_NAMES, GAME_TITLES } from '../../src/core/game-names.ts';
import { Random } from '../../src/core/random.ts';
import { finish } from '../../src/core/steps.ts';
import { buildRoom } from '../../src/relics/rooms/build-room.ts';
import { SPOTS } from '../../src/relics/rooms/layout.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { OrbitCamera } from '../../src/traveler/orbit-camera.ts';
import { Walker } from '../../src/traveler/walker.ts';
import { countTriangles, FLAWLESS, fingerprint, flawsOf, meshesOf } from './geometry-checks.ts';

const build = (era, game) => finish(buildRoom({ era, game, emblem: 'bell', title: GAME_TITLES[game] }, THEMES[era]));

function walkerIn({ bounds, colliders }) {
  const walker = new Walker();
  walker.bounds = bounds;
  walker.setColliders(colliders);
  walker.place(SPOTS.spawn.x, SPOTS.spawn.z);
  return walker;
}

function walk(walker, yaw, seconds) {
  for (let time = 0; time < seconds; time += 1 / 60) walker.step(1 / 60, { forward: 1, right: 0, sprint: true }, yaw);
}

describe.each(Object.keys(THEMES))('the rooms of the %s era', (era) => {
  const rooms = GAME_NAMES.map((game) => build(era, game));

  test('are sound, within the budget, and differ by their game', () => {
    for (const { group } of rooms) {
      expect(flawsOf(group)).toEqual(FLAWLESS);
      expect(countTriangles(group)).toBeLessThan(STREET_TRIANGLES);
      expect(meshesOf(group).length).toBeLessThan(14);
    }
    expect(new Set(rooms.map(({ group }) => fingerprint(group))).size).toBe(3);
  });

  test('have a straight way to the cabinet, which is solid, and to the door', () => {
    for (const room of rooms) {
      const walker = walkerIn(room);
      expect(walker).toMatchObject(SPOTS.spawn);
      walk(walker, 0, 1);
      expect(walker.x).toBeCloseTo(SPOTS.cabinet.x);
      expect(walker.z).toBeGreaterThan(SPOTS.cabinet.z);
      expect(walker.z).toBeLessThan(1.8);
      walk(walker, Math.PI, 1);
      expect(walker.z).toBeLessThan(SPOTS.door.z);
    }
  });

  test('keep the camera within 2.25 m and under the ceiling, and both it and the traveler out of the furniture', () => {
    const random = new Random(era);
    for (const room of rooms) {
      const [walker, orbit] = [walkerIn(room), new OrbitCamera()];
      const worst = { reach: 0, top: 0, clearance: Infinity, footroom: Infinity };
      orbit.shoulder = -0.75;
      orbit.setCameraBounds(room.bounds);
      orbit.setColliders(room.colliders);
      for (let i = 0; i < 120; i++) {
        walk(walker, random.range(0, 7), 0.3);
        orbit.orbit({ yaw: random.range(0, 7), pitch: random.range(-1, 1.5), distance: random.range(1, 9) });
        orbit.follow(walker, Infinity);
        const { x, y, z } = orbit.position;
        worst.reach = Math.max(worst.reach, Math.abs(x), Math.abs(z));
        worst.top = Math.max(worst.top, y);
        for (const collider of room.colliders) {
          worst.clearance = Math.min(worst.clearance, volumeDistance(collider, x, y, z));
          if (blocksWalker(collider))
            worst.footroom = Math.min(worst.footroom, groundDistance(collider, walker.x, walker.z));
        }
      }
      expect(worst.reach).toBeCloseTo(2.25, 6);
      expect(worst.top).toBeLessThan(3.5);
      expect(worst.clearance).toBeGreaterThan(0.1);
      expect(worst.footroom).toBeGreaterThan(0.31);
    }
  });

  test('are closed, but for their windows', () => {
    const solid = meshesOf(rooms[0].group).filter((mesh) => mesh.castShadow && !mesh.isSkinnedMesh);
    const random = new Random(era);
    for (let i = 0; i < 12; i++) {
      const away = new Vector3(-random.next(), random.jitter(1), random.jitter(1)).normalize();
      expect(new Raycaster(new Vector3(0, 1.5, 0), away, 0, 5).intersectObjects(solid, false)).not.toHaveLength(0);
    }
  });
});

test('a room is the same each time, and leaves nothing undisposed', () => {
  const [room, again] = [build('industrial', 'automate'), build('industrial', 'automate')];
  expect(fingerprint(room.group)).toBe(fingerprint(again.group));
  const held = new Set(meshesOf(room.group).flatMap(({ geometry, material }) => [geometry, material]));
  for (const owned of held) owned.addEventListener('dispose', () => held.delete(owned));
  room.dispose();
  expect([...held]).toEqual([]);
});

test('over the shoulder, the traveler does not hide what he faces', () => {
  const [orbit, lens] = [new OrbitCamera(), new PerspectiveCamera()];
  const screenX = (shoulder) => {
    orbit.shoulder = shoulder;
    orbit.follow({ x: 0, y: 0, z: 0 }, Infinity);
    lens.position.copy(orbit.position);
    lens.lookAt(lens.position.clone().add(orbit.direction));
    lens.updateMatrixWorld();
    return new Vector3(0, 1.5, 0).project(lens).x;
  };
  expect(screenX(0)).toBeCloseTo(0);
  expect(screenX(-0.75)).toBeGreaterThan(0.3);
});
