import type { EraWords } from '../manifest.ts';

export const WORDS: EraWords = {
  title: { en: 'Industry', fr: 'Industrie' },
  french: {
    beamEngine: 'machine à balancier',
    brazier: 'brasero',
    bufferStop: 'heurtoir',
    castings: 'pièces de fonte',
    coalHeap: 'tas de charbon',
    coalWagon: 'wagon de charbon',
    footbridge: 'passerelle',
    furnace: 'fourneau',
    gasholder: 'gazomètre',
    headframe: 'chevalement',
    hoist: 'palan',
    locomotive: 'locomotive',
    signal: 'signal',
    station: 'gare',
    steamPipe: 'conduite de vapeur',
    vent: 'bouche de vapeur',
    viaduct: 'viaduc',
    worksGate: 'porte d’usine',
    yardWall: 'mur de cour',
  },
};
