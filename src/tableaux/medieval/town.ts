import type { TownRecipe } from '../../street/generate/draft/town-recipe.ts';

/** Crooked lanes round a market, within a wall. */
export const TOWN: TownRecipe = {
  rim: 'round',
  mileage: 1020,
  swing: 0.5,
  skew: 0.4,
  crossings: 0.15,
  passages: 0.65,
  gardens: 0.2,
  hill: [5, 12],
  steps: 'Degrés',
  ways: {
    main: { title: 'Rue', width: [4.8, 6.4] },
    street: { title: 'Rue', width: [4, 5.2] },
    lane: { title: 'Ruelle', width: [3, 3.8] },
  },
  heart: {
    title: 'Marché',
    sides: [4, 5],
    radius: [13, 16],
    askew: 0.2,
    features: [{ kind: 'well' }, { kind: 'fountain', radius: 1.9 }],
  },
  clock: { prop: { kind: 'belfry', freestanding: true, scale: 1.2 }, size: [6.2, 6.2], height: 25, stands: 'corner' },
  monuments: [
    { kind: 'church', style: 'gothic', width: 15, length: 31 },
    { kind: 'church', style: 'gothic', width: 14, length: 26 },
    { kind: 'church', style: 'romanesque', width: 14, length: 25 },
    { kind: 'hall', style: 'timber', width: 13, length: 22 },
  ],
  courts: [
    { title: 'Placette', size: [13, 12], rank: 'lane', props: [{ kind: 'well' }] },
    { title: 'Cour', size: [12, 14], rank: 'lane', props: [{ kind: 'tree', height: 8 }] },
    { title: 'Clos', size: [16, 14], rank: 'lane', walled: true, props: [{ kind: 'tree', color: 'herb' }] },
  ],
  fortified: true,
  // biome-ignore format: a list of words
  names: [
    'des Tanneurs', 'du Chat-Perché', 'aux Herbes', 'du Puits-Salé', 'des Écuelles',
    'du Guet', 'des Foulons', 'de la Truie-qui-File', 'au Beurre', 'des Étuves',
    'du Pilori', 'des Parcheminiers', 'de l’Arbalète', 'du Four-Banal', 'aux Oies',
    'des Pèlerins', 'du Pot-d’Étain', 'de la Herse', 'des Cordiers', 'du Loup',
    'des Béguines', 'de la Dîme', 'aux Fèves', 'du Heaume',
  ],
};
