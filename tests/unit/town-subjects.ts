import { Random } from '../../src/core/random.ts';
import { draftPlan } from '../../src/street/generate/draft/draft-plan.ts';
import { MANIFESTS } from '../../src/tableaux/every-era.ts';
import { ERAS } from '../../src/tableaux/tableaux.ts';

/** Untidier than any that is drafted: ways of all widths that bend, climb and cross, and a square that is not convex. */
function scribbledPlan(seed) {
  const random = new Random(seed);
  const corners = [0, 1, 2].map((i) =>
    [0, 1, 2].map((j) => [i * 40 + random.jitter(10), j * 40 + random.jitter(10), i * 2 + j - 3]),
  );
  const ways = corners.flatMap((row, i) =>
    row.flatMap((from, j) =>
      [corners[i + 1]?.[j], row[j + 1], random.chance(0.25) && corners[i + 1]?.[j + 1]].filter(Boolean).map((to) => ({
        width: random.pick([2, 3, 4, 6, 9, 14]),
        points: [from, [0, 1].map((axis) => (from[axis] + to[axis]) / 2 + random.jitter(4)), to],
      })),
    ),
  );
  const [x, z] = corners[1][1];
  const outline = [
    [-11, -9],
    [12, -8],
    [10, 11],
    [0, 7],
    [-10, 12],
  ].map(([aside, along]) => [x + aside, z + along]);
  return { ways, squares: [{ outline }] };
}

/** So many plans, each with a name that finds it again. */
export const somePlans = (count) =>
  Array.from({ length: count }, (_, i) => {
    const [era, kind] = [ERAS[i % ERAS.length], ['town', 'winding', 'scribbled'][i % 3]];
    const plan =
      kind === 'scribbled'
        ? scribbledPlan(i)
        : draftPlan(kind, kind === 'town' ? 130 : 80, MANIFESTS[era].recipe, new Random(i));
    return { name: `${kind} ${era} ${i}`, plan };
  });

/** A lane of 3 m that bends, climbs by a ramp and then by steps, and comes out in a square. */
export const LANE = {
  era: 'medieval',
  seed: 2,
  plan: {
    ways: [
      {
        name: 'Rue Basse',
        width: 3,
        points: [
          [0, -50],
          [3, -30, 1],
          [-2, -16, 5],
          [-2, 0, 5],
        ],
      },
      {
        name: 'Rue Haute',
        width: 8,
        points: [
          [0, 22, 5],
          [0, 50, 6],
        ],
      },
    ],
    squares: [
      {
        name: 'Le Marché',
        level: 5,
        outline: [
          [-12, 0],
          [10, 0],
          [12, 22],
          [-10, 22],
        ],
      },
    ],
  },
};
