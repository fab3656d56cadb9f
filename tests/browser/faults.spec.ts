import { expect } from '@playwright/test';
import { excuse, frame, golden, hold, openWalk, state, step, test } from './walk-page.ts';

test('a lost and restored context gives the same picture and true counts @full', async ({ page, problems }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await openWalk(page, { tableau: 7, quality: 'high' });
  const before = await frame(page);
  const calls = await page.evaluate(() => {
    window.gpu = document.querySelector('.scene').getContext('webgl2').getExtension('WEBGL_lose_context');
    gpu.loseContext();
    __ls7h.render();
    return __ls7hStats.calls;
  });
  await expect(page.getByRole('alert')).toContainText('graphics card');
  await page.evaluate(() => gpu.restoreContext());
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await frame(page)).equals(before)).toBe(true);
  expect(await page.evaluate(() => __ls7hStats.calls)).toBe(calls);
  excuse(problems, /CONTEXT_LOST_WEBGL/);
});

test('a page whose script never comes says so', async ({ page, problems }) => {
  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('reload the page');
  excuse(problems, /ERR_FAILED/);
});

test('a first street that fails to load can be tried again @full', async ({ page, problems }) => {
  await page.route('**/assets/medieval-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('?manual=1&lang=en');
  await expect(page.getByRole('alert')).toContainText('could not be built');
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('status').filter({ hasText: 'Rue des Lanternes' })).toBeVisible();
  excuse(problems, /ERR_FAILED/);
});

test('without its worker, sound, meter, fonts or storage, the walk goes on and says what it lacks @full', async ({
  page,
  problems,
}) => {
  await page.route(/assets\/((worker|player|meter)-.*\.js|.*\.woff2?)$/, (route) => route.abort());
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await openWalk(page, { stats: 1 });
  await page.evaluate(() => dispatchEvent(new Event('keydown')));
  expect((await hold(page, ['KeyW'], 1)).traveler.speed).toBeCloseTo(2.6, 1);
  await page.keyboard.press('m');
  for (const hasText of ['statistics panel', 'sound could not', 'will not store'])
    await expect(page.getByRole('status').filter({ hasText })).toBeVisible();
  excuse(problems, /ERR_FAILED/);
});

test('falsified canvas read-back changes nothing @full', async ({ page }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height);
    HTMLCanvasElement.prototype.toDataURL = () => 'data:,';
  });
  await openWalk(page, { quality: 'high' });
  expect(await golden(page, 'entrance')).toMatchSnapshot('1-entrance.png');
});

test('a browser that has run out of 2D canvases still draws the street @full', async ({ page }) => {
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await openWalk(page);
  await frame(page);
  expect(await page.evaluate(() => __ls7hStats.triangles)).toBeGreaterThan(30_000);
});

test('lettering that was painted before its font came is painted again @full', async ({ page }) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/bevan-*', (route) => released.then(() => route.continue()));
  await page.goto('?manual=1&tableau=4&quality=high', { waitUntil: 'commit' });
  await page.waitForFunction(() => window.__ls7h?.settled().then(() => true));
  await page.evaluate(() => __ls7h.render());
  release();
  await page.waitForFunction(() => [...document.fonts].some(({ family }) => family === 'Bevan'));
  expect(await golden(page, 'facade')).toMatchSnapshot('4-facade.png');
});

test('no shader is compiled after a street’s first frame, and the first street has at most 28 @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 160, height: 100 });
  await page.addInitScript(() => {
    const link = WebGL2RenderingContext.prototype.linkProgram;
    window.linked = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      linked++;
      link.call(this, program);
    };
  });
  await openWalk(page, { quality: 'medium' });
  for (const tableau of [1, 6, 7]) {
    const totals = await page.evaluate(async (each) => {
      await __ls7h.goTo(each);
      return ['clock', 'detail', 'back', 'entrance'].map((view) => {
        __ls7h.view(view);
        __ls7h.step(1);
        __ls7h.render();
        return linked;
      });
    }, tableau);
    expect(new Set(totals).size, `${tableau}: ${totals}`).toBe(1);
    if (tableau === 1) expect(totals[0]).toBeLessThanOrEqual(28);
  }
});

test('a hidden tab draws nothing and lets go of its keys; a slow renderer sheds pixels @full', async ({ page }) => {
  await page.goto('?lang=en');
  await expect(page.locator('.curtain')).toHaveClass(/raised/);
  await expect.poll(() => page.locator('.scene').evaluate((canvas) => canvas.width)).toBeLessThan(640);
  await page.keyboard.down('KeyW');
  const drawn = await page.evaluate(async () => {
    let draws = 0;
    const gl = document.querySelector('.scene').getContext('webgl2');
    const draw = gl.drawElements;
    gl.drawElements = (...parameters) => ++draws && draw.apply(gl, parameters);
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    return draws;
  });
  expect(drawn).toBe(0);
  await step(page, 1);
  expect((await state(page)).traveler.speed).toBeCloseTo(0);
});
