import { expect } from '@playwright/test';
import { button, open, pause, step, test } from './relics/hall.ts';

test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

const SIZES = [
  [320, 568],
  [568, 320],
  [640, 360],
  [390, 664],
  [800, 700],
];

/** Reels, rings and dice keep the size that they are drawn at: the keypad stands in for them. */
function layoutFaults() {
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]');
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  const nameOf = (element) => element.ariaLabel ?? element.textContent;
  const faults = [];
  const controls = all('.crt :is(button, input):not([data-band], [data-die])');
  for (const control of controls) {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`small: ${nameOf(control)}`);
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [x, top + 3, x, bottom - 3, left + 7, y, right - 7, y];
    for (let i = 0; i < points.length; i += 2)
      if (!control.contains(document.elementFromPoint(points[i], points[i + 1])))
        faults.push(`hidden: ${nameOf(control)}`);
  }
  for (const element of all('.crt :not(style)')) {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(`tiny: ${nameOf(element)}`);
  }
  return faults;
}

test('on a touch screen of any size, controls are 44 px and in the clear, and text is 12 px @full', async ({
  page,
}) => {
  await page.goto('?lang=fr&manual=1&seed=5');
  async function expectSound(screen) {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults), `${screen}, ${width} × ${height}`).toEqual([]);
    }
  }
  for (const game of ['souffle', 'passe', 'automate']) {
    await open(page, game, 'neon');
    await expect(page.locator('.crt-rules')).not.toContainText(/Espace|Entrée|flèches|clic|1 à|B en|Suppr/);
    await expectSound(`the title of ${game}`);
    await page.keyboard.press('Enter');
    await step(page, 2);
    await expectSound(game);
  }
  await page.keyboard.press('Escape');
  await expectSound('the pause');
  await page.keyboard.press('Enter');
  await page.evaluate(() => hall.cabinet.round.finish(5000));
  await page
    .locator('.crt [type="file"]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.of() });
  await expect(page.getByRole('alert')).toBeVisible();
  await expectSound('the name, with a notice');
  await button(page, 'Graver').tap();
  await expectSound('the result, with a notice');
});

test('a finger steers Le Souffle from outside the tube, and the keypad aims a die @full', async ({ page, context }) => {
  await page.goto('?lang=en&manual=1&seed=5');
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function play(game) {
    await open(page, game, 'medieval');
    await button(page, 'Play').tap();
    await pause(page);
  }
  async function pictureAfter(start, stop) {
    await play('souffle');
    await start();
    await step(page, 0.5);
    await stop();
    await step(page, 0);
    return page.locator('.souffle canvas').evaluate((canvas) => canvas.toDataURL());
  }
  const byKey = await pictureAfter(
    () => page.keyboard.down('ArrowUp'),
    () => page.keyboard.up('ArrowUp'),
  );
  const byFinger = await pictureAfter(
    () => touch('touchStart', { x: 100, y: 680 }).then(() => touch('touchMove', { x: 100, y: 600 })),
    // Lifted in motion, it would fling, and the browser would spend the next tap on stopping that.
    () => pause(page).then(() => touch('touchEnd')),
  );
  expect(byFinger === byKey).toBe(true);

  await play('passe');
  for (const key of [0, 1]) {
    await step(page, 2);
    await page.locator('.crt-keypad button').nth(key).tap();
  }
  await step(page, 0.1);
  await expect(page.locator('.passe-die[aria-label*=". "]').first()).toHaveAccessibleName(/Clashes with|Aims at/);
});
