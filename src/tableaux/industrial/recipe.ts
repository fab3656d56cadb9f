import { centimetres, hundredths } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import type { Recipe } from '../../street/generate/recipe.ts';
import { shuttleOf } from '../../street/generate/rounds.ts';
import { byTheWall, gossips, monument, pigeons, puddlesAlong, washing } from '../../street/generate/stock-scenes.ts';
import { BILLS, RUE_DES_FORGES, TRACK } from './data.ts';
import { TOWN } from './town.ts';
import { DRESS } from './town-dress.ts';

export const RECIPE: Recipe = {
  model: RUE_DES_FORGES,
  town: TOWN,
  dress: DRESS,

  streetNames: [
    'Rue des Laminoirs',
    'Rue de la Houille',
    'Rue des Chaudronniers',
    'Quai des Hauts-Fourneaux',
    'Rue du Dépôt',
    'Rue de la Vapeur',
  ],
  shops: {
    spinner: ['Filature Lambrecht', 'Tissages du Nord'],
    founder: ['Fonderie Aubertin', 'Forges de l’Est'],
    engineer: ['Ateliers Morel Frères', 'Chaudières Rambert'],
    baker: ['Pain du Peuple', 'Boulangerie du Puits'],
    cafe: ['Au Repos du Mineur', 'À la Bonne Chope'],
    grocer: ['L’Économat', 'La Prévoyante'],
    bookseller: ['Le Réveil', 'Cabinet de Lecture'],
    pharmacist: ['Droguerie Centrale'],
    cobbler: ['Sabots et Galoches'],
  },
  boundTrades: ['spinner', 'founder', 'engineer'],
  dyes: ['woad', 'plum', 'russet', 'driftwood', 'forest', 'navy', 'linen'],
  course: (random, { half, side }) => {
    const x = side * TRACK;
    return {
      way: () => side * 0.7,
      track: { x, width: 1.9 },
      ground: {
        rails: [
          { from: x, to: x, ends: [2.4 - half, half - 4.4] },
          { from: -side * 1.1, to: 0 },
        ],
        puddles: puddlesAlong(random, half, 6),
      },
      fixed: [
        { props: [{ kind: 'bufferStop', x, z: half - 4.8, yaw: SOUTH }], onTrack: true },
        { props: [{ kind: 'bufferStop', x, z: 2.8 - half }], onTrack: true },
      ],
    };
  },
  alley: (random, width) => [
    { kind: 'yardWall', x: 8.6, yaw: WEST, width, height: 2.3 },
    { ...random.pick(BILLS), x: 8.39, y: 1.35, z: -0.4, yaw: WEST },
    { kind: 'clothesline', x: 8.4, y: 5, yaw: EAST, length: width + 0.2, sag: 0.2, colors: ['linen', 'woad'] },
    { kind: 'stack', x: 18, height: 24 },
  ],
  fittings: (random, { roof, height, width, trade }) => [
    ...(roof === 'gable'
      ? [{ props: [{ kind: 'hoist', y: centimetres(height - 1.2), drop: centimetres(height * 0.25) }], attached: true }]
      : []),
    ...(roof === 'sawtooth' && trade && random.chance(0.7)
      ? [{ props: [{ kind: 'steamPipe', y: 4.25, z: 0.32, length: centimetres(width - 0.2) }], attached: true }]
      : []),
  ],
  skyline: {
    clock: { aside: [1, 9], further: 14, radius: 11 },
    count: [5, 9],
    monuments: (random) => [
      { prop: { kind: 'gasholder', scale: 1.2 }, far: [52, 76], radius: 9 },
      monument(random, { kind: 'headframe' }, [22, 32], [50, 76], 8),
      ...[30, 38, 46, 56, 70, 78, 92].map((z) => monument(random, { kind: 'stack' }, [16, 20 + z / 3], [z, z + 8], 2)),
    ],
  },
  centrepieces: [
    { props: [{ kind: 'stack', height: 21 }] },
    { props: [{ kind: 'coalHeap', scale: 1.3 }] },
    { props: [{ kind: 'brazier' }], people: gossips(-1, -2.7) },
  ],
  lane: {
    spans: [...washing(4.8, 5.4, 6, 6.6, 7.4)],
    clutter: [
      byTheWall({ kind: 'barrel' }, 4),
      byTheWall({ kind: 'crate', size: 0.6 }, 4),
      byTheWall({ kind: 'sack' }, 4),
      byTheWall({ kind: 'bucket' }, 3),
      byTheWall({ kind: 'gasLamp' }, 2),
    ],
  },
  narrowestForTraffic: 12,
  traffic: (random, { from, to }, { side }) => {
    const wagons = to - from > 20 ? ['redLead', random.pick(['oak', 'driftwood', 'engineGreen'])] : [];
    const route = shuttleOf(side * TRACK, to - 5 - wagons.length * 3.6, from - 2);
    return [
      {
        prop: { kind: 'locomotive' },
        tows: wagons.map((color) => ({ kind: 'coalWagon', color })),
        route,
        start: [side * TRACK, from + 5],
        pace: 1,
      },
    ];
  },
  furniture: (random, { side }) => ({
    features: [
      { props: [{ kind: 'beamEngine', x: 4.3, yaw: SOUTH }], people: gossips(3, -2.4), side: -side },
      {
        props: [
          { kind: 'furnace', x: 5.1, yaw: WEST - 0.5 },
          { kind: 'coalHeap', x: 5.1, z: -2.9 },
        ],
        people: [{ activity: 'work', x: 3.3, z: -2.1, yaw: 0.3 }],
        side: -side,
        slack: 0.6,
      },
      {
        props: [
          { kind: 'brazier', x: 4.5 },
          { kind: 'anvil', x: 5.4, z: 0.4, yaw: -0.4 },
          { kind: 'barrel', x: 5.6, z: -0.7 },
        ],
        people: [{ activity: 'work', x: 4.6, z: 1, yaw: SOUTH }],
        side: -side,
        slack: 1.6,
      },
    ],
    regular: [{ props: [{ kind: 'gasLamp', x: 6.1 }], count: 3 }],
    spans: random.pick([[{ kind: 'footbridge', height: centimetres(random.range(6.5, 9)) }], washing(7, 7.6), []]),
    clutter: [
      { props: [{ kind: 'signal', x: 5, yaw: SOUTH }], side, late: true },
      { props: [{ kind: 'vent', x: 2.6 }], side: -side, count: 2 },
      { props: [{ kind: 'castings', x: 5.2, yaw: hundredths(random.jitter(0.4)) }], count: 3, slack: 2 },
      {
        props: [
          { kind: 'crate', x: 5.2, size: 0.95, yaw: 0.2 },
          { kind: 'crate', x: 5.2, y: 0.95, yaw: 0.6 },
          { kind: 'crate', x: 5, z: 1, yaw: -0.2 },
        ],
        slack: 2,
        count: 3,
      },
      {
        props: [
          { kind: 'barrel', x: 7 },
          { kind: 'sack', x: 6.9, z: 0.8 },
        ],
        count: 3,
        slack: 2,
      },
      { props: [{ kind: 'coalHeap', x: 5.6, yaw: 1 }], people: [{ activity: 'work', x: 4.9, z: 1.7, yaw: 2.6 }] },
      pigeons(),
    ],
  }),
};
