import { SIDES } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import { roundOf } from '../../street/generate/rounds.ts';
import type { WholeStreet } from '../../street/street-file.ts';
import { CROWD } from './crowd.ts';
import { HOUSES } from './houses.ts';

const GATE = { kind: 'grille', title: 'Porte des Âges' };
const GUARD = {
  activity: 'guard',
  yaw: 3.1,
  top: 'lapis',
  skirt: 'coat',
  legs: 'madder',
  hat: 'plumed',
  hatColor: 'soot',
  holds: 'spear',
} as const;
const RAILING = { kind: 'gardenWall', height: 0.7, railing: true };

export const RUE_DU_ROI_SOLEIL: WholeStreet = {
  name: 'Rue du Roi-Soleil',
  year: 1680,
  era: 'grandSiecle',
  seed: 1680,
  ends: [-19, 18.7],
  spawn: { x: 0, z: -13.6 },
  buildings: HOUSES,
  ground: {
    road: 'gravel',
    roadColor: 'gravel',
    pavement: 'road',
    pavementColor: 'sandstone',
    halfWidth: 5.9,
    gutter: false,
    earth: 0.6,
    weeds: 0.5,
    puddles: [
      { x: -0.6, z: -2.6, radius: 1.4 },
      { x: 2.6, z: 1.6, radius: 1.2 },
    ],
    straw: [{ x: 3.2, z: 1, radius: 1.2 }],
  },

  gates: [
    {
      leads: 'forward',
      prop: { ...GATE, z: 19.4, yaw: SOUTH, subtitle: 'Révolution industrielle · 1860', seal: 'cog', glow: 'ember' },
    },
    { leads: 'back', prop: { ...GATE, z: -19.6, subtitle: 'Renaissance · 1520', seal: 'compass', glow: 'dawnLight' } },
  ],

  traffic: [
    {
      prop: { kind: 'team' },
      tows: [{ kind: 'coach', driven: true }],
      route: roundOf({ way: () => 2.5, from: -3, to: 8.2, lane: 2.5, radius: 2.5 }),
      start: [5, 0],
      stops: [[5, 1]],
      pace: 1.1,
      wait: 9,
    },
  ],

  crowd: CROWD,
  people: [
    {
      activity: 'talk',
      route: [[-2, -3.6]],
      yaw: 2.2,
      top: 'lapis',
      skirt: 'coat',
      legs: 'limewash',
      hat: 'plumed',
      hatColor: 'soot',
    },
    {
      activity: 'talk',
      route: [[-1.2, -4.1]],
      yaw: -1.1,
      top: 'rose',
      skirt: 'court',
      apron: 'limewash',
      hat: 'fontange',
      hatColor: 'white',
      height: 1.64,
    },
    {
      activity: 'work',
      route: [[6.1, -7]],
      yaw: 3,
      top: 'burlap',
      apron: 'forest',
      hat: 'straw',
      hatColor: 'straw',
      holds: 'basket',
    },
    { ...GUARD, route: [[2.4, 17.6]], height: 1.8 },
    { ...GUARD, route: [[-2.4, 17.6]], height: 1.78 },
    {
      route: [
        [0.2, 3],
        [0.2, -7],
        [-0.9, -16],
        [0.5, -16],
        [-0.3, -7],
      ],
      top: 'weld',
      skirt: 'court',
      apron: 'limewash',
      hat: 'fontange',
      hatColor: 'white',
      pace: 0.7,
      height: 1.65,
    },
    {
      route: [
        [0.6, 5],
        [0.6, 15],
        [-0.6, 15],
        [-0.6, 4.6],
      ],
      top: 'blood',
      skirt: 'coat',
      legs: 'limewash',
      cape: 'soot',
      hat: 'plumed',
      hatColor: 'hide',
    },
  ],

  landmarks: [
    { kind: 'clockPavilion', x: 5.6, z: 33, yaw: SOUTH },
    ...SIDES.flatMap((side) => [
      { ...RAILING, x: side * 6.1, z: 19.9, yaw: SOUTH },
      { ...RAILING, x: side * 6.1, z: -20.1 },
    ]),
    { kind: 'hedge', x: -7, z: -21.6, length: 7, height: 3, depth: 1 },
    { kind: 'hedge', x: 7, z: -21.6, length: 7, height: 3, depth: 1 },
  ],

  props: [
    // The paved way.
    { kind: 'causeway', x: -0.05, length: 44, width: 3.2 },
    { kind: 'sunPaving', x: -0.2, y: 0.01, z: -17 },
    { kind: 'turret', x: 8, y: 4.8, z: 6.8, height: 8 },

    // The forecourt.
    { kind: 'ironScreen', z: -5.4, yaw: SOUTH, length: 15.6 },
    { kind: 'knotGarden', x: 3.7, z: -11, length: 7.4, width: 4 },
    { kind: 'orangeTree', x: 6.5, z: -9.6 },
    { kind: 'statue', x: 3.7, z: -8.5, yaw: SOUTH + 0.5, pose: 'spring', scale: 0.9 },
    { kind: 'barrow', x: 3.6, z: -16.4, yaw: WEST + 0.15 },
    { kind: 'pool', x: -3.8, z: -11.3, length: 8, width: 4 },
    { kind: 'cherryTree', x: -6.7, z: -8.2, yaw: EAST, height: 6.5, old: true },

    // The carriages, under the limes.
    { kind: 'limeTree', x: -7.2, z: 4, yaw: EAST, height: 9.6 },
    { kind: 'sedanChair', x: -5, z: -2.4, yaw: 0.3 },
    { kind: 'bower', x: -10.4, z: 3.95, yaw: EAST, scale: 0.55 },
    { kind: 'seal', x: -7.2, y: 3.8, z: -0.7, yaw: EAST, emblem: 'cannon', radius: 0.24 },
    { kind: 'seal', x: 7.4, y: 3.9, z: -2.83, yaw: WEST, emblem: 'crown', radius: 0.26 },
    { kind: 'seal', x: -8, y: 3.6, z: 13.1, yaw: EAST, emblem: 'bell', radius: 0.2 },
    { ...RAILING, x: -8.2, z: 3.95, yaw: EAST, width: 2.9 },
    { ...RAILING, x: 8.2, z: 4.75, yaw: WEST, width: 3.7 },
    { kind: 'cherryTree', x: 7.1, z: 4.8, yaw: WEST, height: 7 },

    // The basin.
    { kind: 'basin', x: -3.4, z: 6.6, yaw: SOUTH },
    { kind: 'peacock', x: 5.8, z: 10.4, yaw: 0.45, scale: 0.7 },
    { kind: 'pigeon', x: -0.9, z: -8.6, yaw: 2, color: 'white' },
    { kind: 'pigeon', x: -0.5, z: -8.1, yaw: 4, color: 'white' },
    { kind: 'parterre', x: 4.4, z: 13.8, length: 4.4, width: 2.6 },
    { kind: 'topiary', x: 2.6, z: 11 },
    { kind: 'topiary', x: -2.6, z: 11 },
    { kind: 'statue', x: -4.4, z: 13.4, yaw: SOUTH - 0.8, pose: 'hunter' },
    { kind: 'orangeTree', x: 4.6, z: 17.9 },
    { kind: 'orangeTree', x: -4.6, z: 17.9 },
  ],

  backdrop: [
    { kind: 'grove', x: 14, z: 4.8, length: 7, height: 8 },
    { kind: 'birds', y: 17, z: 24, count: 6, radius: 9 },
    { kind: 'canal', x: -2, z: 62, length: 60 },
    { kind: 'canal', z: -52, yaw: SOUTH, length: 50 },
    ...SIDES.flatMap((side) => [
      { kind: 'grove', x: side * 19, z: 46, yaw: EAST + side * 0.12, length: 28, height: 9 },
      { kind: 'grove', x: side * 11, z: -48, yaw: EAST, length: 44, height: 11 },
      { kind: 'grove', x: side * 22, z: 29, length: 22, height: 10 },
      { kind: 'hedge', x: side * 17, z: 33, length: 18, height: 2.6, depth: 2 },
      { kind: 'grove', x: side * 24, z: -27, length: 20, height: 11 },
      {
        kind: 'roofline',
        x: side * 22,
        z: 3,
        yaw: -side * EAST,
        length: 30,
        height: 8.5,
        near: true,
        spires: 0,
        town: 'slate',
      },
    ]),
    ...[25, 31, 38].map((z) => ({ kind: 'topiary', x: -7, z, height: 3 })),
    { kind: 'palace', x: -6, y: 3, z: 112, yaw: SOUTH },
    ...SIDES.map((side) => ({ kind: 'grove', x: side * 10 - 1, z: 52 - side * 4, length: 14, height: 8 })),
    { kind: 'hills', z: 230, yaw: SOUTH, length: 420, height: 42 },
    { kind: 'roofline', z: -100, length: 60, height: 10, spires: 0.2, town: 'slate' },
    { kind: 'dome', x: -3, z: -128, radius: 5.5, height: 20, color: 'slateLight', ribs: 'gold', sides: 12 },
    { kind: 'hills', z: -200, length: 420, height: 46 },
  ],
  views: {
    middle: { x: -0.5, z: 12.4, yaw: 0.06, pitch: 0.1 },
    back: { x: -0.3, z: 11.6, yaw: SOUTH, pitch: 0.2 },
    facade: { from: [1.4, 2, -13.4], to: [-8, 5.8, -6.4] },
    detail: { from: [-1, 1.7, -3], to: [3.6, 1.7, 1.4] },
    clock: { from: [-1, 2.6, 11], to: [4.4, 9, 34] },
  },
};
