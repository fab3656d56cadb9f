import { centimetres } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import type { Recipe } from '../../street/generate/recipe.ts';
import { roundOf } from '../../street/generate/rounds.ts';
import {
  byTheWall,
  gossips,
  marketStall,
  monument,
  pigeons,
  planting,
  washing,
} from '../../street/generate/stock-scenes.ts';
import { RUE_DES_PERSPECTIVES } from './data.ts';
import { TOWN } from './town.ts';
import { DRESS } from './town-dress.ts';

export const RECIPE: Recipe = {
  model: RUE_DES_PERSPECTIVES,
  town: TOWN,
  dress: DRESS,

  streetNames: [
    'Rue des Orfèvres',
    'Rue des Lombards',
    'Rue de la Loggia',
    'Rue des Astrolabes',
    'Rue du Nombre-d’Or',
    'Rue des Cyprès',
  ],
  shops: {
    baker: ['La Spiga', 'Il Panettiere'],
    banker: ['Banco della Luna', 'Il Fiorino'],
    printer: ['Al Delfino', 'Il Torchio'],
    luthier: ['Il Liuto', 'La Viola'],
    painter: ['Il Pennello', 'La Tavolozza'],
    herbalist: ['Al Moro', 'La Triaca'],
    weaver: ['Il Velluto', 'La Lana'],
    perfumer: ['L’Ambra', 'Il Giglio'],
    clockmaker: ['Le Ore', 'La Clessidra'],
    potter: ['La Maiolica'],
  },
  dyes: ['blood', 'forest', 'lapis', 'madder', 'ochre', 'plum', 'weld'],
  course: (random, { half, side }) => ({
    fixed: [
      {
        props: [
          {
            kind: 'compassRose',
            z: centimetres(random.range(10, 17) - half),
            radius: centimetres(random.range(1.6, 2.4)),
          },
        ],
        people: [{ activity: 'guard', x: side * 2.5, z: half - 2.4, yaw: SOUTH }],
      },
    ],
  }),
  alley: (random, width) => [
    { kind: 'balustrade', x: 7.9, yaw: WEST, length: width - 0.3 },
    random.pick([
      { kind: 'cypress', x: 10.5, height: 10 },
      { kind: 'statue', x: 10.5, yaw: WEST, pose: 'spring' },
    ]),
    { kind: 'clothesline', x: 8.4, y: 6.4, length: width + 0.2, yaw: EAST, sag: 0.2 },
  ],
  skyline: {
    clock: { aside: [3, 7.5], further: 17, radius: 4 },
    count: [2, 4],
    monuments: (random) => [
      monument(random, { kind: 'dome', radius: 10 }, [17, 26], [85, 115], 11),
      monument(random, { kind: 'dome', radius: 5, color: 'verdigris', sides: 12 }, [14, 20], [55, 75], 6),
      monument(random, { kind: 'dome', radius: 4, color: 'slateLight', sides: 12 }, [19, 26], [65, 90], 5),
      monument(random, { kind: 'tower', radius: 2.2, color: 'sienna' }, [20, 30], [55, 80], 3),
      monument(random, { kind: 'cypress', scale: 1.6 }, [10, 13], [30, 36], 2),
    ],
  },
  centrepieces: [
    { props: [{ kind: 'obelisk', height: 9 }], people: gossips(-1, -2.7) },
    { props: [{ kind: 'renaissanceFountain' }], people: gossips(-1, -2.7) },
    { props: [{ kind: 'cypress', height: 12 }] },
  ],
  lane: {
    spans: [
      ...washing(5, 5.6, 6.2),
      ...[4.8, 5.8].map((y) => ({ kind: 'festoon', y, sag: 0.3, lanterns: 1, colors: ['blood', 'gold', 'limewash'] })),
    ],
    clutter: [
      byTheWall({ kind: 'planter', color: 'lavender' }, 5),
      byTheWall({ kind: 'urn', scale: 0.7 }, 3),
      byTheWall({ kind: 'basket', wares: 'onions' }, 2),
      byTheWall({ kind: 'bench', yaw: WEST }, 2),
      byTheWall({ kind: 'bucket' }, 2),
      byTheWall({ kind: 'sack' }, 2),
    ],
  },
  narrowestForTraffic: 8,
  traffic: (random, run) => [
    {
      prop: { kind: 'mule', color: random.pick(['hide', 'granite', 'wood']) },
      route: roundOf({ ...run, lane: 0.2, radius: 1.4 }),
      pace: 0.9,
    },
  ],
  furniture: (random) => ({
    features: [
      { props: [{ kind: 'renaissanceFountain', x: 4.2 }], people: gossips(4.6, -2.8), slack: 1.4 },
      { props: [{ kind: 'obelisk', x: 4.4, height: centimetres(random.range(6, 8)) }], slack: 0.8 },
      {
        props: [
          { kind: 'easel', x: 3.8, yaw: SOUTH + 0.5 },
          { kind: 'table', x: 5.1, z: -1.5, yaw: 0.9, length: 1.3 },
          { kind: 'crate', x: 5.5, z: 0.5, yaw: 0.3, size: 0.6 },
        ],
        people: [{ activity: 'work', x: 3.5, z: -1.1, yaw: 0.25 }],
        slack: 0.8,
      },
      marketStall(random, ['blood', 'linen', 'lapis'], ['jugs', 'loaves', 'cheeses']),
      marketStall(random, ['forest', 'weld', 'madder'], ['apples', 'cabbages', 'onions']),
      {
        props: [
          { kind: 'flowerStand', x: 3.6, yaw: SOUTH + 0.5 },
          { kind: 'orangeTree', x: 5.2, z: -0.8 },
        ],
        slack: 1,
      },
      {
        props: [{ kind: 'statue', x: 4.5, yaw: SOUTH + 0.5, pose: random.pick(['orator', 'hunter', 'spring']) }],
        slack: 1,
      },
      {
        props: [
          { kind: 'balustrade', x: 4.7, length: 2.4 },
          { kind: 'urn', x: 3.1 },
          { kind: 'pigeon', x: 4.4, y: 0.92, yaw: 2.6 },
        ],
        slack: 0.5,
      },
    ],
    regular: [
      { props: [{ kind: 'cypress', x: 5.6, height: centimetres(random.range(7, 9)) }], ...planting(random, 5) },
    ],
    spans: [
      {
        kind: 'festoon',
        y: 7.5,
        sag: 0.8,
        lanterns: 0,
        colors: [random.pick(['blood', 'lapis', 'forest']), 'gold', 'limewash'],
      },
      { kind: 'festoon', y: 6.8, sag: 0.7, lanterns: 3, colors: ['ochre', 'madder', 'limewash'] },
    ],
    clutter: [
      { ...pigeons('limewash'), count: 2 },
      { props: [{ kind: 'orangeTree', x: 7.1 }], count: 3, slack: 2 },
      {
        props: [
          { kind: 'bench', x: 4.6, yaw: WEST },
          { kind: 'cat', x: 4.6, y: 0.47, z: -0.4, yaw: -2, color: 'soot' },
        ],
      },
      { props: [{ kind: 'cart', x: 4.3, yaw: SOUTH + 0.2 }], ground: { straw: [{ x: 4, z: 1, radius: 1.3 }] } },
      { props: [{ kind: 'planter', x: 7.5, color: random.pick(['lavender', 'herb']) }], count: 3 },
      {
        props: [
          { kind: 'barrel', x: 7.3 },
          { kind: 'crate', x: 7.2, z: 0.9, yaw: 0.2 },
        ],
        count: 2,
      },
    ],
  }),
};
