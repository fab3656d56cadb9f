import { expect } from '@playwright/test';
import { excuse, openWalk, place, project, state, step, test, world } from './walk-page.ts';

test('each press reaches what the visitor meant @full', async ({ page, problems }) => {
  await page.addInitScript(() => localStorage.setItem('ls7h.settings', '{"format":1,"quality":"medium"}'));
  await openWalk(page);
  const { plaques, doors } = await world(page);
  const dialog = page.getByRole('dialog');
  const sound = () => page.locator('.tools [aria-pressed]').getAttribute('aria-pressed');
  await place(page, { x: plaques[0].x + 1.2, z: plaques[0].z - 3, yaw: 0 });
  await step(page, 0.1);

  await test.step('the settings show what is in force, and give Enter back to the walk', async () => {
    await page.getByRole('button', { name: 'Settings' }).dblclick();
    await expect(page.getByLabel('Quality')).toHaveValue('low');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Enter');
    expect((await state(page)).mode).toBe('plaque');
  });

  await test.step('P and M work under a card', async () => {
    await page.keyboard.press('m');
    expect(await sound()).toBe('false');
    await Promise.all([page.waitForEvent('download'), page.keyboard.press('p')]);
    await page.keyboard.press('Escape');
  });

  await test.step('a double click on a plaque opens its card', async () => {
    await step(page, 1);
    const { x, y } = await project(page, plaques[0]);
    await page.mouse.dblclick(x, y);
    expect((await step(page, 0.1)).mode).toBe('plaque');
    await page.keyboard.press('Escape');
  });

  await test.step('M works in a game', async () => {
    await place(page, { x: doors[0].x, z: doors[0].z });
    for (const mode of ['room', 'relic']) {
      await page.keyboard.press('e');
      await page.evaluate(() => __ls7h.settled());
      expect((await step(page, 0.6)).mode).toBe(mode);
    }
    await dialog.getByRole('button', { name: 'Play' }).click();
    await page.keyboard.press('m');
    expect(await sound()).toBe('true');
    await page.evaluate(() => __ls7h.view('entrance'));
  });

  await test.step('P saves no empty picture', async () => {
    let saved = 0;
    page.on('download', () => saved++);
    await page.evaluate(() =>
      document.querySelector('.scene').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
    await page.keyboard.press('p');
    await expect(page.getByRole('alert').filter({ hasText: 'photo' })).toBeVisible();
    expect(saved).toBe(0);
  });
  excuse(problems, /CONTEXT_LOST_WEBGL/);
});

test('the canvas is resized only by a frame that then fills it @full', async ({ page }) => {
  await page.setViewportSize({ width: 200, height: 120 });
  await page.addInitScript(() => {
    window.resizes = { all: 0, undrawn: 0 };
    let emptied = false;
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'width');
    Object.defineProperty(HTMLCanvasElement.prototype, 'width', {
      get,
      set(width) {
        set.call(this, width);
        if (!this.matches('.scene')) return;
        resizes.all++;
        emptied = true;
        queueMicrotask(() => Object.assign(resizes, { undrawn: resizes.undrawn + emptied }));
      },
    });
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...parameters) {
      emptied = false;
      draw.apply(this, parameters);
    };
  });
  await openWalk(page);
  await page.evaluate(() => {
    __ls7h.render();
    Object.assign(resizes, { all: 0, undrawn: 0 });
  });
  await page.setViewportSize({ width: 220, height: 140 });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    __ls7h.render();
  });
  expect(await page.evaluate(() => resizes)).toEqual({ all: 1, undrawn: 0 });
});

test('sound follows its switch, after a refusal and from a muted start @full', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('ls7h.settings', '{"format":1,"sound":false}');
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      resume() {
        return window.refuse ? Promise.reject(new DOMException('Interrupted', 'InvalidStateError')) : super.resume();
      }
    };
  });
  await openWalk(page);
  const comesTo = (wanted) =>
    expect.poll(() => page.evaluate(() => window.audio?.state), { timeout: 20_000 }).toBe(wanted);
  await page.keyboard.press('m');
  await comesTo('running');
  await page.keyboard.press('m');
  await comesTo('suspended');
  await page.evaluate(() => Object.assign(window, { refuse: true }).refuse);
  await page.keyboard.press('m');
  await page.evaluate(() => delete window.refuse);
  await page.keyboard.press('x');
  await comesTo('running');
});
