import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './scripts/browser.mjs';

const PORT = Number(process.env.TEST_PORT ?? 4177);
// Under a sub-path, so that an absolute asset URL would fail.
const baseURL = `http://127.0.0.1:${PORT}/site/`;

export default defineConfig({
  testDir: 'tests/browser',
  snapshotPathTemplate: 'tests/goldens/{arg}{ext}',
  updateSnapshots: 'none',
  // The software renderer already uses every core.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000, toMatchSnapshot: { threshold: 0.05, maxDiffPixelRatio: 0.004 } },
  reporter: 'list',
  projects: [
    { name: 'core', grepInvert: /@full/ },
    { name: 'full', grep: /@full/ },
  ],
  use: {
    baseURL,
    viewport: { width: 640, height: 400 },
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
  webServer: {
    command: `vite build --logLevel warn && vite preview --base /site/ --host 127.0.0.1 --port ${PORT} --strictPort`,
    url: baseURL,
  },
});
