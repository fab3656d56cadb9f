import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { fontLicences } from './scripts/library/font-licences.mjs';
import { streetSchemaFile } from './scripts/library/schema.mjs';

const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

// The worker, the fonts and Ivo go into modules, each loaded on demand. A module is the one thing that every bundler
// carries over: a file beside it is lost when a development server moves its dependencies.
export default defineConfig({
  publicDir: false,
  assetsInclude: ['**/*.glb'],
  plugins: [streetSchemaFile(), fontLicences()],
  define: { VERSION: JSON.stringify(manifest.version) },
  resolve: {
    alias: [
      { find: /\?worker$/, replacement: '?worker&inline' },
      { find: './ivo-url.ts', replacement: fileURLToPath(new URL('scripts/library/ivo-url.js', import.meta.url)) },
    ],
  },
  worker: { format: 'es' },
  build: {
    outDir: 'lib',
    target: 'es2022',
    minify: false,
    cssMinify: true,
    lib: { entry: { index: 'src/index.ts', 'cli/main': 'src/cli/main.ts' }, formats: ['es'] },
    rolldownOptions: {
      external: (id) => id.startsWith('node:') || installed.some((name) => id === name || id.startsWith(`${name}/`)),
      output: {
        // One module for each source, so that a bundler can leave out what is not used.
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: ({ name }) =>
          /^(node_modules|public|scripts)\//.test(name) ? `assets/${basename(name)}.js` : '[name].js',
      },
    },
  },
});
