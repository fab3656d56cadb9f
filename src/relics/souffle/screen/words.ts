import type { Language } from '../../../core/language.ts';
import type { SouffleVersion } from '../schema.ts';

const en = {
  explain: ({ story, breath_name }: SouffleVersion): string[] => [
    `${story.en} Hold out for one turn of the clock.`,
    'Firing is automatic. Step out of the red zones.',
    'Five tokens: multiplier +1. A wound: −1.',
    'Move: arrows, the mouse, or a sliding finger.',
    `Space, a click or the medallion: ${breath_name.en}.`,
  ],
  breathe: 'Breathe',
  arena: (health: number, score: number, left: number): string =>
    `Arena. Health ${health}, score ${score}, ${left} seconds left.`,
  survived: (bonus: number): string => `The hour strikes! +${bonus}`,
  fallen: 'Out of breath',
};

const fr: typeof en = {
  explain: ({ story, breath_name }) => [
    `${story.fr} Tenez un tour d’horloge.`,
    'Le tir est automatique. Sortez des zones rouges.',
    'Cinq jetons : multiplicateur +1. Un coup reçu : −1.',
    'Bouger : flèches, souris, ou un doigt qui glisse.',
    `Espace, clic ou médaillon : ${breath_name.fr}.`,
  ],
  breathe: 'Souffler',
  arena: (health, score, left) => `Arène. Santé ${health}, score ${score}, encore ${left} secondes.`,
  survived: (bonus) => `L’heure sonne ! +${bonus}`,
  fallen: 'À bout de souffle',
};

export const WORDS: Record<Language, typeof en> = { en, fr };
