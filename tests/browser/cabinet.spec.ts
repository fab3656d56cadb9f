import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { GAME_NAMES } from '../../src/core/game-names.ts';
import { ERAS } from '../../src/relics/eras.ts';
import { DIGITS_SCRIPT, openDigits } from './relics/digits.ts';
import { open, pause, press, test } from './relics/hall.ts';
import { excuse } from './walk-page.ts';

const records = (page) => page.locator('.crt ol li');
const violations = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().include('.crt').analyze()).violations;

async function earn(page, digit, name) {
  await page.getByRole('button', { name: /^Play/ }).click();
  await page.keyboard.press(digit);
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

test('all 21 versions open, and run without error @full', async ({ page }) => {
  await page.goto('?lang=fr&manual=1&seed=5');
  const names = new Set();
  for (const game of GAME_NAMES) {
    for (const era of ERAS) {
      await open(page, game, era);
      names.add(await page.locator('.crt h3').textContent());
      await page.keyboard.press('Enter');
      await page.evaluate(() => hall.step(2));
      await expect(page.locator('.crt-glass[data-seed="5"] :is(canvas, svg)').first()).toBeVisible();
    }
    expect(await violations(page)).toEqual([]);
  }
  expect(names.size).toBe(21);
});

test('a good score is named, stays text, reaches another tab, and survives leaving @full', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openDigits(other);
  await other.keyboard.press('Escape');
  await other.evaluate(() => hall.ui.card.show(hall.relic, 1984, hall.ui.messages));
  await openDigits(page);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  const seed = await page.locator('.crt-glass').getAttribute('data-seed');
  await page.keyboard.press('1');
  await expect(page.getByText('1 more would have put you on the plaque.')).toBeVisible();

  await press(page, 'Play again');
  expect(await page.locator('.crt-glass').getAttribute('data-seed')).not.toBe(seed);
  await page.keyboard.down('9');
  await page.keyboard.down('9');
  await page.keyboard.up('9');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type('<b>Zoé</b> and all the rest');
  await page.keyboard.press('Enter');
  const first = '<b>Zoé</b> and a 90';
  await expect(records(page)).toHaveText([first, 'La Roboticienne 30', 'La Roboticienne 20']);
  expect(await violations(page)).toEqual([]);
  await expect(other.locator('.card li').first()).toHaveText(first);

  await press(page, 'Play again');
  await page.keyboard.press('8');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Escape');
  await expect(page.locator('.crt')).toHaveCount(0);
  expect(await page.evaluate(() => [hall.closed, hall.engraved[1]])).toEqual([1, { name: 'Ivo', score: 80 }]);
  await open(page, 'automate', 'neon', 'another street');
  await expect(records(page).first()).toHaveText('La Roboticienne 30');
});

test('scores that a browser will not store are exported, and imported elsewhere @full', async ({ page, context }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await openDigits(page);
  await expect(page.locator('.crt').getByRole('status')).toContainText('will not store your scores');
  await earn(page, '7', 'Ada');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export scores')]);
  const exported = readFileSync(await download.path(), 'utf8');

  const other = await context.newPage();
  await openDigits(other, '?lang=fr');
  async function choose(text) {
    const [chooser] = await Promise.all([other.waitForEvent('filechooser'), press(other, 'Importer des scores')]);
    await chooser.setFiles({ name: 'scores.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }
  await choose(exported.replace('"score":70', '"score":-1'));
  await expect(other.getByRole('alert')).toContainText('son score numéro 1 est abîmé');
  // A second click this soon would be the rest of a double click.
  await pause(other);
  await choose(exported);
  await expect(records(other).first()).toHaveText('Ada 70');
});

test('cues follow the sound setting @full', async ({ page }) => {
  await page.addInitScript(() => {
    window.voices = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.voices++;
      start.call(this, when);
    };
  });
  await openDigits(page);
  await page.evaluate(() => hall.ui.toggleSound());
  await earn(page, '7', 'Ada');
  expect(await page.evaluate(() => voices)).toBe(0);
  await page.evaluate(() => hall.ui.toggleSound());
  await earn(page, '8', 'Ada');
  expect(await page.evaluate(() => voices)).toBeGreaterThan(0);
});

test('a game that cannot be fetched says so, and opens at the next try @full', async ({ page, problems }) => {
  await page.route(DIGITS_SCRIPT, (route) => route.abort(), { times: 1 });
  await page.goto('?lang=en');
  await open(page, 'automate', 'neon');
  await expect(page.getByRole('alert')).toHaveText(
    'The game could not be loaded. Check the connection, then try again.',
  );
  await press(page, 'Try again');
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused({ timeout: 5000 });
  excuse(problems, /ERR_FAILED/);
});

test('the frame is 4:3, and keeps within a short window, a phone and a guest’s element @full', async ({ page }) => {
  await openDigits(page, '?lang=en#guest');
  for (const [width, height, element, expected] of [
    [1280, 600, 'height: 100vh', 672],
    [360, 740, 'height: 100vh', 360],
    [1280, 900, 'width: 600px; height: 396px', 400],
    [1280, 396, 'height: 900px', 400],
  ]) {
    await page.setViewportSize({ width, height });
    await page.locator('main').evaluate((main, style) => main.setAttribute('style', style), element);
    const frame = await page.locator('.crt-frame').boundingBox();
    expect([frame.width, frame.height]).toEqual([expect.closeTo(expected, 0), expect.closeTo(expected * 0.75, 0)]);
  }
  await expect(page.locator('.tools'), 'the walk’s own controls').toBeHidden({ timeout: 1000 });
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(page.locator('.tools')).toBeVisible();
  await expect(page.getByRole('application', { name: 'Les Sept Horloges' })).toBeFocused();
});
