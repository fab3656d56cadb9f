import { expect } from '@playwright/test';
import { openWalk, place, project, state, step, test, world } from './walk-page.ts';

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const SIZES = [
  [320, 320],
  [320, 480],
  [390, 664],
  [568, 320],
  [640, 360],
  [844, 390],
  [768, 1024],
];
const PLAQUE = { width: 1.12, height: 0.84 };

const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** What is wrong with the controls on show: one over another, off the screen, too small to press or to read. */
async function layoutFaults(page, within = '.walk') {
  const { boxes, small, width, height } = await page.evaluate((scope) => {
    const shown = (selector) =>
      [...document.querySelectorAll(`${scope} :is(${selector})`)].filter((each) =>
        each.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
      );
    return {
      width: innerWidth,
      height: innerHeight,
      boxes: shown('button, a, select, input, .stick, .meter, .hint, .title, .guide').map((each) => ({
        name: each.className || each.textContent,
        pressed: each.matches('button, a, select, input'),
        scrolls: each.closest('.settings') !== null,
        ...each.getBoundingClientRect().toJSON(),
      })),
      small: shown('p, pre, button, a, li, dd, label')
        .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 12)
        .map((each) => `small text: ${each.textContent}`),
    };
  }, within);
  const faults = boxes.flatMap((box, i) => [
    ...boxes.slice(i + 1).flatMap((other) => (overlap(box, other) ? `${box.name} covers ${other.name}` : [])),
    box.pressed && Math.min(box.width, box.height) < 43.9 && `${box.name} is small`,
    (box.left < 0 || box.right > width || (box.bottom > height && !box.scrolls)) && `${box.name} is off the screen`,
  ]);
  return [...small, ...faults.filter(Boolean)];
}

async function atEachSize(page, check) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await step(page, 1);
    await test.step(`${width} × ${height}`, check);
  }
  await page.setViewportSize({ width: 390, height: 664 });
}

test('no control covers another, the card leaves its plaque in view, and a room leads to its game @full', async ({
  page,
}) => {
  await openWalk(page, { lang: 'fr', stats: 1 });
  await page.evaluate(() => __ls7h.render());
  const { doors, plaques } = await world(page);
  await expect(page.getByRole('status').filter({ hasText: /porte.*plaque/ })).toBeVisible();
  await atEachSize(page, async () => expect.soft(await layoutFaults(page)).toEqual([]));
  await place(page, { x: doors[0].x, z: doors[0].z });
  await atEachSize(page, async () => {
    await expect(page.locator('.prompt:visible')).toHaveCount(2);
    expect.soft(await layoutFaults(page)).toEqual([]);
  });

  await page.getByRole('button', { name: 'Réglages' }).tap();
  await atEachSize(page, async () => expect.soft(await layoutFaults(page, '.settings')).toEqual([]));
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Lire la plaque' }).tap();
  const card = page.getByRole('dialog');
  await atEachSize(page, async () => {
    const { x, y, z } = plaques[0];
    const corners = await Promise.all(
      [-0.5, 0.5].flatMap((across) =>
        [-0.5, 0.5].map((up) => project(page, { x: x + across * PLAQUE.width, y: y + up * PLAQUE.height, z })),
      ),
    );
    const [xs, ys] = ['x', 'y'].map((axis) => corners.map((corner) => corner[axis]));
    const plaque = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
    expect.soft(overlap(plaque, await card.evaluate((each) => each.getBoundingClientRect().toJSON()))).toBe(false);
    expect.soft(Math.min(plaque.left, plaque.top)).toBeGreaterThan(0);
    expect.soft(await layoutFaults(page, '.card')).toEqual([]);
  });

  await expect(card).toContainText('Un jeu');
  await card.getByRole('button', { name: 'Entrer' }).tap();
  await page.evaluate(() => __ls7h.settled());
  expect((await step(page, 0.6)).mode).toBe('room');
  const play = page.getByRole('button', { name: 'Jouer à la Relique' });
  expect((await play.boundingBox()).y).toBeGreaterThan((await project(page, { x: 0, y: 0, z: 2 })).y);
  await play.tap();
  expect((await state(page)).mode).toBe('relic');
});

test('a tap does one thing, with or without a thumb on the stick @full', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openWalk(page);
  const [door] = (await world(page)).doors;
  await place(page, { x: door.x, z: door.z });
  await step(page, 0.1);
  const boxOf = (role, name) => page.getByRole(role, { name }).boundingBox();
  const [year, workshop] = [await boxOf('button', '1350'), await boxOf('link', 'Workshop')];
  const nextYear = await boxOf('button', '1520');
  for (const [opener, beneath] of [
    ['Read the plaque', nextYear],
    ['Read the plaque', workshop],
    ['Settings', year],
  ]) {
    await page.getByRole('button', { name: opener }).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.touchscreen.tap(...middleOf(beneath));
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await step(page, 1)).toMatchObject({ tableau: 1, mode: 'walk' });
    // A tap on the same spot within half a second would be the rest of a double tap.
    await page.waitForTimeout(500);
  }

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = (id, box) => ({ id, x: middleOf(box)[0], y: middleOf(box)[1] });
  const thumb = finger(0, await page.locator('.stick').boundingBox());
  const index = finger(1, await boxOf('button', 'Read the plaque'));
  await touch('touchStart', thumb);
  await touch('touchStart', thumb, index);
  await touch('touchEnd', index);
  await expect(page.getByRole('dialog')).toBeVisible();
});
