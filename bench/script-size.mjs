import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { withSite } from '../scripts/site.mjs';

/** Sums the scripts that the real site has fetched, workers included, once the first street and the next are ready. */
export async function benchScriptSize() {
  await build({ logLevel: 'warn' });
  await withSite(async (open) => {
    const page = await open({ quality: 'low' }, { width: 320, height: 200 });
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    const workers = readdirSync('dist/assets')
      .filter((name) => name.startsWith('worker'))
      .map((name) => `/assets/${name}`);
    const scripts = new Set([...fetched, ...workers].filter((path) => path.endsWith('.js')));
    const weigh = (late) =>
      Math.round(
        [...scripts]
          .filter((path) => path.includes('/troupe-') === late)
          .reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0) / 1000,
      );
    console.log(`Script for the first street and the next, workers included: ${weigh(false)} kB through gzip.`);
    console.log(`Script of the townsfolk, which loads after the first frame: ${weigh(true)} kB through gzip.`);
  });
}
