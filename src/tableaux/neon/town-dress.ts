import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Blocks of flats, ringed by towers. */
export const DRESS: TownDress = {
  parcelling: { front: 8, depth: [10, 14] },
  ground: { wall: 'concrete', wallColor: 'concrete' },
  names: 'enamel',
  lamp: { kind: 'streetLight' },
  trees: [
    { kind: 'pollard', height: 5.5 },
    { kind: 'tree', height: 6.5 },
  ],
  only: { trafficLight: 'corner' },
  traffic: { narrowest: 11, round: { lane: 1.15, radius: 1.8 } },
  horizon: [
    { distance: 40, count: 12, props: [{ kind: 'skyline', length: 72, height: 18, town: 'towers' }] },
    {
      distance: 75,
      count: 9,
      props: [
        { kind: 'skyline', length: 18, height: 46, town: 'towers' },
        { kind: 'skyline', length: 36, height: 28, town: 'towers' },
      ],
    },
  ],
};
