import { test as base, expect } from '@playwright/test';
import sharp from 'sharp';

/** What the software renderer says of itself, whatever the page does. */
const DRIVER_NOISE = /GPU stall due to ReadPixels|KHR_parallel_shader_compile/;

/** Every test fails on a console warning, an uncaught error, or a request that leaves the site. */
export const test = base.extend({
  problems: [
    async ({ page, baseURL }, use) => {
      const problems = [];
      page.on('pageerror', (error) => problems.push(`uncaught: ${error.message}`));
      page.on('console', (message) => {
        if (['warning', 'error'].includes(message.type()) && !DRIVER_NOISE.test(message.text()))
          problems.push(message.text());
      });
      page.on('request', (request) => {
        if (!/^(data|blob):/.test(request.url()) && !request.url().startsWith(baseURL))
          problems.push(`left the site: ${request.url()}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export async function openWalk(page, parameters = {}) {
  await page.goto(`?${new URLSearchParams({ manual: '1', quality: 'low', lang: 'en', ...parameters })}`);
  await page.evaluate(() => __ls7h.settled());
}

/** Takes out the browser's own reports of a fault that the test has caused. */
export const excuse = (problems, pattern) =>
  problems.splice(0, Infinity, ...problems.filter((problem) => !pattern.test(problem)));

export const state = (page) => page.evaluate(() => __ls7h.state());
export const world = (page) => page.evaluate(() => __ls7h.world());
export const place = (page, pose) => page.evaluate((each) => __ls7h.place(each), pose);
export const project = (page, point) => page.evaluate((each) => __ls7h.project(each), point);

export async function step(page, seconds) {
  await page.evaluate((each) => __ls7h.step(each), seconds);
  return state(page);
}

export async function hold(page, keys, seconds) {
  for (const key of keys) await page.keyboard.down(key);
  const reached = await step(page, seconds);
  for (const key of keys) await page.keyboard.up(key);
  return reached;
}

/** Draws a frame, and returns the canvas alone: the interface's text would tie a golden to one font renderer. */
export async function frame(page, view) {
  await page.evaluate((name) => {
    if (name) __ls7h.view(name);
    __ls7h.render();
  }, view);
  return page.screenshot({ style: '.walk > :not(canvas) { visibility: hidden }' });
}

/** A frame as the goldens keep it. Each redrawn golden stays in every clone for ever, so it is halved each way. */
export const golden = async (page, view) =>
  sharp(await frame(page, view))
    .resize(page.viewportSize().width / 2, null, { kernel: 'linear' })
    .removeAlpha()
    .png({ compressionLevel: 9, adaptiveFiltering: true })
    .toBuffer();
