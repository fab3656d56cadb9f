import type { Language } from '../../core/language.ts';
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
  enterHouse: 'Enter the house',
  leaveHouse: 'Leave the house',
  play: 'Play the Relic',
  timeline: 'Ages',
  relic: 'Relic',
  records: 'Records to beat',
  back: 'Back to the street',
  dismiss: 'Dismiss',
  otherLanguage: 'Français',
  reload: 'Reload',
  workshop: 'Workshop',
  stick: 'Stick',
  pinch: 'Pinch',
  settings: {
    title: 'Settings',
    quality: 'Quality',
    language: 'Language',
    motion: 'Motion',
    sensitivity: 'Camera speed',
    invertX: 'Invert left and right',
    invertY: 'Invert up and down',
    sound: 'Sound',
    photo: 'Save a photo',
    choices: {
      auto: 'Automatic',
      low: 'Low',
      medium: 'Medium',
      high: 'High',
      fr: 'Français',
      en: 'English',
      reduced: 'Reduced',
      full: 'Full',
    },
  },
  controls: [
    [
      'Keyboard',
      'Arrows walk, Shift runs. I, J, K and L look; + and − zoom. Enter reads, E opens, P takes a photo, M mutes.',
    ],
    ['Touch', 'The stick walks, and runs at its rim. Drag to look, pinch to zoom, tap a plaque or a door.'],
    [
      'Gamepad',
      'Left stick walks, right trigger runs. Right stick looks; the bumpers zoom. A reads or opens, B goes back.',
    ],
  ],
  storage: {
    blocked: 'This browser will not store your settings. They last until you close the page.',
    newer:
      'Your settings come from a newer version, and were left as they are. This change lasts until you close the page.',
  },
  contextLost: 'The graphics card has let go of the picture. It returns as soon as the browser allows.',
  noSound: 'The sound could not be started. The walk goes on without it.',
  noPhoto: 'This browser would not make the photo.',
  noScores: 'Your scores could not be loaded. They are safe: reload the page to see them.',
  noMeter: 'The statistics panel could not be loaded.',
  noWebGL:
    'This walk needs WebGL 2, which this browser does not offer. Turn on hardware acceleration in its settings, or try a recent Firefox, Chrome or Safari.',
  failed: (cause: string) => `The street could not be built (${cause}). Reload the page to try again.`,
  noRoom: (cause: string) => `The Relic could not be opened (${cause}). Reload the page to try again.`,
  noStreet: (url: string, cause: string) => `The street file “${url}” could not be fetched (${cause}).`,
  hugeStreet: (url: string, bytes: number) => `The street file “${url}” is too large: the limit is ${bytes} bytes.`,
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
  enterHouse: 'Entrer dans la maison',
  leaveHouse: 'Sortir de la maison',
  play: 'Jouer à la Relique',
  timeline: 'Époques',
  relic: 'Relique',
  records: 'Records à battre',
  back: 'Revenir à la rue',
  dismiss: 'Fermer',
  otherLanguage: 'English',
  reload: 'Recharger',
  workshop: 'Atelier',
  stick: 'Manche',
  pinch: 'Pincer',
  settings: {
    title: 'Réglages',
    quality: 'Qualité',
    language: 'Langue',
    motion: 'Mouvement',
    sensitivity: 'Vitesse de la caméra',
    invertX: 'Inverser gauche et droite',
    invertY: 'Inverser haut et bas',
    sound: 'Son',
    photo: 'Enregistrer une photo',
    choices: {
      auto: 'Automatique',
      low: 'Basse',
      medium: 'Moyenne',
      high: 'Haute',
      fr: 'Français',
      en: 'English',
      reduced: 'Réduit',
      full: 'Complet',
    },
  },
  controls: [
    [
      'Clavier',
      'Les flèches font marcher, Maj courir. I, J, K et L orientent la vue ; + et − zooment. Entrée lit, E ouvre, P photographie, M coupe le son.',
    ],
    [
      'Tactile',
      'Le manche fait marcher, et courir à son bord. Glissez pour regarder, pincez pour zoomer, touchez une plaque ou une porte.',
    ],
    [
      'Manette',
      'Le stick gauche fait marcher, la gâchette droite courir. Le stick droit oriente la vue ; les boutons de tranche zooment. A lit ou ouvre, B revient.',
    ],
  ],
  storage: {
    blocked: 'Ce navigateur refuse de garder vos réglages. Ils dureront jusqu’à la fermeture de la page.',
    newer:
      'Vos réglages viennent d’une version plus récente, et restent intacts. Ce changement durera jusqu’à la fermeture de la page.',
  },
  contextLost: 'La carte graphique a lâché l’image. Elle reviendra dès que le navigateur le permettra.',
  noSound: 'Le son n’a pas pu démarrer. La promenade continue sans lui.',
  noPhoto: 'Ce navigateur a refusé de faire la photo.',
  noScores: 'Vos scores n’ont pas pu être chargés. Ils sont intacts : rechargez la page pour les voir.',
  noMeter: 'Le panneau des statistiques n’a pas pu être chargé.',
  noWebGL:
    'Cette promenade demande WebGL 2, que ce navigateur ne propose pas. Activez l’accélération matérielle dans ses réglages, ou essayez un Firefox, un Chrome ou un Safari récent.',
  failed: (cause) => `La rue n’a pas pu être bâtie (${cause}). Rechargez la page pour réessayer.`,
  noRoom: (cause) => `La Relique n’a pas pu s’ouvrir (${cause}). Rechargez la page pour réessayer.`,
  noStreet: (url, cause) => `Le fichier de rue « ${url} » est introuvable (${cause}).`,
  hugeStreet: (url, bytes) => `Le fichier de rue « ${url} » est trop lourd : la limite est de ${bytes} octets.`,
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

export const MESSAGES: Record<Language, Messages> = { fr, en };
