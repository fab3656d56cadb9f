import * as v from 'valibot';
import type { Vec2 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { keyOf, text } from '../../core/options.ts';
import { hash } from '../../core/random.ts';
import { cssOf, type Tint, tint } from '../palette.ts';
import type { Brush, Typeface } from '../textures/drawn-texture.ts';
import type { Picture } from '../textures/sign-atlas.ts';
import { EMBLEMS, type EmblemName } from './emblems.ts';
import { drawFigure, fillPath, panel, rays, ring, strokePath, write } from './pen.ts';
import { weathered } from './pictures.ts';

/** A shop's name on the board over its window, in shaded gilt letters. */
export const fascia = (name: string, ground: Tint, face: Typeface): Picture =>
  weathered(`fascia ${name} ${ground} ${face}`, 656, 72, ground, (brush) => {
    strokePath(brush, cssOf('gold'), 2, panel(6, 5, 644, 62));
    for (const [ink, shift] of [
      ['soot', 2],
      ['gold', 0],
    ] as const) {
      brush.fillStyle = cssOf(ink);
      write(brush, name.toUpperCase(), { x: 328 + shift, y: 38 + shift, size: 46, width: 600, face });
    }
  });

export const enamelSign = (emblem: EmblemName, ground: Tint): Picture =>
  weathered(`enamel ${emblem} ${ground}`, 144, 144, ground, (brush) => {
    strokePath(brush, cssOf('cream'), 4, ring(72, 72, 64));
    drawFigure(brush, EMBLEMS[emblem], { x: 72, y: 72, size: 86, ink: cssOf('cream'), ground: cssOf(ground) });
  });

export const advertEntries = {
  /** The second is the largest. */
  lines: v.optional(v.array(text, 'a list of texts'), []),
  emblem: v.optional(keyOf(EMBLEMS)),
  ground: v.optional(tint, 'navy'),
  ink: v.optional(tint, 'cream'),
};
export type Advert = v.InferOutput<v.ObjectSchema<typeof advertEntries, undefined>>;

/** Lines of very different sizes under an emblem, as a sign-writer or a printer would set them. */
function setAdvert(brush: Brush, { lines, emblem, ground, ink }: Advert, [width, height]: Vec2, face: Typeface): void {
  const margin = Math.min(width, height) * 0.05;
  const shares = lines.map((_, i) => (i === Math.min(1, lines.length - 1) ? 1.7 : 1));
  const figure = emblem ? Math.max(1.5, (2.6 * height) / width) : 0;
  const unit = (height - 4 * margin) / shares.reduce((sum, share) => sum + share, figure);
  strokePath(brush, cssOf(ink), margin * 0.35, panel(margin, margin, width - 2 * margin, height - 2 * margin));
  let y = 2 * margin + figure * unit;
  if (emblem) {
    const size = Math.min(figure * unit * 0.95, width * 0.8);
    drawFigure(brush, EMBLEMS[emblem], {
      x: width / 2,
      y: y - (figure * unit) / 2,
      size,
      ink: cssOf(ink),
      ground: cssOf(ground),
    });
  }
  brush.fillStyle = cssOf(ink);
  for (const [i, line] of lines.entries()) {
    const size = shares[i] * unit;
    write(brush, line, { x: width / 2, y: y + size * 0.54, size: size * 0.82, width: width - 4 * margin, face });
    y += size;
  }
}

/** A printed bill, with rays behind its figure. */
export const poster = (advert: Advert, face: Typeface): Picture =>
  weathered(`poster ${JSON.stringify(advert)} ${face}`, 176, 256, advert.ground, (brush) => {
    strokePath(brush, 'rgb(255 230 170 / 0.16)', 9, rays(88, 80, 30, 260, 22));
    setAdvert(brush, advert, [176, 256], face);
  });

const MURAL_PIXELS_PER_METRE = 76;
const BRICK_COURSE = 0.075;

/** An advertisement painted on brick. It is clear wherever the paint has come away. */
export function mural(advert: Advert, metres: Vec2, face: Typeface): Picture {
  const [width, height] = metres.map((side) => Math.round(side * MURAL_PIXELS_PER_METRE));
  const course = BRICK_COURSE * MURAL_PIXELS_PER_METRE;
  const key = `mural ${JSON.stringify(advert)} ${metres} ${face}`;
  const painted = weathered(key, width, height, advert.ground, (brush) =>
    setAdvert(brush, advert, [width, height], face),
  );
  return {
    ...painted,
    draw(brush) {
      painted.draw(brush);
      for (let row = 0; row * course < height; row++) {
        fillPath(brush, 'rgb(30 16 10 / 0.28)', panel(0, row * course, width, 1));
        for (let x = (row % 2) * course * 1.5; x < width; x += course * 3) {
          const wear = noise(x / width, (row * course) / height, 5, 5, width) + hash(row, x) * 0.7;
          if (wear > 1.46) brush.clearRect(x, row * course, course * 3, course);
          else fillPath(brush, `rgb(84 50 38 / ${wear * wear * 0.3})`, panel(x, row * course, course * 3, course));
        }
      }
    },
  };
}

/** One line on a panel of lit plastic. */
export const lightbox = (words: string, ground: Tint, ink: Tint, face: Typeface = 'modern'): Picture => ({
  key: `lightbox ${words} ${ground} ${ink} ${face}`,
  width: 320,
  height: 72,
  draw(brush) {
    fillPath(brush, cssOf(ground), panel(0, 0, 320, 72));
    brush.fillStyle = cssOf(ink);
    write(brush, words, { x: 160, y: 38, size: 52, width: 296, face });
  },
});
