import { element } from '../../../core/element.ts';
import { TURN, type Vec2 } from '../../../core/math.ts';
import { gap } from '../../../layout/polygon.ts';
import { exitButton } from '../button.ts';
import type { Messages } from '../messages.ts';
import { Popup } from '../popup.ts';
import { type Chart, createMark, putMark } from './chart.ts';
import { drawScale, writeNames } from './lettering.ts';
import { MapFrame } from './map-frame.ts';
import type { MapWords } from './map-words.ts';
import { roamByKey, roamByPointer, ZOOM_STEP } from './roam.ts';

/** What the map shows, for whoever cannot see it. */
function directionsTo({ sights }: Chart, from: Vec2, { marks, bearings, away }: MapWords): HTMLElement[] {
  return sights
    .toSorted((a, b) => gap(from, a.at) - gap(from, b.at))
    .map(({ kind, at, title }) => {
      const point = Math.round((Math.atan2(at[0] - from[0], from[1] - at[1]) / TURN) * bearings.length);
      return element('li', {}, away(title || marks[kind], Math.round(gap(from, at)), `${bearings.at(point)}`));
    });
}

/** The whole town, with its names, to slide and zoom. */
export class WholeMap extends Popup {
  private readonly canvas = element('canvas', { tabindex: '0', role: 'img' });
  private readonly marks = element('div', { 'aria-hidden': 'true' });
  private readonly you = createMark('you');
  private readonly frame = new MapFrame();
  private shown: { chart: Chart; at: Vec2; heading: number } | undefined;

  constructor(refocusWalk: () => void, signal: AbortSignal) {
    super('whole-map', refocusWalk);
    const { canvas, frame } = this;
    roamByPointer(canvas, frame, { roamed: () => this.paint() });
    this.dialog.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !roamByKey(frame, event)) return;
      event.preventDefault();
      this.paint();
    });
    const watcher = new ResizeObserver(() => this.dialog.open && this.fit());
    watcher.observe(canvas);
    signal.addEventListener('abort', () => watcher.disconnect());
  }

  show(chart: Chart, at: Vec2, heading: number, words: MapWords, messages: Messages): void {
    const zoomer = (sign: string, ariaLabel: string, factor: number): HTMLElement => {
      const button = Object.assign(element('button', { type: 'button' }, sign), { ariaLabel });
      button.addEventListener('click', () => {
        this.frame.zoom(factor);
        this.paint();
      });
      return button;
    };
    const close = Object.assign(
      exitButton(() => this.close(), '×'),
      { ariaLabel: messages.back, autofocus: true },
    );
    const zoomers = [zoomer('−', words.zoomOut, 1 / ZOOM_STEP), zoomer('+', words.zoomIn, ZOOM_STEP)];
    const key = (['you', 'gate', 'relic'] as const).map((kind) =>
      element('span', {}, createMark(kind), words.marks[kind]),
    );
    this.shown = { chart, at, heading };
    this.canvas.ariaLabel = `${words.open}. ${words.keys}`;
    this.marks.replaceChildren(...chart.sights.map(({ kind }) => createMark(kind)), this.you);
    this.fill(
      element('div', { class: 'head' }, this.titled(chart.name), ...zoomers, close),
      element('div', { class: 'sheet' }, this.canvas, this.marks),
      element('p', { class: 'key', 'aria-hidden': 'true' }, ...key),
      element('ul', { class: 'unseen' }, ...directionsTo(chart, at, words)),
    );
    this.open();
    this.fit();
  }

  private fit(): void {
    this.frame.measure(this.canvas);
    if (this.shown) this.frame.fit(this.shown.chart.bounds);
    this.paint();
  }

  private paint(): void {
    const { frame, shown } = this;
    if (!shown) return;
    const { picture, network, sights } = shown.chart;
    const brush = frame.brushOn(this.canvas);
    picture.paint(brush, frame);
    writeNames(brush, frame, network);
    drawScale(brush, frame);
    for (const [i, { at }] of sights.entries()) putMark(this.marks.children[i] as HTMLElement, frame.toScreen(at));
    putMark(this.you, frame.toScreen(shown.at), shown.heading);
  }
}
