import { SIDES } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../directions.ts';
import type { WholeStreet } from '../street-file.ts';
import { HOUSES } from './houses.ts';

const GATE = { kind: 'leafGate', title: 'Porte des Âges' };
const COAT = { skirt: 'frock', legs: 'charcoal', hat: 'beanie' } as const;
const TOWER = { kind: 'sailTower' };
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
    path: { x: -0.3, width: 3, winding: -0.3 },
    puddles: [-13.5, -10.5, -7.5, -5].flatMap((z) => [-1.5, 1, 3.4].map((x) => ({ x, z, radius: 2.6 }))),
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
      route: [[-2.2, -0.6]],
      yaw: 0.5,
      top: 'teal',
      hatColor: 'cream',
      skin: 'hide',
    },
    { ...COAT, activity: 'talk', route: [[-1.7, 0.3]], yaw: 3.6, top: 'cream', hatColor: 'white', height: 1.66 },
    {
      ...COAT,
      route: [
        [0.3, 6],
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
        [-0.9, -1],
        [-0.2, -1],
        [0, 9],
      ],
      top: 'plum',
      hatColor: 'rose',
      holds: 'basket',
      skin: 'oak',
    },
    {
      ...COAT,
      activity: 'work',
      route: [[-4.4, -3]],
      yaw: -2.2,
      top: 'forest',
      apron: 'burlap',
      hatColor: 'pumpkin',
      holds: 'shovel',
    },
    { ...COAT, route: [[-2.9, 16.4]], yaw: WEST, top: 'lapis', hatColor: 'white', height: 1.62 },
  ],

  landmarks: [
    { kind: 'ringClock', x: -1.9, y: 11.6, z: 24, yaw: SOUTH + 0.3 },
    { ...HEDGE, x: -6.5, z: 19.9 },
    { ...HEDGE, x: 6.5, z: 19.9 },
    { ...HEDGE, x: -6.5, z: -20.1 },
    { ...HEDGE, x: 6.5, z: -20.1 },
  ],

  props: [
    { kind: 'courier', x: 1, y: 4.7, z: -6, radius: 4 },
    { kind: 'courier', x: 1, y: 8.4, z: 8, radius: 8 },

    // The pond, and what grows round it.
    { kind: 'pond', x: 1, z: -9.4, length: 14, width: 10, boardwalk: -1 },
    { kind: 'swan', x: 3.3, z: -12.4, yaw: -1.7 },
    { kind: 'swan', x: -3, z: -9.4, yaw: 1.9, scale: 0.9 },
    { kind: 'birch', x: -4.7, z: -7.6, height: 7.4, stems: 2 },
    { kind: 'border', x: -4.9, z: -11.4, length: 4.6, width: 1.5 },
    { kind: 'reedLamp', x: -3.2, z: 1.6, yaw: EAST },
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
    { kind: 'vitrine', x: -5.9, y: 0.13, z: 15.2, yaw: EAST, width: 7.6, height: 12.4, door: 1.3 },
    { kind: 'barrel', x: -5.3, y: 0.12, z: 17.2 },
    { kind: 'cat', x: -5.3, y: 1.02, z: 17.2, yaw: 2 },
    { kind: 'glasshouse', x: 4, z: -0.8, radius: 2.5 },
    { kind: 'teaStand', x: 4.6, z: 4.6 },
    { kind: 'seal', x: -8, y: 1.9, z: -2.75, yaw: EAST, emblem: 'orbit', radius: 0.14 },
    { kind: 'seal', x: 8, y: 1.9, z: -2.35, yaw: WEST, emblem: 'dandelion', radius: 0.14 },
    { kind: 'seal', x: 8, y: 1.9, z: 13.55, yaw: WEST, emblem: 'comets', radius: 0.14 },

    // The second garden.
    { kind: 'bed', x: 3.6, z: 10, length: 4.6, width: 2.2 },
    { kind: 'birch', x: 3.6, y: 0.3, z: 9.6, height: 5.5, stems: 1 },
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
    { ...TOWER, x: 19, z: 72, radius: 6, height: 44, yaw: SOUTH },
    { ...TOWER, x: -21, z: 84, radius: 7, height: 54 },
    { ...TOWER, x: 17, z: 112, radius: 6, height: 58, yaw: SOUTH },
    { ...TOWER, x: -14, z: 130, radius: 6, height: 44 },
    { kind: 'skyBridge', x: -1, y: 30, z: 78, length: 22, scale: 1.6, yaw: 0.29 },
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
