import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { mustAnswer } from '../../src/relics/passe/rules/opponent.ts';
import { diceOf } from '../../src/relics/passe/rules/queries.ts';
import { firstBout, Tournament } from '../../src/relics/passe/rules/tournament.ts';
import { VERSIONS } from '../../src/relics/passe/versions/index.ts';
import { step, test } from './relics/hall.ts';
import { die, middleOf, ROUND_SECONDS } from './relics/passe.ts';

test.use({ viewport: { width: 800, height: 700 } });

async function openDuel(page, seed) {
  await page.goto(`?lang=en&manual=1&seed=${seed}`);
  await page.evaluate(() => hall.open('passe', 'medieval'));
  await page.keyboard.press('Enter');
  await step(page, 2);
}

async function drag(page, from, to) {
  const [start, end] = await Promise.all([from, to].map((id) => middleOf(die(page, id))));
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end);
  await page.mouse.up();
}

/** The colours of the arrows, as they are painted in the band of sky above the dice. */
async function colours(page) {
  await step(page, 0.05);
  return page.locator('.passe canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height * 0.15).getContext('2d');
    copy.drawImage(canvas, 0, -Math.round(height * 0.11));
    const pixels = new Uint32Array(copy.getImageData(0, 0, width, height * 0.15).data.buffer);
    const abgr = { grey: 0xff998888, blue: 0xffff9e4a, yellow: 0xff4ad8ff };
    return Object.keys(abgr).filter((name) => pixels.filter((pixel) => pixel === abgr[name]).length > 20);
  });
}

const labels = (page) => page.locator('.passe-die').evaluateAll((dice) => dice.map(({ ariaLabel }) => ariaLabel));

function countMessages() {
  const { postMessage } = BroadcastChannel.prototype;
  window.sent = 0;
  BroadcastChannel.prototype.postMessage = function (message) {
    window.sent++;
    postMessage.call(this, message);
  };
}

test('arrows are dragged, coloured, cleared, resumed after a reload and shared with a tab @full', async ({
  page,
  context,
}) => {
  await context.addInitScript(countMessages);
  await openDuel(page, 1);
  const { combat } = new Tournament(VERSIONS.medieval, firstBout(VERSIONS.medieval, 1)).progress;
  const [fast, other] = diceOf(combat, 'heroes');
  const target = diceOf(combat, 'foes').find((each) => mustAnswer(fast, each));
  const rightClick = async (tab, { id }) => tab.mouse.click(...(await middleOf(die(tab, id))), { button: 'right' });
  expect(await colours(page)).toEqual([]);

  await test.step('grey in the hand, yellow when answered, blue when not', async () => {
    await page.mouse.move(...(await middleOf(die(page, fast.id))));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(die(page, target.id))));
    expect(await colours(page)).toEqual(['grey']);
    await page.mouse.up();
    expect(await colours(page)).toEqual(['yellow']);
    await drag(page, other.id, target.id);
    expect(await colours(page)).toEqual(['blue', 'yellow']);
    expect((await new AxeBuilder({ page }).include('.passe').analyze()).violations).toEqual([]);
  });

  await test.step('a right click clears one die', async () => {
    await rightClick(page, other);
    expect(await colours(page)).toEqual(['yellow']);
  });

  await test.step('a reload resumes', async () => {
    const before = await labels(page);
    // A new game would have other dice.
    await openDuel(page, 2);
    expect([await labels(page), await colours(page)]).toEqual([before, ['yellow']]);
  });

  const second = await context.newPage();
  await test.step('a second tab sees the arrows and draws its own, with no echo', async () => {
    await openDuel(second, 3);
    expect(await colours(second)).toEqual(['yellow']);
    await drag(second, other.id, target.id);
    await expect.poll(() => colours(page)).toEqual(['blue', 'yellow']);
    await rightClick(page, target);
    await expect.poll(() => colours(second)).toEqual([]);
    expect(await Promise.all([page, second].map((tab) => tab.evaluate(() => sent)))).toEqual([1, 1]);
  });

  await test.step('keys aim too, and a new round clears both tabs', async () => {
    await page.locator('[data-seed]').focus();
    // Each press goes where the last left the focus: a die, a target, and so on, up to the order to engage.
    for (let press = 0; press < 1 + 2 * diceOf(combat, 'heroes').length; press++) await page.keyboard.press('Enter');
    await expect.poll(() => colours(second)).not.toEqual([]);
    await page.keyboard.press('Enter');
    for (const tab of [page, second]) {
      await step(tab, ROUND_SECONDS);
      await expect(tab.locator('.passe-line')).toContainText('Round 2');
      expect(await colours(tab)).toEqual([]);
    }
  });
});
