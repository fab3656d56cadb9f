import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { openWalk, place, test } from './walk-page.ts';

/** Little enough to be built quickly. */
const HAMLET = {
  era: 'renaissance',
  name: 'Hameau',
  plan: {
    ways: [
      {
        name: 'Rue <b>Basse</b>',
        width: 6,
        points: [
          [0, -20],
          [0, 20],
        ],
      },
    ],
    lots: [
      {
        outline: [
          [3, -4],
          [11, -4],
          [11, 4],
          [3, 4],
        ],
        relic: { id: 'passe', title: 'La Passe' },
      },
    ],
  },
  props: [],
  backdrop: [],
};

const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

test.beforeEach(({ page }) => page.route('**/hamlet.json', (route) => route.fulfill({ json: HAMLET })));

test('workshop: a way is drawn and a point dragged from above, each as one step', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const ways = async () => JSON.parse(await page.evaluate(() => localStorage['ls7h.workshop'])).street.plan.ways;
  await page.setViewportSize({ width: 800, height: 480 });
  await page.goto('workshop.html?quality=low&lang=en&street=hamlet.json');
  await button('Plan').click();
  await button('Way').click();
  // The middle of the view is that of the street.
  const box = await page.getByRole('application', { name: 'The plan' }).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 - 40];
  await page.mouse.click(x + 4, y);
  await page.mouse.dblclick(x - 120, y);
  const drawn = await ways();
  expect(drawn.map(({ points }) => points.length)).toEqual([3, 2]);
  expect(drawn[1].points[0]).toEqual(drawn[0].points[1]);
  await expect(page.getByRole('spinbutton', { name: 'Width' })).toHaveValue('6');

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 30, y - 10, { steps: 4 });
  await page.mouse.up();
  const dragged = await ways();
  expect(dragged[1].points[0]).toEqual(dragged[0].points[1]);
  expect(dragged[1].points[0][0]).toBeLessThan(-3);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Control+z');
  expect(await ways()).toEqual(drawn);
  await page.keyboard.press('Control+z');
  expect(await ways()).toEqual(HAMLET.plan.ways);
});

test('a town has a small map, which names the way and opens the whole town', async ({ page }) => {
  await openWalk(page, { street: 'hamlet.json' });
  await page.locator('.small-map').waitFor({ state: 'attached' });
  await place(page, { x: 0, z: -12 });
  await page.evaluate(() => __ls7h.render());
  await expect(page.locator('.small-map').getByRole('status')).toHaveText('Rue <b>Basse</b>');
  const whole = page.getByRole('dialog', { name: 'Hameau' });
  await page.getByRole('button', { name: 'Map of the town' }).click();
  await expect(whole.getByRole('listitem').filter({ hasText: 'La Passe' })).toHaveText(/: 1\d m, south$/);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(whole).toBeHidden();
  await page.keyboard.press('c');
  await expect(whole).toBeVisible();
});
