// npm run bench -- [--tableau 1,6] [--quality low,high] [--size 1280x800] [--only processor,frames,crowd,long,town,browser,script]
//                  [--angle gl-egl]
import { build } from 'vite';
import { importSource } from '../scripts/import-source.mjs';
import { benchBrowser } from './browser.mjs';
import { readBenchOptions } from './options.mjs';
import { benchScriptSize } from './script-size.mjs';
import { benchTowns } from './town.mjs';

const { TABLEAUX } = await importSource('src/tableaux/tableaux.ts');
const { tableaux, qualities, parts, size, angle } = readBenchOptions(process.argv.slice(2), TABLEAUX.length);

/** Bundled as the site is: a development loader would slow every call between modules. */
async function bundled(file) {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      ssr: `bench/${file}`,
      outDir: '.cache/bench',
      rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
    },
  });
  return import(`../.cache/bench/${file}`);
}

if (parts.includes('processor')) await (await bundled('processor.js')).benchProcessor(tableaux);
if (parts.includes('frames')) await (await bundled('frames.js')).benchFrames(tableaux);
if (parts.includes('crowd')) await (await bundled('crowd.js')).benchCrowd(tableaux);
if (parts.includes('long')) await (await bundled('long-street.js')).benchLongStreets(tableaux);
if (parts.includes('town'))
  await benchTowns(
    tableaux.map((tableau) => TABLEAUX[tableau - 1].era),
    angle,
  );
if (parts.includes('browser')) await benchBrowser(tableaux, qualities, size, angle);
if (parts.includes('script')) await benchScriptSize();
