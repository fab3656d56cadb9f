import type { EraWords } from '../manifest.ts';

export const WORDS: EraWords = {
  title: { en: 'Belle Époque', fr: 'Belle Époque' },
  french: {
    cafeTable: 'table de café',
    gateOfLights: 'porte des lumières',
    glassCanopy: 'marquise',
    ironTower: 'tour de fer',
    kiosk: 'kiosque',
    metro: 'bouche de métro',
    parkRailing: 'grille de square',
    planeTree: 'platane',
    posterColumn: 'colonne d’affiches',
    rotunda: 'rotonde',
    tram: 'tramway',
    tramWire: 'fil de tramway',
  },
};
