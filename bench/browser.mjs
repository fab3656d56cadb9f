// What needs a browser: frames, memory and the main thread.
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { BROWSER_FLAGS, findBrowser } from '../scripts/browser.mjs';

const SITE = {
  configFile: false,
  logLevel: 'warn',
  root: 'bench',
  publicDir: '../public',
  worker: { format: 'es' },
  build: { target: 'es2022', outDir: '../.cache/bench-site', emptyOutDir: true, minify: false },
};
/** Asks for the GPU, and allows the software renderer where there is none. */
const FLAGS = [...BROWSER_FLAGS.filter((flag) => !flag.startsWith('--use-angle')), '--enable-gpu'];
const SIMULATED_FRAMES = 1200;

export const launch = (backend) =>
  chromium.launch({ executablePath: findBrowser(), args: [...FLAGS, ...(backend ? [`--use-angle=${backend}`] : [])] });

/** Bytes allocated for each simulated frame once the code is warm, by V8's sampling of the heap. */
async function garbagePerFrame(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 512,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  await page.evaluate((frames) => bench.simulate(frames), SIMULATED_FRAMES);
  const total = ({ selfSize, children }) => children.reduce((sum, child) => sum + total(child), selfSize);
  return total((await session.send('HeapProfiler.stopSampling')).profile.head) / SIMULATED_FRAMES;
}

export async function benchBrowser(tableaux, qualities, [width, height], backend) {
  await build(SITE);
  const server = await preview({ ...SITE, preview: { port: 0, host: '127.0.0.1' } });
  const browser = await launch(backend);
  const rows = {};
  let renderer;
  try {
    for (const tableau of tableaux) {
      for (const quality of qualities) {
        const page = await browser.newPage({ viewport: { width, height } });
        page.on('pageerror', (error) => console.error(error));
        await page.goto(`${server.resolvedUrls.local[0]}?${new URLSearchParams({ manual: 1, tableau, quality })}`);
        await page.waitForFunction(() => window.bench, null, { polling: 500, timeout: 300_000 });
        renderer = await page.evaluate(() => bench.renderer);
        const simulation = await page.evaluate(
          (frames) => bench.simulate(frames * 4) && bench.simulate(frames),
          SIMULATED_FRAMES,
        );
        const garbage = await garbagePerFrame(page);
        const frames = await page.evaluate(() => bench.measureFrames());
        rows[`${tableau} ${quality}`] = {
          calls: frames.calls,
          triangles: frames.triangles,
          programs: frames.programs,
          ...frames.memory,
          'first frame s': +(frames.firstFrameMs / 1000).toFixed(1),
          'frame ms': +frames.ours.toFixed(1),
          'over plain': +frames.overPlain.toFixed(2),
          'longest task ms': Math.round(frames.longestTaskMs),
          'simulation ms': +simulation.toFixed(2),
          'garbage kB': +(garbage / 1000).toFixed(1),
        };
        await page.close();
      }
    }
  } finally {
    await browser.close();
    await server.close();
  }
  console.log(`${renderer}, at ${width} × ${height}.`);
  console.table(rows);
}
