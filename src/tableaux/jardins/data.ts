import { SIDES } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../directions.ts';
import type { WholeStreet } from '../street-file.ts';
import { HOUSES } from './houses.ts';

const GATE = { kind: 'leafGate', title: 'Porte des Âges' };
const COAT = { skirt: 'frock', legs: 'charcoal', hat: 'beanie' } as const;
const HEDGE = { kind: 'hedge', length: 8, height: 1.3, depth: 1 };

export const RUE_DES_JARDINS: WholeStreet = {
  name: 'Rue des Jardins',
  year: 2126,
  era: 'future',
  seed: 2126,
  ends: [-19, 18.7],
  spawn: { x: 0, z: -13.6 },
  buildings: HOUSES,
  ground: {
    road: 'paving',
    roadColor: 'stoneLight',
    pavement: 'paving',
    pavementColor: 'stoneLight',
    halfWidth: 7.5,
    gutter: false,
    earth: 0,
    weeds: 0,
    path: { x: -1.2, width: 1.2, winding: -0.9 },
  },

  gates: [
    {
      leads: 'forward',
      prop: { ...GATE, z: 19.4, yaw: SOUTH, subtitle: 'Moyen Âge · 1350', seal: 'lantern', glow: 'lantern' },
    },
    { leads: 'back', prop: { ...GATE, z: -19.6, subtitle: 'Années néon · 1984', seal: 'bolt', glow: 'rose' } },
  ],

  people: [
    {
      ...COAT,
      activity: 'work',
      route: [[-3.4, -8.9]],
      yaw: -1.2,
      top: 'vermilion',
      skirt: 'jacket',
      hatColor: 'weld',
      height: 1.2,
    },
    {
      ...COAT,
      activity: 'talk',
      route: [[-5.3, -9.2]],
      yaw: 0.7,
      top: 'teal',
      cape: 'cream',
      hatColor: 'cream',
      skin: 'hide',
    },
    {
      ...COAT,
      route: [
        [0.9, -6],
        [1, -17],
        [1.5, -17],
        [1.3, -6],
      ],
      top: 'mustard',
      hat: 'hood',
      hatColor: 'mustard',
      pace: 0.7,
      height: 1.66,
    },
    {
      ...COAT,
      route: [
        [-0.4, 15],
        [-1.2, 15],
        [-0.8, 2],
        [0, 2],
      ],
      top: 'plum',
      hatColor: 'rose',
      holds: 'basket',
      skin: 'oak',
    },
    {
      ...COAT,
      activity: 'work',
      route: [[3.4, -3.6]],
      yaw: -2.2,
      top: 'forest',
      apron: 'burlap',
      hatColor: 'pumpkin',
      holds: 'shovel',
    },
    {
      ...COAT,
      route: [
        [-6, 4],
        [-6, 15],
        [-6.5, 15],
        [-6.5, 4],
      ],
      top: 'white',
      legs: 'white',
      cape: 'turquoise',
      hatColor: 'turquoise',
      height: 1.8,
    },
    { ...COAT, route: [[-3.6, 0.4]], yaw: WEST, top: 'lapis', hatColor: 'white', height: 1.62 },
  ],

  landmarks: [
    { kind: 'ringClock', x: -3.6, y: 10.2, z: 24, yaw: SOUTH },
    { ...HEDGE, x: -6.5, z: 19.9 },
    { ...HEDGE, x: 6.5, z: 19.9 },
    { ...HEDGE, x: -6.5, z: -20.1 },
    { ...HEDGE, x: 6.5, z: -20.1 },
  ],

  props: [
    { kind: 'skyBridge', y: 12, z: 5.4 },
    { kind: 'skyBridge', y: 7.6, z: -17.6 },
    { kind: 'lightString', y: 7.2, z: -13.2, length: 14.4 },
    { kind: 'courier', y: 5.2, z: -4, radius: 6 },
    { kind: 'courier', x: 1, y: 8.6, z: 6, radius: 9 },

    // The first garden.
    { kind: 'channel', x: 2.7, z: -9.6, length: 8.4 },
    { kind: 'bed', x: -4.7, z: -12, yaw: 0.3 },

    { kind: 'birch', x: 5.1, z: -12.4, height: 8.5 },
    { kind: 'reedLamp', x: 4.3, z: -5, yaw: WEST },
    { kind: 'snowman', x: -4.2, z: -8.6, yaw: 2.6 },
    { kind: 'reedLamp', x: -3.2, z: -6.4, yaw: EAST },

    { kind: 'sweeper', x: -2.15, z: -10.4, yaw: 2.4 },
    { kind: 'sledge', x: -3.2, z: 3, yaw: 0.5 },
    { kind: 'pod', x: 5.1, z: -8.4, yaw: 0.2 },

    // The old house, and the glasshouse.
    { kind: 'vitrine', x: -7.2, y: 0.13, z: -1.8, yaw: EAST, width: 8.2, height: 13, door: 1.3 },
    { kind: 'barrel', x: -6.6, y: 0.12, z: 0.2 },
    { kind: 'cat', x: -6.6, y: 1.02, z: 0.2, yaw: 2 },
    { kind: 'glasshouse', x: 4.2, z: 1.8, radius: 2.2 },
    { kind: 'seal', x: -8, y: 1.9, z: 5.85, yaw: EAST, emblem: 'orbit', radius: 0.14 },
    { kind: 'seal', x: 8, y: 1.9, z: -2.35, yaw: WEST, emblem: 'dandelion', radius: 0.14 },
    { kind: 'seal', x: 8, y: 1.9, z: 13.55, yaw: WEST, emblem: 'comets', radius: 0.14 },

    // The second garden.
    { kind: 'channel', x: -4.1, z: 9.6, length: 8 },
    { kind: 'bed', x: 3.6, z: 9, length: 4.6, width: 2.2 },
    { kind: 'birch', x: 3.6, y: 0.3, z: 8.6, height: 5.5, stems: 1 },
    { kind: 'birch', x: -4, z: 3.8, height: 6.4, stems: 1 },
    { kind: 'birch', x: 5.4, z: 17.4, height: 6.6 },
    { kind: 'reedLamp', x: 2.6, z: 12.6, yaw: WEST },

    { kind: 'pod', x: 4.8, z: 13.6, yaw: -0.1 },
    { kind: 'fir', x: -5, z: 17.9, height: 4.6 },

    { kind: 'waveBench', x: 3.4, z: 17.8, yaw: SOUTH },
    ...[
      [6.2, -14.6],
      [-6, -16],
      [6.3, -3.4],
      [-5.6, 4.4],
      [6.2, 11],
      [-3.4, -15.4],
      [3.6, -15.4],
    ].map(([x, z]) => ({ kind: 'drift', x, z, yaw: x * 0.04 })),
    { kind: 'pigeon', x: 1.8, z: -4.4, yaw: 2, color: 'russet' },
  ],

  backdrop: [
    { kind: 'airship', x: 5, y: 27.5, z: 66, yaw: 0.35, scale: 0.85 },
    ...SIDES.flatMap((side) => [
      { kind: 'grove', x: side * 19, z: 27, length: 26, height: 7, trees: 'firs' },
      { kind: 'grove', x: side * 16, z: -27, length: 24, height: 8, trees: 'firs' },
      { kind: 'grove', x: side * 26, yaw: EAST, length: 44, height: 13, trees: 'firs' },
      { kind: 'hills', x: side * 46, yaw: -side * EAST, length: 300, height: 22 },
    ]),
    { kind: 'glasshouse', x: 0.6, z: 37, scale: 2.4 },
    ...[25, 29].flatMap((z) => SIDES.map((side) => ({ kind: 'fir', x: side * (z - 21), z, height: 5.5 }))),
    { kind: 'grove', z: -36, length: 30, height: 7, trees: 'firs' },
    { kind: 'hills', z: 44, yaw: SOUTH, length: 130, height: 6 },
    { kind: 'grove', y: 2.6, z: 49, length: 44, height: 6, trees: 'firs' },
    { kind: 'hills', z: 84, yaw: SOUTH, length: 220, height: 15 },
    { kind: 'skyline', x: 20, z: 62, yaw: SOUTH, length: 11, height: 27, town: 'gardens' },
    { kind: 'skyline', x: -30, z: 70, yaw: SOUTH, length: 12, height: 26, town: 'gardens' },
    { kind: 'skyline', x: 1, z: 130, yaw: SOUTH, length: 12, height: 26, town: 'gardens' },
    { kind: 'windmill', x: 3.4, z: 78, yaw: SOUTH - 0.3, height: 17 },
    { kind: 'windmill', x: 26, z: 130, yaw: SOUTH - 0.3, height: 26 },
    { kind: 'hills', z: 190, yaw: SOUTH, length: 420, height: 44 },
    { kind: 'hills', z: -44, length: 130, height: 8 },
    { kind: 'skyline', z: -80, length: 22, height: 28, town: 'gardens' },
    { kind: 'hills', z: -200, length: 520, height: 50 },
  ],
  views: {
    middle: { x: 0.4, z: 8.4, yaw: 0.08, pitch: 0.08 },
    back: { x: 0.2, z: 13, yaw: SOUTH, pitch: 0.1 },
    facade: { from: [2.2, 2, 4.6], to: [-8, 5.6, 9] },
    detail: { from: [-2.2, 1.8, -5], to: [-7.2, 2.6, -2.2] },
    clock: { from: [0.4, 2.2, 8], to: [-2.4, 7, 24] },
  },
};
