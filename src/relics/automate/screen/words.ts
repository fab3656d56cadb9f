import type { Language } from '../../../core/language.ts';
import type { Device } from '../../game.ts';
import type { AutomateVersion } from '../schema.ts';

const en = {
  score: 'Score',
  spring: 'Spring',
  pins: 'Pins',
  scored: 'Just scored',
  turn: 'Turn',
  hurry: 'Faster',
  buy: 'Encore',
  wild: 'any',
  over: 'The spring has run down',
  ways: (ways: number) => `${ways} ways: alike from the left, on any row`,
  notches: (notches: number) => `${notches} ${notches === 1 ? 'notch' : 'notches'}`,
  freeSpins: (spins: number) => `${spins} free ${spins === 1 ? 'turn' : 'turns'}`,
  points: (points: number) => `${points} points`,
  chances: (good: number, all: number) => `${good} in ${all}`,
  keysFor: (keys: number) => [`${keys} for`, 'encore'],
  reel: (reel: number) => `Pin reel ${reel}`,
  ring: (ring: number) => `Ring ${ring}`,
  goal: {
    lines: (turns: number) => `You have ${turns} turns. Line up three or more alike from the left.`,
    ways: (turns: number) => `You have ${turns} turns. Match three or more from the left, on any row.`,
    dial: (turns: number) => `You have ${turns} turns. The symbol under the hand scores.`,
  },
  pinning: (atOnce: number) => `A pin keeps a reel for a turn, never twice running. Use up to ${atOnce} at once.`,
  rings: 'Choose a ring. The inner ones score often, the outer ones high.',
  ladder: 'Scoring raises the multiplier, and a miss drops it.',
  keys: (keys: number, spins: number) =>
    `${keys === 1 ? 'A key earns' : `${keys} keys earn`} an encore: ${spins} free turns.`,
  buying: (notches: number, device: Device) =>
    `${device === 'keys' ? 'B' : 'Its button'} calls one, for ${notches} notches.`,
  choosing: { rings: 'picks a ring', reels: 'pins a reel' },
  controls: {
    keys: (chooses: string, bands: number) => `1 to ${bands} or a click ${chooses}. Space turns.`,
    touch: (chooses: string) => `A tap ${chooses}. Then tap Turn.`,
    pad: (chooses: string) => `The d-pad, then A, ${chooses}. X turns.`,
  },
};

export type Phrases = typeof en;

const fr: Phrases = {
  score: 'Score',
  spring: 'Ressort',
  pins: 'Goupilles',
  scored: 'Ce tour-ci',
  turn: 'Tourner',
  hurry: 'Plus vite',
  buy: 'Bis',
  wild: 'joker',
  over: 'Le ressort est détendu',
  ways: (ways) => `${ways} chemins : depuis la gauche, à toute hauteur`,
  notches: (notches) => `${notches} ${notches < 2 ? 'cran' : 'crans'}`,
  freeSpins: (spins) => `${spins} ${spins < 2 ? 'tour libre' : 'tours libres'}`,
  points: (points) => `${points} points`,
  chances: (good, all) => `${good} sur ${all}`,
  keysFor: (keys) => [`${keys} pour`, 'un bis'],
  reel: (reel) => `Bloquer le rouleau ${reel}`,
  ring: (ring) => `Anneau ${ring}`,
  goal: {
    lines: (turns) => `En ${turns} tours, alignez au moins trois symboles depuis la gauche.`,
    ways: (turns) => `En ${turns} tours, enchaînez au moins trois symboles depuis la gauche.`,
    dial: (turns) => `Vous avez ${turns} tours. Le symbole sous l’aiguille marque.`,
  },
  pinning: (atOnce) => `Une goupille retient un rouleau, jamais deux tours de suite. ${atOnce} au plus à la fois.`,
  rings: 'Choisissez un anneau. Ceux du centre marquent souvent, ceux du bord beaucoup.',
  ladder: 'Marquer élève le multiplicateur, rater le fait retomber.',
  keys: (keys, spins) =>
    `${keys === 1 ? 'Une clef vaut' : `${keys} clefs valent`} un bis\u00a0: ${spins} tours libres.`,
  buying: (notches, device) => `${device === 'keys' ? 'B' : 'Son bouton'} en lance un, pour ${notches} crans.`,
  choosing: { rings: 'choisit un anneau', reels: 'bloque un rouleau' },
  controls: {
    keys: (chooses, bands) => `1 à ${bands} ou un clic ${chooses}. Espace fait tourner.`,
    touch: (chooses) => `Un appui ${chooses}. Touchez ensuite Tourner.`,
    pad: (chooses) => `La croix, puis A, ${chooses}. X fait tourner.`,
  },
};

export const PHRASES: Record<Language, Phrases> = { en, fr };

export function explain(version: AutomateVersion, language: Language, device: Device): string[] {
  const { template, spring, bands, multiplier, freeSpins, bonusBuy } = version;
  const say = PHRASES[language];
  const free = [
    freeSpins && say.keys(freeSpins.keys, freeSpins.spins),
    bonusBuy && say.buying(bonusBuy.notches, device),
  ];
  return [
    say.goal[template.kind](spring),
    template.kind === 'dial' ? say.rings : say.pinning(template.pins.atOnce),
    multiplier ? say.ladder : '',
    free.join(' ').trim(),
    say.controls[device](say.choosing[template.kind === 'dial' ? 'rings' : 'reels'], bands.length),
  ].filter(Boolean);
}
