import * as v from 'valibot';
import { count, fields, keyOf, readOptions, text } from '../../core/options.ts';
import { Random } from '../../core/random.ts';
import { cssOf } from '../palette.ts';
import { type Brush, DrawnTexture } from '../textures/drawn-texture.ts';
import { EMBLEMS } from './emblems.ts';
import { drawFigure, fillPath, panel, ring, strokePath, write } from './pen.ts';

const scores = v.array(fields({ name: text, score: count(0, Number.MAX_SAFE_INTEGER) }), 'a list of { name, score }');

export const plaqueEntries = {
  title: v.optional(text, ''),
  emblem: v.optional(keyOf(EMBLEMS), 'hourglass'),
  year: v.optional(count(0, 9999), 1350),
  scores: v.optional(scores, []),
};
const schema = fields(plaqueEntries);

/** The options of `makePlaque`. */
export type PlaqueOptions = v.InferInput<typeof schema>;
/** A record on a plaque: a name and its score. */
export type Score = v.InferOutput<typeof scores>[number];
type Engraving = v.InferOutput<typeof schema>;

/** What `makePlaque` returns, and `buildBuilding` takes as its `sign`. */
export interface Plaque {
  texture: DrawnTexture;
  /** Engraves the plaque again, with the best three of new scores if any are given. */
  draw(scores?: readonly Score[]): void;
}

/** Metres. */
export const PLAQUE_SIZE = { width: 1.12, height: 0.84 };
const [WIDTH, HEIGHT] = [768, 576];
const RANKS = ['I', 'II', 'III'];
const INK = '#241206';

export const topThree = (all: readonly Score[]): Score[] =>
  all.toSorted((a, b) => b.score - a.score).slice(0, RANKS.length);

function cut(brush: Brush, { title, emblem, year, scores }: Engraving, ink: string): void {
  strokePath(brush, ink, 5, panel(22, 22, WIDTH - 44, HEIGHT - 44));
  strokePath(brush, ink, 2, `${panel(33, 33, WIDTH - 66, HEIGHT - 66)}M70 268H698${ring(170, 152, 96)}`);
  drawFigure(brush, EMBLEMS[emblem], { x: 170, y: 152, size: 140, ink, ground: cssOf('copper') });
  brush.fillStyle = ink;
  write(brush, title, { x: 500, y: 122, size: 76, width: 410 });
  write(brush, `· ${year} ·`, { x: 500, y: 204, size: 62, width: 410 });
  const best = topThree(scores);
  for (const [place, rank] of RANKS.entries()) {
    const line = { y: 322 + place * 82, size: 60 };
    write(brush, rank, { ...line, x: 108, width: 80 });
    write(brush, best[place]?.name ?? '—', { ...line, x: 170, width: 330, align: 'left' });
    write(brush, String(best[place]?.score ?? ''), { ...line, x: 696, width: 180, align: 'right' });
  }
}

function engrave(brush: Brush, engraving: Engraving): void {
  const sheen = brush.createRadialGradient(WIDTH * 0.42, HEIGHT * 0.36, 30, WIDTH / 2, HEIGHT / 2, WIDTH * 0.66);
  sheen.addColorStop(0, '#e8a878');
  sheen.addColorStop(0.55, '#c67c4c');
  sheen.addColorStop(0.88, '#8a5238');
  sheen.addColorStop(1, '#3f7462');
  fillPath(brush, sheen, panel(0, 0, WIDTH, HEIGHT));
  // The dents of the planishing hammer, a streak of polish, and four rivets.
  const random = new Random(engraving.title);
  for (let dent = 0; dent < 700; dent++) {
    fillPath(
      brush,
      dent % 2 ? 'rgb(255 226 196 / 0.05)' : 'rgb(60 24 8 / 0.05)',
      ring(random.range(0, WIDTH), random.range(0, HEIGHT), random.range(6, 16)),
    );
  }
  for (const width of [220, 130, 50]) strokePath(brush, 'rgb(255 236 214 / 0.09)', width, 'M420 -60L150 640');
  for (const x of [54, WIDTH - 54]) {
    for (const y of [54, HEIGHT - 54]) {
      fillPath(brush, INK, ring(x + 1, y + 2, 10));
      fillPath(brush, '#f0c49c', ring(x, y, 8));
    }
  }
  // The lower lip of each cut catches the light.
  brush.translate(1.5, 2.5);
  cut(brush, engraving, '#ffdca8');
  brush.translate(-1.5, -2.5);
  cut(brush, engraving, INK);
}

/**
 * Engraves a copper plaque, to be hung by `buildBuilding`'s `sign`.
 *
 * @example makePlaque({ title: 'Le Souffle', emblem: 'bellows', scores: [{ name: 'Le Guet', score: 900 }] })
 */
export function makePlaque(options: PlaqueOptions = {}): Plaque {
  const engraving = readOptions('makePlaque', schema, options);
  const texture = new DrawnTexture(WIDTH, HEIGHT, (brush) => engrave(brush, engraving));
  return {
    texture,
    draw(next = engraving.scores) {
      engraving.scores = readOptions('plaque.draw', scores, next);
      texture.redraw();
    },
  };
}
