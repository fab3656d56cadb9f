import { expect } from '@playwright/test';
import { frame, openWalk, test } from './walk-page.ts';

test('golden: the entrance of tableau 1', async ({ page }) => {
  await openWalk(page, { quality: 'high' });
  expect(await frame(page, 'entrance')).toMatchSnapshot('1-entrance.png');
});

test('golden: the other views of tableau 1 @full', async ({ page }) => {
  await openWalk(page, { quality: 'high' });
  for (const view of ['middle', 'back', 'facade', 'detail', 'clock'])
    expect.soft(await frame(page, view)).toMatchSnapshot(`1-${view}.png`);
});

test('the picture check notices a missing house @full', async ({ page }) => {
  let removed = 0;
  await page.route('**/assets/lanternes-*.js', async (route) => {
    const script = await (await route.fetch()).text();
    // The weaver's, far down the street: the house that shows least from the entrance.
    const body = script.replace(/\{side:[^{}]*La Navette[^{}]*\},/, '');
    removed = script.length - body.length;
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  await openWalk(page, { quality: 'high' });
  expect(removed).toBeGreaterThan(0);
  expect(await frame(page, 'entrance')).not.toMatchSnapshot('1-entrance.png');
});

test('when no worker can start, the picture is the same @full', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await openWalk(page, { quality: 'high' });
  expect(await frame(page, 'entrance')).toMatchSnapshot('1-entrance.png');
});
