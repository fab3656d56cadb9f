import { LANGUAGES, type Language } from '../../core/language.ts';
import type { Seed } from '../../core/random.ts';
import { TABLEAUX } from '../../tableaux/tableaux.ts';
import { QUALITIES, type QualityName } from '../render/quality.ts';

export interface WalkParameters {
  tableau: number;
  /** A URL, or the file itself. */
  street?: string | object;
  seed?: Seed;
  quality?: QualityName;
  lang?: Language;
  traveler?: string;
  stats: boolean;
  manual: boolean;
}

export interface Refusal {
  name: string;
  value: string;
  allowed: string;
}

/** Reads the URL's parameters. A bad value gives the default, and a refusal to show. */
export function readParameters(search: string): { parameters: WalkParameters; refusals: Refusal[] } {
  const query = new URLSearchParams(search);
  const refusals: Refusal[] = [];

  function read(name: string, allowed: string, accepts: (value: string) => boolean): string | undefined {
    const value = query.get(name);
    if (value === null) return undefined;
    if (accepts(value)) return value;
    refusals.push({ name, value, allowed });
    return undefined;
  }
  const choose = <Choice extends string>(name: string, choices: readonly Choice[]) =>
    read(name, choices.join(', '), (value) => choices.includes(value as Choice)) as Choice | undefined;
  const url = (name: string) => read(name, 'URL', (value) => value.trim() !== '');

  const seed = read('seed', '0, 1, 2…', (value) => /^-?\d{1,15}$/.test(value));
  const parameters = {
    tableau: Number(
      choose(
        'tableau',
        TABLEAUX.map((_, i) => String(i + 1)),
      ) ?? 1,
    ),
    seed: seed === undefined ? undefined : Number(seed),
    quality: choose('quality', Object.keys(QUALITIES) as QualityName[]),
    lang: choose('lang', LANGUAGES),
    street: url('street'),
    traveler: url('traveler'),
    stats: choose('stats', ['0', '1']) === '1',
    manual: choose('manual', ['0', '1']) === '1',
  };
  return { parameters, refusals };
}
