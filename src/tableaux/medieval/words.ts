import type { EraWords } from '../manifest.ts';

export const WORDS: EraWords = {
  title: { en: 'Middle Ages', fr: 'Moyen Âge' },
  french: {
    belfry: 'beffroi',
    citadel: 'citadelle',
    forge: 'forge',
  },
};
