import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { build, preview } from 'vite';
import { BROWSER_FLAGS, findBrowser } from '../browser.mjs';

const SITE = {
  configFile: false,
  logLevel: 'error',
  root: 'scripts/catalogue',
  worker: { format: 'es' },
  build: { target: 'es2022', outDir: '../../.cache/catalogue', emptyOutDir: true },
  preview: { port: 0, host: '127.0.0.1' },
};

const label = (name, pixels) =>
  Buffer.from(
    `<svg width="${pixels}" height="20"><text x="5" y="15" font-family="sans-serif" font-size="13" fill="white">${name}</text></svg>`,
  );

/** Writes a sheet of the props and figures whose names `wanted` accepts. */
export async function drawCatalogue(path, { wanted = () => true, pixels = 200, columns = 14 } = {}) {
  await build(SITE);
  const server = await preview(SITE);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => window.catalogue);
    const names = (await page.evaluate(() => catalogue.names)).filter(wanted);
    const tiles = [];
    for (const [i, name] of names.entries()) {
      const url = await page.evaluate((subject) => catalogue.draw(...subject), [name, pixels]);
      const place = { left: (i % columns) * pixels, top: Math.floor(i / columns) * pixels };
      tiles.push(
        { input: Buffer.from(url.split(',')[1], 'base64'), ...place },
        { input: label(name, pixels), ...place },
      );
    }
    const size = { width: columns * pixels, height: Math.ceil(names.length / columns) * pixels };
    await sharp({ create: { ...size, channels: 3, background: '#8894a0' } })
      .composite(tiles)
      .toFile(path);
  } finally {
    await browser.close();
    await server.close();
  }
}
