import type { Language } from '../../../core/language.ts';

const en = {
  open: 'Map of the town',
  keys: 'The arrow keys slide it; + and − zoom.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  marks: { you: 'You', gate: 'Gate', relic: 'Relic' },
  /** Clockwise. */
  bearings: ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'],
  away: (name: string, metres: number, bearing: string) => `${name}: ${metres} m, ${bearing}`,
};

export type MapWords = typeof en;

const fr: MapWords = {
  open: 'Carte de la ville',
  keys: 'Les flèches la déplacent ; + et − zooment.',
  zoomIn: 'Agrandir',
  zoomOut: 'Réduire',
  marks: { you: 'Vous', gate: 'Porte', relic: 'Relique' },
  bearings: ['nord', 'nord-est', 'est', 'sud-est', 'sud', 'sud-ouest', 'ouest', 'nord-ouest'],
  away: (name, metres, bearing) => `${name} : ${metres} m, ${bearing}`,
};

/** They are apart from the walk's messages, which every street loads. */
export const MAP_WORDS: Record<Language, MapWords> = { en, fr };
