import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import { roundOf } from '../../street/generate/rounds.ts';
import type { WholeStreet } from '../../street/street-file.ts';
import { CROWD } from './crowd.ts';
import { HOUSES } from './houses.ts';

const GATE = { kind: 'neonGate', title: 'Porte des Âges' };
const ROUND = roundOf({ way: () => 0, from: -7.4, to: 16.4, lane: 1.15, radius: 1.8 });
const JACKET = { skirt: 'jacket', legs: 'woad' } as const;
const UNDER_UMBRELLA = { activity: 'guard', holds: 'umbrella', pace: 1.1 } as const;
const WEST_BLADE = { kind: 'bladeSign', x: -8, yaw: EAST };
const EAST_BLADE = { kind: 'bladeSign', x: 8, yaw: WEST };
const BILLS = [
  { kind: 'poster', lines: ['Les Satellites', 'EN CONCERT'], emblem: 'bolt', ground: 'fuchsia', ink: 'weld' },
  { kind: 'poster', lines: ['Radio', '99 FM', 'libre !'], ground: 'weld', ink: 'soot' },
  { kind: 'poster', lines: ['Le retour du', 'ROBOT'], emblem: 'robot', ground: 'lapis', ink: 'white' },
  { kind: 'poster', lines: ['Mission', 'ORION'], emblem: 'rocket', ground: 'vermilion', ink: 'cream' },
  { kind: 'poster', lines: ['Tournoi', 'VIDÉO'], emblem: 'joystick', ground: 'turquoise', ink: 'soot' },
];

