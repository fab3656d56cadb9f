import { element } from '../../core/element.ts';
import { TABLEAUX } from '../../tableaux/tableaux.ts';
import type { Version } from '../draft/version.ts';
import type { Files } from '../files.ts';
import { detailsOf, titlesOf } from '../words/draft-titles.ts';
import type { Words } from '../words/words.ts';
import { textButton } from './buttons.ts';
import type { Panel } from './layout.ts';

/** The seven streets and the earlier drafts, to open. A draft can also be downloaded or deleted. */
export function createStartFrom(files: Files, words: Words): Panel {
  const seven = TABLEAUX.map(({ year, era }, i) =>
    element('option', { value: `${i}` }, `${year} · ${words.eraTitle(era)}`),
  );
  const earlier = element('optgroup', { label: words.earlierDrafts });
  const starts = element(
    'select',
    { 'aria-label': words.startFrom },
    element('option', { value: '' }, words.choose),
    element('optgroup', { label: words.sevenStreets }, ...seven),
    earlier,
  );
  let listed: readonly Version[] = [];
  const valueAt = (rank: number): string => `${TABLEAUX.length + rank}`;
  const chosen = (): Version | undefined => listed.find((_, rank) => valueAt(rank) === starts.value);

  /** The button is about to be disabled or hidden under the focus. */
  const using = (act: (draft: Version | undefined, rank: number) => void) => (): void => {
    const [draft, rank] = [chosen(), Number(starts.value)];
    starts.value = '';
    starts.focus();
    showChoice();
    act(draft, rank);
  };
  const open = textButton(
    words.open,
    using((draft, rank) => (draft ? files.openEarlier(draft) : files.openTableau(rank + 1))),
  );
  const download = textButton(words.downloadDraft, () => files.save(chosen()));
  const discard = textButton(
    words.deleteDraft,
    using((draft) => draft && files.discard(draft)),
  );
  const details = element('p', { class: 'aside' });
  const aboutDraft = element(
    'div',
    { class: 'chosen' },
    details,
    element('div', { class: 'inline' }, download, discard),
  );

  function showChoice(): void {
    const draft = chosen();
    open.disabled = starts.value === '';
    aboutDraft.hidden = !draft;
    if (draft) details.textContent = detailsOf(draft, words);
  }
  starts.addEventListener('change', showChoice);

  function list(drafts: readonly Version[]): void {
    const choice = chosen();
    listed = drafts;
    earlier.replaceChildren(
      ...titlesOf(drafts, words).map((title, rank) => element('option', { value: valueAt(rank) }, title)),
    );
    const rank = drafts.findIndex(({ id }) => id === choice?.id);
    if (choice) starts.value = rank < 0 ? '' : valueAt(rank);
  }

  return {
    element: element('div', {}, element('div', { class: 'inline' }, starts, open), aboutDraft),
    update() {
      const drafts = files.earlier;
      if (drafts.length !== listed.length || drafts.some(({ id }, rank) => id !== listed[rank].id)) list(drafts);
      earlier.hidden = drafts.length === 0;
      showChoice();
    },
  };
}
