import { centimetres, SIDES } from '../../core/math.ts';
import { EAST, SOUTH, WEST } from '../../street/directions.ts';
import type { Recipe } from '../../street/generate/recipe.ts';
import { roundOf } from '../../street/generate/rounds.ts';
import {
  byTheWall,
  gossips,
  marketStall,
  monument,
  puddlesAlong,
  washing,
} from '../../street/generate/stock-scenes.ts';
import { RUE_DES_LANTERNES } from './data.ts';
import { TOWN } from './town.ts';
import { DRESS } from './town-dress.ts';

export const RECIPE: Recipe = {
  model: RUE_DES_LANTERNES,
  town: TOWN,
  dress: DRESS,

  streetNames: [
    'Rue des Tanneurs',
    'Rue du Chat-Perché',
    'Rue aux Herbes',
    'Rue du Puits-Salé',
    'Rue des Écuelles',
    'Rue du Guet',
  ],
  shops: {
    baker: ['La Fouace', 'Au Four Banal'],
    smith: ['Le Marteau', 'Au Bon Clou'],
    herbalist: ['La Mandragore', 'La Sauge'],
    weaver: ['Le Fuseau', 'Au Drap Bleu'],
    innkeeper: ['Le Coq Hardi', 'Les Trois Rois'],
    ostler: ['Le Palefroi', 'L’Étrier'],
    chandler: ['La Mèche', 'Au Cierge'],
    potter: ['Le Pichet', 'La Terrine'],
    cobbler: ['L’Alêne', 'La Galoche'],
    locksmith: ['La Clef d’Or', 'Le Verrou'],
  },
  dyes: ['madder', 'woad', 'forest', 'ochre', 'plum', 'sageWash', 'blood'],
  course: (random, { half, side }) => ({
    ground: { puddles: puddlesAlong(random, half, 5) },
    fixed: [
      {
        props: SIDES.map((each) => ({ kind: 'bollard', x: each * 2.4, z: half - 1.2 })),
        people: [{ activity: 'guard', x: side * 3, z: half - 2.1, yaw: SOUTH }],
      },
    ],
  }),
  alley: (_, width) => [
    { kind: 'fence', x: 8, yaw: WEST, length: width - 0.1, height: 1.4 },
    { kind: 'lantern', x: 11, y: 3, z: width / 2, yaw: SOUTH, reach: 0.6 },
    { kind: 'clothesline', x: 8.8, y: 5, length: width + 0.2, yaw: EAST, sag: 0.2 },
  ],
  skyline: {
    clock: { aside: [0.5, 7], further: 12, radius: 4 },
    count: [2, 4],
    monuments: (random) => [
      monument(random, { kind: 'citadel' }, [16, 34], [95, 125], 20),
      monument(random, { kind: 'tower', radius: 3 }, [22, 32], [52, 75], 4),
      monument(random, { kind: 'tower', radius: 2.2, color: 'sandstone' }, [17, 25], [44, 60], 3),
      monument(random, { kind: 'tower', radius: 4.5 }, [24, 36], [75, 100], 6),
      monument(random, { kind: 'dome', radius: 5, color: 'slate', ribs: 'stone' }, [18, 26], [65, 90], 6),
    ],
  },
  centrepieces: [
    { props: [{ kind: 'tree', height: 8.5 }] },
    { props: [{ kind: 'well', yaw: SOUTH }], people: gossips(-1, -2.7) },
    { props: [{ kind: 'fountain' }], people: gossips(-1, -2.7) },
  ],
  lane: {
    spans: [...washing(4.9, 5.4), ...[4.6, 5.2, 5.8].map((y) => ({ kind: 'festoon', y, sag: 0.3, lanterns: 2 }))],
    clutter: [
      byTheWall({ kind: 'barrel' }, 4),
      byTheWall({ kind: 'sack', open: true }, 4),
      byTheWall({ kind: 'bucket' }, 3),
      byTheWall({ kind: 'basket', wares: 'apples' }, 2),
      byTheWall({ kind: 'bench', yaw: WEST }, 2),
      byTheWall({ kind: 'planter' }, 3),
      byTheWall({ kind: 'chicken' }, 2),
    ],
  },
  narrowestForTraffic: 8,
  traffic: (random, run) => [
    {
      prop: { kind: 'mule', color: random.pick(['hide', 'granite', 'wood']) },
      route: roundOf({ ...run, lane: 0.2, radius: 1.4 }),
      pace: 0.9,
    },
  ],
  furniture: (random) => ({
    features: [
      {
        props: [
          { kind: 'well', x: 3.6, yaw: SOUTH - 0.35 },
          { kind: 'bucket', x: 2.5, z: -0.8 },
          { kind: 'cat', x: 3.25, y: 0.86, z: -0.63, yaw: -2.7 },
        ],
        people: gossips(5, -1.3),
        slack: 1,
      },
      {
        props: [
          { kind: 'forge', x: 6.1, yaw: WEST - 0.55 },
          { kind: 'anvil', x: 4.15, z: -1.3, yaw: 0.5 },
          { kind: 'barrel', x: 4.85, z: 1.1 },
          { kind: 'bucket', x: 4.75, z: -2 },
        ],
        people: [{ activity: 'hammer', x: 3.9, z: -0.6, yaw: 2.75 }],
        slack: 0.6,
      },
      {
        props: [
          { kind: 'cart', x: 4.3, yaw: random.jitter(0.3), load: 'hay' },
          { kind: 'chicken', x: 2.2, z: -1, yaw: -1.5, color: 'linen' },
          { kind: 'chicken', x: 2.7, z: -2.2, yaw: 1.7 },
        ],
        ground: { straw: [{ x: 4, z: -0.6, radius: 1.9 }] },
        slack: 0.6,
      },
      marketStall(random, ['madder', 'forest', 'weld'], ['loaves', 'cabbages', 'apples']),
      marketStall(random, ['woad', 'burlap', 'blood'], ['cheeses', 'jugs', 'onions']),
      { props: [{ kind: 'fountain', x: 4 }], slack: 1.2 },
      random.pick([
        { props: [{ kind: 'tree', x: 4.5, height: centimetres(random.range(6.5, 8)) }], slack: 0.5, late: true },
        marketStall(random, ['linen', 'plum'], ['bolts']),
      ]),
    ],
    regular: [{ props: [{ kind: 'lanternPost', x: 5.2, yaw: WEST }], count: 4, slack: 0.8 }],
    spans: [
      { kind: 'festoon', y: 7.5, sag: 0.9 },
      { kind: 'festoon', y: 7.1, sag: 1.1, lanterns: 6 },
      { kind: 'festoon', y: 6.4, sag: 0.7, pennants: false },
    ],
    clutter: [
      {
        props: [
          { kind: 'table', x: 6.2, yaw: WEST },
          { kind: 'bench', x: 5.25, yaw: WEST },
        ],
      },
      {
        props: [
          { kind: 'barrel', x: 7.3 },
          { kind: 'crate', x: 6.6, z: 0.7, yaw: 0.3, size: 0.6 },
        ],
        count: 2,
      },
      {
        props: [
          { kind: 'barrel', x: 4.4, yaw: 0.9, lying: true },
          { kind: 'sack', x: 5.1, z: 0.8, open: true },
        ],
        slack: 1.6,
        count: 3,
      },
      {
        props: [
          { kind: 'sack', x: 7.5 },
          { kind: 'sack', x: 6.95, z: -0.2, open: true },
        ],
      },
      { props: [{ kind: 'woodpile', x: 7.45, yaw: WEST, width: 1.2 }] },
      {
        props: [
          { kind: 'trough', x: 7.4, yaw: WEST },
          { kind: 'hayBale', x: 6.4, z: 0.4, yaw: 1.2 },
        ],
        ground: { straw: [{ x: 6, z: 0, radius: 1.2 }] },
      },
      { props: [{ kind: 'cart', x: 4, yaw: SOUTH + 0.3 }], ground: { straw: [{ x: 3.6, z: -1.4, radius: 1.4 }] } },
    ],
  }),
};
