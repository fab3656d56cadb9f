import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Wide fronts, in a park. */
export const DRESS: TownDress = {
  parcelling: { front: 7.8, depth: [9, 13] },
  // Yellow gravel turns green in the blue shade of houses.
  ground: {
    road: 'road',
    roadColor: 'pinkSandstone',
    pavement: 'flagstones',
    pavementColor: 'limestone',
    earth: 0.3,
    // What grows in its walk belongs on a pavement.
    halfWidth: 2,
    wall: 'ashlar',
    wallColor: 'limestone',
  },
  names: 'carved',
  lamp: { kind: 'lanternPost' },
  trees: [
    { kind: 'cherryTree', height: 6.5 },
    { kind: 'limeTree', height: 8 },
  ],
  traffic: { narrowest: 10, round: { lane: 1.2, radius: 2.4 } },
  horizon: [
    {
      distance: 40,
      count: 18,
      props: [
        { kind: 'grove', length: 70, height: 11 },
        { kind: 'grove', length: 50, height: 9 },
        { kind: 'roofline', length: 44, height: 9, spires: 0.1, town: 'slate' },
      ],
    },
    { distance: 90, count: 1, props: [{ kind: 'palace', y: 3 }] },
    { distance: 190, count: 7, props: [{ kind: 'hills', tapered: true, length: 2000, height: 46 }] },
  ],
};
