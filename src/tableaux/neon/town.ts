import { EAST, WEST } from '../../street/directions.ts';
import type { TownRecipe } from '../../street/generate/draft/town-recipe.ts';

/** A shopping street with crossings, back alleys and a car park. */
export const TOWN: TownRecipe = {
  rim: 'box',
  mileage: 1330,
  swing: 0,
  skew: 0.16,
  crossings: 0.9,
  passages: 0.3,
  gardens: 0.3,
  hill: [0, 3],
  ways: {
    main: { title: 'Avenue', width: [13, 16] },
    street: { title: 'Rue', width: [9, 11] },
    lane: { title: 'Allée', width: [3.6, 5] },
  },
  heart: { title: 'Carrefour', sides: [4, 4], radius: [18, 21], askew: 0.16, features: [] },
  clock: {
    prop: { kind: 'clockHoarding', freestanding: true },
    size: [9.4, 8.6],
    forward: 4,
    height: 13,
    stands: 'centre',
  },
  monuments: [
    { kind: 'hall', style: 'concrete', width: 17, length: 27 },
    { kind: 'church', style: 'brick', width: 14, length: 27 },
    { kind: 'church', style: 'gothic', width: 14, length: 27 },
  ],
  courts: [
    {
      title: 'Parking',
      size: [21, 19],
      rank: 'street',
      props: [
        { kind: 'car', x: -7, z: -6.2, yaw: EAST },
        { kind: 'car', x: -7.2, z: -3.5, yaw: WEST, model: 'saloon', color: 'cream' },
        { kind: 'car', x: -6.9, z: 1.9, yaw: EAST, model: 'coupe', color: 'mustard' },
        { kind: 'car', x: 7.1, z: -3.5, yaw: WEST, color: 'turquoise' },
        { kind: 'car', x: 7, z: -0.8, yaw: EAST, model: 'saloon', color: 'navy' },
        { kind: 'car', x: 6.9, z: 4.6, yaw: WEST, color: 'white' },
      ],
    },
    { title: 'Cour', size: [12, 13], rank: 'lane', props: [{ kind: 'pollard' }] },
  ],
  // biome-ignore format: a list of words
  names: [
    'du Magnétoscope', 'des Flippers', 'de Minuit', 'du Satellite', 'des Cassettes',
    'du Transistor', 'de l’Europe', 'des Cosmonautes', 'du Baladeur', 'de la Télévision',
    'des Radios-Libres', 'du Supersonique', 'de la Patinoire', 'du Périphérique', 'des Congés',
    'du Laser', 'de la Disquette', 'du Tri-Postal', 'des Antennes', 'du Bowling',
    'de la Piscine', 'du Synthétiseur',
  ],
};
