import './ui/workshop.css';
import { readParameters } from '../app/boot/parameters.ts';
import { Settings } from '../app/settings.ts';
import { MESSAGES } from '../app/ui/messages.ts';
import { element } from '../core/element.ts';
import { languageOf } from '../core/language.ts';
import { loadFont } from '../visual/textures/fonts.ts';
import { holdsStreet } from './draft/link.ts';
import { wordsIn } from './words/words.ts';
import { Workshop } from './workshop.ts';

const root = document.querySelector('.workshop') as HTMLElement;
const { parameters, refusals } = readParameters(location.search);
const settings = new Settings(() => localStorage);
const { language, quality } = settings.values;
const words = wordsIn(parameters.lang ?? (language === 'auto' ? languageOf(navigator.language) : language));

/** Takes parameters out of the address once they are used, or a reload would use them again over later choices. */
function forget(...names: string[]): void {
  const url = new URL(location.href);
  for (const name of names) url.searchParams.delete(name);
  if (names.includes('street')) url.hash = '';
  history.replaceState(null, '', url);
}

async function openWhatTheAddressHolds({ files, store }: Workshop): Promise<void> {
  const { hash, search } = location;
  const query = new URLSearchParams(search);
  if (holdsStreet(hash)) await files.openLink(hash);
  else if (query.has('street') && parameters.street) await files.openUrl(`${parameters.street}`);
  else if (query.get('tableau') === `${parameters.tableau}`) await files.openTableau(parameters.tableau);
  // Where the street could not be stored, the address is all that a reload has to go by.
  if (store.state === 'working' && location.hash === hash) forget('street', 'tableau');
}

async function start(context: WebGL2RenderingContext): Promise<void> {
  const chosen = { ...parameters, quality: parameters.quality ?? (quality === 'auto' ? undefined : quality) };
  const workshop = new Workshop(root, context, words, chosen);
  workshop.onLanguage = ({ language }) => {
    settings.set('language', language);
    forget('lang');
  };
  for (const refusal of refusals)
    workshop.notices.show({
      text: ({ language }) => MESSAGES[language].refused(refusal),
      topic: JSON.stringify(refusal),
    });
  addEventListener('hashchange', () => openWhatTheAddressHolds(workshop));
  await openWhatTheAddressHolds(workshop);
  workshop.build();
}

for (const font of ['text', 'antique'] as const) loadFont(font);
const canvas = element('canvas', { tabindex: '0', role: 'application' });
// The composer has its own depth and antialiasing.
const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
if (context) start(context);
else root.replaceChildren(element('p', { role: 'alert', lang: words.language }, words.noWebGL));
