import { element } from '../../core/element.ts';
import type { Relic } from '../../tableaux/street-file.ts';
import { EMBLEMS } from '../../visual/signs/emblems.ts';
import { drawFigure } from '../../visual/signs/pen.ts';
import { type Score, topThree } from '../../visual/signs/plaque.ts';
import { createDialog, openDialog, titleOf } from './dialog.ts';
import type { Messages } from './messages.ts';

const EMBLEM_PIXELS = 192;

/** The card that opens beside a plaque, with what is engraved on it as text. */
export class PlaqueCard {
  readonly dialog = createDialog('card');
  onClose = (): void => {};
  private readonly list = element('ol');
  /** The records of the Relics on whose plaques a visitor has earned a place. */
  private readonly engraved = new WeakMap<Relic, readonly Score[]>();
  private relic: Relic | undefined;

  constructor() {
    // The `close` event comes a frame late; the walk should resume with the key press itself.
    this.dialog.addEventListener('cancel', () => this.close());
    this.dialog.addEventListener('close', () => this.dialog.open || this.onClose());
    // Its content fills the dialog, so a press on the dialog itself is a press on the backdrop.
    this.dialog.addEventListener('pointerdown', ({ target }) => target === this.dialog && this.close());
  }

  engrave(relic: Relic, scores: readonly Score[]): void {
    this.engraved.set(relic, scores);
    if (relic === this.relic) this.listRecords(relic);
  }

  private listRecords(relic: Relic): void {
    this.relic = relic;
    this.list.replaceChildren(
      ...topThree(this.engraved.get(relic) ?? relic.scores).map(({ name, score }) =>
        element('li', {}, element('bdi', {}, name), ' ', element('b', {}, `${score}`)),
      ),
    );
  }

  open(relic: Relic, year: number, messages: Messages): void {
    const { title, emblem } = relic;
    const figure = element('canvas', { width: `${EMBLEM_PIXELS}`, height: `${EMBLEM_PIXELS}`, 'aria-hidden': 'true' });
    const brush = figure.getContext('2d');
    const middle = EMBLEM_PIXELS / 2;
    if (brush)
      drawFigure(brush, EMBLEMS[emblem], {
        x: middle,
        y: middle,
        size: EMBLEM_PIXELS * 0.96,
        ink: '#e0a862',
        ground: '#14110e',
      });
    const back = element('button', { type: 'button' }, messages.back, ' ', element('kbd', {}, messages.escape));
    back.addEventListener('click', () => this.close());
    this.listRecords(relic);
    const heading = [element('p', { class: 'overline' }, `${messages.relic} · ${year}`), titleOf(this.dialog, title)];
    this.dialog.replaceChildren(
      element('div', {}, figure, ...heading, element('h3', {}, messages.records), this.list, back),
    );
    openDialog(this.dialog);
  }

  close(): void {
    this.dialog.close();
    // With nothing to give the focus back to, the hidden button would keep it for a frame, and take the next Enter.
    this.dialog.querySelector<HTMLElement>(':focus')?.blur();
    this.onClose();
  }
}
