import type { EraWords } from '../manifest.ts';

export const WORDS: EraWords = {
  title: { en: 'Renaissance', fr: 'Renaissance' },
  french: {
    clockTower: 'tour de l’horloge',
    compassRose: 'rose des vents',
    easel: 'chevalet',
    flowerStand: 'étal de fleurs',
    pergola: 'pergola',
    scaffold: 'échafaudage',
    wallFountain: 'fontaine murale',
    wisteria: 'glycine',
  },
};
