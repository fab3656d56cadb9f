import { expect } from '@playwright/test';
import { test as inHall, open } from './relics/hall.ts';
import { openWalk, place, state, test, world } from './walk-page.ts';

/** `pad.tap('A')` presses and lets go, and `pad.lean(x, y)` holds the stick. Each gives the page its time. */
function plugPad() {
  const BUTTONS = { A: 0, B: 1, X: 2, start: 9, up: 12, down: 13, left: 14, right: 15 };
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const axes = [0, 0, 0, 0];
  const step = (seconds) => (window.hall ?? __ls7h).step(seconds);
  navigator.getGamepads = () => [{ index: 0, connected: true, mapping: 'standard', axes, buttons }];
  window.pad = {
    step,
    tap(...names) {
      for (const name of names) {
        for (const pressed of [true, false]) {
          buttons[BUTTONS[name]].pressed = pressed;
          step(0.1);
        }
      }
    },
    lean(x, y, seconds = 0.1) {
      axes.splice(0, 2, x, y);
      step(seconds);
    },
  };
}

const tap = (page, ...names) => page.evaluate((each) => pad.tap(...each), names);
const wait = (page, seconds) => page.evaluate((each) => pad.step(each), seconds);
const lean = (page, ...how) => page.evaluate((each) => pad.lean(...each), how);
const focused = (page) => page.locator(':focus');

inHall('a gamepad plays the three games, and its mashing answers no result @full', async ({ page }) => {
  await page.addInitScript(plugPad);
  await page.goto('?lang=en&manual=1&seed=5');
  async function play(game) {
    await open(page, game, 'medieval');
    await wait(page, 0);
    await tap(page, 'A');
    await expect(page.locator('.crt-glass')).toBeFocused();
    await wait(page, 2);
  }
  const picture = () => page.locator('.souffle canvas').evaluate((canvas) => canvas.toDataURL());

  await play('automate');
  await expect(page.locator('.crt-rules')).toContainText('X turns');
  await tap(page, 'X');
  await wait(page, 40);
  await tap(page, 'right', 'A');
  await expect(focused(page)).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => {
    while (document.querySelector('.automate')) {
      pad.tap('X');
      pad.step(40);
    }
    for (let i = 0; i < 50; i++) pad.tap('A', 'down', 'A');
  });
  await expect(page.getByRole('textbox')).toBeFocused();
  expect(await page.evaluate(() => hall.engraved)).toBeUndefined();
  await wait(page, 1);
  await tap(page, 'A');
  expect((await page.evaluate(() => hall.engraved))[0].name).toBe('Ivo');
  await tap(page, 'right', 'A');
  await expect(page.locator('.crt')).toHaveCount(0);

  await play('souffle');
  await page.keyboard.down('ArrowRight');
  await wait(page, 0.5);
  await page.keyboard.up('ArrowRight');
  const byKey = await picture();
  await play('souffle');
  await lean(page, 1, 0, 0.5);
  expect((await picture()) === byKey).toBe(true);
  await lean(page, 0, 0);
  await tap(page, 'B');
  await expect(focused(page)).toHaveText('Resume');
  await tap(page, 'start');
  await expect(page.locator('.crt-glass')).toBeFocused();

  await play('passe');
  const aimed = page.locator('.passe-die[aria-label*="Clashes with"], .passe-die[aria-label*="Aims at"]');
  await tap(page, 'A', 'A', 'A');
  await expect(aimed).not.toHaveCount(0);
  await tap(page, 'left', 'X');
  await expect(aimed).toHaveCount(0);
  await page.evaluate(() => {
    while (!document.activeElement.matches('.passe-engage')) pad.tap('A');
    pad.tap('A');
    pad.step(14);
  });
  await expect(page.locator('.passe-line')).toContainText('Round 2');
});

test('a gamepad reaches the tools and the settings, and A still reads a plaque @full', async ({ page }) => {
  await page.addInitScript(plugPad);
  const street = { era: 'neon', length: 20, buildings: [{ relic: { id: 'well' } }], props: [], people: [] };
  await openWalk(page, { street: `data:application/json,${encodeURIComponent(JSON.stringify(street))}` });
  const stored = () => page.evaluate(() => localStorage.getItem('ls7h.settings'));
  await page.mouse.click(5, 200);
  await tap(page, 'right');
  await expect(focused(page)).toHaveText('Sound');
  await expect(focused(page)).toHaveCSS('outline-width', '2px');
  await tap(page, 'A');
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');

  await tap(page, 'start', 'down', 'down', 'right', 'down', 'right');
  await lean(page, 0, 1, 0.5);
  expect((await state(page)).traveler.speed, 'the stick is the dialog’s').toBe(0);
  await lean(page, 0, 0);
  await tap(page, 'A');
  expect(JSON.parse(await stored())).toMatchObject({ motion: 'reduced', sensitivity: 1.25, invertX: true });
  await tap(page, 'B');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await tap(page, 'right');
  await lean(page, 0, -1, 0.5);
  expect((await state(page)).traveler.speed).toBeGreaterThan(1);
  await lean(page, 0, 0);
  const [{ x, z }] = (await world(page)).plaques;
  await place(page, { x, z });
  await wait(page, 0.1);
  await tap(page, 'A');
  expect((await state(page)).mode).not.toBe('walk');
});
