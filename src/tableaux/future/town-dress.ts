import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Small houses, among firs and mountains. */
export const DRESS: TownDress = {
  parcelling: { front: 6.2, depth: [7, 10] },
  ground: { path: { x: 0, width: 2.6, winding: 0 }, wall: 'planks', wallColor: 'larch' },
  names: 'lit',
  lamp: { kind: 'reedLamp' },
  trees: [
    { kind: 'birch', height: 7 },
    { kind: 'fir', height: 6 },
  ],
  traffic: { narrowest: 10 },
  horizon: [
    { distance: 40, count: 12, props: [{ kind: 'panorama', of: 'firWood', length: 400, height: 9 }] },
    {
      distance: 55,
      count: 5,
      props: [
        { kind: 'gardenTower', radius: 4.4, height: 32 },
        { kind: 'gardenTower', radius: 5.4, height: 42 },
      ],
    },
    { distance: 170, count: 6, props: [{ kind: 'panorama', length: 1000, height: 48 }] },
  ],
};
