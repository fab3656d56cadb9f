import { element } from '../../core/element.ts';
import { STREET_WIDTH, USUAL_WIDTH } from '../../layout/cross-section.ts';
import { themeOf } from '../../street/compose-street.ts';
import { LIMITS, SHORTEST_LENGTH } from '../../street/file/limits.ts';
import { PLAN_KINDS, type StreetFile } from '../../street/street-file.ts';
import { MANIFESTS } from '../../tableaux/every-era.ts';
import { ERAS } from '../../tableaux/tableaux.ts';
import { THEMES } from '../../tableaux/themes.ts';
import { cssOf } from '../../visual/palette.ts';
import type { Actions } from '../actions.ts';
import { isHandMade } from '../draft/edits.ts';
import { withOption } from '../draft/options.ts';
import { ownSunOf, type Sun, sunOf, withSunAngle } from '../draft/sun.ts';
import { FIRST_PLAN, isFurnished, unfurnished } from '../draft/town-edits.ts';
import type { Editor } from '../editor.ts';
import type { Field } from '../form/fields.ts';
import { createRow } from '../form/form.ts';
import type { Words } from '../words/words.ts';
import { textButton } from './buttons.ts';
import type { Panel } from './layout.ts';
import { createStartFrom } from './start-from.ts';

const MOST_ROLLED = 99_999;
/** What each choice puts in the file. */
const PLANS: Record<string, StreetFile['plan']> = {
  straight: undefined,
  ...Object.fromEntries(PLAN_KINDS.map((kind) => [kind, kind])),
  drawn: FIRST_PLAN,
};

const whole = (min: number, max: number): Field => ({ type: 'number', min, max, whole: true, optional: true });
const hint = (text: string): HTMLElement => element('p', { class: 'aside' }, text);
const section = (title: string, ...children: HTMLElement[]): HTMLElement =>
  element('section', {}, element('h2', {}, title), ...children);

/** The street as a whole: its era, its seed, its sun, and the ways in and out. */
export function createStreetPanel(editor: Editor, actions: Actions, words: Words): Panel {
  const radios = ERAS.map((era) => element('input', { type: 'radio', name: 'era', value: era }));
  const eras = ERAS.map((era, i) => {
    radios[i].addEventListener('change', () => editor.generate({ era }));
    const card = element(
      'label',
      {},
      radios[i],
      element('b', {}, `${MANIFESTS[era].file.year}`),
      ` ${words.eraTitle(era)}`,
    );
    card.style.setProperty('--zenith', cssOf(THEMES[era].sky.zenith));
    card.style.setProperty('--horizon', cssOf(THEMES[era].sky.horizon));
    return card;
  });

  const roll = textButton(
    words.roll,
    () => editor.generate({ seed: Math.ceil(Math.random() * MOST_ROLLED) }, { afresh: true }),
    'die',
  );
  const seed = createRow('seed', { type: 'seed' }, words, (value) =>
    editor.generate({ seed: value as StreetFile['seed'] }),
  );
  const name = createRow('name', { type: 'text', optional: true }, words, (value) =>
    editor.edit(withOption(editor.draft, 'name', value || undefined)),
  );
  const [length, across] = [LIMITS.length, LIMITS.plan].map((most) =>
    createRow('length', whole(SHORTEST_LENGTH, most), words, (value, gesture) =>
      actions.resize(value as number | undefined, gesture),
    ),
  );
  const plan = createRow('plan', { type: 'choice', choices: Object.keys(PLANS) }, words, (kind) => {
    editor.generate({ plan: PLANS[kind as string] }, { afresh: true });
    if (kind === 'drawn') actions.showPlan(true);
  });
  const refill = textButton(words.refill, () => {
    editor.edit(unfurnished(editor.draft));
    roll.focus();
  });
  const width = createRow('width', whole(STREET_WIDTH.least, STREET_WIDTH.most), words, (value, gesture) =>
    // What was placed by hand would be left inside the houses, so it makes way as it does for another seed.
    isHandMade(editor.draft)
      ? editor.generate({ width: value as number | undefined })
      : editor.edit(withOption(editor.draft, 'width', value), gesture),
  );

  const sunRow = (key: keyof Sun, field: Field) =>
    createRow(
      key,
      field,
      words,
      (angle, gesture) => editor.edit(withSunAngle(editor.draft, key, angle as number | undefined), gesture),
      words[key],
    );
  const sun = { bearing: sunRow('bearing', whole(-180, 180)), elevation: sunRow('elevation', whole(2, 85)) };

  const startFrom = createStartFrom(actions.files, words);

  return {
    element: element(
      'div',
      { class: 'street' },
      section(words.era, element('div', { class: 'eras', role: 'radiogroup', 'aria-label': words.era }, ...eras)),
      section(
        words.thisStreet,
        roll,
        seed.element,
        hint(words.seedHint),
        name.element,
        plan.element,
        length.element,
        across.element,
        width.element,
        refill,
      ),
      section(words.sun, sun.bearing.element, sun.elevation.element),
      section(words.startFrom, hint(words.startHint), startFrom.element),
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
      const kind = typeof draft.plan === 'object' ? 'drawn' : (draft.plan ?? 'straight');
      plan.show(kind);
      for (const row of [length, across]) row.show(draft.length, file.length);
      for (const row of [length, width]) row.offer(() => !draft.plan);
      across.offer(() => typeof draft.plan === 'string');
      refill.hidden = !isFurnished(draft);
      width.show(draft.width, USUAL_WIDTH);
      const [own, now] = [ownSunOf(draft), sunOf(themeOf(draft))];
      for (const key of ['bearing', 'elevation'] as const) sun[key].show(own[key], now[key]);
      startFrom.update();
    },
  };
}
