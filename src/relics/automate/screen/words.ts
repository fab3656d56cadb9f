import type { Language } from '../../game.ts';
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
    lines: (turns: number) => `Score what you can in ${turns} turns: three or more alike on a line, from the left.`,
    ways: (turns: number) => `Score what you can in ${turns} turns: three or more alike from the left, on any row.`,
    dial: (turns: number) => `Score what you can in ${turns} turns: the symbol under the hand counts.`,
  },
  pinning: (stock: number, atOnce: number) =>
    `You have ${stock} pins. Each keeps a reel for a turn: ${atOnce} at once, never twice running.`,
  rings: 'Choose a ring. The inner ones score often, the outer ones high.',
  ladder: 'Each turn that scores raises the multiplier; a miss drops it.',
  keys: (keys: number, spins: number) =>
    `${keys === 1 ? 'A key earns' : `${keys} keys earn`} an encore: ${spins} free turns.`,
  buying: (notches: number) => `B calls one at any time, for ${notches} notches of spring.`,
  controls: (bands: number, dial: boolean) =>
    `1 to ${bands} or a tap ${dial ? 'picks a ring' : 'pins a reel'}. Space turns.`,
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
  ways: (ways) => `${ways} chemins : pareils depuis la gauche, à tout rang`,
  notches: (notches) => `${notches} ${notches < 2 ? 'cran' : 'crans'}`,
  freeSpins: (spins) => `${spins} ${spins < 2 ? 'tour libre' : 'tours libres'}`,
  points: (points) => `${points} points`,
  chances: (good, all) => `${good} sur ${all}`,
  keysFor: (keys) => [`${keys} pour`, 'un bis'],
  reel: (reel) => `Bloquer le rouleau ${reel}`,
  ring: (ring) => `Anneau ${ring}`,
  goal: {
    lines: (turns) => `Marquez en ${turns} tours : trois symboles pareils ou plus sur une ligne, depuis la gauche.`,
    ways: (turns) => `Marquez en ${turns} tours : trois symboles pareils ou plus depuis la gauche, à tout rang.`,
    dial: (turns) => `Marquez en ${turns} tours : le symbole sous l’aiguille compte.`,
  },
  pinning: (stock, atOnce) =>
    `${stock} goupilles bloquent chacune un rouleau pour un tour : ${atOnce} à la fois, jamais deux fois de suite.`,
  rings: 'Choisissez un anneau : ceux du centre marquent souvent, ceux du bord beaucoup.',
  ladder: 'Chaque tour qui marque élève le multiplicateur ; un raté le fait retomber.',
  keys: (keys, spins) => `${keys === 1 ? 'Une clef vaut' : `${keys} clefs valent`} un bis : ${spins} tours libres.`,
  buying: (notches) => `B en lance un à tout moment, pour ${notches} crans.`,
  controls: (bands, dial) =>
    `1 à ${bands} ou un appui ${dial ? 'choisit un anneau' : 'bloque un rouleau'}. Espace fait tourner.`,
};

export const PHRASES: Record<Language, Phrases> = { en, fr };

export function explain(version: AutomateVersion, language: Language): string[] {
  const { template, spring, bands, multiplier, freeSpins, bonusBuy } = version;
  const say = PHRASES[language];
  const free = [freeSpins && say.keys(freeSpins.keys, freeSpins.spins), bonusBuy && say.buying(bonusBuy.notches)];
  return [
    say.goal[template.kind](spring),
    template.kind === 'dial' ? say.rings : say.pinning(template.pins.stock, template.pins.atOnce),
    multiplier ? say.ladder : '',
    free.join(' ').trim(),
    say.controls(bands.length, template.kind === 'dial'),
  ].filter(Boolean);
}
