import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { frame, hold, openWalk, place, step, test, world } from './walk-page.ts';

const violations = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
const counts = (page) =>
  page.evaluate(() => {
    // The second frame, since the first may also draw the still shadows.
    __ls7h.render();
    __ls7h.render();
    return __ls7hStats;
  });

test('settings take effect at once and outlive the page, with no accessibility violation @full', async ({ page }) => {
  await openWalk(page, { seed: 'x' });
  expect(await violations(page)).toEqual([]);
  const low = await counts(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('Quality').selectOption('medium');
  const medium = await counts(page);
  await page.getByLabel('Quality').selectOption('high');
  await page.getByLabel('Camera speed').fill('2');
  await page.getByLabel('Invert left and right').check();
  await page.getByLabel('Language').selectOption('fr');
  await expect(page.getByRole('dialog', { name: 'Réglages' })).toBeVisible();
  await page.keyboard.press('Escape');
  const high = await counts(page);
  expect(high.calls).toBeGreaterThan(low.calls + 10);
  expect(medium.programs, 'low has shaders of its own').toBeGreaterThan(low.programs);
  expect(high.programs, 'so has medium').toBeGreaterThan(medium.programs);

  await page.goto('?manual=1');
  await page.evaluate(() => __ls7h.settled());
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  expect((await counts(page)).calls).toBe(high.calls);
  expect((await hold(page, ['KeyL'], 0.5)).camera.yaw).toBeCloseTo(-1.9);

  const [{ x, z }] = (await world(page)).plaques;
  await place(page, { x: x * 0.8, z: z - 2 });
  await step(page, 0.1);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test('when the system asks for reduced motion, a street with nobody in view stands still @full', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 150 });
  await openWalk(page, { tableau: 6 });
  const moves = async () => {
    const before = await frame(page, 'clock');
    await step(page, 0.5);
    const sky = (picture) => sharp(picture).extract({ left: 0, top: 0, width: 240, height: 90 }).raw().toBuffer();
    return !(await sky(before)).equals(await sky(await frame(page)));
  };
  expect(await moves()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.walk')).toHaveClass(/calm/);
  await step(page, 0.1);
  expect(await moves()).toBe(false);
});

test('P saves the frame without the interface @full', async ({ page }) => {
  await openWalk(page);
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('p')]);
  expect(download.suggestedFilename()).toBe('les-sept-horloges-1350.png');
  const pixels = (picture) => sharp(picture).removeAlpha().raw().toBuffer();
  expect((await pixels(await readFile(await download.path()))).equals(await pixels(await frame(page)))).toBe(true);
});
