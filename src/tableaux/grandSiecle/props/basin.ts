import { SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawJet, paintOpenWater } from '../../../visual/decor/water/water.ts';
import { lathe, lump, spline, tube } from '../../../visual/geometry/curved.ts';
import { emit, solidPost, sound } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { drawStatue } from '../../../visual/landmarks/monuments/statue.ts';

/** The ground mirrors about y = 0, so the water cannot lie far from it. */
const WATER = 0.1;
const RIM = 0.34;
const BOWL = { y: 1.75, radius: 1.05 };

/** Four lobes, with a corner between each two. */
const QUATREFOIL = { swell: (turn: number): number => 0.9 + 0.1 * Math.abs(Math.cos(turn * 2)) };

/** A dolphin that faces +z, with its chin on the plinth and its tail under the bowl. */
function drawDolphin(b: MeshBuilder): void {
  const back = spline(
    [
      [0, 0.5, 0.86],
      [0, 0.56, 0.5],
      [0, 0.86, 0.24],
      [0.06, 1.2, 0.26],
      [0, 1.42, 0.48],
    ],
    9,
  );
  tube(b, back, [0.03, 0.15, 0.2, 0.19, 0.165, 0.135, 0.105, 0.08, 0.055, 0.035], 7);
  for (const side of SIDES) {
    b.at({ x: side * 0.11, y: 1.48, z: 0.56, roll: -side * 0.9 }, () => lump(b, [0.07, 0.17, 0.03], [0, 0, 0], 5));
    b.at({ x: side * 0.22, y: 0.56, z: 0.44, roll: -side }, () => lump(b, [0.03, 0.15, 0.09], [0, 0, 0], 4));
  }
}

function drawCentrepiece(b: MeshBuilder, level: number): void {
  const { y, radius } = BOWL;
  const plinth: Vec2[] = [
    [1.05, 0],
    [1, 0.3],
    [0.86, 0.4],
    [0.2, 0.44],
    [0.14, y - 0.4],
  ];
  lathe(b.paint('stoneLight', 'oxblood', 1.3), plinth, 8, { faceted: true });
  b.paint('gilding');
  for (const yaw of spread(4, 0, TURN)) b.at({ yaw }, () => drawDolphin(b));
  const bowl: Vec2[] = [
    [0.12, y - 0.42],
    [radius * 0.6, y - 0.3],
    [radius * 0.9, y - 0.12],
    [radius, y],
    [radius * 0.9, y + 0.02],
    [0.3, y - 0.03],
    [0.2, y + 0.25],
    [0.32, y + 0.36],
    [0, y + 0.38],
  ];
  lathe(b.paint('stoneLight', 'marble'), bowl, 24, { swell: (turn) => 1 + 0.035 * Math.cos(turn * 12) });
  b.at({ y: y + 0.37 }, () => drawStatue(b.paint('gilding'), 'spring'));
  for (const yaw of spread(12, 0, TURN)) b.at({ yaw }, () => b.at({ y, z: radius }, () => drawJet(b, 0.2, y - level)));
  solidPost(b, radius, y + 2);
}

/** A low basin of four lobes, where a ring of jets plays round a gilded nymph, her bowl and four dolphins. */
export const makeBasin = defineProp('basin', { radius: length(2.1, 1.5, 6) }, (b, { radius }) => {
  const kerb: Vec2[] = [
    [0.1, -0.1],
    [0.1, 0.08],
    [0, 0.14],
    [0.06, RIM - 0.07],
    [0, RIM],
    [-0.26, RIM],
    [-0.3, WATER - 0.05],
  ];
  lathe(
    b.paint('stoneLight', 'marble', 0.85),
    kerb.map(([out, y]) => [radius + out, y]),
    32,
    QUATREFOIL,
  );
  paintOpenWater(b);
  lathe(
    b,
    [
      [radius - 0.2, WATER],
      [0, WATER],
    ],
    16,
    QUATREFOIL,
  );
  const scale = Math.min(1, radius / 2.5);
  b.at({ scale }, () => drawCentrepiece(b, WATER / scale));
  emit(b, 'jets', [0, WATER, 0], radius * 0.8, 'white');
  for (const x of [-0.3, 0.3]) emit(b, 'mist', [x * radius, 0.7, 0], radius * 0.7, 'white', 1.4);
  sound(b, 'water');
  solidPost(b, radius + 0.06, RIM);
});
