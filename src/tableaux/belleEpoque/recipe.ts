import { centimetres, smoothstep, spread } from '../../core/math.ts';
import { USUAL_WIDTH } from '../../layout/cross-section.ts';
import { FORECOURT } from '../../layout/straight.ts';
import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import type { Recipe } from '../../street/generate/recipe.ts';
import { shuttleOf } from '../../street/generate/rounds.ts';
import {
  byTheWall,
  gossips,
  monument,
  pigeons,
  planting,
  shopfrontHeight,
} from '../../street/generate/stock-scenes.ts';
import { BOULEVARD_DES_LUMIERES, TRACK } from './data.ts';
import { STAIRWELL } from './props/metro.ts';
import { TOWN } from './town.ts';
import { DRESS } from './town-dress.ts';

export const RECIPE: Recipe = {
  model: BOULEVARD_DES_LUMIERES,
  town: TOWN,
  dress: DRESS,

  streetNames: [
    'Boulevard des Marronniers',
    'Avenue de l’Exposition',
    'Boulevard des Fiacres',
    'Avenue des Platanes',
    'Boulevard du Progrès',
    'Avenue des Libellules',
  ],
  shops: {
    couturier: ['Galeries Modernes', 'À la Ville de Lyon'],
    pharmacist: ['Pharmacie Normale', 'Grande Herboristerie'],
    confectioner: ['Au Chou Doré', 'Confiserie Mirabelle'],
    milliner: ['Chapeaux Léontine', 'À l’Aigrette'],
    bookseller: ['Librairie du Globe', 'Au Bouquin'],
    grocer: ['Comptoir des Thés', 'Primeurs Gaspard'],
    cafe: ['Café de l’Horloge', 'Brasserie Zéphyr'],
    pianoMaker: ['Pianos Vasseur', 'Au Phonographe'],
    clockmaker: ['Horlogerie Exacte'],
    florist: ['Aux Camélias'],
  },
  boundTrades: ['couturier'],
  dyes: ['rose', 'limewash', 'lapis', 'plum', 'linen', 'sageWash', 'wine'],
  course: (_, { half, side, width = USUAL_WIDTH }) => {
    const x = side * TRACK;
    return {
      way: (z) => -side * 0.7 * smoothstep(half - 6, half - 11, Math.abs(z)),
      track: { x, width: 2.2 },
      ground: {
        rails: [
          { from: 0, to: x, ends: [-half - 1, 9 - half] },
          { from: x, to: x, ends: [9 - half, half - 9] },
          { from: x, to: 0, ends: [half - 9, half + 1] },
        ],
        leaves: spread(Math.round(half * 0.7), 1 - half, half - 1).flatMap((z) =>
          [-3.2, 3.4, -7, 6.6].map((across) => ({ x: across, z: centimetres(z + across / 5), radius: 1.1 })),
        ),
      },
      // Its cross wires reach the back of any forecourt.
      fixed: [{ props: [{ kind: 'tramWire', x, length: 2 * half, width: width + 2 * FORECOURT.most }], onTrack: true }],
    };
  },
  fittings: (_, house) => {
    if (house.trade === 'couturier')
      return [
        {
          props: [{ kind: 'glassCanopy', y: shopfrontHeight(house), width: centimetres(house.width * 0.74) }],
          attached: true,
        },
      ];
    const tables = house.trade === 'cafe' ? [-1.9, 0, 1.9] : [];
    return tables.map((x, i) => ({
      props: [{ kind: 'cafeTable', x, z: 2.9, yaw: EAST + i * 0.3 - 0.3, guests: (i + 1) % 3 }],
    }));
  },
  skyline: {
    clock: { aside: [2, 6], further: 16, radius: 6 },
    count: [2, 3],
    monuments: (random) => [
      monument(random, { kind: 'ironTower', yaw: 0.4 }, [70, 120], [140, 200], 22),
      monument(random, { kind: 'dome', radius: 8, color: 'limewash', sides: 12 }, [24, 34], [105, 135], 9),
      monument(
        random,
        { kind: 'dome', radius: 6, color: 'verdigris', ribs: 'gold', sides: 12 },
        [18, 26],
        [85, 105],
        7,
      ),
    ],
  },
  centrepieces: [
    { props: [{ kind: 'planeTree', height: 11 }] },
    { props: [{ kind: 'fountain' }], people: gossips(-1, -2.7) },
    { props: [{ kind: 'statue', yaw: WEST, pose: 'spring', scale: 1.4 }], people: gossips(-1, -2.7) },
  ],
  lane: {
    spans: [
      ...[5.2, 6, 6.8].map((y) => ({
        kind: 'festoon',
        y,
        sag: 0.3,
        lanterns: 2,
        colors: ['lapis', 'white', 'madder'],
      })),
    ],
    clutter: [
      byTheWall({ kind: 'planter', color: 'leaf' }, 6),
      byTheWall({ kind: 'cafeTable', yaw: EAST, guests: 1 }, 3),
      byTheWall({ kind: 'gasLamp' }, 3),
      byTheWall({ kind: 'parkBench', yaw: WEST }, 2),
      byTheWall({ kind: 'basket', wares: 'apples' }, 2),
    ],
  },
  narrowestForTraffic: 14,
  traffic: (_, { from, to }, { side }) => [
    {
      prop: { kind: 'tram' },
      route: shuttleOf(side * TRACK, Math.max(to - 8, from + 1), from),
      start: [side * TRACK, (from + to) / 2],
      pace: 1.8,
      wait: 9,
    },
  ],
  furniture: (random, { side }) => ({
    features: [
      {
        props: [{ kind: 'metro', x: 5.2, yaw: SOUTH }],
        ground: { pits: [{ x: 5.2, z: 0, ...STAIRWELL }] },
        people: gossips(3, -2.6),
        side: -side,
      },
      {
        props: [
          { kind: 'cafeTable', x: 5.1, yaw: -0.4, guests: 1 },
          { kind: 'planter', x: 4.4, z: 1.2, color: 'leaf', scale: 1.4 },
        ],
        people: [{ activity: 'work', x: 6.2, z: -0.8, yaw: -1.2 }],
      },
      { props: [{ kind: 'posterColumn', x: 4.9 }] },
      { props: [{ kind: 'kiosk', x: 5.2, yaw: WEST - 0.5 }], people: gossips(3.2, -0.9), side: -side },
    ],
    regular: [
      {
        props: [{ kind: 'planeTree', x: 5, height: centimetres(random.range(9, 10.2)) }],
        ground: { leaves: [{ x: 4.3, z: 0, radius: 3.1 }] },
        ...planting(random, 5),
      },
      { props: [{ kind: 'candelabrum', x: 4.4 }], count: 4 },
    ],
    spans: [],
    clutter: [
      { props: [{ kind: 'parkBench', x: 4.7, yaw: WEST }], count: 2 },
      {
        props: [
          { kind: 'parkBench', x: 4.7, yaw: WEST },
          { kind: 'cat', x: 4.7, y: 0.47, z: 0.3, yaw: -2, color: 'soot' },
        ],
      },
      pigeons(),
    ],
  }),
};
