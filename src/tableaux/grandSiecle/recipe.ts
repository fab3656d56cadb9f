import { centimetres, SIDES, spread } from '../../core/math.ts';
import { SOUTH, WEST } from '../../street/directions.ts';
import type { Recipe, Scene } from '../../street/generate/recipe.ts';
import { roundOf } from '../../street/generate/rounds.ts';
import { byTheWall, gossips, monument, pigeons, planting, puddlesAlong } from '../../street/generate/stock-scenes.ts';
import { RUE_DU_ROI_SOLEIL } from './data.ts';
import { TOWN } from './town.ts';
import { DRESS } from './town-dress.ts';

export const RECIPE: Recipe = {
  model: RUE_DU_ROI_SOLEIL,
  town: TOWN,
  dress: DRESS,

  streetNames: [
    'Rue de l’Orangerie',
    'Rue des Réservoirs',
    'Cours de la Reine',
    'Rue des Menus-Plaisirs',
    'Allée d’Apollon',
    'Rue du Carrosse',
  ],
  shops: {
    baker: ['À la Brioche', 'Au Pain Mollet'],
    banker: ['Hôtel des Gabelles', 'Au Louis d’Or'],
    perfumer: ['À la Bergamote', 'Au Gant Musqué'],
    luthier: ['À la Viole', 'Au Menuet'],
    clockmaker: ['Au Cadran Bleu', 'À la Pendule'],
    printer: ['À la Gazette', 'Au Parnasse'],
    weaver: ['Aux Dentelles', 'Au Brocart'],
    painter: ['Au Portrait'],
    locksmith: ['À la Clef du Roi'],
    milliner: ['À la Plume'],
  },
  dyes: ['lapis', 'rose', 'weld', 'blood', 'forest', 'plum', 'turquoise'],
  course: (random, { half }) => ({
    way: () => 0,
    ground: { puddles: puddlesAlong(random, half, 2) },
    fixed: [
      {
        props: spread(Math.ceil(half / 25), -half - 2, half + 2).map((z, _, all) => ({
          kind: 'causeway',
          z,
          length: centimetres((2 * half + 4) / all.length),
          width: 2.7,
        })),
        attached: true,
      },
      { props: [{ kind: 'sunPaving', y: 0.02, z: random.range(8.6, 11) - half }] },
      ...SIDES.map(
        (side): Scene => ({
          props: [{ kind: 'orangeTree', x: side * 4.6, z: half - 2.2 }],
          people: [{ activity: 'guard', x: side * 2.4, z: half - 2.4, yaw: SOUTH }],
        }),
      ),
    ],
  }),
  alley: (_, width) => [
    { kind: 'gardenWall', x: 8.2, yaw: WEST, width: width - 0.1, height: 0.7, railing: true },
    { kind: 'cherryTree', x: 11.4, height: 6.5 },
  ],
  skyline: {
    clock: { aside: [4.5, 8], further: 14, radius: 6 },
    count: [2, 3],
    monuments: (random) => [
      { prop: { kind: 'palace', y: 3, yaw: SOUTH }, far: [112, 135], radius: 20 },
      monument(
        random,
        { kind: 'dome', radius: 8, color: 'slateLight', ribs: 'gold', sides: 12 },
        [20, 30],
        [108, 140],
        9,
      ),
      monument(random, { kind: 'dome', radius: 5, color: 'gold', sides: 12 }, [18, 26], [105, 125], 6),
      monument(random, { kind: 'tower', radius: 3, color: 'limestone' }, [24, 34], [105, 130], 4),
    ],
  },
  centrepieces: [
    { props: [{ kind: 'limeTree', height: 9.6 }] },
    { props: [{ kind: 'statue', yaw: WEST, pose: 'orator', scale: 1.4 }], people: gossips(-1, -2.7) },
    { props: [{ kind: 'obelisk', height: 8 }], people: gossips(-1, -2.7) },
  ],
  lane: {
    spans: [
      ...[5, 5.6, 6.2].map((y) => ({ kind: 'festoon', y, sag: 0.3, lanterns: 1, colors: ['lapis', 'white', 'gold'] })),
    ],
    clutter: [
      byTheWall({ kind: 'topiary', height: 1.4 }, 5),
      byTheWall({ kind: 'planter', color: 'lavender' }, 4),
      byTheWall({ kind: 'urn', color: 'marble', scale: 0.7 }, 3),
      byTheWall({ kind: 'basket', wares: 'apples' }, 2),
      byTheWall({ kind: 'bucket' }, 2),
    ],
  },
  narrowestForTraffic: 12,
  traffic: (_, run) => [
    {
      prop: { kind: 'team' },
      tows: [{ kind: 'coach', driven: true }],
      route: roundOf({ ...run, from: Math.max(run.from, run.to - 17), lane: 1.2, radius: 2.4 }),
      pace: 1.1,
    },
  ],
  furniture: (random) => {
    const length = random.pick([5, 6, 7]);
    const bedX = centimetres(random.fork('beds').range(3.1, 3.4));
    const centrepiece = random.pick([
      { kind: 'topiary', height: 1.5, shape: 'tiers' },
      { kind: 'urn', color: 'marble' },
    ]);
    return {
      features: [
        // A garden of this age is symmetrical.
        {
          props: SIDES.flatMap((side) => [
            { kind: 'parterre', x: side * bedX, length },
            { ...centrepiece, x: side * bedX },
          ]),
          count: 2,
        },
        { props: [{ kind: 'basin', x: 3.8, yaw: SOUTH }], people: gossips(3, -3.2) },
        {
          props: SIDES.map((side) => ({
            kind: 'statue',
            x: side * 4,
            yaw: SOUTH + side * 0.6,
            pose: side < 0 ? 'spring' : 'hunter',
          })),
        },
      ],
      regular: [
        { props: [{ kind: 'cherryTree', x: 5.4, height: centimetres(random.range(6, 7.4)) }], ...planting(random, 4) },
        { props: [{ kind: 'standard', x: 5.4, yaw: SOUTH + 0.2, height: 6.6 }], count: 3 },
      ],
      spans: [{ kind: 'garland', y: 8.2 }],
      clutter: [
        { props: [{ kind: 'peacock', x: 3.2, yaw: SOUTH + 0.45, scale: 0.7 }], slack: 0.8 },
        {
          props: [{ kind: 'barrow', x: 3.4, yaw: WEST + 0.15 }],
          people: [{ activity: 'work', x: 3.8, z: 1, yaw: -2.4 }],
        },
        { props: [{ kind: 'sedanChair', x: 5, yaw: -0.3 }], slack: 1.5 },
        { props: [{ kind: 'orangeTree', x: 6.8 }], count: 3 },
        { props: [{ kind: 'topiary', x: 2.2 }], count: 2 },
        {
          props: [
            { kind: 'bench', x: 7.2, yaw: WEST },
            { kind: 'cat', x: 7.2, y: 0.47, z: 0.3, yaw: -1.8, color: 'limewash' },
          ],
        },
        pigeons('white'),
      ],
    };
  },
};
