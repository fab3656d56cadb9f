import * as v from 'valibot';
import { count, text } from '../../core/options.ts';

export const FORMAT = 1;
export const LONGEST_NAME = 16;
export const HIGHEST_SCORE = 999_999;
const KEPT_PER_RELIC = 3;

/** One line, with nothing that would turn or hide the text around it. Joiners stay, since emoji need them. */
export const tidyName = (typed: string): string =>
  typed
    .replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_NAME)
    // The cut may have left a space, or half of a character.
    .replace(/ ?\p{Cs}?$/u, '')
    .replace(/^[ \p{Default_Ignorable_Code_Point}]+$/u, '');

const entry = v.object({
  relic: text,
  name: v.pipe(text, v.transform(tidyName), v.nonEmpty()),
  score: count(1, HIGHEST_SCORE),
  /** Milliseconds since 1970. It tells two equal scores apart, and ranks the earlier first. */
  at: count(0, Number.MAX_SAFE_INTEGER),
});
const header = v.object({ format: count(1, Number.MAX_SAFE_INTEGER), scores: v.optional(v.unknown()) });

export type Entry = v.InferOutput<typeof entry>;

export interface Reading {
  /** Those that are sound, even in a damaged file. */
  entries: Entry[];
  fault?: { kind: 'newer'; format: number } | { kind: 'damaged'; entry?: number };
}

export function readScores(written: string): Reading {
  const file = v.safeParse(v.pipe(v.string(), v.parseJson(), header), written);
  if (!file.success) return { entries: [], fault: { kind: 'damaged' } };
  const { format, scores } = file.output;
  if (format > FORMAT) return { entries: [], fault: { kind: 'newer', format } };
  if (!Array.isArray(scores)) return { entries: [], fault: { kind: 'damaged' } };
  const read = scores.map((each) => v.safeParse(entry, each));
  const bad = read.findIndex(({ success }) => !success);
  return {
    entries: read.flatMap((each) => (each.success ? each.output : [])),
    fault: bad < 0 ? undefined : { kind: 'damaged', entry: bad + 1 },
  };
}

export const writeScores = (scores: readonly Entry[]): string => JSON.stringify({ format: FORMAT, scores });

const identity = ({ relic, name, score, at }: Entry): string => JSON.stringify([relic, name, score, at]);

/** The best three of each Relic, best first. Neither order nor repetition changes it, so tabs come to agree. */
export function mergeScores(...lists: (readonly Entry[])[]): Entry[] {
  const unique = new Map(lists.flat().map((each) => [identity(each), each]));
  const places = new Map<string, number>();
  return [...unique]
    .sort(([keyA, a], [keyB, b]) => b.score - a.score || a.at - b.at || (keyA < keyB ? -1 : 1))
    .map(([, each]) => each)
    .filter(({ relic }) => {
      const place = places.get(relic) ?? 0;
      places.set(relic, place + 1);
      return place < KEPT_PER_RELIC;
    });
}

/** How many of `entries` are not among `known`. */
export function countNew(entries: readonly Entry[], known: readonly Entry[]): number {
  const identities = new Set(known.map(identity));
  return entries.filter((each) => !identities.has(identity(each))).length;
}
