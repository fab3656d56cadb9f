import type { TownDress } from '../../street/generate/town/town-dress.ts';

/** Terraces, with mills and chimneys all round. */
export const DRESS: TownDress = {
  parcelling: { front: 7, depth: [9, 14] },
  ground: { wall: 'millBrick', wallColor: 'sootBrick' },
  names: 'enamel',
  lamp: { kind: 'gasLamp' },
  trees: [{ kind: 'tree', height: 6 }],
  only: { signal: 'rails' },
  traffic: { narrowest: 4, rails: 'railway' },
  horizon: [
    { distance: 40, count: 12, props: [{ kind: 'skyline', length: 64, height: 12 }] },
    {
      distance: 46,
      count: 9,
      props: [
        { kind: 'stack', height: 32 },
        { kind: 'stack', height: 26 },
        { kind: 'gasholder' },
        { kind: 'headframe', height: 21 },
      ],
    },
    { distance: 90, count: 6, props: [{ kind: 'skyline', length: 54, height: 21 }] },
  ],
};
