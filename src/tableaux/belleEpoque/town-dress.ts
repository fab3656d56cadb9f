import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Apartment houses, in a city that goes on. */
export const DRESS: TownDress = {
  parcelling: { front: 9, depth: [11, 15] },
  ground: { wall: 'ashlar', wallColor: 'limestone' },
  names: 'enamel',
  lamp: { kind: 'gasLamp' },
  trees: [{ kind: 'planeTree', height: 8.5 }],
  traffic: { narrowest: 4, rails: 'tramway' },
  horizon: [
    {
      distance: 40,
      count: 18,
      props: [
        { kind: 'skyline', length: 80, height: 15, town: 'boulevards' },
        { kind: 'grove', length: 60, height: 9, trees: 'autumn' },
      ],
    },
    { distance: 110, count: 1, props: [{ kind: 'ironTower', height: 90 }] },
    { distance: 90, count: 2, props: [{ kind: 'dome', radius: 7, height: 24, color: 'limewash', sides: 12 }] },
    { distance: 200, count: 7, props: [{ kind: 'hills', tapered: true, length: 2000, height: 34 }] },
  ],
};
