import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Palazzi, and tiled suburbs under the hills. */
export const DRESS: TownDress = {
  parcelling: { front: 7, depth: [9, 13] },
  ground: { wall: 'plaster', wallColor: 'ochre' },
  names: 'carved',
  lamp: { kind: 'lanternPost' },
  trees: [
    { kind: 'cypress', height: 9 },
    { kind: 'tree', height: 6 },
  ],
  traffic: { narrowest: 4.8, round: { lane: 0.2, radius: 1.2 } },
  horizon: [
    {
      distance: 40,
      count: 18,
      props: [
        { kind: 'roofline', length: 56, height: 9, spires: 0.1, town: 'tile' },
        { kind: 'grove', length: 50, height: 9 },
      ],
    },
    { distance: 70, count: 2, props: [{ kind: 'dome', radius: 7.5, height: 22 }] },
    { distance: 130, count: 7, props: [{ kind: 'hills', tapered: true, length: 2000, height: 42 }] },
  ],
};
