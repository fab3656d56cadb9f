import { centimetres, hundredths, SIDES, wrapAngle } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import { shuttleOf } from '../../street/generate/rounds.ts';
import type { PropEntry, WholeStreet } from '../../street/street-file.ts';
import { CROWD } from './crowd.ts';
import { HOUSES } from './houses.ts';

const GATE = { kind: 'leafGate', title: 'Porte des Âges' };
const COAT = { skirt: 'frock', legs: 'charcoal', hat: 'beanie', piping: 'cyan' } as const;
const SKATER = { ...COAT, activity: 'skate', pace: 1.6 } as const;

/** A panorama that faces the street from a distance, so many radians round from the way ahead toward the lake. */
const onHorizon = (turn: number, distance: number): PropEntry => ({
  kind: 'panorama',
  x: centimetres(Math.sin(turn) * distance),
  z: centimetres(Math.cos(turn) * distance),
  yaw: hundredths(wrapAngle(turn + Math.PI)),
});

export const RUE_DES_JARDINS: WholeStreet = {
  name: 'Rue des Jardins',
  year: 2126,
  era: 'future',
  seed: 2126,
  ends: [-19, 18.7],
  spawn: { x: 0, z: -13.6 },
  buildings: HOUSES,
  ground: {
    road: 'snow',
    roadColor: 'snow',
    pavement: 'solarPaving',
    pavementColor: 'zinc',
    kerbs: false,
    halfWidth: 4.5,
    gutter: false,
    earth: 0,
    weeds: 0,
    path: { x: -0.6, width: 3.3, winding: 0.45, shovelled: true },
    trails: [
      [
        [-2.2, -15.4],
        [-3.1, -13],
        [-3.4, -11],
      ],
      [
        [-1.8, -8],
        [-4.4, -6.6],
        [-6.8, -3.6],
      ],
      [
        [0.4, -15],
        [1.2, -10],
        [0.6, -7],
      ],
    ],
    // They keep the dunes off the deck and the ice.
    puddles: [
      { x: -4.5, z: -9.4, radius: 1.2 },
      ...[-13.5, -10, -6.5, -3, 0.5, 4, 7].flatMap((z) => [3.6, 5.5].map((x) => ({ x, z, radius: 2.9 }))),
    ],
  },

  gates: [
    {
      leads: 'forward',
      prop: { ...GATE, z: 19.4, yaw: SOUTH, subtitle: 'Moyen Âge · 1350', seal: 'lantern', glow: 'lantern' },
    },
    { leads: 'back', prop: { ...GATE, z: -19.6, subtitle: 'Années néon · 1984', seal: 'bolt', glow: 'rose' } },
  ],

  traffic: [{ prop: { kind: 'glider' }, route: shuttleOf(7.3, 4.6, -5.6), start: [7.3, 3], pace: 1.5, wait: 8 }],

  crowd: CROWD,
  people: [
    {
      ...SKATER,
      route: [
        [3.4, -11.6],
        [4.2, -7],
        [5.2, -3],
        [5, 3],
        [3, 2],
        [2.8, -6],
      ],
      top: 'vermilion',
      hatColor: 'white',
      height: 1.66,
    },
    {
      ...SKATER,
      route: [
        [5.4, -1],
        [5.2, -5],
        [3.8, -6],
        [3.4, -2],
        [3.4, 4],
        [5, 6],
      ],
      top: 'mustard',
      hatColor: 'cream',
      height: 1.25,
    },
    {
      ...SKATER,
      route: [
        [3, 0],
        [4, 7],
        [5.3, 7],
        [5.2, -2],
        [4, -4],
      ],
      top: 'lapis',
      hatColor: 'white',
    },
    {
      ...COAT,
      activity: 'work',
      route: [[-2.5, 1.4]],
      yaw: -0.9,
      top: 'vermilion',
      hatColor: 'weld',
      height: 1.2,
    },
    {
      ...COAT,
      route: [
        [0.3, 4],
        [0, 6],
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
        [-1, 5],
        [-1, -15.6],
        [-0.4, -15.6],
        [-0.4, 4],
      ],
      top: 'plum',
      hatColor: 'rose',
      holds: 'basket',
      skin: 'oak',
    },
  ],

  landmarks: [
    { kind: 'ringClock', x: -3.2, y: 14.6, z: 20, yaw: SOUTH + 0.4, scale: 0.85, orbits: true },
    ...[19.9, -20.1].flatMap((z) =>
      SIDES.map((side) => ({ kind: 'thicket', x: side * 6.9, z, length: 7.4, height: 2.2 })),
    ),
  ],

  props: [
    // The frozen canal.
    { kind: 'lake', z: 0.8, frozen: true },
    { kind: 'waterfront', x: 13.1, z: 4.6, yaw: WEST, length: 19.2, terraced: true },
    { kind: 'birch', x: 11.2, y: 0.6, z: 7.8, height: 5, stems: 1 },
    { kind: 'frostTree', x: 6.9, z: -10.9, height: 10 },
    { kind: 'frostTree', x: -5.2, z: -5.6, height: 8.6 },
    { kind: 'courier', x: 5.2, y: 8.6, z: -3, radius: 1.5 },

    // The quay.
    ...[
      [-2.5, -12.9],
      [-2.7, -6.4],
      [-2.5, 2.6],
      [1.3, -12.6],
      [0.8, -5.6],
      [1.2, 0],
    ].map(([x, z]) => ({ kind: 'slatLamp', x, y: 0.1, z })),
    { kind: 'fireside', x: -4.5, z: -9.4, yaw: EAST + 0.85 },
    { kind: 'fireBowl', x: -4.5, y: 0.1, z: -9.4, scale: 0.8 },
    { kind: 'thicket', x: -5.2, y: 0.1, z: -12.2, length: 2.6, height: 1.1, yaw: -0.2 },
    { kind: 'thicket', x: 1.4, y: 0.1, z: -3, length: 0.8, height: 0.7 },
    { kind: 'thicket', x: 6.2, y: 0.1, z: -11.7, length: 2, height: 0.9, yaw: -0.8 },
    { kind: 'snowman', x: -3.3, z: 2, yaw: 2.7 },
    { kind: 'seal', x: -8, y: 1.9, z: -5.95, yaw: EAST, emblem: 'orbit', radius: 0.14 },
    { kind: 'seal', x: -8, y: 1.9, z: 4.45, yaw: EAST, emblem: 'dandelion', radius: 0.14 },
    { kind: 'seal', x: 8, y: 1.9, z: -15.6, yaw: WEST, emblem: 'comets', radius: 0.14 },

    // The old house.
    { kind: 'vitrine', x: -8.4, y: 0.02, z: -16.2, yaw: EAST, width: 6.6, height: 11.8, door: 1.3 },
    { kind: 'barrel', x: -7.7, z: -14.2 },
    { kind: 'cat', x: -7.7, y: 0.9, z: -14.2, yaw: 2 },

    // The garden by the gate.
    { kind: 'glasshouse', x: 7.7, z: 12.1, radius: 2.8 },
    { kind: 'birch', x: -5.4, z: 9, height: 6, stems: 1 },
    { kind: 'fox', x: 2.6, y: 0.11, z: 13, yaw: 1.3, scale: 0.7 },
  ],

  backdrop: [
    // Woods and mountains all round.
    ...SIDES.map((side) => ({ kind: 'grove', x: side * 14, z: -27, length: 14, height: 8, trees: 'firs' })),
    { kind: 'panorama', of: 'firWood', x: 44, z: 52, yaw: SOUTH + 0.5, length: 90, height: 6 },
    ...[1.4, 2.25, 3.1, 4, 4.85].map((turn) => ({ ...onHorizon(turn, 44), of: 'firWood', length: 50, height: 6 })),
    ...[1.75, 2.9, 4.1, 5.3].map((turn) => ({ ...onHorizon(turn, 190), length: 300, height: 38 })),

    { kind: 'panorama', x: 90, z: 200, yaw: SOUTH + 0.45, length: 380, height: 44 },

    // The town ahead.
    { kind: 'treeTower', x: 14.5, z: 66, height: 27, radius: 8.5, yaw: WEST },
    { kind: 'crescent', x: 30, z: 62, yaw: SOUTH + 0.3, length: 32, height: 24, scale: 0.7 },
    { kind: 'crescent', x: -17, z: 62, yaw: SOUTH - 0.4, length: 32, height: 24, scale: 0.6, mirrored: true },
    { kind: 'flyover', x: 5, y: 12.2, z: 60, length: 46, yaw: SOUTH - 0.08 },
    { kind: 'gardenTower', x: -12, z: 104, height: 30, radius: 4.4, scale: 0.8 },
    { kind: 'gardenTower', x: 45, z: 112, height: 42, radius: 5.4, scale: 0.8 },
    { kind: 'gardenTower', x: 7, z: 118, height: 24, radius: 6, scale: 0.8 },
    { kind: 'panorama', of: 'farTown', x: 8, z: 104, yaw: SOUTH, length: 140, height: 17 },
    { kind: 'panorama', of: 'firWood', z: 46, yaw: SOUTH, length: 80, height: 5.5 },

    // The town behind.
    { kind: 'gardenTower', x: 14, z: -50, radius: 4, height: 30 },
    { kind: 'gardenTower', x: -14, z: -50, radius: 4, height: 36 },
    { kind: 'airship', x: 10, y: 44, z: -86, yaw: 0.35 },
  ],
  views: {
    middle: { x: -0.4, z: 3, yaw: -0.3, pitch: 0.08 },
    back: { x: 0.2, z: 13, yaw: SOUTH + 0.2, pitch: 0.1 },
    facade: { from: [2.6, 2.4, -12.4], to: [-8, 4.6, -7.4] },
    detail: { from: [-0.8, 1.8, -14], to: [-9, 3, -16.6] },
    clock: { from: [0.6, 2.2, 4.6], to: [-2.2, 10.4, 20] },
  },
};
