import { element } from '../../../core/element.ts';
import type { Vec2 } from '../../../core/math.ts';
import { rewrite } from '../../../core/rewrite.ts';
import { gap, heading as headingBetween, moved } from '../../../layout/polygon.ts';
import { exitButton } from '../button.ts';
import { type Chart, createMark, putMark } from './chart.ts';
import { MapFrame } from './map-frame.ts';

/** In pixels: the sheet that slides under the window, and how far it may before it is drawn again. */
const SHEET = { size: 320, play: 80 };
const PIXELS_A_METRE = 1.7;
/** What is out of sight is marked this far inside the window's rim. */
const RIM = 7;

/** A round window on the town about the visitor. A frame only moves it. */
export class SmallMap {
  readonly element: HTMLElement;
  readonly button: HTMLButtonElement;
  private readonly sheet = element('canvas');
  private readonly marks = element('span');
  private readonly you = createMark('you');
  private readonly way = element('p', { role: 'status' });
  private readonly frame = Object.assign(new MapFrame(), {
    width: SHEET.size,
    height: SHEET.size,
    scale: PIXELS_A_METRE,
  });
  private radius = 0;
  private shown: { chart: Chart; at: Vec2; heading: number } | undefined;

  constructor(key: string, press: () => void, signal: AbortSignal) {
    const { sheet, marks, you } = this;
    const pane = element('span', { class: 'pane', 'aria-hidden': 'true' }, sheet, marks, you);
    this.button = exitButton(press, pane, element('kbd', { 'aria-hidden': 'true' }, key));
    Object.assign(this.button, { ariaHasPopup: 'dialog', ariaKeyShortcuts: key });
    this.element = element('div', { class: 'small-map', hidden: '' }, this.button, this.way);
    sheet.style.width = `${SHEET.size}px`;
    sheet.addEventListener('contextrestored', () => this.shown && this.paint(this.shown.chart, this.shown.at));
    const watcher = new ResizeObserver(() => {
      this.radius = pane.clientWidth / 2 - RIM;
      if (this.shown) this.markSights(this.shown.chart, this.shown.at);
    });
    watcher.observe(pane);
    signal.addEventListener('abort', () => watcher.disconnect());
  }

  show(chart: Chart, at: Vec2, heading: number): void {
    const { frame, shown } = this;
    const isNew = shown?.chart !== chart;
    if (!isNew && gap(shown.at, at) === 0 && shown.heading === heading) return;
    this.shown = { chart, at, heading };
    if (isNew) this.marks.replaceChildren(...chart.sights.map(({ kind }) => createMark(kind)));
    if (isNew || gap(frame.centre, at) * frame.scale > SHEET.play) this.paint(chart, at);
    const [x, y] = frame.toScreen(at);
    putMark(this.sheet, [-x, -y]);
    putMark(this.you, [0, 0], heading);
    this.markSights(chart, at);
    rewrite(this.way, chart.layout.open.patchAt(...at, 1)?.name ?? '');
  }

  private paint({ picture }: Chart, centre: Vec2): void {
    this.frame.centre = centre;
    picture.paint(this.frame.brushOn(this.sheet), this.frame);
  }

  private markSights({ sights }: Chart, from: Vec2): void {
    for (const [i, { at }] of sights.entries()) {
      const [mark, reach] = [this.marks.children[i] as HTMLElement, gap(from, at) * PIXELS_A_METRE];
      putMark(mark, moved([0, 0], headingBetween(from, at), Math.min(reach, this.radius)));
      mark.classList.toggle('far', reach > this.radius);
    }
  }
}
