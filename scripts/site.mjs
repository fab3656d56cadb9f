// What the scripts that draw pictures share: the built site in a browser, in manual mode.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { BROWSER_FLAGS, findBrowser } from './browser.mjs';

/** Serves `dist/`, calls `use` with a function that opens the walk or another page, and closes everything after. */
export async function withSite(use) {
  const server = await preview({ preview: { port: 0, host: '127.0.0.1' } });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    await use(async (parameters, viewport, path = '') => {
      const page = await browser.newPage({ viewport });
      page.setDefaultTimeout(180_000);
      await page.goto(`${server.resolvedUrls.local[0]}${path}?${new URLSearchParams({ manual: 1, ...parameters })}`);
      if (!path) await page.evaluate(() => __ls7h.settled());
      return page;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
