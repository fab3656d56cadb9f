import { divide, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { lathe, tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';
import type { GardenFront } from './front.ts';
import { drawRoofGarden } from './roof-garden.ts';
import { alongEdge, drawGlassAlong, drawIcicles, drawPaperLantern, type Edge, paintCover, sweep } from './trimmings.ts';

const [PARAPET, EAVES] = [0.55, 0.6];

const radiusOf = ({ width }: House): number => Math.min(width * 0.26, 2.1);

const halfRound = (radius: number, sides: number): Edge =>
  divide(sides, -1.62, 1.62).map((turn) => [Math.sin(turn) * radius, Math.cos(turn) * radius + 0.05]);

/** A skirt of roof round the tower, whose underside the rooms light. */
function drawEaves(b: MeshBuilder, house: House): void {
  const radius = radiusOf(house);
  const edge = halfRound(radius, 12);
  sweep(b.paint('planks', 'larch', 1.5), edge, [
    [-0.05, -0.2],
    [EAVES, -0.34],
  ]);
  sweep(b.paint('composite', house.trimColor), edge, [
    [EAVES, -0.34],
    [EAVES + 0.02, -0.22],
  ]);
  const cap: Vec2[] = [
    [EAVES, -0.23],
    [EAVES + 0.08, -0.12],
    [EAVES - 0.12, 0.06],
    [0, 0.3],
  ];
  sweep(paintCover(b), edge, cap, 0.2);
  const rim = halfRound(radius + EAVES - 0.02, 8);
  b.at({ y: -0.33 }, () => alongEdge(b, rim, (width) => drawIcicles(b, width)));
  for (const [x, z] of [rim[1], rim[4], rim[7]]) drawPaperLantern(b, [x * 0.94, -0.3, z * 0.94], 0.6, 0.16, 'hearth');
}

/** A round tower of glass that stands out from a shingled wall, under a bulb of solar cells. */
export const rotunda: GardenFront = {
  cladding: 'slate',
  bayWidth: 1.7,
  storey(b, house, { storey: { index, height } }) {
    const radius = radiusOf(house);
    const edge = halfRound(radius, 12);
    b.at({ y: PARAPET }, () => drawGlassAlong(b, halfRound(radius - 0.06, 6), height - PARAPET - 0.15, 6, true));
    sweep(b.paint('glulam', house.timberColor), edge, [
      [0, 0],
      [0.06, PARAPET],
    ]);
    sweep(paintCover(b), edge, [
      [0.07, PARAPET - 0.02],
      [0.02, PARAPET + 0.08],
      [-0.2, PARAPET + 0.1],
    ]);
    b.at({ y: height }, () => drawEaves(b, house));
    solidBox(b, [2 * radius, height + 0.3, radius + EAVES], [0, height / 2 - 0.15, (radius + EAVES) / 2]);
    if (index > 1) return;
    sweep(b.paint('planks', 'larch', 1.4), edge, [
      [-radius * 0.95, -0.4],
      [-radius * 0.3, -0.26],
      [0, 0],
    ]);
    sweep(b.paint('lamp', 'lantern'), edge, [
      [-0.02, -0.04],
      [0.03, 0.03],
    ]);
    steadyLight(b, [0, -1, radius * 0.8], 'candle', 7);
  },
  crown(b, { house }) {
    drawRoofGarden(b, { ...house, dormer: false });
    if (house.stories < 2) return;
    const [radius, rise] = [radiusOf(house), 2 + house.roofRise];
    const bulb = [0.95, 1.06, 0.98, 0.68, 0.3, 0.08, 0].map((out, i): Vec2 => [out * radius, (i / 6) * rise]);
    b.at({ y: house.height + 0.1 }, () => {
      lathe(b.paint('solarPaving', 'white', 1.4), bulb, 12);
      b.paint('glulam', house.timberColor);
      for (const turn of spread(6, 0, TURN))
        tube(
          b,
          bulb.map(([out, y]): Vec3 => [Math.sin(turn) * out, y, Math.cos(turn) * out]),
          0.07,
          3,
        );
    });
  },
};
