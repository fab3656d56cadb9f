import { element } from '../../core/element.ts';
import type { EmblemName } from '../../visual/signs/emblems.ts';
import type { Score } from '../../visual/signs/plaque.ts';
import { LONGEST_NAME } from '../scores/score-file.ts';
import { firmButton, onEnter } from './button.ts';
import { medallion } from './ornaments.ts';
import type { Phrase, Wording } from './wording.ts';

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

const plate = (records: HTMLElement, wording: Wording): HTMLElement =>
  element('div', { class: 'crt-plate' }, element('h4', {}, wording.label('records')), records);

export const messageSheet = (text: Node, role: 'status' | 'alert', ...buttons: HTMLElement[]): HTMLElement =>
  sheet('message', element('p', { role }, text), choices(...buttons));

export const pauseSheet = (buttons: HTMLElement[], wording: Wording): HTMLElement =>
  sheet(
    'message',
    element('h3', {}, wording.label('paused')),
    element('p', { role: 'status' }, wording.label('atStake')),
    choices(...buttons),
  );

interface Title {
  name: Phrase;
  emblem: EmblemName;
  lines: Phrase[];
  records: HTMLElement;
  buttons: HTMLElement[];
}

export const titleSheet = ({ name, emblem, lines, records, buttons }: Title, wording: Wording): HTMLElement =>
  sheet(
    'opening',
    medallion(emblem),
    element('h3', {}, wording.say(name)),
    element('ul', {}, ...lines.map((line) => element('li', {}, wording.say(line)))),
    plate(records, wording),
    choices(...buttons),
  );

interface Result {
  emblem: EmblemName;
  score: number;
  verdict: Phrase;
}

const resultSheet = ({ emblem, score, verdict }: Result, wording: Wording, ...rest: HTMLElement[]): HTMLElement =>
  sheet(
    'result',
    medallion(emblem),
    element('h3', {}, element('small', {}, wording.label('score')), ' ', element('output', {}, `${score}`)),
    element('p', { role: 'status' }, wording.say(verdict)),
    ...rest,
  );

export const endSheet = (result: Result, records: HTMLElement, buttons: HTMLElement[], wording: Wording) =>
  resultSheet(result, wording, plate(records, wording), choices(...buttons));

/** Asks for a name. Returns the sheet, and its field. */
export function nameSheet(
  result: Result,
  { name, placeholder, onSubmit }: { name: string; placeholder: string; onSubmit(): void },
  wording: Wording,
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
  // No form: the walk may be mounted within one, or in a frame that forbids them.
  onEnter(field, onSubmit);
  field.addEventListener('padpress', ({ detail }) => detail === 'confirm' && onSubmit());
  field.addEventListener('focus', () => field.select());
  const label = element('label', {}, wording.label('name'), field);
  const submit = element('div', { class: 'crt-choices' }, firmButton(onSubmit, wording.label('engrave')));
  return [resultSheet(result, wording, label, submit), field];
}
