import { sitePage } from './boot/page.ts';
import { readParameters } from './boot/parameters.ts';
import { watchStreet } from './boot/watch-street.ts';
import type { Inspection } from './inspection.ts';
import { mountOn } from './mount-walk.ts';
import type { Stats } from './render/stats.ts';

declare global {
  interface Window {
    __ls7h: Inspection;
    __ls7hStats: Stats;
  }
}

const main = document.querySelector('main') as HTMLElement;
const { parameters, refusals } = readParameters(location.search);
const walk = mountOn(main, parameters, sitePage(refusals));
document.getElementById('waiting')?.remove();
window.__ls7h = walk.inspection;
window.__ls7hStats = walk.stats;

// The command asks for this. No other server reports saves.
if (new URLSearchParams(location.search).get('watch') === '1') watchStreet(walk, new URL('street.json', location.href));
