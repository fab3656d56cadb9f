import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import { roundOf } from '../../street/generate/rounds.ts';
import type { WholeStreet } from '../../street/street-file.ts';
import { CROWD } from './crowd.ts';
import { HOUSES } from './houses.ts';
import { TOWNSFOLK } from './townsfolk.ts';

export const RUE_DES_LANTERNES: WholeStreet = {
  name: 'Rue des Lanternes',
  year: 1350,
  era: 'medieval',
  seed: 1350,
  ends: [-20.2, 20.2],
  spawn: { x: 0.7, z: -13.6 },
  buildings: HOUSES,
  traffic: [
    {
      prop: { kind: 'mule' },
      route: roundOf({ way: (z) => -0.7 - Math.sin(z / 4) * 0.15, from: -5.6, to: 16, lane: 0.1, radius: 1.4 }),
      start: [-0.4, 1],
      pace: 0.9,
    },
  ],

  crowd: CROWD,
  people: TOWNSFOLK,

  ground: {
    puddles: [
      { x: -1.3, z: -11.6, radius: 1.2 },
      { x: 2.7, z: -12, radius: 1.1 },
      { x: 1.2, z: -2, radius: 1.3 },
      { x: -1.6, z: 6.5, radius: 1.2 },
      { x: 1.4, z: 13, radius: 1.4 },
    ],
    straw: [
      { x: -4.2, z: -13.6, radius: 1.9 },
      { x: -6.9, z: -15.8, radius: 1.2 },
      { x: 3.6, z: -5.6, radius: 1.6 },
      { x: 3.9, z: -13.4, radius: 1.1 },
      { x: -3.4, z: 0.6, radius: 1.5 },
      { x: 3.6, z: 13.4, radius: 1.5 },
    ],
  },

  gates: [
    {
      leads: 'forward',
      prop: {
        kind: 'archWall',
        z: 19.4,
        yaw: SOUTH,
        width: 7.4,
        title: 'Porte des Âges',
        subtitle: 'Renaissance · 1520',
        seal: 'hourglass',
        glow: 'dawnLight',
      },
    },
  ],

  landmarks: [
    { kind: 'belfry', x: -4.6, z: 27, yaw: SOUTH },
    { kind: 'tower', x: -5.1, z: 20.2, radius: 1.45, height: 5.4, yaw: 0.52 },
    { kind: 'tower', x: 4.9, z: 20.2, radius: 1.4, height: 7.6, yaw: -0.52 },
    { kind: 'stoneWall', x: -11, z: 19.6, yaw: SOUTH, width: 10 },
    { kind: 'stoneWall', x: 11, z: 19.6, yaw: SOUTH, width: 10 },
    { kind: 'archWall', z: -20.4, title: 'Rue des Lanternes', subtitle: '1350', seal: 'lantern' },
    { kind: 'stoneWall', x: -7.5, z: -20.5, height: 4.2 },
    { kind: 'stoneWall', x: 7.5, z: -20.5, height: 4.2 },
    { kind: 'tower', x: 4.9, z: -22, radius: 1.5, height: 9 },
  ],

  props: [
    // Overhead.
    { kind: 'festoon', y: 7.7, z: -12.2, length: 15.2, yaw: 0.04, sag: 0.9 },
    { kind: 'festoon', x: -0.5, y: 7.2, z: 1.2, length: 14.2, yaw: 0.06, sag: 1.1, lanterns: 6 },
    { kind: 'festoon', x: 0.3, y: 7.2, z: 12, length: 14.6, yaw: 0.02, sag: 0.7, pennants: false },
    { kind: 'clothesline', x: -7.7, y: 5.2, z: -1.15, length: 2.5, yaw: EAST, sag: 0.15 },
    { kind: 'clothesline', x: 9.2, y: 5, z: 6.9, length: 3.6, yaw: EAST, sag: 0.25 },

    // The stable.
    { kind: 'cart', x: -4.2, z: -14.4, yaw: 0.25, load: 'hay' },
    { kind: 'trough', x: -7.4, z: -19, yaw: EAST },
    { kind: 'hayBale', x: -6.1, z: -19.6, yaw: 0.2 },
    { kind: 'hayBale', x: -4.9, z: -19.8, yaw: -0.1 },
    { kind: 'hayBale', x: -5.6, y: 0.48, z: -19.75, yaw: 0.05 },
    { kind: 'chicken', x: -1.9, z: -12.9, yaw: 1.5, color: 'linen' },
    { kind: 'chicken', x: -2.9, z: -11.2, yaw: -1.7, color: 'ginger' },
    { kind: 'chicken', x: -2.5, z: -15.6, yaw: -0.6 },

    // The well and the baker's.
    { kind: 'well', x: -2.6, z: -8.4, yaw: SOUTH + 0.35 },
    { kind: 'bucket', x: -1.5, z: -9.2 },
    { kind: 'cat', x: -2.25, y: 0.86, z: -9.03, yaw: 2.7 },
    { kind: 'sack', x: -7.5, z: -13.9 },
    { kind: 'sack', x: -6.95, z: -14.1, open: true },
    { kind: 'bollard', x: -6.5, z: -8.1 },

    // The forge.
    { kind: 'forge', x: 6.25, z: -9.6, yaw: WEST - 0.55 },
    { kind: 'anvil', x: 4.3, z: -10.9, yaw: 0.5 },
    { kind: 'barrel', x: 5, z: -8.5 },
    { kind: 'woodpile', x: 7.45, z: -15.2, yaw: WEST, width: 1.2 },
    { kind: 'bucket', x: 4.9, z: -11.6 },
    { kind: 'barrel', x: 4.4, z: -13.9, yaw: 0.9, lying: true },
    { kind: 'lanternPost', x: 5.1, z: -14.9, yaw: WEST + 0.4 },
    { kind: 'sack', x: 5.1, z: -13.1, color: 'stone', open: true },
    { kind: 'crate', x: 6.3, z: -19.7, yaw: 0.2 },
    { kind: 'barrel', x: 5.1, z: -19.8 },

    // The market.
    { kind: 'stall', x: 3.2, z: -4.6, yaw: SOUTH + 0.55 },
    { kind: 'basket', x: 1.7, z: -5.3, wares: 'cabbages' },
    { kind: 'basket', x: 3.6, z: -6.2 },
    { kind: 'garlicString', x: 6.12, y: 2.45, z: -3.7, yaw: EAST, length: 2.6 },
    { kind: 'planter', x: 6.9, z: -8 },
    {
      kind: 'stall',
      x: -3.5,
      z: 0.2,
      yaw: SOUTH - 0.6,
      color: 'woad',
      striped: false,
      wares: ['cheeses', 'jugs', 'onions'],
    },
    { kind: 'crate', x: -4.9, z: 2.1, yaw: 0.4 },
    { kind: 'sack', x: -1.7, z: 0.6, open: true },
    { kind: 'lanternPost', x: -5.2, z: -2.2, yaw: EAST },
    { kind: 'seal', x: -6.9, y: 3.1, z: -6.3, yaw: EAST, emblem: 'bellows', radius: 0.26 },

    // The alley, and the inn.
    { kind: 'fence', x: -8, z: -1.15, yaw: EAST, length: 2.2, height: 1.5 },
    { kind: 'lantern', x: -11.5, y: 3, z: -2.3, reach: 0.6 },
    { kind: 'barrel', x: -7.35, z: -0.2 },
    { kind: 'table', x: -6.2, z: 3.6, yaw: EAST + 0.1 },
    { kind: 'bench', x: -5.25, z: 3.7, yaw: EAST + 0.05 },
    { kind: 'barrel', x: -7.2, z: 1.1, yaw: EAST, lying: true },

    // The fountain and the guild house.
    { kind: 'fountain', x: 2.5, z: 5.2 },
    { kind: 'tower', x: 6.5, y: 5.6, z: -1.9, radius: 0.95, height: 5.6, color: 'sandstone', corbelled: true },
    { kind: 'torch', x: 6.4, y: 2.5, z: 4.4, yaw: WEST },
    { kind: 'seal', x: 6.4, y: 3.55, z: -0.5, yaw: WEST, emblem: 'swords', radius: 0.26 },
    { kind: 'fence', x: 7.9, z: 6.9, yaw: WEST, length: 3.2 },
    { kind: 'tree', x: 4.6, z: 9.6, height: 7.2 },
    { kind: 'bench', x: 7.1, z: 7, yaw: WEST },
    { kind: 'lantern', x: 11, y: 3, z: 8.6, yaw: SOUTH, reach: 0.6 },

    // The weaver's, and the gate.
    { kind: 'stall', x: -3.3, z: 9.6, yaw: SOUTH - 0.9, width: 2.2, color: 'burlap', striped: false, wares: ['bolts'] },
    { kind: 'cart', x: 3.8, z: 15, yaw: SOUTH + 0.3 },
    { kind: 'lanternPost', x: -5.2, z: 13.4, yaw: EAST },
    { kind: 'seal', x: -8, y: 3.05, z: 16.4, yaw: EAST, emblem: 'cog', radius: 0.26 },
    { kind: 'barrel', x: -7.3, z: 17.2 },
    { kind: 'crate', x: -6.6, z: 17.9, yaw: 0.3, size: 0.6 },
    { kind: 'bollard', x: -2.3, z: 18.7 },
    { kind: 'bollard', x: 2.3, z: 18.7 },
  ],

  backdrop: [
    { kind: 'roofline', x: 2, z: 36, yaw: SOUTH, length: 46, height: 7.5, near: true, spires: 0 },
    { kind: 'roofline', z: 52, yaw: SOUTH, length: 60, height: 11.5 },
    { kind: 'roofline', z: 72, yaw: SOUTH, length: 76, height: 17 },
    { kind: 'citadel', x: 6, z: 108, yaw: SOUTH, height: 27 },
    { kind: 'hills', z: 150, yaw: SOUTH, height: 52 },
    { kind: 'roofline', z: -32, length: 40, height: 8, near: true },
    { kind: 'roofline', z: -50, length: 56, height: 12.5, spires: 0.25 },
    { kind: 'hills', z: -110, height: 40 },
    { kind: 'roofline', x: -23, yaw: EAST, length: 44, height: 9, near: true },
    { kind: 'roofline', x: 23, yaw: WEST, length: 44, height: 9, near: true },
  ],

  views: {
    middle: { x: -0.6, z: -0.6, yaw: -0.12, pitch: 0.24 },
    back: { x: -0.4, z: 13.4, yaw: SOUTH },
    facade: { from: [4.4, 2.2, -14.2], to: [-8, 6.2, -9.6] },
    detail: { from: [-5.7, 1.7, -10.2], to: [-8, 1.65, -9.8] },
    clock: { from: [-0.6, 2.6, 4], to: [-2.4, 9.6, 25] },
  },
};
