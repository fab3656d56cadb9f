import { FORMAT } from '../scores/score-file.ts';

const en = {
  loading: 'The tube is warming up…',
  notLoaded: (cause: string) => `The game could not be loaded (${cause}).`,
  broken: (cause: string) => `The game has stopped on a fault (${cause}).`,
  retry: 'Try again',
  reload: 'Reload the page',
  play: 'Play',
  again: 'Play again',
  leave: 'Leave',
  escape: 'Esc',
  dismiss: 'Dismiss',
  records: 'Records to beat',
  score: 'Your score',
  places: ['The record of the house!', 'Second place!', 'Third place!'],
  short: (points: number) => `${points} more would have put you on the plaque.`,
  name: 'Your name, for the plaque',
  engrave: 'Engrave',
  engraved: 'It is engraved on the plaque outside.',
  export: 'Export scores',
  import: 'Import scores',
  imported: (added: number) => `Scores imported: ${added} new.`,
  notImported: (file: string, cause: string) => `“${file}” was not imported: ${cause}. Your scores have not changed.`,
  tooLarge: (bytes: number) => `the limit is ${bytes} bytes`,
  notScores: 'it is not a file of scores',
  badEntry: (entry: number) => `its score number ${entry} is damaged`,
  newer: (format: number) => `it is in format ${format}, and this version reads format ${FORMAT}`,
  setAside: (reason: string, aside: string) =>
    `The saved game could not be read (${reason}). It was set aside in this browser’s storage, as “${aside}”.`,
};

export type CabinetWords = typeof en;

const fr: CabinetWords = {
  loading: 'Le tube chauffe…',
  notLoaded: (cause) => `Le jeu n’a pas pu être chargé (${cause}).`,
  broken: (cause) => `Le jeu s’est arrêté sur une erreur (${cause}).`,
  retry: 'Réessayer',
  reload: 'Recharger la page',
  play: 'Jouer',
  again: 'Rejouer',
  leave: 'Quitter',
  escape: 'Échap',
  dismiss: 'Fermer',
  records: 'Records à battre',
  score: 'Votre score',
  places: ['Le record de la maison !', 'Deuxième place !', 'Troisième place !'],
  short: (points) => `Avec ${points} de plus, vous étiez sur la plaque.`,
  name: 'Votre nom, pour la plaque',
  engrave: 'Graver',
  engraved: 'Il est gravé sur la plaque, dehors.',
  export: 'Exporter les scores',
  import: 'Importer des scores',
  imported: (added) => `Scores importés : ${added} de plus.`,
  notImported: (file, cause) => `« ${file} » n’a pas été importé : ${cause}. Vos scores n’ont pas changé.`,
  tooLarge: (bytes) => `la limite est de ${bytes} octets`,
  notScores: 'ce n’est pas un fichier de scores',
  badEntry: (entry) => `son score numéro ${entry} est abîmé`,
  newer: (format) => `il est au format ${format}, et cette version lit le format ${FORMAT}`,
  setAside: (reason, aside) =>
    `La partie enregistrée est illisible (${reason}). Elle est mise de côté dans ce navigateur, sous « ${aside} ».`,
};

export const WORDS = { en, fr };
