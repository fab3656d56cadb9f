import { centimetres, SIDES, spread } from '../../core/math.ts';
import { SOUTH, WEST } from '../../street/directions.ts';
import { shuffled } from '../../street/generate/deck.ts';
import type { Recipe, Scene } from '../../street/generate/recipe.ts';
import { roundOf } from '../../street/generate/rounds.ts';
import {
  besideTheDoor,
  byTheWall,
  gossips,
  monument,
  puddlesAlong,
  shopfrontHeight,
} from '../../street/generate/stock-scenes.ts';
import { NEON_COLORS } from '../../visual/palette.ts';
import { RUE_DES_NEONS } from './data.ts';
import { TOWN } from './town.ts';
import { DRESS } from './town-dress.ts';

const BLADES = [
  { words: 'Jeux', figure: 'star' },
  { words: 'Bar', figure: 'cocktail' },
  { words: 'Hôtel', figure: 'arrow' },
  { words: 'Club', figure: 'record' },
  { words: 'Tabac' },
  { words: 'Photo' },
  { words: 'Pizza' },
  { words: 'Rock', figure: 'star' },
  { words: 'Radio' },
];
const FILMS = ['LA NUIT DES PIXELS', 'MISSION ORION', 'LE DERNIER SLOW'];

export const RECIPE: Recipe = {
  model: RUE_DES_NEONS,
  town: TOWN,
  dress: DRESS,

  streetNames: [
    'Rue du Magnétoscope',
    'Rue des Flippers',
    'Rue de Minuit',
    'Avenue du Satellite',
    'Rue des Cassettes',
    'Passage Électrique',
  ],
  shops: {
    cinema: ['Le Cosmos', 'Ciné Orbite'],
    arcade: ['Laser Jeux', 'Pixel Club'],
    videoShop: ['Vidéo Choc', 'Hi-Fi Plus'],
    grocer: ['Mini Prix', 'Night Shop'],
    cafe: ['Le Flash', 'Snack Miami'],
    bookseller: ['Presse BD', 'Disques 45'],
    couturier: ['Mode Fluo', 'Cuir Rock'],
    launderette: ['Lav Matic', 'Pressing'],
    pharmacist: ['Pharmacie'],
  },
  boundTrades: ['cinema'],
  dyes: ['vermilion', 'fuchsia', 'turquoise', 'weld', 'navy', 'burlap', 'soot'],
  course: (random, { half }) => ({
    way: () => 0,
    ground: {
      markings: {
        crossings: spread(Math.ceil(half / 10), -half, half).map((z) => centimetres(z + random.range(1, 4))),
      },
      puddles: puddlesAlong(random, half, 7),
    },
  }),
  fittings: (random, house) => {
    const { trade, width, relic } = house;
    const [color, border] = shuffled(NEON_COLORS, random);
    const x = besideTheDoor(house);
    const blade = {
      kind: 'bladeSign',
      ...random.pick(BLADES),
      x: centimetres(x * (width / 2 - 0.5)),
      y: centimetres(shopfrontHeight(house) + random.range(0.1, 1.2)),
      color,
      border,
      width: centimetres(random.range(0.9, 1.3)),
    };
    const scenes: Scene[] = house.stories > 2 && random.chance(0.85) ? [{ props: [blade], attached: true }] : [];
    if (trade === 'cinema')
      scenes.push({
        props: [
          { kind: 'marquee', y: shopfrontHeight(house), width: centimetres(width - 2), film: random.pick(FILMS) },
        ],
        attached: true,
      });
    if (trade === 'videoShop' && !relic && house.shop)
      scenes.push({ props: [{ kind: 'televisionWall', x, z: 0.1, columns: 4 }], attached: true });
    if (trade === 'arcade')
      scenes.push({
        props: ['Astro', 'Turbo', 'Zigzag'].map((title, i) => ({
          kind: 'arcadeCabinet',
          x: x * (0.2 + i * 0.9),
          z: 0.6,
          title,
          color: NEON_COLORS[i * 2],
        })),
        attached: true,
      });
    return scenes;
  },
  skyline: {
    clock: { aside: [0.5, 7], further: 9, radius: 5 },
    count: [2, 5],
    monuments: (random) => [
      ...[62, 76, 96, 130].map((z) =>
        monument(
          random,
          { kind: 'highRise', width: random.integer(10, 18), scale: 0.55 },
          [z * 0.7, z * 1.2],
          [z, z + 12],
          7,
        ),
      ),
      monument(random, { kind: 'ironTower', yaw: 0.4 }, [60, 90], [150, 190], 20),
    ],
  },
  centrepieces: [
    { props: [{ kind: 'pollard' }], people: gossips(-1, -2.7) },
    { props: [{ kind: 'phoneBox', yaw: WEST }], people: gossips(-1, -2.7) },
  ],
  lane: {
    spans: [5.5, 6.2, 7, 8].map((y) => ({ kind: 'cables', y })),
    clutter: [
      byTheWall({ kind: 'bins' }, 4),
      byTheWall({ kind: 'moped' }, 3),
      byTheWall({ kind: 'crate', size: 0.6 }, 3),
      byTheWall({ kind: 'arcadeCabinet', yaw: WEST }, 2),
    ],
  },
  narrowestForTraffic: 11,
  traffic: (random, run) => {
    const route = roundOf({ ...run, lane: 1.15, radius: 1.8 });
    const colors = shuffled(['vermilion', 'cream', 'turquoise', 'lapis', 'mustard'], random);
    return (run.to - run.from > 16 ? [0.3, 0.8] : [0.3]).map((share, i) => ({
      prop: { kind: 'car', model: random.pick(['hatchback', 'saloon', 'coupe']), color: colors[i], lit: true },
      route,
      start: route[Math.floor(route.length * share)],
      pace: 2.3,
    }));
  },
  furniture: (random) => {
    // Those on the west side face whoever arrives.
    const car = (side: number, lit: boolean): Scene => ({
      side,
      props: [
        {
          kind: 'car',
          x: 3.8,
          yaw: (side < 0 ? SOUTH : 0) + random.jitter(0.04),
          model: random.pick(['hatchback', 'saloon', 'coupe']),
          color: random.pick(['vermilion', 'cream', 'turquoise', 'navy', 'mustard']),
          lit,
        },
      ],
      slack: lit ? 1.2 : 0,
    });
    return {
      features: [
        ...SIDES.flatMap((side) => [car(side, true), car(side, false)]),
        car(random.pick(SIDES), false),
        { props: [{ kind: 'phoneBox', x: 5.6, yaw: SOUTH }], people: gossips(5.9, -1.6) },
        {
          props: [
            { kind: 'moped', x: 4.4, yaw: -0.35 },
            { kind: 'moped', x: 4.3, z: 1.3, yaw: -0.7, color: 'white' },
          ],
          people: gossips(5.8, 0.6),
        },
      ],
      regular: [
        { props: [{ kind: 'streetLight', x: 5.3, yaw: WEST }], count: 2 },
        { props: [{ kind: 'trafficLight', x: 5.3, yaw: SOUTH }], count: 2 },
      ],
      spans: [8.2, 8.6, 9].map((y) => ({ kind: 'cables', y })),
      clutter: [
        { props: [{ kind: 'roadworks', x: 3.5, yaw: SOUTH }] },
        { props: [{ kind: 'bins', x: 5.8, yaw: -1.3 }], count: 2 },
        { props: [{ kind: 'manhole', x: 2.4 }], count: 2, slack: 2 },
        { props: [{ kind: 'parkingMeter', x: 5.2 }], count: 4 },
      ],
    };
  },
};
