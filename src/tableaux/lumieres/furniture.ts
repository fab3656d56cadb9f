import * as v from 'valibot';
import { divide, lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec3 } from '../../core/math.ts';
import { count } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawGlobe } from '../../visual/decor/gaslight.ts';
import { drawGlazing } from '../../visual/facade/elements/windows.ts';
import { drawFinial } from '../../visual/facade/roofs/spire.ts';
import { drawBystander } from '../../visual/figures/bystander.ts';
import { box, ON_WALL } from '../../visual/geometry/boxes.ts';
import { drum, lathe, lump, rod, sheet, tube } from '../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../visual/geometry/declare.ts';
import { showPicture } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';
import { wall } from '../../visual/geometry/wall.ts';
import { type Advert, poster } from '../../visual/signs/lettered.ts';

// What stands on the pavements of the boulevard.

const BILLS: Advert[] = [
  { lines: ['Cirque', 'D’AUTOMNE'], emblem: 'mask', ground: 'vermilion', ink: 'cream' },
  { lines: ['Exposition', '1900'], emblem: 'balloon', ground: 'lapis', ink: 'weld' },
  { lines: ['Le', 'PHONO', 'chez soi'], emblem: 'gramophone', ground: 'weld', ink: 'wine' },
  { lines: ['Lampe', 'AURORE'], emblem: 'bulb', ground: 'cream', ink: 'cypress' },
  { lines: ['Concert', 'DES ÉTOILES'], emblem: 'lute', ground: 'forest', ink: 'cream' },
];

/** An onion of scaled zinc over a flared eave, with a spike. Its radius is 1 before scaling. */
function drawCupola(b: MeshBuilder, sides: number): void {
  lathe(
    b.paint('enamel', 'engineGreen', 1.4),
    [
      [0.7, -0.3],
      [0.78, -0.05],
      [1.2, 0],
      [1.2, 0.16],
      [0.75, 0.26],
      [0.7, 0.42],
    ],
    sides,
    { faceted: true },
  );
  lathe(
    b.paint('slate', 'parisGreen'),
    [
      [0.66, 0.4],
      [0.76, 0.65],
      [0.6, 1],
      [0.14, 1.35],
    ],
    10,
  );
  b.at({ y: 1.38 }, () => drawFinial(b.paint('copper', 'gold'), 0.9));
  for (const yaw of spread(sides, 0, TURN)) b.at({ yaw }, () => lump(b, [0.07, 0.12, 0.05], [0, 0.2, 1.17], 4));
}

export const makePosterColumn = defineProp('posterColumn', {}, (b) => {
  const [radius, around] = [0.6, 4];
  lathe(
    b.paint('enamel', 'engineGreen', 1.4),
    [
      [0.72, -0.05],
      [0.72, 0.15],
      [0.64, 0.22],
      [0.64, 0.6],
      [0.68, 0.68],
      [radius - 0.03, 0.72],
      [radius - 0.03, 3.4],
    ],
    12,
  );
  b.paint('signs', 'white', 1.2);
  for (let bill = 0; bill < around * 2; bill++) {
    const { left, right, bottom, top } = b.mats.atlas.place(poster(BILLS[bill % BILLS.length], 'nouveau'));
    const at = (u: number, v: number): Vec3 => {
      const turn = ((bill + u * 0.97) * TURN) / around + 0.6;
      return [Math.sin(turn) * radius, 0.76 + Math.floor(bill / around) * 1.3 + v * 1.27, Math.cos(turn) * radius];
    };
    sheet(b, 4, 1, at, { uv: (u, v) => [lerp(left, right, u), lerp(bottom, top, v)] });
  }
  b.at({ y: 3.6, scale: 0.85 }, () => drawCupola(b, 6));
  solidPost(b, 0.72, 4.6);
});

/** A six-sided newspaper kiosk, open toward +z. */
export const makeKiosk = defineProp('kiosk', {}, (b) => {
  const [side, apothem, height] = [1, 0.866, 2.7];
  const hatch = { x: 0, y: 1.05, width: 0.84, height: 1.3, rise: 0.25, reveal: 0.1 };
  for (const [i, yaw] of divide(6, 0, TURN).slice(0, -1).entries()) {
    b.at({ yaw }, () =>
      b.at({ z: apothem }, () => {
        wall(b.paint('enamel', 'engineGreen', 1.4), {
          width: side,
          bottom: -0.1,
          top: height,
          openings: i ? [] : [hatch],
        });
        box(b, [0.76, 0.6, 0.04], [0, 0.5, 0], { ...ON_WALL, bevelled: 'front', bevel: 0.04 });
        rod(b, [side / 2, 0, 0], [side / 2, height, 0], 0.05);
        if (i)
          b.at({ y: 1.7 }, () =>
            showPicture(b.paint('signs', 'white', 1.2), poster(BILLS[i - 1], 'nouveau'), 0.8, 1.16, 0.012),
          );
        else
          b.at({ y: hatch.y }, () =>
            drawGlazing(b, hatch, { lit: true, room: 'library', panes: 'plate', brightness: 0.5 }),
          );
      }),
    );
  }
  box(b.paint('wood', 'oak'), [1, 0.04, 0.36], [0, 1.02, apothem + 0.16]);
  for (const x of [-0.3, 0, 0.3])
    box(b.paint('sacking', 'limewash'), [0.24, b.random.range(0.04, 0.14), 0.3], [x, 1.07, apothem + 0.17]);
  b.at({ y: height + 0.1, scale: 1.2 }, () => drawCupola(b, 6));
  solidPost(b, 1.15, 4);
});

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
      if (seat < guests) drawBystander(b, GUESTS[seat][b.random.integer(0, GUESTS[seat].length - 1)], 'talk', true);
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
