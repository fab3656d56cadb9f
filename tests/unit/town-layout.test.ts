import { Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { divide } from '../../src/core/math.ts';
import { readOptions } from '../../src/core/options.ts';
import { Random } from '../../src/core/random.ts';
import { finish } from '../../src/core/steps.ts';
import { createVisualMaterials, loadStreet } from '../../src/index.ts';
import { Buckets } from '../../src/layout/buckets.ts';
import { cutAll, shrunk, sidesOf } from '../../src/layout/convex.ts';
import {
  between,
  boundsOf,
  depthInside,
  edgesOf,
  gap,
  heading,
  leftOf,
  middleOf,
  moved,
} from '../../src/layout/polygon.ts';
import { cutLots } from '../../src/layout/town/cut-lots.ts';
import { dropsIn } from '../../src/layout/town/drops.ts';
import { segmentOf } from '../../src/layout/town/graph.ts';
import { TownLayout } from '../../src/layout/town/town-layout.ts';
import { townSiteOf } from '../../src/street/town/site.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { groundSchema } from '../../src/visual/ground/ground-plan.ts';
import { layTownGround } from '../../src/visual/ground/town/town-ground.ts';
import { somePlans } from './town-subjects.ts';

const SECTION = { kerbs: true };
const towns = somePlans(210).map(({ name, plan }) => {
  const layout = new TownLayout(plan, SECTION);
  return { name, layout, lots: cutLots(layout, { front: 6.5, depth: [8, 12] }, [], new Random(name)) };
});
const faultsIn = (find, among = towns) => among.flatMap((town) => find(town).map((fault) => `${town.name}: ${fault}`));
const isOn = (lots, point) => lots.some(({ outline }) => depthInside(outline, ...point) > 0);

describe('in hundreds of plans', () => {
  test('no lot overlaps another, nor the open ground', () => {
    const overlaps = ({ layout, lots }) => {
      const taken = new Buckets();
      for (const { outline } of layout.open.patches) taken.add({ outline, open: true }, boundsOf(outline));
      return lots.flatMap(({ outline, passage }) => {
        const [inner, others] = [shrunk(outline, 0.07), taken.within(boundsOf(outline))];
        taken.add({ outline }, boundsOf(outline));
        const met = others.filter(
          (other) => !(passage && other.open) && cutAll(inner, sidesOf(other.outline)).length > 0,
        );
        return met.map(() => middleOf(outline));
      });
    };
    expect(faultsIn(overlaps)).toEqual([]);
    expect(towns.flatMap(({ lots }) => lots).length).toBeGreaterThan(10_000);
  });

  test('houses stand on nearly all of the building lines, and meet there', () => {
    let [built, all] = [0, 0];
    const slits = ({ layout, lots }) => {
      const around = new Buckets();
      for (const lot of lots) around.add(lot, boundsOf(lot.outline));
      const isBuilt = (point) => around.at(...point).some(({ outline }) => depthInside(outline, ...point) > -0.03);
      return layout.buildingLines.flatMap(edgesOf).flatMap((edge) => {
        const left = leftOf(heading(...edge));
        if (layout.open.patchAt(...moved(between(...edge, 0.5), left, 0.3))?.walled) return [];
        const stops = divide(Math.ceil(gap(...edge) / 0.1), 0, 1).map((share) =>
          [0.05, 0.4, 0.8].some((behind) => isBuilt(moved(between(...edge, share), left, -behind))),
        );
        built += stops.filter(Boolean).length;
        all += stops.length;
        return /10{1,5}1/.test(stops.map(Number).join('')) ? [edge] : [];
      });
    };
    // Where a wedge is too thin for a house, a wall closes it.
    expect(faultsIn(slits).length).toBeLessThan(towns.flatMap(({ lots }) => lots).length / 400);
    expect(built / all).toBeGreaterThan(0.93);
  });

  test('the middle of every way is open, and no wall cuts it unless it was scribbled across another', () => {
    const shut = ({ layout, lots }) => {
      const houses = lots.filter(({ passage }) => !passage);
      const points = layout.graph.links.flatMap((link) =>
        divide(8, 0.01, 0.99).map((share) => between(...segmentOf(link), share)),
      );
      return points.filter((point) => isOn(houses, point) || !layout.open.patchAt(...point));
    };
    expect(faultsIn(shut)).toEqual([]);
    const cut = faultsIn(({ layout }) => dropsIn(layout).map(({ at }) => at));
    expect(cut.filter((fault) => !fault.startsWith('scribbled'))).toEqual([]);
    expect(cut.length).toBeLessThan(4);
  });

  test('the ground is drawn wherever one may stand, at the height that one stands, and walled where no house is', () => {
    const [mats, plan, ray] = [createVisualMaterials(), readOptions('ground', groundSchema, {}), new Raycaster()];
    const holes = ({ name, layout, lots }) => {
      const random = new Random(name);
      const [x, z] = random.pick(layout.graph.nodes).at;
      const b = new MeshBuilder(mats, random);
      // In four pieces, which must meet.
      for (const [minX, minZ] of [
        [x - 12, z - 12],
        [x, z - 12],
        [x - 12, z],
        [x, z],
      ])
        finish(
          layTownGround(
            { b, layout, plan, area: { minX, minZ, maxX: minX + 12, maxZ: minZ + 12 } },
            (point) => isOn(lots, point),
            false,
          ),
        );
      const solid = b.build().children.filter(({ material }) => !material.alphaTest);
      const cast = (from, way) => {
        ray.set(new Vector3(...from), new Vector3(...way));
        return ray.intersectObjects(solid)[0]?.distance ?? Infinity;
      };
      const points = Array.from({ length: 60 }, () => [x + random.jitter(9), z + random.jitter(9)]);
      const sunk = points.filter((point) => {
        const y = layout.groundAt(...point);
        if (!layout.open.patchAt(...point) || layout.distanceOutside(...point) > -0.5) return false;
        // A kerb or a step's nosing stands a little over its line.
        return Math.abs(cast([point[0], y + 0.3, point[1]], [0, -1, 0]) - 0.3) > 0.2;
      });
      const open = layout.edgesWithin(boundsOf([[x, z]], 8)).flatMap((edge) => {
        const [at, left] = [between(...edge, random.next()), leftOf(heading(...edge))];
        if (gap(at, [x, z]) > 8 || gap(...edge) < 0.3 || isOn(lots, moved(at, left, -0.15))) return [];
        const [fromX, fromZ] = moved(at, left, 0.2);
        return cast([fromX, layout.groundAt(fromX, fromZ) + 1.5, fromZ], [-left[0], 0, -left[1]]) > 0.3 ? [at] : [];
      });
      return [...sunk.map((point) => `hole at ${point}`), ...open.map((point) => `no wall at ${point}`)];
    };
    expect(faultsIn(holes, towns.slice(0, 63))).toEqual([]);
  });
});

const way = (points, width = 4) => ({ width, points });
const layoutOf = (ways, squares = []) => new TownLayout({ ways, squares }, SECTION);
const meetingsIn = (layout) =>
  layout.graph.nodes.filter(({ links }) => links.length > 2).map(({ at }) => at.map(Math.round));
const SQUARE = [
  [-10, 0],
  [10, 0],
  [10, 20],
  [-10, 20],
];

describe('a plan whose intent is plain is mended', () => {
  test.each([
    [
      'a way that crosses itself',
      [
        way([
          [0, 0],
          [0, 40],
          [20, 40],
          [20, 20],
          [-20, 20],
        ]),
      ],
      [0, 20],
    ],
    [
      'ways that cross',
      [
        way([
          [0, 0],
          [0, 40],
        ]),
        way([
          [-20, 20],
          [20, 20],
        ]),
      ],
      [0, 20],
    ],
    [
      'a way that ends in the side of another',
      [
        way([
          [0, 0],
          [0, 40],
        ]),
        way([
          [20, 20],
          [1, 20],
        ]),
      ],
      [0, 20],
    ],
    [
      'a way that stops a metre short',
      [
        way([
          [0, 0],
          [0, 40],
        ]),
        way([
          [20, 20],
          [3, 20],
        ]),
      ],
      [0, 20],
    ],
    [
      'points that nearly agree',
      [
        way([
          [0, 0],
          [0, 20],
          [0, 40],
        ]),
        way([
          [20, 20],
          [0.3, 20.2],
        ]),
      ],
      [0, 20],
    ],
  ])('%s', (_, ways, meeting) => expect(meetingsIn(layoutOf(ways))).toEqual([meeting]));

  test('a repeated point, a closed ring and the other winding change nothing', () => {
    const clean = layoutOf(
      [
        way([
          [0, -30],
          [4, -15],
          [0, 0],
        ]),
      ],
      [{ outline: SQUARE }],
    );
    const untidy = layoutOf(
      [
        way([
          [0, -30],
          [4, -15],
          [4, -15],
          [0, 0],
        ]),
      ],
      [{ outline: [...SQUARE, SQUARE[0]].reverse() }],
    );
    expect(untidy.buildingLines).toEqual(clean.buildingLines);
  });

  test('levels that are left out lie between those that are given, and a way comes to its square’s', () => {
    const { groundAt } = layoutOf(
      [
        way([
          [0, -60],
          [0, -40],
          [0, -20, 2],
          [0, 0],
        ]),
        way([
          [0, -20],
          [30, -20],
        ]),
      ],
      [{ outline: SQUARE, level: 3 }],
    );
    expect(
      [
        [0, -60],
        [0, -40],
        [25, -20],
        [0, -0.5],
        [0, 10],
      ].map((point) => groundAt(...point)),
    ).toEqual([0, 1, 2, 3, 3].map((level) => expect.closeTo(level, 1)));
  });

  test('a lot that overlaps another by a little gives way, and one that stands back gets a forecourt', () => {
    const lots = [
      {
        outline: [
          [2, 0],
          [9, 0],
          [9, 6],
          [2, 6],
        ],
      },
      {
        outline: [
          [2, 5.6],
          [9, 5.6],
          [9, 12],
          [2, 12],
        ],
      },
      {
        outline: [
          [6, 20],
          [12, 20],
          [12, 26],
          [6, 26],
        ],
      },
    ];
    const { layout, houses } = townSiteOf({
      plan: {
        ways: [
          way([
            [0, -10],
            [0, 40],
          ]),
        ],
        lots,
      },
    });
    expect(boundsOf(houses[1].outline)).toEqual({ minX: 2, maxX: 9, minZ: 6, maxZ: 12 });
    expect(
      houses.map(({ outline, fronts }) => fronts.map((front) => between(...edgesOf(outline)[front], 0.5))),
    ).toEqual([[[2, 3]], [[2, 9]], [[6, 23]]]);
    expect(
      [
        [5, 23],
        [5, 16],
      ].map((point) => layout.open.patchAt(...point) !== undefined),
    ).toEqual([true, false]);
  });
});

test('a steep way has steps, and a square above a way has a wall to hold it', () => {
  const layout = layoutOf(
    [
      way([
        [0, -20],
        [0, 0, 3],
      ]),
      way([
        [0, -20],
        [12, -20],
        [12, 20],
      ]),
    ],
    [{ outline: SQUARE, level: 3 }],
  );
  const heights = new Set(divide(400, -20, 0).map((z) => layout.groundAt(0, z).toFixed(3)));
  expect(heights.size).toBe(21);
  const b = new MeshBuilder(createVisualMaterials(), new Random(1));
  const area = { minX: 4, maxX: 16, minZ: 4, maxZ: 16 };
  finish(layTownGround({ b, layout, plan: readOptions('ground', groundSchema, {}), area }, () => false, false));
  const held = b.build().anchors.colliders.filter(({ x }) => Math.abs(x - 10) < 0.5);
  expect(held.reduce((sum, { halfZ }) => sum + 2 * halfZ, 0)).toBeGreaterThan(11);
  expect(Math.min(...held.map(({ height }) => height))).toBeGreaterThan(3.9);
});

describe('any other bad plan is named, with its line', () => {
  const STREET = '{ "width": 4, "points": [[0, 0], [0, 40]] }';
  const LOT = '{ "outline": [[2, 0], [9, 0], [9, 6], [2, 6]] }';
  test.each([
    ['ways', '{ "points": [[5, 5], [5, 5.1]] }', /ways\.1\.points: this way has no length/],
    ['ways', '{ "points": [[50, 0], [50, 20]] }', /ways\.1: this cannot be reached/],
    ['ways', '{ "points": [[0, 40, 0], [5, 40, 9]] }', /ways\.1\.points\.1: this way climbs 9 m in 5 m/],
    ['ways', '{ "points": [[0, 40, 0], [20, 40, 0], [0, 40, 4]] }', /ways\.1\.points\.2: ways meet at x 0, z 40, but/],
    [
      'ways',
      '{ "points": [[0, 40, 0], [9, 30, 0], [9, 10, 5], [20, 20, 5], [4, 25, 5]] }',
      /ways\.1: this way crosses plan\.ways\.1 .* no bridges/,
    ],
    ['ways', '{ "width": 1, "points": [[0, 40], [20, 40]] }', /ways\.1\.width: expected a number from 2 to 40/],
    ['ways', '{ "points": [[0, 40], [20]] }', /ways\.1\.points\.1: expected a point/],
    [
      'squares',
      '{ "outline": [[0, 40], [10, 50], [10, 40], [0, 50]] }',
      /squares\.0\.outline: this outline crosses itself/,
    ],
    ['squares', '{ "outline": [[0, 40], [30, 40], [30, 40.4]] }', /squares\.0\.outline: this outline is a sliver/],
    [
      'lots',
      '{ "outline": [[2, 3], [9, 3], [9, 9], [2, 9]] }',
      /lots\.1\.outline: this lot overlaps plan\.lots\.0 by 21 m²/,
    ],
    [
      'lots',
      '{ "outline": [[-3, 20], [4, 20], [4, 26], [-3, 26]] }',
      /lots\.1\.outline: this lot stands on plan\.ways\.0/,
    ],
    ['lots', '{ "outline": [[30, 0], [37, 0], [37, 6], [30, 6]] }', /lots\.1: this lot cannot be reached/],
  ])('%s: %s', (list, entry, message) => {
    const lists = { ways: [STREET], squares: [], lots: [LOT] };
    lists[list].push(`\n${entry}\n`);
    const text = `{ "era": "medieval", "plan": {${Object.entries(lists).map(([key, entries]) => `"${key}": [${entries}]`)}} }`;
    expect(() => loadStreet(text)).toThrow(new RegExp(`^line 2, plan\\.${message.source}`));
  });

  test.each([
    [{ plan: {} }, /a plan needs a way or a square/],
    [{ plan: 'village' }, /plan: expected one of winding, town/],
    [{ plan: 'town', length: 1001 }, /length: expected a number from 20 to 1000/],
    [{ length: 501 }, /length: .*500/],
    [
      {
        plan: {
          ways: [
            way([
              [0, 0],
              [0, 4000],
            ]),
          ],
        },
      },
      /the limit is 1200 m across; got 4000/,
    ],
    [
      {
        plan: {
          ways: [
            way([
              [0, 0],
              [0, 9],
            ]),
          ],
          lots: Array(6001).fill({ outline: SQUARE }),
        },
      },
      /the limit is 6000 entries/,
    ],
  ])('so is one past a limit: %#', (file, message) =>
    expect(() => loadStreet({ era: 'neon', ...file })).toThrow(message),
  );
});
