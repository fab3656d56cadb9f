import { defineConfig } from 'vitest/config';
import { streetSchemaFile } from './scripts/library/schema.mjs';

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: './',
  plugins: [streetSchemaFile()],
  // For the examples.
  resolve: { alias: { 'sept-horloges': '/src/index.ts' } },
  worker: { format: 'es' },
  build: {
    target: 'es2022',
    chunkSizeWarningLimit: 1300,
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['index.html', 'workshop.html'] },
  },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 },
});
