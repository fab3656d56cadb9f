import { SIDES } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../directions.ts';
import type { WholeStreet } from '../street-file.ts';
import { HOUSES } from './houses.ts';

const GATE = { kind: 'leafGate', title: 'Porte des Âges' };
const COAT = { skirt: 'frock', legs: 'charcoal', hat: 'beanie' } as const;
const HILL = { kind: 'terracedHill', yaw: SOUTH, scale: 0.8 };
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
    pavementColor: 'zinc',
    halfWidth: 7.5,
    gutter: false,
    earth: 0,
    weeds: 0,
    path: { x: -0.1, width: 4.2, winding: -0.45 },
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
      route: [[1.3, 7.1]],
      yaw: 1.2,
      top: 'vermilion',
      skirt: 'jacket',
      hatColor: 'weld',
      height: 1.2,
    },
    {
      ...COAT,
      activity: 'talk',
      route: [[-2.1, 0.7]],
      yaw: 0.5,
      top: 'teal',
      hatColor: 'cream',
      skin: 'hide',
    },
    { ...COAT, activity: 'talk', route: [[-1.6, 1.6]], yaw: 3.6, top: 'cream', hatColor: 'white', height: 1.66 },
    {
      ...COAT,
      route: [
        [0.5, -1],
        [0.2, 6],
        [-0.5, 12],
        [0.4, 12],
        [0.9, 4],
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
        [-0.9, 5],
        [-0.9, -7],
        [-2, -10],
        [-2, -15],
        [-1, -15],
        [-0.6, -2],
      ],
      top: 'plum',
      hatColor: 'rose',
      holds: 'basket',
      skin: 'oak',
    },
    {
      ...COAT,
      activity: 'work',
      route: [[2.4, 0.2]],
      yaw: -2.2,
      top: 'forest',
      apron: 'burlap',
      hatColor: 'pumpkin',
      holds: 'shovel',
    },
    { ...COAT, route: [[-4.1, 16.4]], yaw: WEST, top: 'lapis', hatColor: 'white', height: 1.62 },
  ],

  landmarks: [
    { kind: 'ringClock', x: -1.9, y: 11.6, z: 24, yaw: SOUTH + 0.3 },
    { ...HEDGE, x: -6.5, z: 19.9 },
    { ...HEDGE, x: 6.5, z: 19.9 },
    { ...HEDGE, x: -6.5, z: -20.1 },
    { ...HEDGE, x: 6.5, z: -20.1 },
  ],

  props: [
    { kind: 'skyBridge', y: 10.6, z: -16.8 },
    { kind: 'courier', y: 4.9, z: -4, radius: 6 },
    { kind: 'courier', x: 1, y: 8.4, z: 8, radius: 8 },

    // The channel, and the borders under the sails.
    { kind: 'channel', x: 3.7, z: -10.8, length: 8, width: 1.3 },
    { kind: 'border', x: 5.8, z: -10.6, length: 5.4, width: 1.8 },
    { kind: 'border', x: -4.9, z: -11.2, yaw: -0.15, length: 6.4, width: 3.2 },
    { kind: 'sail', x: 5.9, z: -0.2, yaw: SOUTH, height: 9 },
    { kind: 'sail', x: 3.4, z: -17.2, yaw: SOUTH, height: 8 },
    { kind: 'sail', x: -5.8, z: 2.4, height: 9.6 },
    { kind: 'birch', x: -4.1, z: -6.4, height: 6.6, stems: 2 },
    { kind: 'reedLamp', x: -3, z: -3, yaw: EAST },
    { kind: 'reedLamp', x: 2.5, z: 0.8, yaw: WEST },
    { kind: 'birch', x: 5.5, y: 0.2, z: -9, height: 6.8, stems: 1 },
    { kind: 'waveBench', x: -4.4, z: -17, yaw: EAST },
    { kind: 'fox', x: 2, z: 12.4, yaw: 1.3, scale: 0.7 },
    { kind: 'bicycle', x: -6.6, z: -17.2, yaw: 0.2 },
    { kind: 'fireBowl', x: -2.9, z: 10 },
    { kind: 'waveBench', x: -4.6, z: 10, yaw: EAST },
    { kind: 'skis', x: 6.6, z: 10.8, yaw: -1.2 },
    { kind: 'snowman', x: 2.6, z: 7.4, yaw: 3.4 },
    { kind: 'sledge', x: 2.9, z: 6.4, yaw: 0.9 },
    { kind: 'sweeper', x: -2.6, z: 3.6, yaw: 2.5 },
    { kind: 'pathLight', x: -3, z: 5 },
    { kind: 'pathLight', x: -2.7, z: 12.4 },

    // What the shops have put out.
    { kind: 'planter', x: -6.9, z: -4.6, color: 'lawn' },
    { kind: 'planter', x: 6.9, z: 4.6, color: 'lawn' },

    // The old house, and the glasshouse.
    { kind: 'vitrine', x: -7.2, y: 0.13, z: 15.2, yaw: EAST, width: 7.6, height: 12.4, door: 1.3 },
    { kind: 'barrel', x: -6.6, y: 0.12, z: 17.2 },
    { kind: 'cat', x: -6.6, y: 1.02, z: 17.2, yaw: 2 },
    { kind: 'glasshouse', x: 4.6, z: -3.4, radius: 2.3 },
    { kind: 'teaStand', x: 4.4, z: 3.6 },
    { kind: 'seal', x: -8, y: 1.9, z: -2.75, yaw: EAST, emblem: 'orbit', radius: 0.14 },
    { kind: 'seal', x: 8, y: 1.9, z: -2.35, yaw: WEST, emblem: 'dandelion', radius: 0.14 },
    { kind: 'seal', x: 8, y: 1.9, z: 13.55, yaw: WEST, emblem: 'comets', radius: 0.14 },

    // The second garden.
    { kind: 'bed', x: 3.6, z: 10, length: 4.6, width: 2.2 },
    { kind: 'birch', x: 3.6, y: 0.3, z: 9.6, height: 5.5, stems: 1 },
    { kind: 'channel', x: -4.6, z: 6.4, length: 4.6, width: 1.4 },
    { kind: 'reedLamp', x: 2.8, z: 14.2, yaw: WEST },
    { kind: 'bicycle', x: 4.6, z: 14.6, yaw: 0.5 },
    { kind: 'fir', x: 5.4, z: 18, height: 3.6 },
    { kind: 'drift', x: 6, z: 9.6, yaw: 0.24 },
  ],

  backdrop: [
    ...SIDES.flatMap((side) => [
      { kind: 'grove', x: side * 15, z: 27, length: 22, height: 7, trees: 'firs' },
      { kind: 'grove', x: side * 14, z: -27, length: 20, height: 8, trees: 'firs' },
      { kind: 'hills', x: side * 46, yaw: -side * EAST, length: 300, height: 22 },
    ]),
    { kind: 'grove', x: -22, z: 15, yaw: EAST, length: 16, height: 12, trees: 'firs' },
    { ...HILL, x: 18, z: 56, radius: 14, height: 45, mirrored: true },
    { ...HILL, x: -19, z: 66, radius: 11, height: 57 },
    { ...HILL, x: 17, z: 96, radius: 11, height: 57, mirrored: true },
    { ...HILL, x: -11, z: 112, radius: 15, height: 27 },
    { kind: 'skyBridge', x: 0.5, y: 29, z: 62, length: 22, scale: 2, yaw: 0.35 },
    { kind: 'airship', x: 10, y: 44, z: -86, yaw: 0.35 },
    { kind: 'windmill', x: 44, z: 110, yaw: SOUTH - 0.3, height: 26 },
    { kind: 'peak', x: -120, z: 190, yaw: SOUTH, height: 60 },
    { kind: 'hills', z: 250, yaw: SOUTH, length: 520, height: 14 },
    { kind: 'hamlet', z: -36, length: 34, height: 11 },
    { kind: 'peak', x: 14, z: -190, height: 70 },
    { kind: 'hills', z: -200, length: 520, height: 40 },
  ],
  views: {
    middle: { x: 0.4, z: 8.4, yaw: 0.08, pitch: 0.08 },
    back: { x: 0.2, z: 13, yaw: SOUTH, pitch: 0.1 },
    facade: { from: [-3, 2, -3.4], to: [8, 6, -6.4] },
    detail: { from: [-1.6, 1.8, 11.6], to: [-7.2, 3, 14.8] },
    clock: { from: [0.4, 2.2, 8], to: [-2.4, 7, 24] },
  },
};
