import type { TownRecipe } from '../../street/generate/draft/town-recipe.ts';

/** Curved paths between planted courts and warm water. */
export const TOWN: TownRecipe = {
  rim: 'round',
  mileage: 1100,
  swing: 0.42,
  skew: 0.25,
  crossings: 0.3,
  passages: 0,
  gardens: 0.15,
  hill: [3, 8],
  ways: {
    main: { title: 'Promenade', width: [11, 13] },
    street: { title: 'Allée', width: [6, 6.9] },
    lane: { title: 'Sente', width: [4, 5.4] },
  },
  heart: { title: 'Clairière', sides: [4, 5], radius: [18, 22], askew: 0.15, round: true, features: [] },
  clock: {
    prop: { kind: 'ringClock', freestanding: true, y: 17, cradle: 17, glazed: true },
    size: [6.4, 6.4],
    height: 20,
    stands: 'centre',
  },
  monuments: [
    { kind: 'hall', style: 'larch', width: 17, length: 27 },
    { kind: 'hall', style: 'larch', width: 15, length: 22 },
    { kind: 'church', style: 'romanesque', width: 14, length: 25 },
  ],
  courts: [
    { title: 'Bassin', size: [19, 21], rank: 'lane', props: [{ kind: 'pond', width: 7, length: 11 }] },
    {
      title: 'Jardin',
      size: [19, 18],
      rank: 'lane',
      props: [
        { kind: 'weepingCherry', z: -2 },
        { kind: 'bed', x: -5 },
        { kind: 'channel', x: 5, length: 10 },
      ],
    },
    { title: 'Cour', size: [17, 17], rank: 'street', props: [{ kind: 'glasshouse', radius: 3.4 }] },
  ],
  // biome-ignore format: a list of words
  names: [
    'des Bouleaux', 'des Semences', 'du Dégel', 'des Serres', 'des Mésanges',
    'du Solstice', 'des Lucioles', 'de la Canopée', 'des Sources', 'du Mycélium',
    'des Ruches', 'de la Rosée', 'des Lichens', 'du Vent-d’Ouest', 'des Loutres',
    'de l’Aurore', 'des Saules', 'du Long-Repos', 'des Fougères', 'de la Pluie',
    'des Hérons', 'du Regain',
  ],
};
