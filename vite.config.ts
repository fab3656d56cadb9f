import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: './',
  worker: { format: 'es' },
  build: { target: 'es2022', chunkSizeWarningLimit: 1300, assetsInlineLimit: 0 },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 },
});
