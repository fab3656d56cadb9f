import { element } from '../../core/element.ts';
import type { Relic } from '../../street/street-file.ts';
import { EMBLEMS } from '../../visual/signs/emblems.ts';
import { drawFigure } from '../../visual/signs/pen.ts';
import { type Score, topThree } from '../../visual/signs/plaque.ts';
import { exitButton } from './button.ts';
import type { Messages } from './messages.ts';
import { Popup } from './popup.ts';

const EMBLEM_PIXELS = 192;

function drawEmblem(emblem: Relic['emblem']): HTMLCanvasElement {
  const canvas = element('canvas', { width: `${EMBLEM_PIXELS}`, height: `${EMBLEM_PIXELS}`, 'aria-hidden': 'true' });
  const brush = canvas.getContext('2d');
  const middle = EMBLEM_PIXELS / 2;
  const pen = { x: middle, y: middle, size: EMBLEM_PIXELS * 0.96, ink: '#e0a862', ground: '#14110e' };
  const draw = (): unknown => brush && drawFigure(brush, EMBLEMS[emblem], pen);
  canvas.addEventListener('contextrestored', draw);
  draw();
  return canvas;
}

/** The card that opens beside a plaque, with what is engraved on it as text. */
export class PlaqueCard extends Popup {
  onEnter = (): void => {};
  private readonly list = element('ol');
  /** The records of the Relics on whose plaques a visitor has earned a place. */
  private readonly engraved = new WeakMap<Relic, readonly Score[]>();
  private relic: Relic | undefined;

  constructor(refocusWalk: () => void) {
    super('card', refocusWalk);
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

  show(relic: Relic, year: number, messages: Messages): void {
    const { title, emblem } = relic;
    const enter = exitButton(() => this.onEnter(), messages.enterHouse, ' ', element('kbd', {}, 'E'));
    const back = exitButton(() => this.close(), messages.back, ' ', element('kbd', {}, messages.escape));
    // Enter opened the card, and closes it again.
    back.autofocus = true;
    this.listRecords(relic);
    const overline = element('p', { class: 'overline' }, `${messages.relic} · ${year}`);
    this.fill(
      element('div', {}, drawEmblem(emblem), overline, this.titled(title), element('p', {}, messages.gameInside)),
      element('div', {}, element('h3', {}, messages.records), this.list),
      element('div', { class: 'ways' }, enter, back),
    );
    this.open();
  }
}
