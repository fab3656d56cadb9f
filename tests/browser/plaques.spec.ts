import { expect } from '@playwright/test';
import { RECORDS } from '../../src/tableaux/starting-records.ts';
import { hold, openWalk, place, project, state, step, test, world } from './walk-page.ts';

test('a plaque shows that it can be clicked, opens its card, and closes in three ways', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 560 });
  await openWalk(page);
  const [plaque] = (await world(page)).plaques;
  const card = page.getByRole('dialog');
  await place(page, { x: plaque.x + 1.2, z: plaque.z - 3, yaw: 0 });
  const before = await step(page, 0.1);
  const { x, y } = await project(page, plaque);

  await page.mouse.move(x, y);
  await expect(page.locator('canvas.scene')).toHaveCSS('cursor', 'pointer');
  await page.mouse.down();
  await page.mouse.move(x + 30, y);
  await page.mouse.move(x, y);
  await page.mouse.up();
  expect((await step(page, 0.1)).mode, 'a drag is no click').toBe('walk');

  const closings = [
    () => page.keyboard.press('Escape'),
    () => card.getByRole('button', { name: 'Back to the street' }).click(),
    () => page.mouse.click(30, 200),
  ];
  const [first, second, third] = RECORDS[1350].souffle;
  for (const close of closings) {
    await page.mouse.click(x, y);
    await expect(card).toContainText(
      new RegExp(`1350.*Le Souffle.*Le Guet ${first}.*La Forge ${second}.*L’Apprenti ${third}`),
    );
    const { mode, camera, traveler } = await hold(page, ['KeyW'], 1);
    expect(mode).toBe('plaque');
    expect(Math.hypot(camera.x - plaque.x, camera.y - plaque.y, camera.z - plaque.z)).toBeCloseTo(1.4);
    expect(await project(page, plaque)).toEqual({ x: expect.closeTo(450), y: expect.closeTo(280) });
    expect([traveler.x, traveler.z]).toEqual([before.traveler.x, before.traveler.z]);
    await close();
    await expect(card).toBeHidden();
    expect(await step(page, 1)).toMatchObject({ mode: 'walk', camera: { z: expect.closeTo(before.camera.z) } });
  }

  await expect(page.getByRole('button', { name: 'Read the plaque' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(card).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(card).toBeHidden();

  await place(page, { x: 0, z: -15 });
  await page.keyboard.press('Enter');
  expect((await state(page)).mode, 'too far to read').toBe('walk');
  await step(page, 0.1);
  await expect(page.getByRole('button', { name: 'Read the plaque' })).toBeHidden();
});
