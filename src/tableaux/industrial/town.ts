import type { TownRecipe } from '../../street/generate/draft/town-recipe.ts';

/** Terraces and yards, and a railway that ends on the square. */
export const TOWN: TownRecipe = {
  rim: 'box',
  mileage: 1230,
  swing: 0,
  skew: 0.1,
  crossings: 0.45,
  passages: 0.5,
  gardens: 0.3,
  hill: [2, 7],
  ways: {
    main: { title: 'Faubourg', width: [11, 13] },
    street: { title: 'Rue', width: [7.5, 9] },
    lane: { title: 'Ruelle', width: [3.6, 5] },
  },
  heart: {
    title: 'Place',
    sides: [4, 4],
    radius: [15, 19],
    askew: 0.1,
    features: [{ kind: 'statue', color: 'bronze', scale: 1.3 }, { kind: 'obelisk' }],
  },
  clock: {
    prop: { kind: 'station', freestanding: true },
    size: [20.6, 23],
    forward: 10.5,
    height: 15,
    stands: 'terminus',
  },
  monuments: [
    { kind: 'church', style: 'brick', width: 15, length: 30 },
    { kind: 'church', style: 'brick', width: 13, length: 24 },
    { kind: 'hall', style: 'iron', width: 16, length: 26 },
  ],
  courts: [
    { title: 'Cour', size: [15, 14], rank: 'lane', props: [{ kind: 'stack', height: 30 }] },
    { title: 'Courée', size: [11, 17], rank: 'lane', props: [{ kind: 'trough' }] },
    { title: 'Carreau', size: [19, 16], rank: 'street', walled: true, props: [{ kind: 'beamEngine' }] },
  ],
  // biome-ignore format: a list of words
  names: [
    'des Laminoirs', 'de la Houille', 'des Chaudronniers', 'des Hauts-Fourneaux', 'du Dépôt',
    'de la Vapeur', 'du Gazomètre', 'des Fileuses', 'de l’Embarcadère', 'des Riveurs',
    'de la Fonderie', 'du Creuset', 'des Mineurs', 'de la Briqueterie', 'du Télégraphe',
    'de l’Industrie', 'des Bobines', 'du Marteau-Pilon', 'de la Prévoyance', 'des Aiguilleurs',
    'du Coke', 'de la Navette',
  ],
};
