import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Blocks of flats, ringed by towers. */
export const DRESS: TownDress = {
  parcelling: { front: 8, depth: [10, 14] },
  horizon: [
    { distance: 40, count: 12, props: [{ kind: 'skyline', length: 110, height: 18, town: 'towers' }] },
    {
      distance: 75,
      count: 9,
      props: [
        { kind: 'skyline', length: 18, height: 46, town: 'towers' },
        { kind: 'skyline', length: 60, height: 28, town: 'towers' },
      ],
    },
  ],
};
