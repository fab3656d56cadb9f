import { centimetres, hundredths } from '../../core/math.ts';
import { groundSpan } from '../../layout/straight.ts';
import { SOUTH, WEST } from '../../street/directions.ts';
import type { Recipe } from '../../street/generate/recipe.ts';
import { shuttleOf } from '../../street/generate/rounds.ts';
import { byTheWall, gossips, monument, planting } from '../../street/generate/stock-scenes.ts';
import { pathAt } from '../../visual/ground/ground-plan.ts';
import { RUE_DES_JARDINS } from './data.ts';
import { TOWN } from './town.ts';
import { DRESS } from './town-dress.ts';

export const RECIPE: Recipe = {
  model: RUE_DES_JARDINS,
  town: TOWN,
  dress: DRESS,

  streetNames: [
    'Allée des Bouleaux',
    'Rue des Semences',
    'Rue du Dégel',
    'Promenade des Serres',
    'Rue des Mésanges',
    'Allée du Solstice',
  ],
  shops: {
    mender: ['La Seconde Vie', 'Fil et Circuit'],
    teahouse: ['La Bouilloire', 'Soupes d’Hiver'],
    florist: ['Perce-Neige', 'L’Ellébore'],
    gardener: ['Les Semis', 'Verger Vertical'],
    librarian: ['Maison des Contes', 'Le Grimoire'],
    baker: ['Le Levain'],
    chandler: ['La Bougie'],
  },
  boundTrades: ['chandler'],
  dyes: ['vermilion', 'teal', 'mustard', 'plum', 'forest', 'lapis', 'white'],
  course: (random, { half, side }) => {
    const path = { x: side * 0.3, width: 2.2, winding: centimetres(side * random.range(0.5, 0.9)) };
    return { way: (z) => pathAt(path, groundSpan(2 * half), z), ground: { path } };
  },
  // Room for the glass case, and beside it to read a neighbour's plaque.
  margin: ({ style }) => (style === 'medieval' ? 2.5 : 0),
  fittings: (_, { style }) =>
    style === 'medieval'
      ? [{ props: [{ kind: 'vitrine', y: 0.02, width: 6.6, height: 11.8, door: 1.3 }], attached: true }]
      : [],
  skyline: {
    clock: { aside: [0.5, 5], further: 6, radius: 4 },
    count: [3, 5],
    monuments: (random) => [
      monument(random, { kind: 'treeTower', radius: 8.5 }, [22, 40], [66, 90], 9),
      monument(random, { kind: 'sailTower', radius: 6 }, [40, 70], [110, 150], 8),
      monument(random, { kind: 'gardenTower', radius: 4.4 }, [24, 48], [80, 110], 6),
      monument(random, { kind: 'gardenTower', radius: 6 }, [24, 40], [100, 130], 7),
      monument(random, { kind: 'terracedHill', radius: 12 }, [20, 32], [80, 110], 13),
      monument(random, { kind: 'windmill' }, [24, 36], [70, 100], 4),
    ],
  },
  centrepieces: [
    { props: [{ kind: 'frostTree', height: 10 }] },
    { props: [{ kind: 'fir', height: 9 }] },
    { props: [{ kind: 'fireBowl' }], people: gossips(-1, -2.7) },
  ],
  lane: {
    spans: [...[5, 5.6, 6.2].map((y) => ({ kind: 'lightString', y }))],
    clutter: [
      byTheWall({ kind: 'pathLight' }, 6),
      byTheWall({ kind: 'fir', height: 2 }, 3),
      byTheWall({ kind: 'bicycle' }, 2),
      byTheWall({ kind: 'sledge' }, 2),
      byTheWall({ kind: 'skis', yaw: WEST }, 2),
    ],
  },
  narrowestForTraffic: 12,
  traffic: (_, { from, to }, { side }) => [
    { prop: { kind: 'glider' }, route: shuttleOf(side * 3.7, to - 3, Math.max(from + 2, to - 18)), pace: 1.5, wait: 8 },
  ],
  furniture: (random) => ({
    features: [
      {
        props: [
          { kind: 'channel', x: 4, length: random.pick([5, 6, 7]), width: 2.2 },
          { kind: 'fox', x: 2.3, z: -2.4, yaw: 1.3, scale: 0.7 },
        ],
        slack: 0.4,
      },
      {
        props: [
          { kind: 'fireBowl', x: 3.7 },
          { kind: 'waveBench', x: 5.6, z: 0.6, yaw: WEST - 0.3 },
        ],
        people: gossips(3.8, 1.6),
        slack: 0.6,
      },
      { props: [{ kind: 'teaStand', x: 4.3 }], people: [{ activity: 'work', x: 4.5, z: 1.6, yaw: SOUTH }], slack: 0.8 },
      { props: [{ kind: 'glasshouse', x: 4.2, radius: 2.2 }], late: true },
      {
        props: [
          { kind: 'snowman', x: 4, yaw: -2.6 },
          { kind: 'sledge', x: 3.6, z: -1.4, yaw: 0.9 },
        ],
        people: gossips(5, 1.2),
        slack: 1,
      },
      {
        props: [{ kind: 'bed', x: 4.5, yaw: -0.3 }],
        people: [{ activity: 'work', x: 3.2, z: -1.6, yaw: 0.8 }],
        slack: 0.6,
      },
      { props: [{ kind: 'hologram', x: 2.9, yaw: WEST }], slack: 0.4 },
      { props: [{ kind: 'pod', x: 4.9, yaw: hundredths(random.jitter(0.2)) }], slack: 1 },
    ],
    regular: [
      { props: [{ kind: 'birch', x: 5.1, height: centimetres(random.range(6.5, 8.5)) }], ...planting(random, 4) },
      { props: [{ kind: 'reedLamp', x: 3.4, yaw: WEST }], count: 3, slack: 1 },
      { props: [{ kind: 'sail', x: 4.4, yaw: SOUTH, height: 8 }], ...planting(random, 2), slack: 1 },
      { props: [{ kind: 'pathLight', x: 2.6 }], count: 4, slack: 0.8 },
    ],
    spans: [
      { kind: 'skyBridge', y: 7.6 },
      { kind: 'lightString', y: 7 },
      { kind: 'lightString', y: 6.4 },
    ],
    clutter: [
      { props: [{ kind: 'sweeper', x: 2.6, yaw: -2.4 }] },
      { props: [{ kind: 'courier', y: 5.6, radius: 4 }] },
      { props: [{ kind: 'bicycle', x: 5.4, yaw: 0.9 }], count: 2, slack: 1 },
      { props: [{ kind: 'skis', x: 6.3, yaw: -2.2 }] },
      { props: [{ kind: 'fir', x: 5, height: centimetres(random.range(3.4, 4.6)) }], count: 3 },
      { props: [{ kind: 'border', x: 5.2, length: 3 }], count: 2, slack: 2 },
    ],
  }),
};
