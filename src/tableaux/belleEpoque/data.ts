import { SIDES, spread, type Vec2 } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import { shuttleOf } from '../../street/generate/rounds.ts';
import type { WholeStreet } from '../../street/street-file.ts';
import { CROWD } from './crowd.ts';
import { HOUSES } from './houses.ts';
import { STAIRWELL } from './props/metro.ts';

const GATE = { kind: 'gateOfLights', title: 'Porte des Âges' };
const GENTLEMAN = { skirt: 'frock', top: 'charcoal', legs: 'granite', hatColor: 'soot' } as const;
const LADY = { skirt: 'bell', hat: 'picture', height: 1.66, pace: 0.7 } as const;
export const TRACK = 2.3;
const METRO = { x: -5.6, z: -6.2 };
const TREES: Vec2[] = [
  [4.9, -12.6],
  [-4.9, -11.6],
  [5.9, 0.6],
  [-5.2, 3.6],
  [-5.6, 14.6],
];

export const BOULEVARD_DES_LUMIERES: WholeStreet = {
  name: 'Boulevard des Lumières',
  year: 1900,
  era: 'belleEpoque',
  seed: 1900,
  ends: [-19, 18.7],
  spawn: { x: 0, z: -13.6 },
  buildings: HOUSES,
  ground: {
    road: 'fanSetts',
    roadColor: 'stoneLight',
    pavement: 'ashlar',
    pavementColor: 'stoneLight',
    halfWidth: 3.9,
    gutter: false,
    earth: 0.55,
    weeds: 0,
    rails: [
      { from: 0, to: TRACK, ends: [-21, -11] },
      { from: TRACK, to: TRACK, ends: [-11, 11] },
      { from: TRACK, to: 0, ends: [11, 21] },
    ],
    pits: [{ ...METRO, ...STAIRWELL }],
    leaves: [
      ...TREES.map(([x, z]) => ({ x: x * 0.85, z, radius: 3.1 })),
      ...spread(14, -19, 19).flatMap((z) => [-3.2, 3.4, -7, 6.6].map((x) => ({ x, z: z + x / 5, radius: 1.1 }))),
    ],
  },

  gates: [
    {
      leads: 'forward',
      prop: { ...GATE, z: 19.4, yaw: SOUTH, subtitle: 'Années néon · 1984', seal: 'bolt', glow: 'rose' },
    },
    {
      leads: 'back',
      prop: { ...GATE, z: -19.6, subtitle: 'Révolution industrielle · 1860', seal: 'cog', glow: 'ember' },
    },
  ],

  traffic: [{ prop: { kind: 'tram' }, route: shuttleOf(TRACK, 8, -8), start: [TRACK, 0.6], pace: 1.8, wait: 9 }],

  crowd: CROWD,
  people: [
    { ...LADY, activity: 'talk', route: [[-2.9, -8.2]], yaw: 1.9, top: 'rose', hatColor: 'plum' },
    { ...GENTLEMAN, activity: 'talk', route: [[-2, -8.6]], yaw: -1.2, hat: 'topHat', beard: 'hair', height: 1.78 },
    { activity: 'work', route: [[6.6, -9.2]], yaw: -1.6, top: 'soot', legs: 'soot', skirt: 'frock', apron: 'white' },
    {
      ...LADY,
      activity: 'guard',
      route: [
        [-0.9, -1],
        [-1.1, 15],
        [-0.2, 15],
        [0, -1],
      ],
      top: 'limewash',
      hatColor: 'cream',
      holds: 'umbrella',
    },
    {
      route: [
        [-2.6, 13],
        [-2.5, -2],
        [-1.8, -2],
        [-1.9, 13],
      ],
      top: 'linen',
      legs: 'linen',
      skirt: 'jacket',
      hat: 'boater',
      hatColor: 'straw',
      holds: 'cane',
    },
    { ...GENTLEMAN, route: [[3.4, 8.4]], yaw: 2, hat: 'bowler', holds: 'cane' },
    {
      ...LADY,
      route: [
        [6.6, 5],
        [6.6, 12.4],
        [6, 12.4],
        [6, 5],
      ],
      top: 'lapis',
      hatColor: 'navy',
    },
    {
      activity: 'talk',
      route: [[-3.2, 7.6]],
      yaw: 2.2,
      top: 'hide',
      legs: 'navy',
      skirt: 'jacket',
      hat: 'cap',
      hatColor: 'charcoal',
      height: 1.35,
    },
  ],

  landmarks: [
    { kind: 'rotunda', x: 5.2, z: 28, yaw: SOUTH + 0.1 },
    { kind: 'parkRailing', x: -6.8, z: 19.9, width: 7 },
    { kind: 'parkRailing', x: 6.8, z: 19.9, width: 7 },
    { kind: 'parkRailing', x: -6.8, z: -20.1, width: 7 },
    { kind: 'parkRailing', x: 6.8, z: -20.1, width: 7 },
  ],

  props: [
    ...TREES.map(([x, z], i) => ({ kind: 'planeTree', x, z, height: 9 + (i % 3) * 0.6 })),
    { kind: 'tramWire', x: TRACK, length: 40 },

    // The café and the métro.
    { kind: 'metro', ...METRO, yaw: SOUTH },
    { kind: 'cafeTable', x: 5.2, z: -10.6, yaw: 0.3 },
    { kind: 'cafeTable', x: 5, z: -8.6, yaw: -0.4, guests: 2 },
    { kind: 'cafeTable', x: 5.1, z: -6.8, yaw: 0.2 },
    { kind: 'cafeTable', x: 7.2, z: -11.6, yaw: EAST, guests: 1 },
    { kind: 'cafeTable', x: 7.2, z: -7.8, yaw: EAST },
    { kind: 'planter', x: 4.4, z: -5.6, color: 'leaf', scale: 1.4 },
    { kind: 'candelabrum', x: 4.4, z: -4.6 },
    { kind: 'pigeon', x: 1, z: -10.2, yaw: 1 },
    { kind: 'pigeon', x: 1.5, z: -9.7, yaw: 3.6 },
    { kind: 'pigeon', x: -1.6, z: -11.6, yaw: 5 },

    // The tram stop.
    { kind: 'posterColumn', x: -4.7, z: 0.4 },
    { kind: 'seal', x: -7.6, y: 3.5, z: -1.1, yaw: EAST, emblem: 'balloon', radius: 0.2 },
    { kind: 'seal', x: 7.6, y: 2.1, z: -2.2, yaw: WEST, emblem: 'mask', radius: 0.16 },
    { kind: 'seal', x: -7.88, y: 3.5, z: 18.4, yaw: EAST, emblem: 'gramophone', radius: 0.2 },

    // The department store.
    { kind: 'glassCanopy', x: 8, y: 4.08, z: 7.8, yaw: WEST, width: 7.4 },
    { kind: 'kiosk', x: -5.1, z: 8.4, yaw: EAST + 0.5 },
    { kind: 'candelabrum', x: -4.3, z: 10.8 },
    { kind: 'candelabrum', x: 4.4, z: 16.6 },
    { kind: 'candelabrum', x: -4.4, z: -15.6 },
    { kind: 'parkBench', x: -4.7, z: -2, yaw: EAST },
    { kind: 'parkBench', x: 4.7, z: 12.6, yaw: WEST },
    { kind: 'parkBench', x: -4.6, z: 16.6, yaw: EAST },
    { kind: 'cat', x: -4.6, y: 0.47, z: 16.9, yaw: 2, color: 'soot' },
  ],

  backdrop: [
    { kind: 'birds', y: 19, z: 30, count: 7, radius: 8 },
    { kind: 'ironTower', x: -15, z: 165, yaw: 0.4, height: 84 },
    { kind: 'skyline', x: 22.6, z: 33, yaw: SOUTH, length: 26, height: 12, town: 'boulevards' },
    { kind: 'grove', x: -8, z: 40, yaw: EAST, length: 32, height: 7.5, trees: 'autumn' },
    { kind: 'grove', z: 78, length: 30, height: 7, trees: 'autumn' },
    { kind: 'hedge', x: -3.4, z: 36, yaw: EAST, length: 22, height: 1, depth: 1.2 },
    { kind: 'grove', x: 8, z: 54, yaw: EAST, length: 30, height: 7.5, trees: 'autumn' },
    ...SIDES.flatMap((side) => [
      { kind: 'grove', x: side * 24, z: 25, length: 24, height: 8, trees: 'autumn' },
      { kind: 'grove', x: side * 20, z: -27, length: 30, trees: 'autumn' },
      { kind: 'hills', x: side * 200, yaw: -side * EAST, length: 560, height: 24 },
      { kind: 'hedge', x: side * 9, z: 21.6, length: 12, height: 1.5, depth: 1.2 },
    ]),
    { kind: 'skyline', x: -34, z: 72, yaw: SOUTH - 0.3, length: 44, height: 11, town: 'boulevards' },
    { kind: 'skyline', x: 14, z: 118, yaw: SOUTH, length: 52, height: 9, town: 'boulevards' },
    { kind: 'hills', z: 270, yaw: SOUTH, length: 520, height: 34 },
    { kind: 'skyline', x: -20, z: -56, length: 28, height: 13, town: 'boulevards' },
    { kind: 'skyline', x: 20, z: -62, length: 28, height: 12, town: 'boulevards' },
    { kind: 'dome', x: 1, z: -128, radius: 7, height: 17, color: 'limewash', sides: 12 },
    { kind: 'hills', z: -200, length: 520, height: 30 },
  ],
  views: {
    middle: { x: 0.9, z: 9.4, yaw: -0.1, pitch: 0.04 },
    back: { x: 0.8, z: 13.6, yaw: SOUTH, pitch: 0.14 },
    facade: { from: [-3.4, 2.6, -6.6], to: [8, 7, -1] },
    detail: { from: [-3.2, 1.8, -12], to: [-5.6, 2, -7.4] },
    clock: { from: [1.2, 3.4, 8], to: [2.4, 9, 25] },
  },
};
