import { damp, TURN } from '../../../core/math.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure, rays, ring } from '../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import type { Box } from '../../drawing/glass.ts';
import { radial } from '../../drawing/paths.ts';
import { pointsOf, type Turning, upTo } from '../rules/template.ts';
import { paintCorners } from './casework.ts';
import { type Field, motionOf, presenceOf, swellOf } from './field.ts';
import { around, DIAL, FIELD, grown } from './layout.ts';
import { SOOT, shade, sheen, stud, wire } from './paint.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

const FACE = around(0, 0, DIAL.radius);

export class DialField implements Field {
  private readonly studio: Studio;
  private readonly show: Show;
  private readonly breadth: number;
  /** The hand slides out to the chosen ring. */
  private hand = { reach: 0, time: 0 };

  constructor(studio: Studio, show: Show) {
    this.studio = studio;
    this.show = show;
    this.breadth = (DIAL.radius - DIAL.hub) / studio.version.bands.length;
    this.hand.reach = this.middleOf(0);
  }

  target(band: number): { box: Box; round: boolean } {
    return { box: around(DIAL.x, DIAL.y, this.middleOf(band + 0.5)), round: true };
  }

  label(band: number): string {
    return `${this.studio.phrases.ring(band + 1)} (${this.chancesOn(band)})`;
  }

  isChosen(band: number): boolean {
    return this.show.turning[0] === band;
  }

  pressed(band: number): Turning {
    return [band];
  }

  note(): [string, string] {
    const [band] = this.show.turning;
    return [this.studio.phrases.ring(band + 1), this.chancesOn(band)];
  }

  paint(brush: Brush): void {
    const { metal, ground } = this.studio.palette;
    this.studio.recess(brush, FIELD);
    paintCorners(brush, this.studio, grown(FIELD, -8), 1.1);
    at(brush, DIAL, () => {
      at(brush, { glow: SOOT }, () => fill(brush, shade(ground, -0.3), ring(0, 0, DIAL.radius + 13)));
      stroke(brush, metal, 1, rays(0, 0, DIAL.radius + 5, DIAL.radius + 10, 120));
      stroke(brush, metal, 2, rays(0, 0, DIAL.radius, DIAL.radius + 12, 24));
      this.studio.moulding(brush, ring(0, 0, DIAL.radius + 13), FACE, 4);
    });
  }

  draw(brush: Brush): void {
    at(brush, DIAL, () => {
      for (const band of upTo(this.studio.version.bands.length)) this.drawRing(brush, band);
      for (const edge of [-0.5, 0.5]) {
        const { accent } = this.studio.palette;
        wire(brush, accent, 3, ring(0, 0, this.middleOf(this.show.turning[0] + edge)));
      }
      this.drawHand(brush);
    });
  }

  private middleOf(band: number): number {
    return DIAL.hub + (band + 0.5) * this.breadth;
  }

  private chancesOn(band: number): string {
    const { version, phrases } = this.studio;
    const marks = [...version.bands[band]];
    return phrases.chances(marks.filter((mark) => pointsOf(version, mark).length > 0).length, marks.length);
  }

  private drawRing(brush: Brush, band: number): void {
    const { studio, show, breadth } = this;
    const { drum, metal, sky } = studio.palette;
    const marks = [...studio.version.bands[band]];
    const { place, clarity } = motionOf(show, band);
    const [middle, sector, chosen] = [this.middleOf(band), TURN / marks.length, this.isChosen(band)];
    stroke(brush, chosen ? sky : shade(drum, band % 2 ? -0.35 : -0.1), breadth, ring(0, 0, middle));
    wire(brush, sheen(brush, metal, FACE), 2, ring(0, 0, middle + breadth / 2));
    at(brush, { turn: (0.5 - place) * sector }, () =>
      stroke(brush, `${metal}80`, 1, rays(0, 0, middle - breadth / 2, middle + breadth / 2, marks.length)),
    );
    for (const [index, mark] of marks.entries()) {
      const lit = chosen && index === place && show.lit.length > 0;
      const alpha = clarity * presenceOf(show, mark, lit) * (chosen ? 1 : 0.85);
      at(brush, { turn: (index - place) * sector, alpha }, () =>
        at(brush, { y: -middle, scale: lit ? swellOf(show) ** 2 : 1 }, () =>
          studio.medal(brush, mark, Math.min(breadth, middle * sector)),
        ),
      );
    }
  }

  private drawHand(brush: Brush): void {
    const { studio, show, breadth } = this;
    const { metal, accent, ground } = studio.palette;
    const reach = damp(this.hand.reach, this.middleOf(show.turning[0]), 16, show.time - this.hand.time);
    this.hand = { reach, time: show.time };
    const eye = breadth / 2 + 3;
    const hand = `M0 0V${eye - reach}${ring(0, -reach, eye)}`;
    at(brush, { glow: SOOT }, () => wire(brush, shade(accent, 0.4), 4, hand));
    at(brush, { turn: show.calm ? 0 : show.travel / 300 }, () => {
      fill(brush, shade(ground, -0.3), ring(0, 0, DIAL.hub));
      fill(brush, sheen(brush, metal, around(0, 0, DIAL.hub)), radial(0, 0, 16, DIAL.hub - 1, 30));
    });
    stud(brush, 0, 0, 31, metal);
    fill(brush, outward(brush, 0, 0, 30, shade(ground, 0.15), ground), ring(0, 0, 28));
    drawFigure(brush, EMBLEMS[studio.version.emblem], { x: 0, y: 0, size: 44, ink: accent, ground });
  }
}