export const RUE_DES_NEONS: WholeStreet = {
  name: 'Rue des Néons',
  year: 1984,
  era: 'neon',
  seed: 1984,
  ends: [-19, 18.7],
  spawn: { x: 0, z: -13.6 },
  buildings: HOUSES,
  ground: {
    road: 'asphalt',
    roadColor: 'asphalt',
    pavement: 'paving',
    pavementColor: 'granite',
    halfWidth: 4.9,
    gutter: false,
    earth: 0,
    weeds: 0,
    markings: { crossings: [-4.6, 14] },
    puddles: [
      { x: 1.3, z: -11.6, radius: 1.5 },
      { x: -2, z: -10, radius: 1.7 },
      { x: -3.9, z: -13, radius: 1.1 },
      { x: 0.6, z: -0.5, radius: 1.8 },
      { x: -1, z: 9, radius: 2 },
    ],
  },

  gates: [
    {
      leads: 'forward',
      prop: { ...GATE, z: 19.4, yaw: SOUTH, subtitle: 'Âge des jardins · 2126', seal: 'sprig', glow: 'turquoise' },
    },
    { leads: 'back', prop: { ...GATE, z: -19.6, subtitle: 'Belle Époque · 1900', seal: 'bulb', glow: 'dawnLight' } },
  ],

  traffic: [
    { prop: { kind: 'car', model: 'saloon', color: 'cream', lit: true }, route: ROUND, start: [1.2, 4], pace: 2.4 },
    { prop: { kind: 'car', color: 'lapis', lit: true }, route: ROUND, start: [-1.2, 11], pace: 2.2 },
  ],

  crowd: CROWD,
  people: [
    {
      ...JACKET,
      activity: 'work',
      route: [[-6.4, -10.4]],
      yaw: WEST,
      top: 'vermilion',
      hat: 'cap',
      hatColor: 'lapis',
      height: 1.6,
    },
    {
      ...JACKET,
      activity: 'talk',
      route: [[-6.2, -1.6]],
      yaw: 0.3,
      top: 'soot',
      legs: 'soot',
      hat: 'crest',
      hatColor: 'neonGreen',
    },
    {
      ...JACKET,
      activity: 'talk',
      route: [[-6, -0.6]],
      yaw: 3.3,
      top: 'fuchsia',
      legs: 'turquoise',
      hat: 'mane',
      hatColor: 'straw',
      height: 1.66,
    },
    {
      ...UNDER_UMBRELLA,
      route: [
        [-4.2, -4.6],
        [4.2, -5],
        [4.2, -4.2],
      ],
      top: 'burlap',
      legs: 'charcoal',
      skirt: 'frock',
      hatColor: 'vermilion',
    },
    {
      ...UNDER_UMBRELLA,
      ...JACKET,
      route: [
        [6.2, 0],
        [6.2, 16],
        [5.8, 16],
        [5.8, 0],
      ],
      top: 'turquoise',
      hatColor: 'weld',
      height: 1.64,
    },
    {
      ...UNDER_UMBRELLA,
      route: [
        [-6.4, 16],
        [-6.4, 4],
        [-5.9, 4],
        [-5.9, 16],
      ],
      top: 'navy',
      legs: 'navy',
      skirt: 'frock',
      hatColor: 'soot',
    },
    { ...JACKET, route: [[6, -10.6]], yaw: EAST, top: 'weld', hat: 'mane', hatColor: 'hair' },
  ],

  landmarks: [
    { kind: 'clockHoarding', x: -4.6, z: 27, yaw: SOUTH },
    { kind: 'panelWall', x: -6.7, z: 19.7, width: 7 },
    { kind: 'panelWall', x: 6.7, z: 19.7, width: 7 },
    { kind: 'panelWall', x: -6.7, z: -19.9, width: 7 },
    { kind: 'panelWall', x: 6.7, z: -19.9, width: 7 },
    ...[-6.3, -4.9, -4, 4, 4.9, 6.4].flatMap((x, i) => [
      { ...BILLS[i % 5], x, y: 1.2 + (i % 3) * 0.2, z: 19.59, yaw: SOUTH },
      { ...BILLS[(i * 2) % 5], x, y: 1.5 - (i % 2) * 0.25, z: -19.79 },
    ]),
  ],

  props: [
    ...[-12, -2.4, 7].map((z, i) => ({ kind: 'cables', y: 8.2 + i * 0.4, z })),

    // The signs, each further out or further up than the last, so that all show from the entrance.
    { ...WEST_BLADE, y: 4.9, z: -6.4, words: 'Jeux', color: 'neonGreen', border: 'neonViolet', figure: 'star' },
    { ...WEST_BLADE, x: -7.6, y: 5.7, z: 1.4, words: 'Astra', color: 'neonRed', border: 'neonAmber', width: 1.1 },
    {
      ...WEST_BLADE,
      x: -7.1,
      y: 4.1,
      z: 9.6,
      words: 'Bar',
      color: 'neonBlue',
      border: 'neonPink',
      figure: 'cocktail',
      width: 1.1,
    },
    { ...EAST_BLADE, y: 3.9, z: -6.9, words: 'Vidéo', color: 'neonPink', border: 'neonBlue' },
    {
      ...EAST_BLADE,
      x: 7,
      y: 5.4,
      z: 1.4,
      words: 'Hôtel',
      color: 'neonBlue',
      border: 'neonAmber',
      width: 1.15,
      figure: 'arrow',
    },
    {
      ...EAST_BLADE,
      y: 4,
      z: 14.2,
      words: 'Disco',
      color: 'neonAmber',
      border: 'neonPink',
      width: 1.4,
      figure: 'record',
    },
    { ...WEST_BLADE, y: 4, z: -14, words: '', border: 'neonGreen', figure: 'cross' },

    // The arcade and the televisions.
    { kind: 'arcadeCabinet', x: -7.4, z: -10.4, yaw: EAST, title: 'Astro' },
    { kind: 'arcadeCabinet', x: -7.4, z: -9.5, yaw: EAST + 0.15, color: 'neonBlue', title: 'Turbo' },
    { kind: 'arcadeCabinet', x: -7.3, z: -8.5, yaw: EAST + 0.35, color: 'neonAmber', title: 'Zigzag' },
    { kind: 'arcadeCabinet', x: -7.1, z: -7.5, yaw: EAST + 0.7, color: 'neonGreen', title: 'Comète' },
    { kind: 'televisionWall', x: 7.9, z: -10.6, yaw: WEST, columns: 6 },
    { kind: 'car', x: 3.7, z: -9.2, yaw: 0.03, lit: true },
    { kind: 'phoneBox', x: -5.6, z: -7, yaw: SOUTH },
    { kind: 'manhole', x: -2.4, z: -12.4 },
    { kind: 'trafficLight', x: -5.2, z: -6, yaw: SOUTH },
    { kind: 'bins', x: -5.6, z: -13.4, yaw: 1.3 },
    { kind: 'streetLight', x: 5.3, z: -2.6, yaw: WEST },

    { kind: 'moped', x: -4.4, z: -9.6, yaw: 0.35 },
    { kind: 'moped', x: 4.3, z: -12.5, yaw: -0.2, color: 'mustard' },
    { kind: 'huddle', dress: 'neon', x: 6.5, z: -6.4, yaw: 1.2 },
    { kind: 'huddle', dress: 'neon', count: 2, x: 6.6, z: 6.4, yaw: 0.9 },
    { kind: 'spill', of: 'paper', x: 4.4, z: -13, length: 3, width: 1 },
    { kind: 'moped', x: 7.2, z: 3, yaw: 3.1, color: 'vermilion' },
    { kind: 'roadworks', x: 4, z: -1.8, yaw: SOUTH },
    ...[-12.6, -7.4, 4.6, 10].map((z) => ({ kind: 'parkingMeter', x: 5.2, z })),

    // The cinema.
    ...[-4.1, -2.9, 0.9, 2.1].map((z, i) => ({
      ...BILLS[2 + (i % 2)],
      kind: 'posterCase',
      x: -7.6,
      y: 1.7,
      z,
      yaw: EAST,
    })),
    { kind: 'fireEscape', x: 8, y: 6.9, z: 5.4, yaw: WEST, floors: 2, storey: 3.03 },
    { kind: 'fireEscape', x: -8, y: 6.9, z: -9.4, yaw: EAST, floors: 2, storey: 3.08 },
    { kind: 'marquee', x: -7.6, y: 4.15, z: -1, yaw: EAST, film: 'LE RETOUR DU ROBOT' },
    { kind: 'bus', x: -3.7, z: 3.4, yaw: SOUTH + 0.02 },
    { kind: 'car', x: 3.8, z: 2.6, model: 'coupe', color: 'turquoise' },
    { kind: 'car', x: 3.9, z: 8.6, yaw: -0.04, model: 'saloon', color: 'navy' },
    { kind: 'car', x: -3.9, z: 11, yaw: SOUTH, color: 'mustard' },
    { kind: 'streetLight', x: -5.3, z: 12, yaw: EAST },
    { kind: 'trafficLight', x: 5.3, z: 15.8 },
    { kind: 'bins', x: 7.4, z: 12, yaw: WEST },
    { kind: 'manhole', x: -0.6, z: 7.4 },
    { kind: 'seal', x: -7.9, y: 1.9, z: -13, yaw: EAST, emblem: 'joystick', radius: 0.14 },
    { kind: 'seal', x: -7.9, y: 1.9, z: 18.8, yaw: EAST, emblem: 'rocket', radius: 0.14 },
    { kind: 'seal', x: 7.9, y: 1.9, z: 8.6, yaw: WEST, emblem: 'robot', radius: 0.14 },
    { kind: 'huddle', dress: 'neon', x: 6.7, z: -2, yaw: 0.4 },
    { kind: 'huddle', dress: 'neon', count: 2, x: -6.2, z: -3.6, yaw: 2 },
    ...[
      [5.5, 0.4],
      [5.5, 12],
      [-5.3, 17],
    ].map(([x, z]) => ({ kind: 'pollard', x, z })),
    { kind: 'spill', of: 'paper', x: 6.2, z: -11, length: 6, width: 2.2 },
    { kind: 'spill', of: 'paper', x: -6, z: -11.6, length: 5, width: 2 },

    // Beyond the gate, the town goes on.
    ...[25, 33, 47].flatMap((z) => [
      { kind: 'streetLight', x: 7.4, z, yaw: WEST },
      { kind: 'streetLight', x: -7.4, z: z + 4, yaw: EAST },
    ]),
    { kind: 'highRise', x: 8, z: 58, height: 64, scale: 0.45 },
    { kind: 'highRise', x: -6, z: 59, height: 78, width: 12, yaw: 0.5, scale: 0.42 },
    { kind: 'highRise', x: 1.4, z: 60, height: 52, scale: 0.36 },
  ],

  backdrop: [
    { kind: 'overground', z: 40, yaw: SOUTH, height: 10.5 },
    { kind: 'skyline', x: 18, z: 54, yaw: SOUTH, length: 28, height: 17, town: 'towers' },
    { kind: 'skyline', x: -26, z: 58, yaw: SOUTH, length: 24, height: 26, town: 'towers' },
    { kind: 'skyline', x: -14, z: 104, yaw: SOUTH, length: 16, height: 40, town: 'towers' },
    { kind: 'skyline', z: 84, yaw: SOUTH, length: 70, height: 17, town: 'towers' },
    { kind: 'skyline', x: 10, z: 120, yaw: SOUTH, length: 16, height: 50, town: 'towers' },
    { kind: 'skyline', z: -52, length: 54, height: 10, town: 'towers' },
    { kind: 'skyline', z: -92, length: 70, height: 24, town: 'towers' },
    { kind: 'skyline', x: -25, yaw: EAST, length: 80, height: 13, town: 'towers' },
    { kind: 'skyline', x: 25, yaw: WEST, length: 80, height: 13, town: 'towers' },
  ],

  views: {
    middle: { x: 0.8, z: 5, yaw: 0.05, pitch: 0.12 },
    back: { x: 0.2, z: 12.4, yaw: SOUTH, pitch: 0.16 },
    facade: { from: [1.4, 2.6, -7.4], to: [-7.6, 4.4, -0.6] },
    detail: { from: [-4.8, 1.7, -12.6], to: [-8, 1.8, -10.4] },
    clock: { from: [-1, 3, 8], to: [-3, 8.6, 27] },
  },
};
