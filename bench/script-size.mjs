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
    const bytes = [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0);
    console.log(
      `Script for the first street and the next, workers included: ${Math.round(bytes / 1000)} kB through gzip.`,
    );
  });
}
