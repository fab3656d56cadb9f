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

for (const [quality, calls] of Object.entries({ low: 45, medium: 65, high: 100 })) {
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
        expect(stats.triangles, view).toBeGreaterThan(view === 'entrance' ? 20_000 : 2000);
        expect(stats.triangles, view).toBeLessThan(quality === 'low' ? 60_000 : 120_000);
        // What moves is drawn into the shadow map, which is not the main pass.
        expect(stats.triangles, view).toBeLessThan(stats.trianglesAllPasses - 3000);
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
  expect(first.trianglesAllPasses - second.trianglesAllPasses).toBeGreaterThan(20_000);
  expect(second.picture.equals(first.picture)).toBe(true);
});

test('on a large screen, the entrance at low quality has nearly all its 60 000 triangles, and no more @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openWalk(page, { tableau: 3, quality: 'low' });
  await frame(page, 'entrance');
  const { triangles } = await page.evaluate(() => __ls7hStats);
  expect(triangles).toBeGreaterThan(55_000);
  expect(triangles).toBeLessThan(60_000);
});

test('gpuMs is what the browser’s timer says, and null without one @full', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 150 });
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension, getParameter } = gl;
    const timer = location.search.includes('seed=1') ? { TIME_ELAPSED_EXT: 1, GPU_DISJOINT_EXT: -1 } : null;
    gl.getExtension = function (name) {
      return name === 'EXT_disjoint_timer_query_webgl2' ? timer : getExtension.call(this, name);
    };
    gl.getParameter = function (name) {
      return name === -1 ? window.disjoint : getParameter.call(this, name);
    };
    gl.beginQuery = gl.endQuery = () => {};
    gl.getQueryParameter = function (_, name) {
      return name === this.QUERY_RESULT ? window.nanoseconds : window.nanoseconds !== undefined;
    };
  });
  const after = (answer) =>
    page.evaluate((given) => {
      Object.assign(window, given);
      __ls7h.render();
      return __ls7hStats.gpuMs;
    }, answer);
  await openWalk(page, { seed: 1 });
  expect([await after({}), await after({})]).toEqual([null, null]);
  expect(await after({ nanoseconds: 4_200_000 })).toBe(4.2);
  expect(await after({ nanoseconds: 9e9, disjoint: true })).toBe(4.2);
  await openWalk(page, { seed: 2 });
  expect([await after({ nanoseconds: 1 }), await after({})]).toEqual([null, null]);
});
