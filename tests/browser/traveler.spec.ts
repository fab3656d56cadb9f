import { expect } from '@playwright/test';
import { golden, hold, openWalk, place, step, test } from './walk-page.ts';

test('golden: Ivo idle, walking and sprinting @full', async ({ page }) => {
  await openWalk(page, { quality: 'medium' });
  for (const [name, keys] of Object.entries({ idle: [], walking: ['KeyW'], sprinting: ['Shift', 'KeyW'] })) {
    await place(page, { x: 0.6, z: -17, yaw: 0 });
    await hold(page, keys, 0.7);
    await place(page, { x: 1, z: -12, yaw: 0.9, pitch: 0.75, distance: 2.7 });
    await step(page, 0);
    expect.soft(await golden(page)).toMatchSnapshot(`ivo-${name}.png`);
  }
});

test('a damaged character gives a message, and the walk goes on', async ({ page }) => {
  await page.route('**/hero.glb', (route) => route.fulfill({ body: 'not a model' }));
  await openWalk(page, { traveler: 'hero.glb' });
  await expect(page.getByRole('alert')).toContainText('“hero.glb” is not a glTF model');
  const { traveler } = await hold(page, ['KeyW'], 0.6);
  expect(traveler.speed).toBeCloseTo(2.6, 1);
  expect(traveler.feet.map(({ y }) => y < 0.5)).toEqual([true, true]);
});
