import { expect } from '@playwright/test';
import { step, test } from './relics/hall.ts';
import { die, middleOf } from './relics/passe.ts';

test.use({ viewport: { width: 640, height: 580 }, hasTouch: true });

async function play(page, game) {
  await page.evaluate((each) => hall.open(each, 'medieval'), game);
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
}

test.beforeEach(({ page }) => page.goto('?lang=en&manual=1&seed=5'));

test('in Le Souffle, a finger steers as the keys do, and so does the mouse @full', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function pictureAfter(start, stop = () => {}) {
    await play(page, 'souffle');
    await page.evaluate(() => document.fonts.ready);
    await start();
    await step(page, 0.5);
    await stop();
    await step(page, 0);
    return page.locator('.souffle canvas').evaluate((canvas) => canvas.toDataURL());
  }
  await pictureAfter(() => {});
  const still = await pictureAfter(() => {});
  const byKey = await pictureAfter(
    () => page.keyboard.down('ArrowRight'),
    () => page.keyboard.up('ArrowRight'),
  );
  const byFinger = await pictureAfter(
    () => touch('touchStart', { x: 200, y: 300 }).then(() => touch('touchMove', { x: 280, y: 300 })),
    () => touch('touchEnd'),
  );
  const byMouse = await pictureAfter(() => page.mouse.move(560, 300));
  expect([byKey === still, byFinger === byKey, byMouse === still]).toEqual([false, true, false]);
});

test('in La Passe d’armes, two taps draw an arrow @full', async ({ page }) => {
  await play(page, 'passe');
  await step(page, 2);
  const label = await die(page, 'hero1.1').getAttribute('aria-label');
  for (const id of ['hero1.1', 'foe1.1']) await page.touchscreen.tap(...(await middleOf(die(page, id))));
  await step(page, 0.1);
  await expect(die(page, 'hero1.1')).not.toHaveAttribute('aria-label', label, { timeout: 1000 });
});

test('L’Automate is played to its end by taps, and leaving during its ending keeps the score @full', async ({
  page,
}) => {
  await play(page, 'automate');
  await step(page, 0);
  const turn = await middleOf(page.locator('.automate [data-key="turn"]'));
  const earned = () => page.evaluate(() => hall.cabinet.round.screen.earned());
  for (let taps = 0; taps < 200 && (await earned()) === undefined; taps++) {
    await page.touchscreen.tap(...turn);
    await page.evaluate(() => {
      for (let i = 0; i < 200 && hall.cabinet.round.screen.earned() === undefined; i++) hall.cabinet.step(0.1);
    });
  }
  const score = await earned();
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => hall.engraved[0])).toEqual({ name: 'Ivo', score });
});
