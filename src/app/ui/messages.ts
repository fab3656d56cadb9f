import { MODEL_LIMITS, type ModelProblem } from '../../traveler/model-file.ts';
import type { Refusal } from '../parameters.ts';

const en = {
  tagline: 'A walk through the ages',
  loading: 'Lighting the lanterns…',
  scene: 'The street. Walk with the arrow keys.',
  walk: 'walk',
  sprint: 'run',
  look: 'look',
  zoom: 'zoom',
  shift: 'Shift',
  drag: 'Drag',
  wheel: 'Wheel',
  enter: 'Enter',
  escape: 'Esc',
  readPlaque: 'Read the plaque',
  timeline: 'Ages',
  relic: 'Relic',
  records: 'Records to beat',
  back: 'Back to the street',
  dismiss: 'Dismiss',
  otherLanguage: 'Français',
  noWebGL:
    'This walk needs WebGL 2, which this browser does not offer. Turn on hardware acceleration in its settings, or try a recent Firefox, Chrome or Safari.',
  failed: (cause: string) => `The street could not be built (${cause}). Reload the page to try again.`,
  modelProblem: ({ kind, url, detail }: ModelProblem) =>
    ({
      missing: `The character “${url}” could not be fetched (${detail}). The built-in figure walks in its place.`,
      damaged: `The character “${url}” is not a glTF model that can be read (${detail}). The built-in figure walks in its place.`,
      oversized: `The character “${url}” is too large: the limit is ${MODEL_LIMITS.megabytes} MB and ${MODEL_LIMITS.triangles} triangles. The built-in figure walks in its place.`,
      noClips: `The character “${url}” has no clip named walk, run or sprint, so it glides.`,
    })[kind],
  refused: ({ name, value, allowed }: Refusal) =>
    `“${name}=${value}” was ignored, and the default used. Allowed: ${allowed}.`,
};

export type Messages = typeof en;

const fr: Messages = {
  tagline: 'Une promenade à travers les âges',
  loading: 'On allume les lanternes…',
  scene: 'La rue. Marchez avec les flèches.',
  walk: 'marcher',
  sprint: 'courir',
  look: 'regarder',
  zoom: 'zoomer',
  shift: 'Maj',
  drag: 'Glisser',
  wheel: 'Molette',
  enter: 'Entrée',
  escape: 'Échap',
  readPlaque: 'Lire la plaque',
  timeline: 'Époques',
  relic: 'Relique',
  records: 'Records à battre',
  back: 'Revenir à la rue',
  dismiss: 'Fermer',
  otherLanguage: 'English',
  noWebGL:
    'Cette promenade demande WebGL 2, que ce navigateur ne propose pas. Activez l’accélération matérielle dans ses réglages, ou essayez un Firefox, un Chrome ou un Safari récent.',
  failed: (cause) => `La rue n’a pas pu être bâtie (${cause}). Rechargez la page pour réessayer.`,
  modelProblem: ({ kind, url, detail }) =>
    ({
      missing: `Le personnage « ${url} » est introuvable (${detail}). La figure intégrée marche à sa place.`,
      damaged: `Le personnage « ${url} » n’est pas un modèle glTF lisible (${detail}). La figure intégrée marche à sa place.`,
      oversized: `Le personnage « ${url} » est trop lourd : la limite est de ${MODEL_LIMITS.megabytes} Mo et ${MODEL_LIMITS.triangles} triangles. La figure intégrée marche à sa place.`,
      noClips: `Le personnage « ${url} » n’a aucune animation nommée walk, run ou sprint : il glisse.`,
    })[kind],
  refused: ({ name, value, allowed }) =>
    `« ${name}=${value} » a été ignoré, au profit de la valeur par défaut. Valeurs admises : ${allowed}.`,
};

export const MESSAGES = { fr, en };
export type Language = keyof typeof MESSAGES;
export const LANGUAGES = Object.keys(MESSAGES) as Language[];
