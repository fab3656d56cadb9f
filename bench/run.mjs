// Bundles the benchmarks as the site is bundled, then runs them in Node: a dev loader would slow every import's calls.
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: { ssr: 'bench/streets.js', outDir: '.cache/bench' },
});
await import('../.cache/bench/streets.js');
