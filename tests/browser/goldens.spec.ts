import { expect } from '@playwright/test';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { golden, hold, openWalk, place, test } from './walk-page.ts';

for (let tableau = 1; tableau <= TABLEAUX.length; tableau++) {
  test(`golden: the entrance of tableau ${tableau}`, async ({ page }) => {
    await openWalk(page, { tableau, quality: 'high' });
    expect(await golden(page, 'entrance')).toMatchSnapshot(`${tableau}-entrance.png`);
  });

  test(`golden: the other views of tableau ${tableau} @full`, async ({ page }) => {
    await openWalk(page, { tableau, quality: 'high' });
    for (const view of ['middle', 'back', 'facade', 'detail', 'clock'])
      expect.soft(await golden(page, view)).toMatchSnapshot(`${tableau}-${view}.png`);
  });
}

test('golden: both ends of the dawn @full', async ({ page }) => {
  await openWalk(page, { tableau: 2, quality: 'high' });
  for (const [name, z] of Object.entries({ start: 24, end: 56 })) {
    await place(page, { x: 3.2, z, yaw: name === 'start' ? 0.3 : 2.4, pitch: 0.05, distance: 2.4 });
    expect.soft(await golden(page)).toMatchSnapshot(`2-dawn-${name}.png`);
  }
});

test('golden: the globes come on at the end of the boulevard @full', async ({ page }) => {
  await openWalk(page, { tableau: 5, quality: 'high' });
  await place(page, { x: 0, z: 174.5, yaw: 2.7, pitch: 0.05 });
  expect(await golden(page)).toMatchSnapshot('5-dusk.png');
});

test('golden: Ivo’s footprints in the snow @full', async ({ page }) => {
  await openWalk(page, { tableau: 7, quality: 'high' });
  await place(page, { x: -3.8, z: 243, yaw: 0 });
  await hold(page, ['KeyW'], 1.6);
  await place(page, { yaw: 2.2, pitch: 0.85, distance: 2.2 });
  // The usual tolerance is nearly all the pixels that the prints cover.
  expect(await golden(page)).toMatchSnapshot('7-footprints.png', { maxDiffPixelRatio: 0.0005 });
});

test('golden: low quality keeps the baked light, and the reflections in the rain @full', async ({ page }) => {
  for (const tableau of [1, 6]) {
    await openWalk(page, { tableau, quality: 'low' });
    expect.soft(await golden(page, 'entrance')).toMatchSnapshot(`${tableau}-low.png`);
  }
});

test('the picture check notices a missing house @full', async ({ page }) => {
  let removed = 0;
  await page.route('**/assets/medieval-*.js', async (route) => {
    const script = await (await route.fetch()).text();
    // The weaver's, far down the street: the house that shows least from the entrance.
    const body = script.replace(/\{side:[^{}]*La Navette[^{}]*\},/, '');
    removed += script.length - body.length;
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  await openWalk(page, { quality: 'high' });
  expect(removed).toBeGreaterThan(0);
  expect(await golden(page, 'entrance')).not.toMatchSnapshot('1-entrance.png');
});

test('when no worker can start, the picture is the same @full', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await openWalk(page, { quality: 'high' });
  expect(await golden(page, 'entrance')).toMatchSnapshot('1-entrance.png');
});
