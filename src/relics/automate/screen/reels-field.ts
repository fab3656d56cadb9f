import { panel, ring } from '../../../visual/signs/pen.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import { type Cell, markAt, type Turning, upTo } from '../rules/template.ts';
import type { ReelsTemplate } from '../schema.ts';
import { type Field, motionOf, presenceOf, swellOf } from './field.ts';
import { type Box, FIELD, grown, PIN_RAIL, WINDOW } from './layout.ts';
import { paintLegend } from './legend.ts';
import { lookOf } from './look.ts';
import { at, downward, fill, outward, rounded, SOOT, shade, stroke, stud, wire, within } from './paint.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

/** How much of a drum's round shows in the window, in radians to either side. */
const ARC = 0.78;
const DRUM_RADIUS = WINDOW.height / 2 / Math.sin(ARC);

export class ReelsField implements Field {
  private readonly studio: Studio;
  private readonly show: Show;
  private readonly template: ReelsTemplate;
  private readonly reels: number[];
  private readonly pitch: number;
  private readonly rowArc: number;

  constructor(studio: Studio, show: Show, template: ReelsTemplate) {
    this.studio = studio;
    this.show = show;
    this.template = template;
    this.reels = upTo(studio.version.bands.length);
    this.pitch = WINDOW.width / this.reels.length;
    this.rowArc = (2 * ARC) / (template.rows + 0.36);
  }

  target(reel: number): { box: Box; round: boolean } {
    return { box: { ...this.drum(reel), y: WINDOW.y + 28, height: WINDOW.height + 56 }, round: false };
  }

  label(reel: number): string {
    const { version, phrases, language } = this.studio;
    const marks = upTo(this.template.rows).map((row) =>
      markAt(version.bands[reel], this.show.machine.state.stops[reel] + row),
    );
    return `${phrases.reel(reel + 1)} (${marks.map((mark) => lookOf(version, mark).name[language]).join(', ')})`;
  }

  isChosen(reel: number): boolean {
    return !this.show.turning.includes(reel);
  }

  pressed(reel: number): Turning {
    return this.reels.filter((other) => this.isChosen(other) === (other === reel));
  }

  note(): string {
    const { state, phase } = this.show.machine;
    const aboutToGo = phase === 'ready' ? this.reels.length - this.show.turning.length : 0;
    return this.studio.phrases.pins(state.pins - aboutToGo);
  }

  paint(brush: Brush): void {
    const { studio } = this;
    studio.recess(brush, FIELD);
    const rail = { ...WINDOW, y: PIN_RAIL, height: 0 };
    studio.moulding(brush, rounded(rail, 0), rail, 4);
    paintLegend(brush, studio, this.template);
  }

  draw(brush: Brush): void {
    const outline = rounded(grown(WINDOW, 2), this.studio.ornament.rounding);
    within(brush, outline, () => {
      for (const reel of this.reels) this.drawDrum(brush, reel);
      this.drawRuns(brush);
      for (const reel of this.reels) this.drawSymbols(brush, reel);
      fill(brush, outline, downward(brush, WINDOW, `${SOOT}d0`, ...Array(8).fill(`${SOOT}00`), `${SOOT}d0`));
    });
    this.studio.moulding(brush, outline, WINDOW, 5);
    for (const reel of this.reels) this.drawPin(brush, reel);
  }

  private drum(reel: number): Box {
    return { ...WINDOW, x: WINDOW.x + (reel + 0.5) * this.pitch - WINDOW.width / 2, width: this.pitch - 4 };
  }

  private angleOf(row: number): number {
    return (row - (this.template.rows - 1) / 2) * this.rowArc;
  }

  private centreOf([reel, row]: Cell): { x: number; y: number } {
    return { x: this.drum(reel).x, y: WINDOW.y + Math.sin(this.angleOf(row)) * DRUM_RADIUS };
  }

  private drawDrum(brush: Brush, reel: number): void {
    const { drum, metal, accent } = this.studio.palette;
    const box = this.drum(reel);
    fill(
      brush,
      rounded(box, 0),
      downward(brush, box, ...[-0.35, 0.02, 0.1, -0.08, -0.45].map((by) => shade(drum, by))),
    );
    stroke(brush, rounded(grown(box, -2), 0), `${metal}b0`, 2);
    if (!this.isChosen(reel)) return;
    fill(brush, rounded(box, 0), `${accent}60`);
    stroke(brush, rounded(grown(box, -2), 0), accent, 5);
  }

  private drawSymbols(brush: Brush, reel: number): void {
    const { studio, show } = this;
    const { place, clarity } = motionOf(show, reel);
    const size = Math.min(this.pitch - 6, this.rowArc * DRUM_RADIUS);
    for (let index = Math.floor(place) - 1; index <= place + this.template.rows + 1; index++) {
      const row = index - place;
      const mark = markAt(studio.version.bands[reel], index);
      const lit = show.lit.some((cell) => cell[0] === reel && cell[1] === row);
      const swell = lit ? swellOf(show) : 1;
      const smear = show.calm ? 1 : 2 - clarity;
      const scale = [swell, swell * smear * Math.cos(this.angleOf(row))] as const;
      at(brush, { ...this.centreOf([reel, row]), scale, alpha: clarity * presenceOf(show, mark, lit) }, () => {
        if (lit)
          fill(
            brush,
            ring(0, 0, size),
            outward(brush, 0, 0, size * 0.75, '#ffffff', studio.palette.accent, `${studio.palette.accent}00`),
          );
        studio.medal(brush, mark, size);
      });
    }
  }

  /** Joins each symbol of a run to those of the next reel. */
  private drawRuns(brush: Brush): void {
    const { event } = this.show.machine;
    if (event?.type !== 'score') return;
    const point = (cell: Cell): string => Object.values(this.centreOf(cell)).join(' ');
    const links = event.wins.flatMap(({ cells }) =>
      cells.flatMap((from) =>
        cells.filter(([reel]) => reel === from[0] + 1).map((to) => `M${point(from)}L${point(to)}`),
      ),
    );
    wire(brush, links.join(''), this.studio.palette.accent, 7);
  }

  /** A pin hangs below its reel, and is driven up into it. Where none may go, there is only its socket. */
  private drawPin(brush: Brush, reel: number): void {
    const { metal, accent, ground, ink } = this.studio.palette;
    const driven = this.isChosen(reel);
    at(brush, { x: this.drum(reel).x, y: PIN_RAIL }, () => {
      stud(brush, 0, 0, 8, ground);
      if (!driven && !this.show.allows(this.pressed(reel))) return;
      at(brush, { y: driven ? -14 : 6 }, () => {
        const shaft = `${panel(-3, -26, 6, 14)}M-3 -26L0 -34L3 -26Z${panel(-8, -19, 16, 3)}`;
        stroke(brush, shaft, SOOT, 2);
        fill(brush, shaft, shade(metal, 0.3));
        stud(brush, 0, 0, 15, driven ? accent : metal);
        fill(brush, ring(0, 0, 11), driven ? accent : ground);
        this.studio.letter(brush, `${reel + 1}`, { x: 0, y: 0, size: 18, ink: driven ? ground : ink });
      });
    });
  }
}
