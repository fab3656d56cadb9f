import * as v from 'valibot';
import { divide, lerp, QUARTER_TURN, SIDES, TURN, type Vec3 } from '../../../core/math.ts';
import { count } from '../../../core/options.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawGlobe } from '../../../visual/decor/lights/gaslight.ts';
import { placePerson } from '../../../visual/folk/role.ts';
import { drum, lathe, lump, rod, sheet, tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc } from '../../../visual/geometry/outlines.ts';

const GUESTS = [
  [
    { top: 'linen', legs: 'linen', skirt: 'jacket', hat: 'boater', hatColor: 'straw' },
    { top: 'hide', legs: 'charcoal', skirt: 'jacket', hat: 'bowler', hatColor: 'soot' },
  ],
  [{ top: 'verdigris', legs: 'verdigris', skirt: 'frock', hat: 'picture', hatColor: 'cream' }],
] as const;

/** A bentwood chair with a cane seat. */
function drawChair(b: MeshBuilder): void {
  drum(b.paint('hay', 'straw'), 0.2, 0.43, 0.46, 7);
  b.paint('lacquer', 'darkOak');
  const hoop = arc(0.18, 0, Math.PI, 4).map(([x, y]): Vec3 => [x, 0.72 + y, -0.23]);
  tube(b, [[0.18, 0, -0.22], [0.15, 0.44, -0.15], ...hoop, [-0.15, 0.44, -0.15], [-0.18, 0, -0.22]], 0.016, 3);
  for (const side of SIDES) {
    rod(b, [side * 0.17, 0, 0.17], [side * 0.13, 0.44, 0.12], 0.016, 3);
    rod(b, [side * 0.04, 0.45, -0.18], [side * 0.09, 0.87, -0.23], 0.011, 3);
  }
}

/** A round marble table with a bottle and two glasses, and a chair on either side along x. */
export const makeCafeTable = defineProp('cafeTable', { guests: v.optional(count(0, 2), 0) }, (b, { guests }) => {
  lathe(
    b.paint('iron', 'soot'),
    [
      [0.24, 0],
      [0.05, 0.1],
      [0.025, 0.3],
      [0.03, 0.7],
    ],
    5,
  );
  drum(b.paint('glazed', 'marble'), 0.33, 0.7, 0.735, 10);
  b.at({ y: 0.735, yaw: b.random.range(0, TURN) }, () => {
    lathe(
      b.paint('lacquer', b.random.pick(['cypress', 'lapis'])),
      [
        [0.04, 0],
        [0.04, 0.16],
        [0.014, 0.22],
        [0.014, 0.29],
      ],
      5,
    );
    for (const side of SIDES)
      b.at({ x: side * 0.17, z: 0.06 }, () =>
        lathe(
          b.paint('polished', 'white'),
          [
            [0.028, 0],
            [0.006, 0.04],
            [0.034, 0.12],
          ],
          4,
        ),
      );
  });
  for (const [seat, side] of SIDES.entries()) {
    b.at({ x: side * 0.6, yaw: -side * QUARTER_TURN + b.random.jitter(0.5) }, () => {
      drawChair(b);
      if (seat < guests)
        placePerson(b, GUESTS[seat][b.random.integer(0, GUESTS[seat].length - 1)], { activity: 'talk', seat: 0.46 });
    });
  }
  solidBox(b, [1.5, 0.9, 0.6]);
});

/** A shell of glass on iron ribs, which fans out from a wall behind the origin. */
export const makeGlassCanopy = defineProp(
  'glassCanopy',
  { width: length(7, 2, 20), reach: length(2.6, 1, 6) },
  (b, { width, reach }) => {
    const RIBS = 12;
    const at = (u: number, v: number): Vec3 => {
      const out = lerp(0.12, 1, v);
      return [
        (-Math.cos(u * Math.PI) * out * width) / 2,
        v * v * 0.7 * Math.sin(u * Math.PI),
        Math.sin(u * Math.PI) ** 0.7 * out * reach + 0.03,
      ];
    };
    for (let bay = 0; bay < RIBS; bay++) {
      b.paint('milkGlass', bay % 2 ? 'opal' : 'lantern');
      sheet(b, 1, 3, (u, v) => at((bay + u) / RIBS, v));
    }
    b.paint('enamel', 'parisGreen');
    for (const u of divide(RIBS, 0, 1))
      tube(
        b,
        divide(3, 0, 1).map((v) => at(u, v)),
        [0.06, 0.045, 0.035, 0.025],
        3,
      );
    for (const v of [2 / 3, 1])
      tube(
        b,
        divide(RIBS, 0, 1).map((u) => at(u, v)),
        0.03,
        3,
      );
    b.paint('gilding');
    for (const u of divide(RIBS, 0, 1)) lump(b, [0.05, 0.1, 0.05], at(u, 1), 4);
    for (const u of [0.2, 0.4, 0.6, 0.8]) {
      const [x, y, z] = at(u, 0.85);
      rod(b.paint('enamel', 'parisGreen'), [x, y, z], [x * 0.6, 2.4, 0], 0.018, 3);
      b.at({ x, y: y - 0.38, z }, () => drawGlobe(b, 0.15, 5, 'gold'));
    }
    solidBox(b, [width, 1.1, reach], [0, 0.35, reach / 2]);
  },
);
