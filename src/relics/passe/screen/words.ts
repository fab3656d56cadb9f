import type { Language } from '../../../core/language.ts';
import type { Ending } from '../rules/combat.ts';

const en = {
  goal: 'Win fast, and unhurt.',
  howTo: [
    'Aim your dice at theirs, then engage.',
    'A die as fast as its target forces a clash.',
    'Thrust beats cut beats parry beats thrust.',
  ],
  controls: {
    keys: 'Drag, or ← → and Enter. To clear: right click, Delete.',
    touch: 'Drag, or tap each. To clear, tap your die twice.',
    pad: 'The d-pad chooses, A aims, X clears.',
  },
  moves: { thrust: 'thrust', cut: 'cut', parry: 'parry' },
  veiled: 'hidden move',
  engage: 'Engage',
  again: 'New duel',
  flee: 'Flee',
  surrender: 'Yield',
  warnings: {
    flee: 'Leave this bout, with no purse and no rest? Press again.',
    surrender: 'End the game here, and keep your points? Press again.',
  },
  begin: 'Drag an arrow from one of your dice to one of theirs.',
  choose: 'A die that is no faster must clash. Tap yours again to clear it.',
  elsewhere: 'This duel ended in another tab, which has its score.',
  score: (score: number) => `Score ${score}.`,
  bout: (bout: number) => `Bout ${bout}`,
  round: (round: number) => `Round ${round}. Aim your dice, then engage.`,
  die: (name: string, speed: number, move: string) => `${name}: speed ${speed}, ${move}`,
  aims: (target: string, clash: boolean) => `${clash ? 'Clashes with' : 'Aims at'} ${target}`,
  percent: (odds: number) => `${Math.round(odds * 100)}%`,
  answered: (name: string, odds?: string) =>
    `${name} must answer, ${odds ? `and your odds are ${odds}` : 'with a hidden move'}.`,
  unanswered: (name: string) => `${name} need not answer that die.`,
  withdrawn: 'The die is free again.',
  strike: (name: string, move: string) => `Nothing stops ${name}’s ${move}.`,
  clash: (name: string, move: string, high: number, low: number) => `${name}’s ${move} wins, ${high} to ${low}.`,
  tie: (total: number) => `${total} all: the weapons lock, and part.`,
  wound: (name: string, amount: number) => `${name} loses ${amount}.`,
  fall: (name: string) => `${name} is down!`,
  endings: {
    victory: ['Victory', 'The ground is yours.'],
    defeat: ['Defeat', 'You are carried off, and a quarter of your points is lost.'],
    heroes_flee: ['You flee', 'You slip away, with no purse and no rest.'],
    heroes_surrender: ['You yield', 'You lower your weapon, and keep your points.'],
    foes_flee: ['Put to flight', 'The other side runs, with most of the purse.'],
    foes_surrender: ['They yield', 'The other side asks for mercy.'],
  } satisfies Record<Ending, string[]>,
};

const fr: typeof en = {
  goal: 'Gagnez vite, et sans mal.',
  howTo: [
    'Pointez vos dés sur les leurs, puis engagez.',
    'Un dé aussi rapide que sa cible force un choc.',
    'Estoc bat taille, qui bat parade, qui bat estoc.',
  ],
  controls: {
    keys: 'Glissez, ou ← → et Entrée. Effacer : clic droit, Suppr.',
    touch: 'Glissez, ou touchez l’un puis l’autre. Deux appuis libèrent un dé.',
    pad: 'La croix choisit, A vise, X efface.',
  },
  moves: { thrust: 'estoc', cut: 'taille', parry: 'parade' },
  veiled: 'coup caché',
  engage: 'Engager',
  again: 'Rejouer',
  flee: 'Fuir',
  surrender: 'Céder',
  warnings: {
    flee: 'Quitter cet assaut, sans bourse ni repos ? Appuyez encore.',
    surrender: 'Finir ici la partie, et garder vos points ? Appuyez encore.',
  },
  begin: 'Tirez une flèche d’un de vos dés vers un dé adverse.',
  choose: 'Un dé pas plus rapide doit répondre. Retouchez le vôtre pour le libérer.',
  elsewhere: 'Ce duel s’est achevé dans un autre onglet, qui en a le score.',
  score: (score) => `Score : ${score}.`,
  bout: (bout) => `Assaut ${bout}`,
  round: (round) => `Reprise ${round}. Pointez vos dés, puis engagez.`,
  die: (name, speed, move) => `${name} : vitesse ${speed}, ${move}`,
  aims: (target, clash) => `${clash ? 'Choc avec' : 'Vise'} ${target}`,
  percent: (odds) => `${Math.round(odds * 100)} %`,
  answered: (name, odds) => `${name} doit répondre, ${odds ? `et vos chances sont de ${odds}` : 'd’un coup caché'}.`,
  unanswered: (name) => `${name} n’a pas à répondre à ce dé.`,
  withdrawn: 'Le dé est libre.',
  strike: (name, move) => `${name} place son coup : ${move}.`,
  clash: (name, move, high, low) => `${name} l’emporte (${move}), ${high} contre ${low}.`,
  tie: (total) => `${total} partout : les armes se lient, puis se quittent.`,
  wound: (name, amount) => `${name} perd ${amount}.`,
  fall: (name) => `${name} est à terre !`,
  endings: {
    victory: ['Victoire', 'Le terrain est à vous.'],
    defeat: ['Défaite', 'On vous emporte, et vous perdez le quart de vos points.'],
    heroes_flee: ['Vous fuyez', 'Vous filez, sans bourse ni repos.'],
    heroes_surrender: ['Vous cédez', 'Vous baissez votre arme, et gardez vos points.'],
    foes_flee: ['En déroute', 'L’autre camp détale, avec le gros de la bourse.'],
    foes_surrender: ['Reddition', 'L’autre camp demande grâce.'],
  },
};

export type Phrases = typeof en;
export const WORDS: Record<Language, Phrases> = { en, fr };
