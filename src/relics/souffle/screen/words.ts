import type { Language } from '../../../core/language.ts';
import type { Device } from '../../game.ts';
import type { SouffleVersion } from '../schema.ts';

const en = {
  explain: ({ story, breath_name }: SouffleVersion, device: Device): string[] => [
    `${story.en} Hold out for one turn of the clock.`,
    'Firing is automatic. Step out of the red zones.',
    'Five tokens: multiplier +1. A wound: −1.',
    ...{
      keys: ['Move: the arrows, or the mouse.', `Space or a click: ${breath_name.en}.`],
      touch: ['Move: slide a finger, anywhere.', `The medallion or a second finger: ${breath_name.en}.`],
      pad: ['Move: the left stick, or the d-pad.', `A: ${breath_name.en}.`],
    }[device],
  ],
  breathe: 'Breathe',
  arena: (health: number, score: number, left: number): string =>
    `Arena. Health ${health}, score ${score}, ${left} seconds left.`,
  survived: (bonus: number): string => `The hour strikes! +${bonus}`,
  fallen: 'Out of breath',
};

const fr: typeof en = {
  explain: ({ story, breath_name }, device) => [
    `${story.fr} Tenez un tour d’horloge.`,
    'Le tir est automatique. Sortez des zones rouges.',
    'Cinq jetons : multiplicateur +1. Un coup reçu : −1.',
    ...{
      keys: ['Bouger : les flèches, ou la souris.', `Espace ou clic : ${breath_name.fr}.`],
      touch: ['Bouger : glissez un doigt, n’importe où.', `Médaillon ou second doigt : ${breath_name.fr}.`],
      pad: ['Bouger : le stick gauche, ou la croix.', `A : ${breath_name.fr}.`],
    }[device],
  ],
  breathe: 'Souffler',
  arena: (health, score, left) => `Arène. Santé ${health}, score ${score}, encore ${left} secondes.`,
  survived: (bonus) => `L’heure sonne ! +${bonus}`,
  fallen: 'À bout de souffle',
};

export const WORDS: Record<Language, typeof en> = { en, fr };
