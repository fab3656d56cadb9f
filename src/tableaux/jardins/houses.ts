import { relicOf } from '../relic-of.ts';
import type { HouseEntry } from '../street-file.ts';

export const HOUSE = { style: 'garden', doorWidth: 1.5, doorHeight: 2.8, shop: true, lavish: true } as const;
/** The plaque hangs under the first terrace, which must then be high. */
export const RELIC_HOUSE = { ...HOUSE, doorHeight: 3.3, doorSide: 'centre' } as const;

export const RELICS = {
  automate: relicOf('automate', 2126, 'orbit', ['La Roboticienne', 'Le Veilleur', 'L’Écolier']),
  souffle: relicOf('souffle', 2126, 'dandelion', ['La Semeuse', 'Le Voilier', 'L’Apiculteur']),
  passe: relicOf('passe', 2126, 'comets', ['L’Astronome', 'La Funambule', 'Le Facteur']),
};

/** The house of 1350 that is kept under glass. */
export const OLD_HOUSE = {
  style: 'medieval',
  side: 'west',
  width: 5.4,
  depth: 7,
  height: 7.4,
  stories: 3,
  seed: 3,
  roof: 'gable',
  roofRise: 2.8,
  jetty: 0.36,
  bracing: 'cross',
  wall: 'limewash',
  timberColor: 'oxblood',
  base: 'stone',
  baseColor: 'sandstone',
  doorSide: 'right',
  chimney: false,
  flank: 'right',
  trade: 'chandler',
  name: 'La Chandelle',
} as const;

const NARROW = { ...HOUSE, width: 5.2, lavish: false, doorWidth: 1.2, dormer: false };

export const HOUSES: HouseEntry[] = [
  // West: on the right as one arrives, facing the lake.
  { ...OLD_HOUSE, x: -9, z: -16.6 },
  { ...HOUSE, side: 'west', z: -9.5, width: 6.6, height: 10.2, stories: 3, dormer: false, trade: 'gardener', name: 'Potager Commun', front: 'steps', wall: 'teal', shutterColor: 'forest', doorSide: 'right' },
  { ...NARROW, side: 'west', z: -3.6, height: 10.6, stories: 3, doorHeight: 3.3, doorSide: 'right', front: 'steps', wall: 'birch', shutterColor: 'navy', trade: 'mender', name: 'Les Orbes', relic: RELICS.automate },
  { ...NARROW, side: 'west', z: 1.6, lavish: true, height: 13.4, stories: 4, front: 'steps', wall: 'oak', trimColor: 'oak', trade: 'florist', name: 'La Grainothèque', doorSide: 'left' },
  { ...NARROW, side: 'west', z: 6.8, height: 10.6, stories: 3, doorHeight: 3.3, doorSide: 'right', front: 'steps', wall: 'woad', trade: 'librarian', name: 'Maison du Vent', relic: RELICS.souffle, dormer: true },
  { ...NARROW, side: 'west', z: 11.9, width: 5, lavish: true, height: 9.8, stories: 3, front: 'steps', wall: 'ochre', trade: 'florist', name: 'Fleurs d’Hiver', doorSide: 'right' },
  { ...NARROW, side: 'west', z: 16.9, width: 5, height: 7, stories: 2, front: 'nave', wall: 'verdigris', trade: 'mender', name: 'Le Ravaudeur', doorSide: 'left' },

  // East: at either end of the lake.
  { ...NARROW, shop: false, side: 'east', z: -18, width: 4.4, height: 6.4, stories: 2, front: 'nave', wall: 'ochre', timberColor: 'pine', trade: 'teahouse', name: 'Thé des Neiges', doorSide: 'right' },
  { ...NARROW, shop: false, side: 'east', z: -13.5, width: 4.6, height: 7.8, stories: 2, doorHeight: 3.3, doorSide: 'left', front: 'rotunda', wall: 'verdigris', flank: 'both', trade: 'librarian', name: 'L’Observatoire', relic: RELICS.passe },
  { ...NARROW, shop: false, side: 'east', z: 17.2, width: 4.4, depth: 3.4, height: 3.5, roofRise: 2.2, stories: 1, front: 'nave', wall: 'woad', flank: 'both', trade: 'teahouse', name: 'La Veillée', doorSide: 'left' },
];
