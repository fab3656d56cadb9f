import { expect } from '@playwright/test';
import sharp from 'sharp';
import { KEYS, routeAlong } from '../../scripts/route.mjs';
import { frame, hold, openWalk, place, project, state, step, test, world } from './walk-page.ts';

const open = (page, file, quality = 'low') =>
  openWalk(page, { quality, street: `data:application/json,${encodeURIComponent(JSON.stringify(file))}` });
const settled = (page) => page.evaluate(() => __ls7h.settled());
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
const furthest = (places, from) => places.reduce((a, b) => (apart(b, from) > apart(a, from) ? b : a));

/** Follows a route by the keyboard alone. Gives the state after each stride. */
async function follow(page, route) {
  const strides = [await state(page)];
  for (let next = 0; strides.length < route.length * 2; ) {
    const { traveler, camera, mode } = strides.at(-1);
    while (next < route.length && apart(route[next], traveler) < 1.8) next++;
    if (next === route.length || mode !== 'walk') break;
    const turn = Math.atan2(route[next].x - traveler.x, route[next].z - traveler.z) + camera.yaw;
    strides.push(await hold(page, ['Shift', ...KEYS.at(Math.round((turn / Math.PI) * 4) % 8)], 0.25));
  }
  return strides;
}

test.use({ viewport: { width: 320, height: 200 } });

test('the keyboard walks a hill town from its spawn to its furthest gate, and through it', async ({ page }) => {
  await open(page, { era: 'medieval', seed: 5, plan: 'town', length: 160 });
  const { ways, spawn, gates, houses } = await world(page);
  const gate = furthest(gates, spawn);
  const route = routeAlong(ways, spawn, gate).filter((point) => apart(point, gate) > 3);
  expect(houses.length).toBeGreaterThan(60);
  expect(route.length).toBeGreaterThan(80);

  const strides = await follow(page, route);
  const heights = strides.map(({ traveler }) => traveler.y);
  expect(apart(strides.at(-1).traveler, route.at(-1))).toBeLessThan(2);
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(1);
  expect(strides.filter(({ traveler, camera }) => camera.y < traveler.y || apart(camera, traveler) < 0.6)).toEqual([]);

  await settled(page);
  expect((await state(page)).town).toEqual({ built: 40, lit: 40 });
  const through = { x: 2 * gate.x - route.at(-1).x, z: 2 * gate.z - route.at(-1).z };
  expect((await follow(page, Array(20).fill(through))).at(-1).mode).toBe('crossing');
  await step(page, 1);
  await settled(page);
  expect(apart((await step(page, 1)).traveler, spawn)).toBeLessThan(2);
});

test('a plaque on a slanting front is read, and its door leads in and out @full', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 560 });
  await open(page, { era: 'renaissance', seed: 2, plan: 'winding' });
  const { plaques, doors, spawn } = await world(page);
  const plaque = furthest(plaques, spawn);
  const door = doors.find(({ id }) => id === plaque.id);
  expect(Math.min(Math.abs(plaque.nx), Math.abs(plaque.nz))).toBeGreaterThan(0.01);

  await place(page, { x: plaque.x + plaque.nx, z: plaque.z + plaque.nz });
  await settled(page);
  await step(page, 0.1);
  await page.keyboard.press('Enter');
  expect((await step(page, 1)).mode).toBe('plaque');
  expect(await project(page, plaque)).toEqual({ x: expect.closeTo(450), y: expect.closeTo(280) });
  await page.keyboard.press('Escape');
  await step(page, 1);

  for (const [spot, mode] of [
    [() => door, 'room'],
    [async () => (await world(page)).doors[0], 'walk'],
  ]) {
    const { x, z } = await spot();
    await place(page, { x, z });
    await page.keyboard.press('KeyE');
    await settled(page);
    expect((await step(page, 1)).mode).toBe(mode);
  }
  const { traveler } = await state(page);
  expect(apart(traveler, door)).toBeLessThan(2);
  expect(plaque.y - traveler.y).toBeCloseTo(2.7, 0);
});

for (const [era, weather, warmth] of [
  ['medieval', {}, 1],
  ['neon', { rain: 1 }, 0.5],
  ['industrial', { snow: 1 }, 0.8],
])
  test(`a town of the ${era} era is lit, peopled and in budget in its middle and at its far end @full`, async ({
    page,
  }) => {
    await open(page, { era, seed: 3, plan: 'town', theme: { weather } }, 'medium');
    const { ways, spawn } = await world(page);
    const route = routeAlong(
      ways,
      spawn,
      furthest(
        ways.flatMap(({ points }) => points),
        spawn,
      ),
    );
    for (const at of [route.length >> 1, route.length - 12]) {
      const [{ x, z }, ahead] = [route[at], route[at + 3]];
      await place(page, { x, z, yaw: Math.atan2(x - ahead.x, ahead.z - z) });
      await settled(page);
      await step(page, 0.5);
      const [red, , blue] = (await sharp(await frame(page)).stats()).channels;
      const { overBudget, triangles } = await page.evaluate(() => __ls7hStats);
      expect(overBudget.filter((name) => name !== 'frameMs')).toEqual([]);
      expect(triangles).toBeGreaterThan(20_000);
      // Moonlight alone is blue: only the baked lamps can warm the picture.
      expect(red.mean / blue.mean).toBeGreaterThan(warmth);
      expect((await world(page)).people.filter((person) => apart(person, { x, z }) < 35).length).toBeGreaterThan(8);
    }
  });
