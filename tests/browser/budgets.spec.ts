import { expect } from '@playwright/test';
import { frame, openWalk, test, world } from './walk-page.ts';

/** Counts at the WebGL calls themselves, so that the page's own figures can be checked. */
function countDraws() {
  window.drawn = { calls: 0, triangles: 0 };
  const gl = WebGL2RenderingContext.prototype;
  const counted = { drawArrays: [2], drawElements: [1], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
  for (const [name, factors] of Object.entries(counted)) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      drawn.calls++;
      if (parameters[0] === this.TRIANGLES)
        drawn.triangles += factors.reduce((product, i) => product * parameters[i], 1) / 3;
      return draw.apply(this, parameters);
    };
  }
}

/** A worker that fails would go unnoticed, since the page then does its job. */
function listAnswers() {
  window.answered = [];
  window.Worker = class extends Worker {
    postMessage(job) {
      this.addEventListener('message', () => answered.push(job.name));
      super.postMessage(job);
    }
  };
}

for (const [quality, calls] of Object.entries({ low: 45, medium: 60, high: 100 })) {
  test(`at ${quality} quality, every view is in budget and the figures are true${quality === 'low' ? '' : ' @full'}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 240, height: 150 });
    await page.addInitScript(countDraws);
    await page.addInitScript(listAnswers);
    await openWalk(page, { quality });
    expect(await page.evaluate(() => answered), 'a worker has painted').toContain('paint');
    for (let tableau = 1; tableau <= (await world(page)).tableaux; tableau++) {
      await page.evaluate((each) => __ls7h.goTo(each), tableau);
      for (const view of (await world(page)).views) {
        const { stats, drawn } = await page.evaluate((name) => {
          __ls7h.view(name);
          window.drawn = { calls: 0, triangles: 0 };
          __ls7h.render();
          return { stats: __ls7hStats, drawn: window.drawn };
        }, view);
        expect(stats, view).toMatchObject({ tableau, calls: drawn.calls, trianglesAllPasses: drawn.triangles });
        expect(stats.calls, view).toBeLessThanOrEqual(calls);
        // The frame time is the software renderer's, and says nothing.
        expect(
          stats.overBudget.filter((name) => name !== 'frameMs'),
          view,
        ).toEqual([]);
        expect(stats.triangles, view).toBeGreaterThan(50_000);
        // Ivo alone casts 15 000 into the shadow map, which is not the main pass.
        expect(stats.triangles, view).toBeLessThan(stats.trianglesAllPasses - 15_000);
      }
    }
  });
}

test('the first street needs at most 28 programs, and walking it compiles no more', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 150 });
  await openWalk(page, { quality: 'medium' });
  const programs = [];
  for (const view of (await world(page)).views) {
    await frame(page, view);
    programs.push(await page.evaluate(() => __ls7hStats.programs));
  }
  expect(programs[0]).toBeLessThanOrEqual(28);
  expect(new Set(programs).size).toBe(1);
});

test('still shadows are drawn once, and the frames after show the same picture @full', async ({ page }) => {
  await openWalk(page, { tableau: 3 });
  const draw = async () => ({ picture: await frame(page, 'entrance'), ...(await page.evaluate(() => __ls7hStats)) });
  const [first, second] = [await draw(), await draw()];
  expect(second.triangles).toBe(first.triangles);
  expect(first.trianglesAllPasses - second.trianglesAllPasses).toBeGreaterThan(40_000);
  expect(second.picture.equals(first.picture)).toBe(true);
});
