import { expect } from '@playwright/test';
import { playAutomate } from './relics/automate.ts';
import { playPasse } from './relics/passe.ts';
import { playSouffle } from './relics/souffle.ts';
import { excuse, openWalk, place, step, test, world } from './walk-page.ts';

const PLAYERS = { 'souffle-1350': playSouffle, 'passe-1350': playPasse, 'automate-1350': playAutomate };

/** Notes what is written on canvases of a plaque's size. */
function watchPlaques() {
  window.engraved = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
    if (this.canvas.width === 768 && this.canvas.height === 576) engraved.push(text);
    fillText.call(this, text, ...where);
  };
}

async function use(page, spot, mode) {
  await place(page, { x: spot.x, z: spot.z });
  await page.keyboard.press('KeyE');
  await page.evaluate(() => __ls7h.settled());
  expect((await step(page, 1)).mode).toBe(mode);
}

async function expectOnPlaque(page, id, name, score) {
  expect((await page.evaluate(() => engraved)).join('\n')).toContain(`${name}\n${score}\n`);
  const { x, z } = (await world(page)).plaques.find((plaque) => plaque.id === id);
  await place(page, { x, z });
  await step(page, 0.1);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: name })).toHaveText(`${name} ${score}`);
  await page.keyboard.press('Escape');
}

test('each game is played to its end, and its score is on the plaque at once and after a reload @full', async ({
  page,
  problems,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const scriptsOf = (pattern) => fetched.filter((url) => pattern.test(url)).length;
  await page.addInitScript(watchPlaques);
  // The next street would be built at each load, for nothing.
  await page.route(/\/renaissance-/, (route) => route.abort());
  await openWalk(page, { seed: 1 });
  expect(scriptsOf(/\/(records-engraver|visit|souffle|passe|automate)-/)).toBe(0);

  const earned = [];
  for (const [id, play] of Object.entries(PLAYERS)) {
    const door = (await world(page)).doors.find((each) => each.id === id);
    await use(page, door, 'room');
    await use(page, (await world(page)).cabinet, 'relic');
    expect(scriptsOf(/\/(souffle|passe|automate)-/)).toBe(earned.length + 1);
    await page.keyboard.press('Enter');
    await expect(page.locator('.crt-glass')).toHaveAttribute('data-seed', '1');
    const score = await play(page);
    await expect(page.locator('.crt output')).toHaveText(`${score}`);
    const name = `Player ${earned.length + 1}`;
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await use(page, (await world(page)).doors[0], 'walk');
    await expectOnPlaque(page, id, name, score);
    earned.push([id, name, score]);
  }

  await page.reload();
  await page.evaluate(() => __ls7h.settled());
  for (const [id, name, score] of earned) await expectOnPlaque(page, id, name, score);
  expect(scriptsOf(/\/records-engraver-/)).toBe(2);
  excuse(problems, /ERR_FAILED/);
});
