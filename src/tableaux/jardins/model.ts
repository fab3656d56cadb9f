import { SIDES } from '../../core/math.ts';
import { EAST, SOUTH } from '../directions.ts';
import type { WholeStreet } from '../street-file.ts';
import { gatesOf, RUE_DES_JARDINS } from './data.ts';
import { MODEL_HOUSES } from './model-houses.ts';
import { MODEL_PEOPLE } from './model-people.ts';

const HEDGES = [19.9, -20.1].flatMap((z) =>
  SIDES.map((side) => ({ kind: 'hedge', length: 8, height: 1.3, depth: 1, x: side * 6.5, z })),
);

/**
 * What a street file of 2126 takes where it is silent. The Rue des Jardins is a quay, and cannot be the pattern of
 * streets that have shops on both sides. A saved street takes from here any key that it lacks.
 */
export const MODEL: WholeStreet = {
  ...RUE_DES_JARDINS,
  buildings: MODEL_HOUSES,
  props: [],
  ground: {
    road: 'paving',
    roadColor: 'stoneLight',
    pavement: 'paving',
    pavementColor: 'zinc',
    halfWidth: 7.5,
    gutter: false,
    earth: 0,
    weeds: 0,
  },

  people: MODEL_PEOPLE,
  gates: gatesOf(false),

  landmarks: [{ kind: 'ringClock', x: 5.6, y: 15, z: 27, yaw: SOUTH + 0.15, cradle: 15.2, lavish: true }, ...HEDGES],

  backdrop: [
    ...SIDES.flatMap((side) => [
      { kind: 'grove', x: side * 19, z: 27, length: 12, height: 8, trees: 'firs' },
      { kind: 'grove', x: side * 14, z: -27, length: 14, height: 8, trees: 'firs' },
      { kind: 'hills', x: side * 46, yaw: -side * EAST, length: 300, height: 22 },
    ]),
    { kind: 'grove', x: -22, z: 15, yaw: EAST, length: 16, height: 12, trees: 'firs' },
    { kind: 'sailTower', x: -12.5, z: 64, radius: 5.4, height: 40, yaw: SOUTH },
    { kind: 'skyBridge', y: 15, z: -50, length: 13, scale: 1.8 },
    { kind: 'sailTower', x: 12.4, z: -50, radius: 4, height: 30 },
    { kind: 'sailTower', x: -13, z: 96, radius: 5, height: 24 },
    { kind: 'sailTower', x: 7.5, z: 104, radius: 5, height: 27, yaw: SOUTH },
    { kind: 'grove', x: 2, z: 74, length: 12, height: 6, trees: 'firs' },
    { kind: 'sailTower', x: -12.4, z: -50, yaw: SOUTH, radius: 4, height: 36 },
    { kind: 'terracedHill', x: -8, z: 48, yaw: SOUTH, radius: 9, height: 15, scale: 0.7 },
    { kind: 'terracedHill', x: 8.5, z: 56, yaw: SOUTH, radius: 9, height: 12, scale: 0.7, mirrored: true },
    { kind: 'airship', x: 10, y: 44, z: -86, yaw: 0.35 },
    { kind: 'hills', z: 250, yaw: SOUTH, length: 520, height: 14 },
    { kind: 'hamlet', z: -36, length: 15, height: 11 },
    { kind: 'hills', z: -200, length: 520, height: 40 },
  ],
  views: {
    middle: { x: 0.4, z: 8.4, yaw: 0.08, pitch: 0.08 },
    back: { x: 0.2, z: 13, yaw: SOUTH, pitch: 0.1 },
    facade: { from: [-0.6, 2, -13.4], to: [8, 5, -7] },
    detail: { from: [-0.6, 1.8, 10.6], to: [-7.2, 3, 14.8] },
    clock: { from: [-0.4, 2.2, 8], to: [3, 11.6, 27] },
  },
};
