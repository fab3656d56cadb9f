import { element } from '../../core/element.ts';
import type { EmblemName } from '../../visual/signs/emblems.ts';
import type { Score } from '../../visual/signs/plaque.ts';
import { LONGEST_NAME } from '../scores/score-file.ts';
import { button } from './button.ts';
import { medallion } from './ornaments.ts';
import type { CabinetWords } from './words.ts';

/** A sheet may have to scroll on a small screen, and so must take the focus. */
const sheet = (name: string, ...children: (Node | string)[]): HTMLElement =>
  element('div', { class: `crt-page crt-${name}`, tabindex: '-1' }, ...children);

/** The first button is the one that Enter presses. */
function choices(...buttons: HTMLElement[]): HTMLElement {
  buttons[0]?.setAttribute('autofocus', '');
  return element('div', { class: 'crt-choices' }, ...buttons);
}

/** Fills a list with the top three. `own` is the score to point out. */
export function listRecords(list: HTMLElement, top: readonly Score[], own?: Score): void {
  const mine = top.findLastIndex(({ name, score }) => name === own?.name && score === own.score);
  list.replaceChildren(
    ...top.map(({ name, score }, place) =>
      element(
        'li',
        place === mine ? { 'aria-current': 'true' } : {},
        element('bdi', {}, name),
        ' ',
        element('b', {}, `${score}`),
      ),
    ),
  );
}

const plate = (records: HTMLElement, words: CabinetWords): HTMLElement =>
  element('div', { class: 'crt-plate' }, element('h4', {}, words.records), records);

export const messageSheet = (text: string, role: 'status' | 'alert', ...buttons: HTMLElement[]): HTMLElement =>
  sheet('message', element('p', { role }, text), choices(...buttons));

interface Title {
  name: string;
  emblem: EmblemName;
  lines: string[];
  records: HTMLElement;
  play: HTMLElement;
}

export const titleSheet = ({ name, emblem, lines, records, play }: Title, words: CabinetWords): HTMLElement =>
  sheet(
    'opening',
    medallion(emblem),
    element('h3', {}, name),
    element('ul', {}, ...lines.map((line) => element('li', {}, line))),
    plate(records, words),
    choices(play),
  );

interface Result {
  emblem: EmblemName;
  score: number;
  verdict: string;
}

function resultSheet({ emblem, score, verdict }: Result, words: CabinetWords, ...rest: HTMLElement[]): HTMLElement {
  const made = sheet(
    'result',
    medallion(emblem),
    element('h3', {}, element('small', {}, words.score), ' ', element('output', {}, `${score}`)),
    element('p', { role: 'status' }, verdict),
    ...rest,
  );
  // A key that is still held from the game must neither type nor press anything.
  let pressed = false;
  made.addEventListener('keydown', (event) => {
    pressed ||= !event.repeat;
    if (!pressed) event.preventDefault();
  });
  return made;
}

export const endSheet = (result: Result, records: HTMLElement, buttons: HTMLElement[], words: CabinetWords) =>
  resultSheet(result, words, plate(records, words), choices(...buttons));

/** Asks for a name. Returns the sheet, and its field. */
export function nameSheet(
  result: Result,
  { name, placeholder, onSubmit }: { name: string; placeholder: string; onSubmit(): void },
  words: CabinetWords,
): [HTMLElement, HTMLInputElement] {
  const field = element('input', {
    type: 'text',
    value: name,
    placeholder,
    maxlength: `${LONGEST_NAME}`,
    autocomplete: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
    autofocus: '',
  });
  const submit = button(onSubmit, words.engrave);
  // No form: the walk may be mounted within one, or in a frame that forbids them.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    onSubmit();
  });
  field.addEventListener('focus', () => field.select());
  const label = element('label', {}, words.name, field);
  return [resultSheet(result, words, label, element('div', { class: 'crt-choices' }, submit)), field];
}
