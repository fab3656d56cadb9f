import { describe, expect, test } from 'vitest';
import { blocksWalker } from '../../src/core/colliders.ts';
import { edgesOf } from '../../src/layout/polygon.ts';
import { segmentOf } from '../../src/layout/town/graph.ts';
import { Pieces } from '../../src/street/check/pieces.ts';
import { findingsInTown } from '../../src/street/check/town-faults.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { bandOver, Layer } from '../../src/street/generate/town/floor.ts';
import { townSiteOf } from '../../src/street/town/site.ts';
import { ERAS } from '../../src/tableaux/tableaux.ts';

/** More for a thorough run: TOWN_SEEDS=40. */
const SEEDS = Array.from({ length: Number(process.env.TOWN_SEEDS ?? 2) }, (_, i) => i + 1);
const PATIENCE = 120_000;

describe.each(ERAS)('%s', (era) => {
  const plans = SEEDS.flatMap((seed) => [
    { era, seed, plan: 'winding' },
    { era, seed, plan: 'town', length: 130 + 20 * (seed % 7) },
  ]);

  test.each(plans)('a $plan plan of seed $seed is sound, and loads again as it is', { timeout: PATIENCE }, (source) => {
    const { file } = loadStreet(source);
    expect(findingsInTown(file)).toEqual({ faults: [], remarks: [] });
    expect(file.plan.lots.filter(({ relic }) => relic)).toHaveLength(3);
    expect(file.gates.map(({ leads }) => leads)).toContain('forward');
    expect(file.props.some(({ kind }) => kind === 'streetName')).toBe(true);
    expect(loadStreet(JSON.stringify(file)).file).toEqual(file);

    const { layout } = townSiteOf(file);
    expect(layout.open.patchAt(file.spawn.x, file.spawn.z)).toBeDefined();
    const [middles, walls, pieces] = [new Layer(), new Layer(), new Pieces({ ...file, buildings: [] })];
    middles.add(layout.graph.links.map((link) => bandOver(segmentOf(link), 0.95, 1.9)));
    walls.add(layout.buildingLines.flatMap(edgesOf).map((edge) => bandOver(edge, 0)));
    const standing = file.props.filter(({ x, y = 0, z }) => y === 0 && layout.open.patchAt(x, z));
    const meeting = (layer, props) =>
      props.filter((prop) =>
        pieces.shapes.placed(prop, 'colliders').some((each) => blocksWalker(each) && layer.meets(each)),
      );
    expect(meeting(middles, standing)).toEqual([]);
    // It is built against its shop.
    const loose = standing.filter(({ kind }) => kind !== 'televisionWall');
    expect(meeting(walls, loose)).toEqual([]);
    pieces.dispose();
  });
});

const ways = [
  {
    name: 'Rue Basse',
    width: 6,
    points: [
      [0, -40],
      [0, 0],
      [0, 40],
    ],
  },
  {
    name: 'Rue Haute',
    width: 5,
    points: [
      [0, 0],
      [30, 0, 1],
    ],
  },
];
const inn = {
  id: 'inn',
  outline: [
    [-3, 10],
    [-3, 18],
    [-12, 18],
    [-12, 10],
  ],
};
const load = (more) => loadStreet({ era: 'renaissance', plan: { ways }, ...more }).file;

describe('an author’s plan', { timeout: PATIENCE }, () => {
  test('gets its gates at the two dead ends that are furthest apart, and its spawn inside the first', () => {
    const { gates, spawn, views } = load();
    expect(gates.map(({ leads, prop: { x, z } }) => [leads, x, z])).toEqual([
      ['forward', 0, 39.7],
      ['back', 0, -39.7],
    ]);
    expect(views.entrance).toEqual({ ...spawn, yaw: 0 });
    expect(spawn).toEqual({ x: 0, z: -33 });
  });

  test.each([
    [
      'a ring',
      {
        ways: [
          {
            points: [
              [0, 0],
              [40, 0],
              [40, 40],
              [0, 40],
              [0, 0],
            ],
          },
        ],
      },
    ],
    [
      'a square alone',
      {
        squares: [
          {
            outline: [
              [0, 0],
              [30, 0],
              [30, 24],
              [0, 24],
            ],
          },
        ],
      },
    ],
    [
      'a lane of 2 m',
      {
        ways: [
          {
            width: 2,
            points: [
              [0, 0],
              [0, 20],
              [9, 40, 2],
            ],
          },
        ],
      },
    ],
    [
      'a stub',
      {
        ways: [
          {
            points: [
              [0, 0],
              [0, 5],
            ],
          },
        ],
      },
    ],
  ])('%s is sound in every era', (_, plan) => {
    for (const era of ERAS) expect(findingsInTown(load({ era, plan })).faults).toEqual([]);
  });

  test('keeps the lists that it gives, and `fill` builds around them', () => {
    const given = { plan: { ways, lots: [inn] }, props: [{ kind: 'barrel', x: 2.4, z: -20 }] };
    const kept = load(given);
    expect(kept.props).toEqual(given.props);
    expect(kept.plan.lots).toMatchObject([{ ...inn, style: 'renaissance', height: expect.any(Number) }]);
    const filled = load({ ...given, fill: true });
    expect([filled.plan.lots[0], filled.props[0]]).toEqual([kept.plan.lots[0], kept.props[0]]);
    expect(filled.plan.lots.length).toBeGreaterThan(15);
    expect(findingsInTown(filled).faults).toEqual([]);
  });

  test('keeps the jetties of its own lots from meeting across a lane', () => {
    const lots = [
      {
        outline: [
          [1.5, 0],
          [9, 0],
          [9, 6],
          [1.5, 6],
        ],
        stories: 4,
      },
    ];
    const plan = {
      ways: [
        {
          width: 3,
          points: [
            [0, -20],
            [0, 20],
          ],
        },
      ],
      lots,
    };
    expect(load({ era: 'medieval', plan }).plan.lots[0].jetty * 3).toBeLessThan(0.5);
  });

  test('keeps the houses of one block when another changes', () => {
    const longer = [
      ways[0],
      {
        ...ways[1],
        points: [
          [0, 0],
          [44, 0, 1],
        ],
      },
    ];
    const west = ({ plan }) =>
      plan.lots.filter(({ outline }) => outline.every(([x]) => x < 0)).map(({ id, outline }) => ({ id, outline }));
    expect(west(load({ plan: { ways: longer } }))).toEqual(west(load()));
  });
});
