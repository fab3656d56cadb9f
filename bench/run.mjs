// npm run bench -- [--tableau 1,6] [--quality low,high] [--size 1280x800] [--only processor,long,browser,script]
//                  [--angle gl-egl]
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { benchBrowser } from './browser.mjs';
import { benchScriptSize } from './script-size.mjs';

const DEFAULTS = {
  tableau: '1,2,3,4,5,6,7',
  quality: 'low,medium,high',
  size: '1280x800',
  only: 'processor,long,browser,script',
};
const options = Object.fromEntries(
  Object.entries(DEFAULTS).map(([name, value]) => [name, { type: 'string', default: value }]),
);
const { values } = parseArgs({ options: { ...options, angle: { type: 'string' } } });

function listOf(name) {
  const given = values[name].split(',');
  if (given.every((each) => DEFAULTS[name].split(',').includes(each))) return given;
  throw new RangeError(`--${name} must be among ${DEFAULTS[name]}; got ${values[name]}.`);
}
const [tableaux, qualities, parts] = ['tableau', 'quality', 'only'].map(listOf);
if (!/^\d+x\d+$/.test(values.size)) throw new RangeError(`--size must be like ${DEFAULTS.size}; got ${values.size}.`);

/** Bundled as the site is: a development loader would slow every call between modules. */
async function bundled(file) {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { ssr: `bench/${file}`, outDir: '.cache/bench' },
  });
  return import(`../.cache/bench/${file}`);
}

if (parts.includes('processor')) await (await bundled('processor.js')).benchProcessor(tableaux);
if (parts.includes('long')) await (await bundled('long-street.js')).benchLongStreets(tableaux);
if (parts.includes('browser'))
  await benchBrowser(tableaux, qualities, values.size.split('x').map(Number), values.angle);
if (parts.includes('script')) await benchScriptSize();
