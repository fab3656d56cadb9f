import { expect } from '@playwright/test';
import { hold, openWalk, place, state, step, test, world } from './walk-page.ts';

test('keys walk and sprint along the axes of the screen, and a lost focus lets go', async ({ page }) => {
  await openWalk(page);
  const start = { x: 0.3, z: -14, yaw: 0 };
  const moves = {
    KeyW: [0, 1],
    ArrowUp: [0, 1],
    KeyS: [0, -1],
    ArrowDown: [0, -1],
    KeyD: [-1, 0],
    ArrowRight: [-1, 0],
    KeyA: [1, 0],
    ArrowLeft: [1, 0],
  };
  for (const [key, [x, z]] of Object.entries(moves)) {
    await step(page, 1);
    await place(page, start);
    const { traveler } = await hold(page, [key], 0.5);
    expect([traveler.x - start.x, traveler.z - start.z, traveler.speed], key).toEqual(
      [x * 1.09, z * 1.09, 2.6].map((each) => expect.closeTo(each, 1)),
    );
  }
  await place(page, start);
  expect((await hold(page, ['Shift', 'KeyW'], 0.7)).traveler.speed).toBeCloseTo(6.4, 1);

  await page.keyboard.down('KeyW');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await step(page, 1)).traveler.speed).toBeLessThan(0.01);

  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  expect((await hold(page, ['KeyS'], 0.5)).traveler.speed).toBeLessThan(0.01);
});

test('a drag orbits, the wheel zooms within limits', async ({ page }) => {
  await openWalk(page);
  expect((await state(page)).camera).toMatchObject({ yaw: 0, pitch: 0.3, distance: 4.6 });
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(300, 230, { steps: 3 });
  await page.mouse.up();
  const { camera } = await step(page, 0.1);
  expect(camera.yaw).toBeLessThan(-0.2);
  expect(camera.pitch).toBeGreaterThan(0.35);
  for (const [scroll, distance] of [
    [5000, 8.5],
    [-5000, 1.6],
  ]) {
    await page.mouse.wheel(0, scroll);
    await expect.poll(async () => (await state(page)).camera.distance).toBe(distance);
  }
});

test('without manual mode, the curtain rises and the walk runs by itself @full', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await page.goto('?quality=low&lang=en&stats=1');
  await expect(page.locator('.curtain')).toHaveClass(/raised/);
  const { spawn } = await world(page);
  await page.keyboard.down('ArrowUp');
  await expect.poll(async () => (await state(page)).traveler.z).toBeGreaterThan(spawn.z + 1);
  await expect(page.locator('.meter')).toContainText('trianglesAllPasses');
  expect(await page.evaluate(() => __ls7hStats.fps * __ls7hStats.frameMs)).toBeCloseTo(1000);
});
