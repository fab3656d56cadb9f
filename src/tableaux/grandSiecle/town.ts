import { SIDES } from '../../core/math.ts';
import type { TownRecipe } from '../../street/generate/draft/town-recipe.ts';

/** An axis through a regular square, and courts with parterres. */
export const TOWN: TownRecipe = {
  rim: 'box',
  mileage: 1280,
  swing: 0,
  skew: 0,
  crossings: 0.8,
  passages: 0.3,
  gardens: 0.3,
  hill: [1, 5],
  ways: {
    main: { title: 'Cours', width: [13, 16] },
    street: { title: 'Rue', width: [8, 10] },
    lane: { title: 'Petite Rue', width: [4.5, 6] },
  },
  heart: { title: 'Place', sides: [4, 4], radius: [19, 24], askew: 0, features: [] },
  clock: { prop: { kind: 'clockPavilion', freestanding: true }, size: [8.6, 8.6], height: 15, stands: 'centre' },
  monuments: [
    { kind: 'church', style: 'classical', width: 16, length: 31 },
    { kind: 'church', style: 'classical', width: 14, length: 26 },
    { kind: 'church', style: 'gothic', width: 15, length: 29 },
  ],
  courts: [
    {
      title: 'Cour',
      size: [21, 18],
      rank: 'lane',
      props: [
        { kind: 'statue', z: -3 },
        ...SIDES.map((side) => ({ kind: 'parterre', x: side * 5, width: 4, length: 10 })),
      ],
    },
    {
      title: 'Jardin',
      size: [22, 18],
      rank: 'lane',
      walled: true,
      props: [{ kind: 'basin' }, ...SIDES.map((side) => ({ kind: 'knotGarden', x: side * 6.6, length: 10 }))],
    },
    { title: 'Place', size: [19, 19], rank: 'street', props: [{ kind: 'obelisk', height: 10 }] },
  ],
  // biome-ignore format: a list of words
  names: [
    'de l’Orangerie', 'des Réservoirs', 'de la Reine', 'des Menus-Plaisirs', 'd’Apollon',
    'du Carrosse', 'du Dauphin', 'des Mousquetaires', 'de la Surintendance', 'des Écuries',
    'du Jeu-de-Paume', 'de Diane', 'des Perruquiers', 'de la Vénerie', 'des Fontainiers',
    'du Potager', 'de l’Académie', 'des Pages', 'de la Renommée', 'des Glacières',
    'du Menuet', 'de Flore',
  ],
};
