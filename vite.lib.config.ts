import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { bundledLicences } from './scripts/library/licences.mjs';
import { streetSchemaFile } from './scripts/library/schema.mjs';

// A page with an import map names only the peers, so all else that a page needs is bundled. `sirv` is the command's
// alone, and the other dependencies are installed only for the declarations, which name their types.
const external = [...Object.keys(manifest.peerDependencies), 'sirv'];

/** A bundled file's place. No folder of a package may be called `node_modules`. */
function fileNameOf({ name }: { name: string }): string {
  if (name.includes('node_modules/')) return `vendor/${name.split('node_modules/').at(-1)}.js`;
  return /^(public|scripts|_virtual)\//.test(name) ? `assets/${basename(name)}.js` : '[name].js';
}

// The worker, the fonts and Ivo go into modules, each loaded on demand. A module is the one thing that every bundler
// carries over: a file beside it is lost when a development server moves its dependencies.
export default defineConfig({
  publicDir: false,
  assetsInclude: ['**/*.glb'],
  plugins: [streetSchemaFile(), bundledLicences()],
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
      external: (id) => id.startsWith('node:') || external.some((name) => id === name || id.startsWith(`${name}/`)),
      output: {
        // One module for each source, so that a bundler can leave out what is not used.
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: fileNameOf,
      },
    },
  },
});
