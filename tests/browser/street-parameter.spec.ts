import { expect } from '@playwright/test';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { excuse, hold, openWalk, place, step, test, world } from './walk-page.ts';

const FILE = JSON.stringify({ era: 'medieval', name: 'Rue <i>Courte</i>', length: 24 });

test('street=URL walks one street, whose gates lead round to its start', async ({ page }) => {
  // As Notepad saves it.
  await page.route('**/mine.json', (route) => route.fulfill({ body: Buffer.from(`\ufeff${FILE}`, 'utf16le') }));
  await openWalk(page, { street: 'mine.json', tableau: 3 });
  await expect(page.getByRole('status').filter({ hasText: 'Rue <i>Courte</i>' })).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Workshop' })).toHaveAttribute('href', 'workshop.html?street=mine.json');
  const { tableaux, gates, spawn } = await world(page);
  expect(tableaux).toBe(1);
  expect(gates.length).toBeGreaterThan(0);
  for (const { x, z, to } of gates) {
    const way = Math.sign(z - spawn.z);
    await place(page, { x, z: z - 1.4 * way, yaw: way > 0 ? 0 : Math.PI });
    expect((await hold(page, ['KeyW'], 0.4)).mode).toBe('crossing');
    expect(await step(page, 0.5)).toMatchObject({
      tableau: to,
      mode: 'walk',
      traveler: { z: expect.closeTo(spawn.z) },
    });
  }
  await expect(page.evaluate(() => __ls7h.goTo(2))).rejects.toThrow('from 1 to 1');
});

test('a street file that is wrong, missing or too large says so, and the seven stay @full', async ({
  page,
  problems,
}) => {
  await page.route('**/lost.json', (route) => route.fulfill({ status: 404 }));
  await page.route('**/huge.json', (route) => route.fulfill({ body: Buffer.alloc(30e6, ' ') }));
  for (const [street, message] of [
    [`data:application/json,${encodeURIComponent('{\n"era": "medievel" }')}`, /2.*era.*medieval/],
    ['lost.json', /lost\.json.*HTTP 404/],
    ['huge.json', /huge\.json.*too large/],
  ]) {
    await page.goto(`?${new URLSearchParams({ street, manual: 1, quality: 'low', lang: 'en' })}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expect(page.evaluate(() => __ls7h.settled())).rejects.toThrow('too large');
  await expect(page.getByRole('status').filter({ hasText: 'Rue des Lanternes' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Workshop' })).toHaveAttribute('href', 'workshop.html?tableau=1');
  expect((await world(page)).tableaux).toBe(TABLEAUX.length);
  excuse(problems, /status of 404/);
});
