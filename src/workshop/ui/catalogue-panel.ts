import { element } from '../../core/element.ts';
import { listSamples, type Sample } from '../catalogue/samples.ts';
import { LISTS } from '../draft/entries.ts';
import type { Words } from '../words/words.ts';
import type { Panel, Parts } from './layout.ts';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Every style of house and every kind of prop. A picture is drawn when its tile first comes into sight. */
export function createCataloguePanel({ editor, actions, studio }: Parts, words: Words): Panel {
  const search = element('input', { type: 'search', 'aria-label': words.search, placeholder: words.search });
  const scope = element(
    'select',
    { 'aria-label': words.era },
    ...Object.entries(words.shelves).map(([value, text]) => element('option', { value }, text)),
  );
  const empty = element('p', { class: 'aside', hidden: '' }, words.noMatch);
  const root = element(
    'div',
    { class: 'catalogue' },
    element('div', { class: 'inline' }, search, scope),
    element('p', { class: 'aside' }, words.catalogueHint),
    empty,
  );
  const tiles = new Map<Element, Sample>();
  const sight = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const canvas = target.firstElementChild as HTMLCanvasElement;
      if (isIntersecting) studio.order(canvas, tiles.get(target) as Sample);
      else studio.cancel(canvas);
    }
  });
  let stocked = false;

  function tileOf(sample: Sample): HTMLElement {
    const { kind, style } = sample.entry;
    const canvas = element('canvas', { width: '1', height: '1', 'aria-hidden': 'true' });
    const name = kind ? words.kind(kind) : words.choice(`${style}`);
    const tile = element('button', { type: 'button', 'data-sample': kind ?? `${style}` }, canvas, name);
    tile.addEventListener('click', () => actions.add(sample));
    tiles.set(tile, sample);
    sight.observe(tile);
    return tile;
  }

  function stock(): void {
    const samples = listSamples();
    for (const list of LISTS.filter((each) => each !== 'plan.lots')) {
      const shelf = samples.filter((sample) => sample.shelf === list).map(tileOf);
      if (list !== 'buildings') shelf.sort((a, b) => a.textContent.localeCompare(b.textContent, words.language));
      const heading = element('h2', {}, words.lists[list]);
      root.append(element('section', {}, heading, element('div', { class: 'tiles' }, ...shelf)));
    }
    filter();
  }

  /** A search looks through every era. */
  function filter(): void {
    const sought = plain(search.value.trim());
    for (const [tile, { eras, entry }] of tiles) {
      const found = plain(`${tile.textContent} ${entry.kind ?? ''}`).includes(sought);
      const offered = sought ? found : scope.value === 'all' || eras.has(editor.file.era);
      tile.toggleAttribute('hidden', !offered);
    }
    const shelves = [...root.querySelectorAll('section')];
    for (const shelf of shelves) shelf.hidden = !shelf.querySelector('button:not([hidden])');
    empty.hidden = tiles.size === 0 || shelves.some(({ hidden }) => !hidden);
  }
  search.addEventListener('input', filter);
  scope.addEventListener('change', filter);

  return {
    element: root,
    update() {
      if (!stocked) stock();
      stocked = true;
      filter();
    },
  };
}
