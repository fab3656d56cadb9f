import type { EraWords } from '../manifest.ts';

export const WORDS: EraWords = {
  title: { en: 'Grand Siècle', fr: 'Grand Siècle' },
  french: {
    barrow: 'brouette',
    basin: 'bassin',
    bower: 'tonnelle',
    canal: 'canal',
    causeway: 'chaussée pavée',
    cherryTree: 'cerisier',
    clockPavilion: 'pavillon de l’horloge',
    coach: 'carrosse',
    team: 'attelage',
    garland: 'guirlande de fleurs',
    grille: 'grille dorée',
    ironScreen: 'grille d’honneur',
    knotGarden: 'entrelacs de buis',
    limeTree: 'tilleul',
    palace: 'palais',
    parterre: 'parterre',
    peacock: 'paon',
    pool: 'miroir d’eau',
    sedanChair: 'chaise à porteurs',
    standard: 'étendard',
    sunPaving: 'soleil de pavés',
    turret: 'tourelle',
  },
};
