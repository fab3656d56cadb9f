import { divide, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { lathe, tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { drawGlass } from '../elements/windows.ts';
import type { House } from '../options.ts';
import type { GardenFront } from './front.ts';
import { drawRoofGarden } from './roof-garden.ts';
import { alongEdge, drawIcicles, type Edge, paintCover, someHome, sweep } from './trimmings.ts';
import { drawWinterGarden } from './winter-garden.ts';

const [PARAPET, EAVES] = [0.55, 0.6];

const radiusOf = ({ width }: House): number => Math.min(width * 0.26, 2.1);

const halfRound = (radius: number, sides: number): Edge =>
  divide(sides, -1.62, 1.62).map((turn) => [Math.sin(turn) * radius, Math.cos(turn) * radius + 0.05]);

/** A skirt of roof round the tower, whose underside the rooms light. */
function drawEaves(b: MeshBuilder, house: House): void {
  const radius = radiusOf(house);
  const edge = halfRound(radius, 12);
  sweep(b.paint('planks', 'pine', 1.3), edge, [
    [-0.05, -0.2],
    [EAVES, -0.34],
  ]);
  loft(b, [edge.map(([x]) => [x, -0.2, 0]), edge.map(([x, z]) => [x, -0.2, z])]);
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
}

/** A round tower of glass that stands out from a shingled wall, under a low dome. */
export const rotunda: GardenFront = {
  cladding: 'slate',
  bayWidth: 1.7,
  storey(b, house, { storey: { index, height } }) {
    const radius = radiusOf(house);
    const edge = halfRound(radius, 12);
    b.at({ y: PARAPET }, () => drawWinterGarden(b, halfRound(radius - 0.06, 7), height - PARAPET - 0.15));
    loft(b.paint('planks', 'larch'), [edge.map(([x, z]) => [x, PARAPET, z]), edge.map(([x]) => [x, PARAPET, 0])]);
    sweep(b.paint('composite', house.trimColor), edge, [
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
    sweep(b.paint('planks', 'pine', 1.3), edge, [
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
  sketchStorey(b, { house, storey: { index, height } }) {
    const radius = radiusOf(house);
    const home = someHome(b, true);
    alongEdge(b, halfRound(radius, 3), (width) =>
      drawGlass(b, { x: 0, y: 0, width, height, rise: 0, reveal: 0 }, home),
    );
    const peak = index === house.stories - 1 ? house.roofRise * 0.7 : 0.3;
    const eaves: Vec2[] = [
      [0, height - 0.3],
      [radius + EAVES, height - 0.3],
      [0, height + peak],
    ];
    lathe(paintCover(b), eaves, 6, { faceted: true });
  },
  crown(b, { house }) {
    drawRoofGarden(b, { ...house, dormer: false });
    if (house.stories < 2) return;
    const [radius, rise] = [radiusOf(house), house.roofRise * 0.7];
    const dome = [1, 0.98, 0.93, 0.85, 0.72, 0.52, 0].map((out, i): Vec2 => [out * radius, (i / 6) * rise]);
    b.at({ y: house.height + 0.1 }, () => {
      lathe(b.paint('shown', 'teal', 0.7), dome.slice(0, 4), 12);
      lathe(
        paintCover(b),
        dome.slice(3).map(([out, y]): Vec2 => [out * 1.06, y]),
        12,
      );
      b.paint('glulam', house.timberColor);
      for (const turn of spread(6, 0, TURN))
        tube(
          b,
          dome.map(([out, y]): Vec3 => [Math.sin(turn) * out, y, Math.cos(turn) * out]),
          0.07,
          3,
        );
    });
  },
};
