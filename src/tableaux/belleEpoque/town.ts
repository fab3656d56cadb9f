import type { TownRecipe } from '../../street/generate/draft/town-recipe.ts';

/** Boulevards from a round point, which meet at sharp corners. */
export const TOWN: TownRecipe = {
  rim: 'polygon',
  mileage: 1330,
  swing: 0,
  skew: 0.55,
  crossings: 0.5,
  passages: 0.7,
  gardens: 0,
  hill: [2, 7],
  ways: {
    main: { title: 'Boulevard', width: [13, 16] },
    street: { title: 'Rue', width: [9, 12] },
    lane: { title: 'Cité', width: [4.5, 6] },
  },
  heart: { title: 'Rond-Point', sides: [5, 6], radius: [24, 28], askew: 0.1, round: true, features: [] },
  clock: { prop: { kind: 'rotunda', freestanding: true, scale: 1.15 }, size: [8.6, 8.6], height: 20, stands: 'centre' },
  monuments: [
    { kind: 'hall', style: 'iron', width: 17, length: 28 },
    { kind: 'church', style: 'classical', width: 16, length: 30 },
    { kind: 'church', style: 'gothic', width: 15, length: 30 },
  ],
  courts: [
    { title: 'Square', size: [17, 16], rank: 'lane', props: [{ kind: 'planeTree', height: 12 }] },
    { title: 'Cour', size: [13, 14], rank: 'lane', props: [{ kind: 'statue', pose: 'spring', color: 'verdigris' }] },
    {
      title: 'Place',
      size: [19, 18],
      rank: 'street',
      props: [{ kind: 'renaissanceFountain', radius: 2.4, color: 'verdigris' }],
    },
  ],
  // biome-ignore format: a list of words
  names: [
    'des Marronniers', 'de l’Exposition', 'des Fiacres', 'des Platanes', 'du Progrès',
    'des Libellules', 'des Aéronautes', 'de l’Opérette', 'des Modistes', 'du Cinématographe',
    'des Iris', 'de l’Électricité', 'des Panoramas', 'du Vélodrome', 'des Ombrelles',
    'de la Comète', 'des Affichistes', 'du Métropolitain', 'des Glycines', 'de l’Hippodrome',
    'du Phonographe', 'des Nations',
  ],
};
