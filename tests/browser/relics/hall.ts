import { build, preview } from 'vite';
import { test as base } from '../walk-page.ts';

const SITE = {
  configFile: false,
  logLevel: 'error',
  root: 'tests/browser/relics',
  build: { target: 'es2022', outDir: '../../../.cache/cabinets', emptyOutDir: true },
  preview: { port: 0, host: '127.0.0.1' },
};

/** Tests on the page beside this file, which opens cabinets with no street around them. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      await build(SITE);
      const server = await preview(SITE);
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
});

export const open = (page, ...relic) => page.evaluate((each) => hall.open(...each), relic);
export const step = (page, seconds) => page.evaluate((each) => hall.step(each), seconds);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();
/** Long enough for the next press to be a gesture of its own. */
export const pause = (page) => page.waitForTimeout(500);
