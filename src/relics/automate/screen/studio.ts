import { element } from '../../../core/element.ts';
import type { Language } from '../../../core/language.ts';
import { write } from '../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import type { Box } from '../../drawing/glass.ts';
import { legible } from '../../drawing/lettering.ts';
import type { AutomateVersion } from '../schema.ts';
import { ORNAMENTS, type Ornament } from './decors.ts';
import { around } from './layout.ts';
import { MEDAL_SPAN, paintMedal } from './medal.ts';
import { downward, rounded, shade, sheen, wire } from './paint.ts';
import { PHRASES, type Phrases } from './words.ts';

interface Lettering {
  x: number;
  y: number;
  size: number;
  width?: number;
  /** The most that it may grow to on a phone. */
  tallest?: number;
  align?: CanvasTextAlign;
  ink?: string;
}

/** The pieces that every part of the screen is made of, in the manner of one version. */
export class Studio {
  readonly version: AutomateVersion;
  readonly palette: AutomateVersion['palette'];
  readonly ornament: Ornament;
  readonly language: Language;
  readonly phrases: Phrases;
  private readonly medals = new Map<string, HTMLCanvasElement>();

  constructor(version: AutomateVersion, language: Language) {
    this.version = version;
    this.palette = version.palette;
    this.ornament = ORNAMENTS[version.decor];
    this.language = language;
    this.phrases = PHRASES[language];
  }

  letter(
    brush: Brush,
    text: string,
    { ink = this.palette.ink, width = 400, tallest = Infinity, size, ...place }: Lettering,
  ): void {
    brush.fillStyle = ink;
    write(brush, text, { ...place, size: Math.min(legible(brush, size), tallest), width, face: this.ornament.face });
  }

  /** A moulding of the version's metal, or a tube of light. */
  moulding(brush: Brush, path: string | Path2D, box: Box, width: number): void {
    const { metal } = this.palette;
    if (!this.ornament.luminous) wire(brush, sheen(brush, metal, box), width, path);
    else at(brush, { glow: metal }, () => stroke(brush, metal, width * 0.6, path));
    stroke(brush, `${shade(metal, 0.8)}90`, width * 0.22, path);
  }

  /** A level moulding, about its middle. */
  rail(brush: Brush, { x, y, halfWidth }: { x: number; y: number; halfWidth: number }, width: number): void {
    this.moulding(brush, `M${x - halfWidth} ${y}h${2 * halfWidth}`, around(x, y, halfWidth), width);
  }

  /** A dark panel, sunk into the case. */
  recess(brush: Brush, box: Box): void {
    const { ground } = this.palette;
    const outline = rounded(box, Math.min(this.ornament.rounding, box.height / 4));
    fill(brush, downward(brush, box, shade(ground, -0.5), ground, shade(ground, -0.2)), outline);
    this.moulding(brush, outline, box, 3);
  }

  plate(brush: Brush, box: Box, color: string): void {
    const scale = box.height / 40;
    const straight = box.width / scale / 2 - 20;
    const outline = new Path2D();
    for (const side of [1, -1]) {
      const half = new Path2D(`M${-straight} -20H0${this.ornament.plateEnd}H${-straight}`);
      outline.addPath(half, { a: side * scale, d: side * scale, e: box.x + side * straight * scale, f: box.y });
    }
    fill(brush, downward(brush, box, shade(color, 0.22), color, shade(color, -0.35)), outline);
    this.moulding(brush, outline, box, 3);
  }

  /** A symbol, centred on the origin. Each is painted once for each size of glass. */
  medal(brush: Brush, mark: string, size: number): void {
    const pixels = Math.ceil(brush.canvas.width / 6);
    let picture = this.medals.get(mark);
    if (picture?.width !== pixels) {
      picture = element('canvas', { width: `${pixels}`, height: `${pixels}` });
      const own = picture.getContext('2d');
      if (own) {
        own.lineCap = own.lineJoin = 'round';
        at(own, { x: pixels / 2, y: pixels / 2, scale: pixels / MEDAL_SPAN }, () => paintMedal(own, this, mark));
      }
      picture.addEventListener('contextrestored', () => this.medals.delete(mark));
      this.medals.set(mark, picture);
    }
    brush.drawImage(picture, -size / 2, -size / 2, size, size);
  }
}
