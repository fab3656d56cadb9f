import type { EraWords } from '../manifest.ts';

export const WORDS: EraWords = {
  title: { en: 'Neon', fr: 'Néons' },
  french: {
    arcadeCabinet: 'borne d’arcade',
    bins: 'poubelles',
    bus: 'autobus',
    cables: 'câbles',
    car: 'voiture',
    clockHoarding: 'horloge géante',
    fireEscape: 'escalier de secours',
    highRise: 'tour de bureaux',
    manhole: 'plaque d’égout',
    marquee: 'auvent de cinéma',
    moped: 'cyclomoteur',
    neonGate: 'porte de néon',
    overground: 'métro aérien',
    panelWall: 'mur de panneaux',
    parkingMeter: 'parcmètre',
    phoneBox: 'cabine téléphonique',
    pollard: 'tilleul têtard',
    posterCase: 'affiche lumineuse',
    roadworks: 'chantier',
    streetLight: 'lampadaire',
    televisionWall: 'mur de téléviseurs',
    trafficLight: 'feu tricolore',
  },
};
