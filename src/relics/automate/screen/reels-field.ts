import { at, type Brush, fill, stroke, within } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import type { Box } from '../../drawing/glass.ts';
import { ring } from '../../drawing/paths.ts';
import { markAt, type Turning, upTo } from '../rules/template.ts';
import type { ReelsTemplate } from '../schema.ts';
import { Drums } from './drums.ts';
import { emphasisOf, type Field, motionOf, presenceOf, swellOf } from './field.ts';
import { FIELD, grown, PIN_RAIL, WINDOW } from './layout.ts';
import { paintLegend } from './legend.ts';
import { lookOf } from './look.ts';
import { downward, rounded, SOOT, shade, wire } from './paint.ts';
import { drawPin } from './pin.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

const ROUNDNESS = [-0.35, 0.02, 0.1, -0.08, -0.45];
const EDGE_SHADOW = [`${SOOT}d0`, ...Array(8).fill(`${SOOT}00`), `${SOOT}d0`];

export class ReelsField implements Field {
  private readonly studio: Studio;
  private readonly show: Show;
  private readonly template: ReelsTemplate;
  private readonly reels: number[];
  private readonly drums: Drums;

  constructor(studio: Studio, show: Show, template: ReelsTemplate) {
    this.studio = studio;
    this.show = show;
    this.template = template;
    this.reels = upTo(studio.version.bands.length);
    this.drums = new Drums(this.reels.length, template.rows);
  }

  /** The reel and its pin. */
  target(reel: number): { box: Box; round: boolean } {
    return { box: { ...this.drums.boxOf(reel), y: WINDOW.y + 24, height: WINDOW.height + 48 }, round: false };
  }

  label(reel: number): string {
    const { version, phrases, language } = this.studio;
    const stop = this.show.machine.state.stops[reel];
    const looks = upTo(this.template.rows).map((row) => lookOf(version, markAt(version.bands[reel], stop + row)));
    return `${phrases.reel(reel + 1)} (${looks.map(({ name }) => name[language]).join(', ')})`;
  }

  isChosen(reel: number): boolean {
    return !this.show.turning.includes(reel);
  }

  pressed(reel: number): Turning {
    return this.reels.filter((other) => this.isChosen(other) === (other === reel));
  }

  note(): [string, string] {
    const { state, phase, event } = this.show.machine;
    const notYetTaken =
      phase === 'ready' || event?.type === 'unwind' ? this.reels.length - this.show.turning.length : 0;
    return [this.studio.phrases.pins, `${state.pins - notYetTaken}`];
  }

  paint(brush: Brush): void {
    const { studio } = this;
    studio.recess(brush, FIELD);
    studio.rail(brush, { x: WINDOW.x, y: PIN_RAIL, halfWidth: 205 }, 4);
    paintLegend(brush, studio, this.template);
  }

  draw(brush: Brush): void {
    const { studio, show, drums } = this;
    const { event } = show.machine;
    const outline = rounded(grown(WINDOW, 2), studio.ornament.rounding);
    const runs = event?.type === 'score' ? event.wins.map(({ cells }) => drums.linksOf(cells)) : [];
    within(brush, outline, () => {
      for (const reel of this.reels) this.drawDrum(brush, reel);
      at(brush, { alpha: emphasisOf(show) }, () => {
        fill(brush, `${studio.palette.ground}b0`, outline);
        wire(brush, shade(studio.palette.accent, 0.4), 7, runs.join(''));
      });
      for (const reel of this.reels) this.drawSymbols(brush, reel);
      fill(brush, downward(brush, WINDOW, ...EDGE_SHADOW), outline);
    });
    studio.moulding(brush, outline, WINDOW, 5);
    for (const reel of this.reels) {
      const pin = { driven: this.isChosen(reel), offered: show.allows(this.pressed(reel)) };
      at(brush, { x: drums.boxOf(reel).x, y: PIN_RAIL }, () => drawPin(brush, studio, reel + 1, pin));
    }
  }

  private drawDrum(brush: Brush, reel: number): void {
    const { drum, metal, accent, sky } = this.studio.palette;
    const box = this.drums.boxOf(reel);
    const pinned = this.isChosen(reel);
    fill(brush, downward(brush, box, ...ROUNDNESS.map((by) => shade(pinned ? sky : drum, by))), rounded(box, 0));
    stroke(brush, pinned ? accent : `${metal}b0`, pinned ? 5 : 2, rounded(grown(box, -2), 0));
  }

  private drawSymbols(brush: Brush, reel: number): void {
    const { studio, show, drums } = this;
    const { accent } = studio.palette;
    const { place, clarity } = motionOf(show, reel);
    const smear = show.calm ? 1 : 2 - clarity;
    const size = drums.symbolSize;
    const litRows = show.lit.flatMap((cell) => (cell[0] === reel ? cell[1] : []));
    const halo = outward(brush, 0, 0, size * 0.7, accent, accent, `${accent}00`);
    for (let index = Math.floor(place) - 1; index <= place + this.template.rows + 1; index++) {
      const mark = markAt(studio.version.bands[reel], index);
      const lit = litRows.includes(index - place);
      const { x, y, squash } = drums.placeOf([reel, index - place]);
      const swell = lit ? swellOf(show) : 1;
      at(brush, { x, y, scale: [swell, swell * smear * squash], alpha: clarity * presenceOf(show, mark, lit) }, () => {
        if (lit) at(brush, { alpha: emphasisOf(show) }, () => fill(brush, halo, ring(0, 0, size)));
        studio.medal(brush, mark, size);
      });
    }
  }
}
