import { GAME_TITLES } from '../../core/game-names.ts';
import type { Language } from '../../core/language.ts';
import { MANIFESTS } from '../../tableaux/every-era.ts';
import type { Era } from '../../tableaux/tableaux.ts';
import { en, type Messages } from './english.ts';
import { fr } from './french.ts';
import { FRENCH_CHOICES } from './french-choices.ts';
import { FRENCH_COLORS } from './french-colors.ts';
import { FRENCH_KINDS } from './french-kinds.ts';
import { OPTION_LABELS } from './option-labels.ts';

/** All that the workshop says in one language: its messages, and what it calls the names found in a street file. */
export interface Words extends Messages {
  language: Language;
  eraTitle(era: Era): string;
  option(key: string): string;
  kind(kind: string): string;
  color(name: string): string;
  choice(name: string): string;
  number(value: number): string;
}

/** Something to say, in whichever language is in force when it is shown. */
export type Phrase = (words: Words) => string;

/** The few names that do not read as English once spelled out. */
const ENGLISH: Record<string, string> = {
  nouveau: 'Art Nouveau',
  straight: 'straight street',
  winding: 'winding street',
  drawn: 'drawn by hand',
  cafe: 'café',
  cafeTable: 'café table',
  ...GAME_TITLES,
};

/** What the kit and the eras call their props. */
export const FRENCH_PROPS: Record<string, string> = Object.assign(
  { ...FRENCH_KINDS },
  ...Object.values(MANIFESTS).map(({ words }) => words.french),
);

const spelledOut = (name: string): string => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function wordsIn(language: Language): Words {
  const namer = (french: Record<string, string>) => (name: string) =>
    capitalised((language === 'fr' ? french : ENGLISH)[name] ?? spelledOut(name));
  return {
    ...{ en, fr }[language],
    language,
    eraTitle: (era) => MANIFESTS[era].words.title[language],
    option: (key) => OPTION_LABELS[key]?.[language] ?? namer(FRENCH_PROPS)(key),
    kind: namer(FRENCH_PROPS),
    color: namer(FRENCH_COLORS),
    choice: namer({ ...FRENCH_PROPS, ...FRENCH_COLORS, ...FRENCH_CHOICES }),
    number: new Intl.NumberFormat(language, { maximumFractionDigits: 1 }).format,
  };
}
