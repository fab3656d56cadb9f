import { expect } from '@playwright/test';
import { excuse, frame, openWalk, step, test, world } from './walk-page.ts';

const BODIES = /troupe-.*\.js|surfaces-.*\.webp/;
const stats = async (page) => {
  // The first frame draws the still shadows too.
  for (let frames = 0; frames < 2; frames++) await frame(page, 'entrance');
  return page.evaluate(() => __ls7hStats);
};

test('the bodies load after the first frame, and weigh less than 1.2 MB', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 150 });
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { drawElements } = gl;
    gl.drawElements = function (...parameters) {
      window.firstDrawn ??= performance.now();
      return drawElements.apply(this, parameters);
    };
  });
  await page.goto('?quality=low&lang=en');
  const loaded = () =>
    page.evaluate(
      (pattern) =>
        performance
          .getEntriesByType('resource')
          .filter(({ name }) => name.match(pattern))
          .map(({ startTime, decodedBodySize }) => ({ late: startTime > window.firstDrawn, bytes: decodedBodySize })),
      BODIES.source,
    );
  await expect.poll(loaded, { timeout: 60_000 }).toMatchObject([{ late: true }, { late: true }]);
  const [script, picture] = await loaded();
  expect(Math.min(script.bytes, picture.bytes)).toBeGreaterThan(0);
  expect(script.bytes + picture.bytes).toBeLessThan(1.2e6);
});

test('without their bodies the street goes on, with a message; with them it costs three calls at most', async ({
  page,
  problems,
}) => {
  await page.route(/surfaces-.*\.webp/, (route) => route.fulfill({ status: 404 }));
  await openWalk(page, { tableau: 6, quality: 'medium' });
  await expect(page.getByText('The townsfolk could not be loaded.')).toBeVisible();
  const empty = await stats(page);
  expect(empty.triangles).toBeGreaterThan(20_000);
  excuse(problems, /404/);

  await page.unrouteAll();
  await openWalk(page, { tableau: 6, quality: 'medium' });
  const peopled = await stats(page);
  expect([1, 2, 3]).toContain(peopled.calls - empty.calls);
  expect(peopled.triangles).toBeGreaterThan(empty.triangles + 3000);
});

test('world() tells who is about and what travels, and both move @full', async ({ page }) => {
  await openWalk(page, { tableau: 5 });
  await step(page, 1);
  const before = await world(page);
  await step(page, 2);
  const after = await world(page);
  const numbers = (...keys) => Object.fromEntries(keys.map((key) => [key, expect.any(Number)]));
  expect(before.people.length).toBeGreaterThanOrEqual(40);
  expect(before.people[0]).toEqual(numbers('x', 'y', 'z', 'height', 'speed'));
  expect(before.traffic).toEqual([{ ...numbers('x', 'y', 'z', 'speed'), kind: 'tram' }]);
  expect(after.people.filter(({ speed }) => speed > 0.3).length).toBeGreaterThan(8);
  expect(after.traffic[0].z).not.toBe(before.traffic[0].z);
});
