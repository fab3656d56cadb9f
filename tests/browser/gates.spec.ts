import { expect } from '@playwright/test';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { excuse, frame, hold, openWalk, place, state, step, test, world } from './walk-page.ts';

/** Walks into the gate that leads to `to`, from 3 m before it. */
async function approach(page, to) {
  const { gates, spawn } = await world(page);
  const { x, z } = gates.find((gate) => gate.to === to);
  const way = Math.sign(z - spawn.z);
  await place(page, { x, z: z - 3 * way, yaw: way > 0 ? 0 : Math.PI });
  await page.keyboard.down('KeyW');
  await page.evaluate(() => {
    for (let frame = 0; frame < 200 && __ls7h.state().mode === 'walk'; frame++) __ls7h.step(0.01);
  });
  await page.keyboard.up('KeyW');
}

/** Counts at the WebGL calls themselves, which see what the renderer's own figures do not. */
function countGpuObjects() {
  window.held = {};
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    held[kind] = 0;
    for (const [verb, change] of [
      ['create', 1],
      ['delete', -1],
    ]) {
      const call = gl[verb + kind];
      gl[verb + kind] = function (object) {
        if (change > 0 || object) held[kind] += change;
        return call.call(this, object);
      };
    }
  }
}

const settled = (page) => page.evaluate(() => __ls7h.settled());

test('the keyboard walks from I to II to III and back to II', async ({ page }) => {
  await openWalk(page);
  const journey = [
    [1, 2, 'Rue des Perspectives', 26.6],
    [2, 3, 'Rue du Roi-Soleil', 66.4],
    [3, 2, 'Rue des Perspectives', 54],
  ];
  for (const [from, to, name, z] of journey) {
    await approach(page, to);
    expect(await step(page, 0.27)).toMatchObject({ tableau: from, mode: 'crossing' });
    expect(await step(page, 0.04)).toMatchObject({ tableau: to, mode: 'walk', traveler: { z: expect.closeTo(z) } });
    await expect(page.getByRole('status').filter({ hasText: name })).toBeVisible();
    await expect(page.locator('.banner')).toHaveCSS('opacity', '1');
    await expect(page).toHaveURL(new RegExp(`tableau=${to}`));
    expect((await hold(page, ['KeyW'], 1)).tableau, 'the key that he held does not take him back').toBe(to);
    await step(page, 1);
    await expect(page.locator('.mist')).toHaveCSS('opacity', '0');
    await settled(page);
  }
});

test('the mist holds until a street is ready, and the timeline jumps', async ({ page }) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/grandSiecle-*.js', (route) => released.then(() => route.continue()));
  await openWalk(page);
  await page.getByRole('navigation').getByRole('button', { name: '1680' }).click();
  expect(await step(page, 5)).toMatchObject({ tableau: 1, mode: 'crossing' });
  await expect(page.locator('.mist')).toHaveCSS('opacity', '1');
  release();
  await settled(page);
  expect(await step(page, 0.1)).toMatchObject({ tableau: 3, mode: 'walk' });
  await expect(page.getByRole('button', { name: '1680' })).toHaveAttribute('aria-current', 'true');
});

test('a street that cannot be fetched gives a message, and the walk goes on @full', async ({ page, problems }) => {
  await page.route('**/assets/renaissance-*.js', (route) => route.abort());
  await openWalk(page);
  await approach(page, 2);
  await expect(page.getByRole('alert')).toContainText('could not be built');
  expect(await state(page)).toMatchObject({ tableau: 1, mode: 'walk' });
  expect((await hold(page, ['KeyS'], 1)).traveler.speed).toBeCloseTo(2.6, 1);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('status').filter({ hasText: 'Rue des Perspectives' })).toBeVisible();
  excuse(problems, /ERR_FAILED/);
});

test('a second lap through the seven gates holds no more on the GPU than the first @full', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 160, height: 100 });
  await page.addInitScript(countGpuObjects);
  await openWalk(page, { quality: 'high' });
  async function lap() {
    for (const tableau of TABLEAUX.map((_, i) => ((i + 1) % TABLEAUX.length) + 1)) {
      await approach(page, tableau);
      expect(await step(page, 0.4)).toMatchObject({ tableau, mode: 'walk' });
      await page.evaluate(() => __ls7h.settled().then(__ls7h.render));
    }
    return page.evaluate(() => ({ ...window.held, geometries: __ls7hStats.geometries }));
  }
  const [first, second] = [await lap(), await lap()];
  expect(first.Buffer).toBeGreaterThan(10);
  for (const [kind, count] of Object.entries(first)) expect(second[kind], kind).toBeLessThanOrEqual(count);
});

test('the last jump asked for wins, and a street’s first frame is complete @full', async ({ page }) => {
  await openWalk(page, { quality: 'medium' });
  await page.evaluate(() => {
    __ls7h.goTo(3);
    __ls7h.goTo(2);
    return __ls7h.settled();
  });
  expect((await state(page)).tableau).toBe(2);
  expect((await frame(page)).equals(await frame(page))).toBe(true);
});
