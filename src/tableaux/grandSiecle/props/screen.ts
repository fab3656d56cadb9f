import { divide, lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawLantern } from '../../../visual/decor/lights/lanterns.ts';
import { drawBlooms, drawFoliage } from '../../../visual/decor/plants/plants.ts';
import { drawVase } from '../../../visual/facade/elements/orders.ts';
import { box, founded, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, rod, sheet, tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { band, card, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../visual/geometry/outlines.ts';

const ARCH = { half: 3.3, spring: 5.5, rise: 1.9, depth: 0.5 };
const PIER = 0.66;
const COURSES = 9;
const PLINTH = 0.7;
const RAILING = 3.3;

const iron = (b: MeshBuilder): MeshBuilder => b.paint('enamel', 'navy', 0.6);

/** A gilded scroll of acanthus in the plane z = 0, rooted at the origin, which grows up and toward +x. */
function drawAcanthus(b: MeshBuilder, width: number, height: number): void {
  // Iron behind gold, and a little lower, gives it a shaded edge from either side.
  for (const [color, y, z] of [
    ['ormolu', 0, -0.015],
    ['night', -0.025, 0],
    ['ormolu', 0, 0.015],
  ] as const)
    b.at({ x: width / 2, y: height / 2 + y, z }, () => card(b.paint('acanthus', color, 1.4), width, height));
}

function drawRoses(b: MeshBuilder, centre: Vec3, radius: number): void {
  drawFoliage(b, centre, radius, 6, 'cabbage', radius * 1.8);
  drawBlooms(b, centre, radius, 10, b.random.pick(['cherry', 'rose', 'blossom']));
}

/** A pier of banded stone, under a cornice and a vase of roses. */
function drawPier(b: MeshBuilder): void {
  const [foot, top] = [PLINTH + 0.2, ARCH.spring];
  founded(b.paint('ashlar'), [PIER + 0.26, foot, PIER + 0.26], 0, { ...STANDING, bevelled: 'top', bevel: 0.05 });
  box(b.paint('stoneLight', 'limestone', 0.3), [PIER, top, PIER], [0, top / 2, 0], OPEN_ENDED);
  for (const [course, y] of spread(COURSES, foot, top - 0.5).entries()) {
    const side = PIER + (course % 2 ? 0.05 : 0.16);
    b.paint('stoneLight', 'limestone', b.random.range(1, 1.35));
    box(b, [side, (top - 0.5 - foot) / COURSES - 0.06, side], [0, y, 0]);
  }
  const frieze: Vec2[] = [
    [0.54, -0.5],
    [0.54, -0.05],
  ];
  const cornice: Vec2[] = [
    [0.5, -0.06],
    [0.64, 0],
    [0.66, 0.1],
    [0.84, 0.16],
    [0.88, 0.26],
    [0.3, 0.36],
  ];
  b.at({ y: top, yaw: QUARTER_TURN / 2 }, () => {
    lathe(b.paint('carving', 'limestone'), frieze, 4, { faceted: true });
    lathe(b.paint('stoneLight', 'limestone'), cornice, 4, { faceted: true });
  });
  b.at({ y: top + 0.32, scale: 0.9 }, () => drawVase(b, 12));
  drawFoliage(b, [0, top + 1.35, 0], 0.4, 12, 'lawn', 0.6);
  drawBlooms(b, [0, top + 1.4, 0], 0.4, 8, 'rose');
  solidBox(b, [PIER + 0.2, top, PIER + 0.2]);
}

/** Spears on a low wall, from the origin toward +x. They dip away from the pier, under a buttress of scrolls. */
function drawWing(b: MeshBuilder, width: number): void {
  b.at({ x: width / 2 }, () => {
    founded(b.paint('ashlar'), [width, PLINTH, 0.4], 0, STANDING);
    for (const y of [PLINTH + 0.04, RAILING - 0.5]) {
      b.at({ y }, () => band(b.paint('giltScrolls'), width, 0.42));
      for (const rail of [y, y + 0.42]) box(iron(b), [width, 0.045, 0.05], [0, rail, 0], { omit: ['left', 'right'] });
    }
    solidBox(b, [width, RAILING, 0.4]);
  });
  for (const x of spread(Math.round(width / 0.19), 0, width)) {
    rod(iron(b), [x, PLINTH, 0], [x, RAILING + 0.1, 0], 0.017, 3);
    b.at({ x, y: RAILING + 0.08 }, () =>
      lathe(
        b.paint('gilding', 'ormolu'),
        [
          [0, 0],
          [0.04, 0.07],
          [0, 0.26],
        ],
        3,
      ),
    );
  }
  // A rose has climbed the end by the house.
  for (const up of spread(9, 0.1, 1)) {
    const centre: Vec3 = [width - 0.3 - up ** 3 * 2 - b.random.range(0, 0.6), Math.min(up * 1.35, 1) * RAILING, 0];
    drawRoses(b, centre, 0.45);
  }
  // Another climbs the pier.
  for (const up of spread(9, 0.12, 1))
    drawRoses(b, [Math.sin(up * 7) * 0.2 - up ** 3 * 0.3, up * ARCH.spring * 0.88, PIER * 0.6], lerp(0.4, 0.26, up));
  b.at({ y: RAILING, z: 0.04 }, () => drawAcanthus(b, 1.1, 1.3));
}

/** The half of the arch that lies toward +x, with its crest and its lantern. */
function drawHalfArch(b: MeshBuilder): void {
  const { half, spring, rise, depth } = ARCH;
  const at = (along: number, out: number): Vec3 => [
    Math.sin(along * QUARTER_TURN) * (half + out),
    spring + Math.cos(along * QUARTER_TURN) * (rise + out),
    0,
  ];
  sheet(b.paint('scrollwork', 'navy'), 10, 1, (u, v) => at(u, v * depth), { uv: (u, v) => [u * 9, v] });
  for (const out of [0, depth])
    tube(
      b.paint('gilding', 'ormolu'),
      divide(10, 0, 1).map((along) => at(along, out)),
      0.055,
    );
  for (const [i, along] of [0.06, 0.24, 0.39, 0.52, 0.63].entries()) {
    const [x, y] = at(along, depth);
    const size = lerp(1.15, 0.45, i / 4);
    b.at({ x, y, z: i * 0.004, roll: -0.1 - along * 0.85 }, () => drawAcanthus(b, size, size));
  }
  b.at({ x: half, y: spring - 0.05, scale: [-1, -1, 1] }, () => drawAcanthus(b, 0.85, 0.85));
  rod(iron(b), [half, spring - 0.05, 0], [half - 0.95, spring - 0.05, 0], 0.03);
  b.at({ x: half - 0.9, y: spring - 0.05, scale: 1.3 }, () => drawLantern(b, { intensity: 3 }));
}

/** The king's sun, on a blue shield. */
function drawSun(b: MeshBuilder): void {
  prism(b.paint('enamel', 'lapis'), circle(0.4, 14), -0.03, 0.03);
  lump(b.paint('gilding', 'ormolu'), [0.22, 0.22, 0.1], [0, 0, 0], 10);
  for (const [i, roll] of spread(20, 0, TURN).entries())
    b.at({ roll }, () => rod(b, [0, 0.2, 0], [0, i % 2 ? 0.62 : 0.85, 0], [0.07, 0.004], 3));
}

/** A screen of wrought and gilded iron across the street, along x, with an open arch in its middle. */
export const makeIronScreen = defineProp('ironScreen', { length: length(16, 9, 40) }, (b, { length: span }) => {
  const { half, spring, rise, depth } = ARCH;
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () => {
      drawHalfArch(b);
      b.at({ x: half + PIER / 2 }, () => drawPier(b));
      b.at({ x: half + PIER }, () => drawWing(b, span / 2 - half - PIER));
    });
  b.at({ y: spring + rise + depth + 0.2 }, () => drawSun(b));
});
