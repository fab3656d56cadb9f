import * as v from 'valibot';
import { count, fields, keyOf, oneOf, readOptions, text } from '../../core/options.ts';
import { EMBLEMS } from '../../visual/signs/emblems.ts';
import { color, listOf, words } from '../version-schema.ts';

/** On a band, the mark that stands in for any scoring symbol, and the one that opens the free spins. */
export const WILD = '*';
export const KEY = '!';
/** Reels score from this many alike, counted from the left. */
export const SHORTEST_RUN = 3;

const matching = (pattern: RegExp, allowed: string) => v.pipe(v.string(allowed), v.regex(pattern, allowed));

const symbol = fields({
  name: words,
  /** Any text: a figure that the kit lacks is shown as the neutral one. */
  emblem: text,
  colour: color,
  /** On reels, for runs of three, four and five. On a dial, for the symbol alone. */
  points: v.optional(listOf(count(1, 999), 0, 3), []),
});

const reels = { rows: count(1, 4), pins: fields({ stock: count(0, 30), atOnce: count(1, 3) }) };
const template = v.variant(
  'kind',
  [
    fields({ kind: v.literal('lines'), ...reels, lines: listOf(matching(/^\d+$/, 'a row for each reel'), 1, 12) }),
    fields({ kind: v.literal('ways'), ...reels }),
    fields({ kind: v.literal('dial') }),
  ],
  'one of lines, ways, dial',
);

const entries = fields({
  name: words,
  emblem: keyOf(EMBLEMS),
  palette: fields({
    ground: color,
    ink: color,
    accent: color,
    body: color,
    metal: color,
    drum: color,
    sky: color,
  }),
  decor: oneOf(['gothic', 'celestial', 'baroque', 'iron', 'nouveau', 'neon', 'crystal']),
  /** The length of the game, in notches. A turn takes one. */
  spring: count(1, 40),
  template,
  /** The reels from the left, or the rings from the middle. */
  bands: listOf(matching(/^[!-~]{4,24}$/, 'from 4 to 24 marks'), 3, 5),
  symbols: v.pipe(v.record(matching(/^[!-~]$/, 'a single mark'), symbol), v.maxEntries(8, 'at most 8 symbols')),
  freeSpins: v.optional(fields({ keys: count(1, 5), spins: count(1, 10) })),
  multiplier: v.optional(fields({ ladder: listOf(count(1, 12), 2, 6) })),
  bonusBuy: v.optional(fields({ notches: count(1, 10) })),
});

export type AutomateVersion = v.InferOutput<typeof entries>;
export type AutomateData = v.InferInput<typeof entries>;
export type Decor = AutomateVersion['decor'];
export type ReelsTemplate = Exclude<AutomateVersion['template'], { kind: 'dial' }>;

function linesFit({ template, bands }: AutomateVersion): boolean {
  if (template.kind !== 'lines') return true;
  return template.lines.every((line) => line.length === bands.length && [...line].every((row) => +row < template.rows));
}

function pointsFit({ template, bands, symbols }: AutomateVersion): boolean {
  const runs = template.kind === 'dial' ? 1 : bands.length - SHORTEST_RUN + 1;
  return Object.entries(symbols).every(
    ([mark, { points }]) => points.length === ([WILD, KEY].includes(mark) ? 0 : runs),
  );
}

const schema = v.pipe(
  entries,
  v.forward(v.check(linesFit, 'made of lines that cross every reel, within its rows'), ['template']),
  v.forward(v.check(pointsFit, `given points for each length of run, and none for ${WILD} or ${KEY}`), ['symbols']),
  v.forward(
    v.check(({ bonusBuy, freeSpins }) => !bonusBuy || !!freeSpins, 'left out where there is no "freeSpins"'),
    ['bonusBuy'],
  ),
  v.forward(
    v.check(
      ({ template, freeSpins }) => template.kind !== 'dial' || (freeSpins?.keys ?? 1) === 1,
      'opened by one key on a dial',
    ),
    ['freeSpins'],
  ),
);

export const readVersion = (data: unknown): AutomateVersion => readOptions('L’Automate', schema, data);
