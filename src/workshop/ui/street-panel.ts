import { element } from '../../core/element.ts';
import { themeOf } from '../../tableaux/compose-street.ts';
import { LIMITS, SHORTEST_LENGTH } from '../../tableaux/file/limits.ts';
import { RECIPES } from '../../tableaux/generate/recipes.ts';
import type { StreetFile } from '../../tableaux/street-file.ts';
import { TABLEAUX } from '../../tableaux/tableaux.ts';
import { ERAS } from '../../visual/eras.ts';
import { cssOf } from '../../visual/palette.ts';
import { THEMES } from '../../visual/themes.ts';
import type { Actions } from '../actions.ts';
import { withLength, withOption } from '../draft/edits.ts';
import { type Sun, sunOf, withSun } from '../draft/sun.ts';
import type { Editor } from '../editor.ts';
import type { Field } from '../form/fields.ts';
import { createRow } from '../form/form.ts';
import type { Words } from '../words/words.ts';
import { textButton } from './buttons.ts';
import type { Panel } from './layout.ts';

const MOST_ROLLED = 99_999;

const whole = (min: number, max: number): Field => ({ type: 'number', min, max, whole: true, optional: true });
const hint = (text: string): HTMLElement => element('p', { class: 'aside' }, text);
const section = (title: string, ...children: HTMLElement[]): HTMLElement =>
  element('section', {}, element('h2', {}, title), ...children);

/** The street as a whole: its era, its seed, its sun, and the ways in and out. */
export function createStreetPanel(editor: Editor, actions: Actions, words: Words): Panel {
  const radios = ERAS.map((era) => element('input', { type: 'radio', name: 'era', value: era }));
  const eras = ERAS.map((era, i) => {
    radios[i].addEventListener('change', () => actions.generate({ era }));
    const card = element('label', {}, radios[i], element('b', {}, `${RECIPES[era].model.year}`), ` ${words.eras[era]}`);
    card.style.setProperty('--zenith', cssOf(THEMES[era].sky.zenith));
    card.style.setProperty('--horizon', cssOf(THEMES[era].sky.horizon));
    return card;
  });

  const roll = textButton(words.roll, () => actions.generate({ seed: Math.ceil(Math.random() * MOST_ROLLED) }), 'die');
  const seed = createRow('seed', { type: 'seed' }, words, (value) =>
    actions.generate({ seed: value as StreetFile['seed'] }),
  );
  const name = createRow('name', { type: 'text', optional: true }, words, (value) =>
    editor.edit(withOption(editor.draft, 'name', value || undefined)),
  );
  const length = createRow('length', whole(SHORTEST_LENGTH, LIMITS.length), words, (value, gesture) =>
    editor.edit(withLength(editor.draft, value as number | undefined), gesture),
  );

  const sunRow = (key: keyof Sun, field: Field) =>
    createRow(
      key,
      field,
      words,
      (value, gesture) => {
        const sun = value === undefined ? undefined : { ...sunOf(themeOf(editor.file)), [key]: value };
        editor.edit(withSun(editor.draft, sun), gesture);
      },
      words[key],
    );
  const sun = { bearing: sunRow('bearing', whole(-180, 180)), elevation: sunRow('elevation', whole(2, 85)) };

  const seven = TABLEAUX.map(({ year, era }, i) =>
    element('option', { value: `${i}` }, `${year} · ${words.eras[era]}`),
  );
  const earlier = element('optgroup', { label: words.earlierDrafts });
  const starts = element(
    'select',
    { 'aria-label': words.startFrom },
    element('option', { value: '' }, words.choose),
    element('optgroup', { label: words.sevenStreets }, ...seven),
    earlier,
  );
  const open = textButton(words.open, () => {
    const rank = Number(starts.value);
    if (rank < TABLEAUX.length) actions.files.openTableau(rank + 1);
    else actions.files.openEarlier(rank - TABLEAUX.length);
    starts.value = '';
    starts.focus();
    open.disabled = true;
  });
  open.disabled = true;
  starts.addEventListener('change', () => {
    open.disabled = starts.value === '';
  });
  let listed: readonly StreetFile[] | undefined;

  return {
    element: element(
      'div',
      { class: 'street' },
      section(words.era, element('div', { class: 'eras', role: 'radiogroup', 'aria-label': words.era }, ...eras)),
      section(words.thisStreet, roll, seed.element, hint(words.seedHint), name.element, length.element),
      section(words.sun, sun.bearing.element, sun.elevation.element),
      section(words.startFrom, hint(words.startHint), element('div', { class: 'inline' }, starts, open)),
      section(
        words.takeAway,
        hint(words.takeAwayHint),
        textButton(words.downloadStreet, () => actions.files.downloadStreet(), 'save'),
      ),
    ),
    update() {
      const { draft, file } = editor;
      for (const radio of radios) radio.checked = radio.value === file.era;
      seed.show(file.seed);
      name.show(draft.name, file.name);
      length.show(draft.length, file.length);
      const now = sunOf(themeOf(file));
      for (const key of ['bearing', 'elevation'] as const)
        sun[key].show(draft.theme?.light?.keyPosition && now[key], now[key]);
      if (listed === actions.files.earlier) return;
      listed = actions.files.earlier;
      earlier.hidden = listed.length === 0;
      earlier.replaceChildren(
        ...listed.map((each, i) => {
          const title = [each.name, words.eras[each.era], each.seed].filter((part) => part !== undefined).join(' · ');
          return element('option', { value: `${TABLEAUX.length + i}` }, title);
        }),
      );
    },
  };
}
