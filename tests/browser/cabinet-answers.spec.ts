import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { openDigits } from './relics/digits.ts';
import { button, open, pause, press, step, test } from './relics/hall.ts';
import { die, middleOf } from './relics/passe.ts';

const field = (page) => page.getByRole('textbox');
const verdict = (page) => page.locator('.crt-result > p');
const engraved = (page) => page.evaluate(() => hall.engraved);

async function finishWith(page, digit) {
  await page.getByRole('button', { name: /^Play/ }).click();
  await page.keyboard.press(digit);
}

async function importScores(page, ...scores) {
  const entries = scores.map((score) => ({ relic: 'automate-neon', name: 'Bob', score, at: 1 }));
  const buffer = Buffer.from(JSON.stringify({ format: 1, scores: entries }));
  await page.locator('.crt [type="file"]').setInputFiles({ name: 'scores.json', mimeType: 'application/json', buffer });
}

test('keys and clicks that run on from a game answer nothing, and a typed name is taken at once @full', async ({
  page,
}) => {
  // On the test's own clock, a busy machine cannot put a pause between two presses.
  await page.clock.install({ time: 0 });
  await openDigits(page);
  await page.clock.pauseAt(600_000);
  await finishWith(page, '9');
  const engrave = await middleOf(button(page, 'Engrave'));
  for (let beat = 0; beat < 10; beat++) {
    await page.clock.runFor(200);
    for (const key of ['Enter', 'Space', '9']) await page.keyboard.press(key);
    await page.mouse.click(...engrave);
  }
  expect([await engraved(page), await field(page).inputValue()]).toEqual([undefined, '']);
  await page.keyboard.type('Ada 9');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect((await engraved(page))[0]).toEqual({ name: 'Ada 9', score: 90 });
  await expect(verdict(page), 'a second Enter does not play again').toContainText('engraved');

  await page.clock.runFor(2000);
  await finishWith(page, '1');
  for (const key of ['Enter', 'Space', 'Enter']) await page.keyboard.press(key);
  await expect(verdict(page), 'nor does a poor score get played over').toContainText('would have put you');

  await page.clock.runFor(2000);
  await finishWith(page, '8');
  await page.clock.runFor(2000);
  await expect(button(page, 'Engrave')).toBeEnabled();
  await button(page, 'Engrave').dblclick({ position: { x: 12, y: 14 } });
  await expect(verdict(page), 'the second click does not reach “Play again”').toContainText('engraved');
});

test('the name screen exports its score, and tells the truth after an import @full', async ({ page }) => {
  await openDigits(page);
  await finishWith(page, '7');
  await field(page).fill('Ada');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export scores')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).scores).toMatchObject([{ name: 'Ada', score: 70 }]);
  await importScores(page, 100);
  await expect(verdict(page)).toHaveText('Second place!');
  await importScores(page, 200, 300);
  await expect(page.locator('.crt-notices p')).toHaveText(['Scores imported: 2 new.']);
  await press(page, 'Engrave');
  await expect(verdict(page)).toHaveText('Better scores have just come in: the plaque now takes 31 more.');

  await page.evaluate(() => hall.ui.root.setAttribute('lang', 'fr'));
  await expect(page.locator('.crt-notices p')).toContainText(['Scores importés']);
  await expect(button(page, 'Rejouer')).toBeVisible();
  await step(page, 30);
  await expect(page.locator('.crt-notices p')).toHaveCount(0);
});

test('Escape and Leave pause a game and ask, and a saved duel offers Resume and New @full', async ({ page }) => {
  await page.goto('?lang=en&manual=1&seed=5');
  const arena = () => page.locator('.souffle canvas').getAttribute('aria-label');
  await open(page, 'souffle', 'medieval');
  await press(page, 'Play');
  await step(page, 1);
  const before = await arena();
  for (let i = 0; i < 2; i++) await page.keyboard.press('Escape');
  await expect(page.locator('.crt h3')).toHaveText('Paused');
  await step(page, 10);
  await pause(page);
  await page.keyboard.press('Escape');
  await step(page, 0);
  expect([await arena(), await page.locator('.crt h3').count()]).toEqual([before, 0]);

  await open(page, 'automate', 'medieval');
  await press(page, 'Play');
  await page.locator('.crt-marquee button').dblclick();
  await expect(page.locator('.crt h3')).toHaveText('Paused');
  await press(page, 'Leave');
  await expect(page.locator('.crt')).toHaveCount(0);

  // Each is an edition of one unnamed street file.
  const openDuel = (edition) => open(page, 'passe', 'medieval', `["medieval","0",${edition}]`);
  async function firstDieAfter(choice) {
    await pause(page);
    await press(page, choice);
    await step(page, 2);
    return die(page, 'hero1.1').getAttribute('aria-label');
  }
  await openDuel(1);
  const free = await firstDieAfter('Play');
  for (const id of ['hero1.1', 'foe1.1']) await die(page, id).click();
  await openDuel(2);
  expect(await firstDieAfter('Resume')).toMatch(/Clashes with|Aims at/);
  await openDuel(3);
  expect(await firstDieAfter('New game')).toBe(free);
  await openDuel(1);
  expect(await firstDieAfter('Resume')).toBe(free);
});
