import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Narrow houses on deep plots, in wooded country. */
export const DRESS: TownDress = {
  parcelling: { front: 6, depth: [8, 12] },
  names: 'painted',
  lamp: { kind: 'lanternPost' },
  trees: [
    { kind: 'tree', height: 6.5 },
    { kind: 'tree', height: 5.5, color: 'herb' },
  ],
  traffic: { narrowest: 4.8, round: { lane: 0.2, radius: 1.2 } },
  horizon: [
    {
      distance: 40,
      count: 18,
      props: [
        { kind: 'grove', length: 60, height: 9 },
        { kind: 'roofline', length: 36, height: 6 },
      ],
    },
    { distance: 90, count: 1, props: [{ kind: 'citadel', height: 30 }] },
    { distance: 140, count: 7, props: [{ kind: 'hills', tapered: true, length: 2000, height: 50 }] },
  ],
};
