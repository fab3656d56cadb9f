import { defineConfig } from 'vitest/config';
import { compactShaders } from './scripts/compact-glsl.mjs';
import { streetSchemaFile } from './scripts/library/schema.mjs';
import { workerAsEntry } from './scripts/worker-entry.mjs';

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: './',
  plugins: [streetSchemaFile(), compactShaders(), workerAsEntry()],
  // For the examples.
  resolve: { alias: { 'sept-horloges': '/src/index.ts' } },
  build: {
    target: 'es2022',
    chunkSizeWarningLimit: 1400,
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['index.html', 'workshop.html'] },
  },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
