import { type PaintedPattern, paintPattern } from './pattern.ts';
import * as crafted from './patterns/crafted.ts';
import { embroidery } from './patterns/embroidery.ts';
import * as horizons from './patterns/horizons.ts';
import { ice } from './patterns/ice.ts';
import * as manufactured from './patterns/manufactured.ts';
import * as masonry from './patterns/masonry.ts';
import * as openwork from './patterns/openwork.ts';
import * as plants from './patterns/plants.ts';
import * as roads from './patterns/roads.ts';
import * as roofing from './patterns/roofing.ts';
import * as timber from './patterns/timber.ts';

export const PATTERNS = {
  ...masonry,
  ...roofing,
  ...roads,
  ...timber,
  ...manufactured,
  ...crafted,
  ...plants,
  ...openwork,
  ...horizons,
  embroidery,
  ice,
};
export type PatternName = keyof typeof PATTERNS;

/** Texels by pattern, shared by every street. A worker may fill it ahead of time. */
export const paintedPatterns = new Map<PatternName, PaintedPattern>();

/** A pattern's texels, painted now if nobody has yet. */
export function texelsOf(name: PatternName): PaintedPattern {
  const painted = paintedPatterns.get(name) ?? paintPattern(PATTERNS[name]);
  paintedPatterns.set(name, painted);
  return painted;
}
