import { QUARTER_TURN, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, sheet } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { prism } from '../../geometry/faces.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc } from '../../geometry/outlines.ts';
import { LAID } from '../elements/sketches.ts';
import { chanceLit, drawGlass, drawGlazing } from '../elements/windows.ts';
import type { House } from '../options.ts';
import type { Face } from '../plan.ts';
import type { GardenFront } from './front.ts';
import { drawRoofGarden } from './roof-garden.ts';
import { drawIcicles, drawPlanting, paintCover, someHome } from './trimmings.ts';

const RIM = 0.2;

/** A rectangle about the origin, with round corners. It ends where it starts. */
function rounded(width: number, height: number, radius: number): Vec2[] {
  const corners = [0, 1, 2, 3].flatMap((corner) =>
    arc(radius, corner * QUARTER_TURN, (corner + 1) * QUARTER_TURN, 3).map(
      ([x, y]): Vec2 => [
        x + (corner % 3 ? -1 : 1) * (width / 2 - radius),
        y + (corner < 2 ? 1 : -1) * (height / 2 - radius),
      ],
    ),
  );
  return [...corners, corners[0]];
}

/** A room hung on the wall about the origin: glass at its end, and a round window in each side. */
function drawCabin(b: MeshBuilder, house: House, width: number, height: number, reach: number): void {
  const radius = Math.min(0.62, width * 0.3, height * 0.3);
  const [outer, inner] = [rounded(width, height, radius), rounded(width - 2 * RIM, height - 2 * RIM, radius * 0.68)];
  const ring = (outline: Vec2[], z: number) => outline.map(([x, y]) => [x, y, z] as const);
  const home = someHome(b, chanceLit(b, 1.4));
  prism(b.paint('composite', b.random.pick([house.trimColor, house.shutterColor]), 1.1), outer, 0, reach, 'none');
  loft(b.paint('glulam', house.timberColor, 1.3), [ring(outer, reach), ring(inner, reach + 0.05)]);
  loft(b.paint('glulam', 'larch', 1.4), [ring(inner, reach + 0.05), ring(inner, reach - 0.2)]);
  const pane = { x: 0, y: 0, width: width - 2 * RIM, height: height - 2 * RIM, rise: 0, reveal: 0.18 };
  b.at({ y: RIM - height / 2, z: reach }, () => drawGlazing(b, pane, home));
  box(b.paint('glulam', 'wood'), [0.07, pane.height, 0.1], [width * 0.16, 0, reach - 0.14], OPEN_ENDED);

  const port = Math.min(reach * 0.36, height / 2 - radius + 0.05);
  for (const side of SIDES) {
    b.at({ x: (side * width) / 2, z: reach / 2, yaw: side * QUARTER_TURN }, () => {
      const glass = { ...pane, width: port * 2, height: port * 2, reveal: -0.02 };
      b.at({ y: -port }, () => drawGlazing(b, glass, { ...home, round: true }));
      const frame: Vec2[] = [
        [port + 0.1, 0],
        [port + 0.05, 0.1],
        [port * 0.92, 0.02],
      ];
      b.at({ pitch: QUARTER_TURN }, () => lathe(b.paint('glulam', house.timberColor, 1.3), frame, 14));
    });
  }

  b.at({ y: height / 2 }, () => {
    sheet(paintCover(b), 7, 3, (u, v) => {
      const across = -Math.cos(u * Math.PI);
      const heap = Math.min(Math.sin(u * Math.PI) * 2, 1) * (v > 0 ? 0.3 : 0);
      return [across * (width / 2 - 0.04), heap - across ** 8 * radius * 0.6, (reach + 0.08) * (1 - v ** 2.4)];
    });
    for (const x of spread(2, -width * 0.4, width * 0.4))
      b.at({ x, y: 0.25, z: reach }, () => drawPlanting(b, house, 1));
  });
  b.at({ y: -height / 2, z: reach - 0.03 }, () => drawIcicles(b, width - 2 * radius));
  steadyLight(b, [0, -height / 2 - 0.7, reach * 0.7], 'candle', 2.6);
  solidBox(b, [width, height, reach], [0, 0, reach / 2]);
}

function atCabins(b: MeshBuilder, { storey, cells }: Face, draw: (width: number, height: number) => void): void {
  const tall = Math.min(storey.height - 0.2, 3);
  for (const [bay, { x, width }] of cells.entries())
    if ((bay + storey.index) % 2) b.at({ x, y: tall / 2 }, () => draw(width - 0.1, tall));
}

/** Rooms hung on a boarded wall like the squares of a chessboard, each the terrace of the window above. */
export const cabins: GardenFront = {
  cladding: 'planks',
  bayWidth: 3,
  storey: (b, house, face) =>
    atCabins(b, face, (width, height) => drawCabin(b, house, width, height, b.random.range(1.6, 2.3))),
  sketchStorey: (b, face) =>
    atCabins(b, face, (width, height) => {
      box(b.paint('composite', face.house.trimColor), [width, height, 2], [0, 0, 1], ON_WALL);
      const pane = { x: 0, y: 0, width: width - 2 * RIM, height: height - 2 * RIM, rise: 0, reveal: -LAID.glass };
      b.at({ y: RIM - height / 2, z: 2 }, () => drawGlass(b, pane, someHome(b)));
    }),
  crown: (b, { house }) => drawRoofGarden(b, house),
};
