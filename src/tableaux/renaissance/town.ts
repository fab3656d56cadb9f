import type { TownRecipe } from '../../street/generate/draft/town-recipe.ts';

/** Lanes and steps up a hill, round a piazza. */
export const TOWN: TownRecipe = {
  rim: 'round',
  mileage: 1150,
  swing: 0.34,
  skew: 0.3,
  crossings: 0.3,
  passages: 0.4,
  gardens: 0.25,
  hill: [9, 15],
  steps: 'Escalier',
  ways: {
    main: { title: 'Rue', width: [5.6, 6.9] },
    street: { title: 'Rue', width: [4, 5.6] },
    lane: { title: 'Venelle', width: [3, 4.2] },
  },
  heart: {
    title: 'Place',
    sides: [4, 4],
    radius: [14, 18],
    askew: 0.15,
    features: [{ kind: 'renaissanceFountain', radius: 2.2 }, { kind: 'obelisk', height: 8 }, { kind: 'statue' }],
  },
  clock: {
    prop: { kind: 'clockTower', freestanding: true, scale: 1.25 },
    size: [6.6, 6.6],
    height: 23,
    stands: 'corner',
  },
  monuments: [
    { kind: 'church', style: 'campanile', width: 15, length: 29 },
    { kind: 'church', style: 'campanile', width: 13, length: 24 },
    { kind: 'church', style: 'classical', width: 15, length: 28 },
    { kind: 'church', style: 'romanesque', width: 14, length: 25 },
  ],
  courts: [
    { title: 'Placette', size: [14, 14], rank: 'lane', props: [{ kind: 'renaissanceFountain' }] },
    { title: 'Cour', size: [12, 13], rank: 'lane', props: [{ kind: 'statue', pose: 'spring' }] },
    { title: 'Jardin', size: [16, 15], rank: 'lane', walled: true, props: [{ kind: 'cypress', height: 11 }] },
  ],
  // biome-ignore format: a list of words
  names: [
    'des Orfèvres', 'des Lombards', 'de la Loggia', 'des Astrolabes', 'du Nombre-d’Or',
    'des Cyprès', 'des Imprimeurs', 'du Change', 'des Luthiers', 'de la Salamandre',
    'des Géomètres', 'du Belvédère', 'des Doreurs', 'de la Soie', 'des Muses',
    'du Cadran', 'des Florentins', 'de l’Hermine', 'des Grenadiers', 'du Compas',
    'des Graveurs', 'de la Sibylle', 'des Lauriers', 'du Marbre',
  ],
};
