import { expect } from '@playwright/test';
import { excuse, openWalk, place, state, step, test, world } from './walk-page.ts';

async function through(page) {
  await page.evaluate(() => __ls7h.settled());
  return step(page, 0.6);
}

const year = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click();

async function knock(page) {
  const [{ x, z }] = (await world(page)).doors;
  await place(page, { x, z });
  await page.keyboard.press('e');
}

test('a slow street or room is named, shows its progress, and can be given up @full', async ({ page }) => {
  await page.route(/assets\/(industrial|visit)-.*\.js/, () => {});
  await openWalk(page);
  const waits = [
    [() => year(page, '1860'), '1860 · Rue des Forges', () => page.getByRole('button', { name: 'Turn back' }).click()],
    [() => year(page, '1860'), '1860 · Rue des Forges', () => page.goBack()],
    [() => knock(page), 'Le Souffle', () => page.keyboard.press('Escape')],
  ];
  for (const [setOut, name, turnBack] of waits) {
    await setOut();
    await step(page, 1);
    await expect(page.getByRole('status').filter({ hasText: name })).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await turnBack();
    await expect(page.getByRole('progressbar')).toBeHidden();
    expect(await step(page, 2)).toMatchObject({ tableau: 1, mode: 'walk' });
    for (const cover of ['.mist', '.veil']) await expect(page.locator(cover)).toHaveCSS('opacity', '0');
  }
});

test('a failure is told once and plainly, in the visitor’s language, and its notice expires @full', async ({
  page,
  problems,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.route('**/assets/industrial-*.js', (route) => route.abort());
  await openWalk(page);
  for (let tries = 0; tries < 3; tries++) {
    await year(page, '1860');
    await through(page);
  }
  await expect(page.getByRole('alert')).toHaveText(/^The street could not be built\. [\w ,]+\.$/);
  const { width, height } = await page.getByRole('button', { name: 'Reload' }).boundingBox();
  expect(width).toBeGreaterThan(height);
  await page.getByRole('button', { name: 'Français' }).click();
  await expect(page.getByRole('alert')).toContainText('La rue');
  await expect(page.getByRole('button', { name: 'Recharger' })).toBeVisible();
  await step(page, 20);
  await expect(page.getByRole('alert')).toHaveCount(0);
  excuse(problems, /ERR_FAILED/);
});

test('Back leaves a game, then a room, then goes to the year before @full', async ({ page }) => {
  await openWalk(page);
  const back = async (where) => {
    await page.goBack();
    await expect.poll(() => through(page)).toMatchObject(where);
  };
  const enter = async () => {
    await knock(page);
    expect((await through(page)).mode).toBe('room');
    await page.keyboard.press('e');
    expect((await through(page)).mode).toBe('relic');
  };
  for (const name of ['1520', '1680']) {
    await year(page, name);
    await through(page);
  }
  await enter();
  await back({ tableau: 3, mode: 'room' });
  await back({ tableau: 3, mode: 'walk' });
  await back({ tableau: 2, mode: 'walk' });
  await expect(page).toHaveURL(/tableau=2/);

  // He comes out on foot, and the next Back is still not wasted.
  await enter();
  await page.keyboard.press('Escape');
  await knock(page);
  expect(await through(page)).toMatchObject({ tableau: 2, mode: 'walk' });
  await back({ tableau: 1, mode: 'walk' });
  await page.goForward();
  await expect.poll(async () => (await through(page)).tableau).toBe(2);
  expect((await state(page)).mode).toBe('walk');
});
