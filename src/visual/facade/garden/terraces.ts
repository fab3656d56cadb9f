import { divide, lerp, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';
import { drawRibs, drawSoffit } from './cove.ts';
import type { GardenFront } from './front.ts';
import { drawRoofGarden } from './roof-garden.ts';
import { alongEdge, drawGlassAlong, drawIcicles, drawPlanting, type Edge, paintCover, sweep } from './trimmings.ts';

const PILLOW: Vec2[] = [
  [0.04, -0.02],
  [0.14, 0.03],
  [0.08, 0.16],
  [-0.12, 0.23],
  [-0.34, 0.05],
];
const RIB_SPACING = 0.62;
const RAIL = { back: 0.4, height: 1.05 };

function drawGlassRail(b: MeshBuilder, edge: Edge): void {
  const line = (y: number): Vec3[] => edge.map(([x, z]) => [x, y, Math.max(z - RAIL.back, 0.05)]);
  tube(b.paint('glulam', 'wood'), line(RAIL.height), 0.03, 3);
  loft(b.paint('pane', 'cyan').set({ grime: 0.1 }), [line(0), line(RAIL.height)]);
}

/** A floor that stands out to an edge, under a pillow of snow and its plants. Creepers hang `drop` metres. */
export function drawTerrace(b: MeshBuilder, house: House, edge: Edge, drop: number): void {
  const rim = (y: number, out: number): Vec3[] => edge.map(([x, z]) => [x, y, z * out]);
  loft(b.paint('litTimber', 'oak', 0.5), [rim(-0.16, 0), rim(-0.16, 1)]);
  loft(b.paint('planks', house.timberColor), [rim(0.05, 1), rim(0.05, 0)]);
  sweep(b.paint('pearl', 'white', 1.3), edge, [
    [-0.02, -0.2],
    [0.05, 0],
  ]);
  sweep(b.paint('lamp', 'cyan', 1.8), edge, [
    [-0.01, -0.23],
    [0.01, -0.18],
  ]);
  sweep(paintCover(b), edge, PILLOW, 0.5);
  drawGlassRail(b, edge);
  alongEdge(b, edge, (width, i) => {
    if (i % 5 > 1) b.at({ y: 0.2 }, () => drawPlanting(b, house, drop));
    else b.at({ y: -0.05, z: 0.06 }, () => drawIcicles(b, width));
  });
  const [[left], [right]] = [edge[0], edge[edge.length - 1]];
  const reach = Math.max(...edge.map(([, z]) => z));
  for (const x of spread(Math.ceil((right - left) / 3), left, right))
    steadyLight(b, [x, -1, reach * 0.8], 'candle', 2.5);
  solidBox(b, [right - left, 1.5, reach], [0, 0.4, reach / 2]);
}

/** How far a floor's terrace stands out, from left to right. The wave moves on at every floor. */
function waveOf(house: House, index: number): (u: number) => number {
  const phase = new Random(house.seed).fork('wave').range(0, TURN) + index * 1.3;
  const reach = house.balcony ? 2.1 : 1.8;
  return (u) => 0.5 + Math.sin(u * Math.PI) ** 0.6 * reach * (0.72 + 0.28 * Math.sin(u * TURN + phase));
}

/** Terraces whose edges are waves, each carried by a row of ribs that rise between the windows below. */
export const terraces: GardenFront = {
  cladding: 'planks',
  storey(b, house, { storey: { index, height }, width }) {
    const edgeOf = (floor: number, step: number): Edge =>
      divide(Math.ceil(width / step), 0.015, 0.985).map((u) => [(u - 0.5) * width, waveOf(house, floor)(u)]);
    drawTerrace(b, house, edgeOf(index, 0.6), index > 1 ? 1.6 : 0.6);
    // A plaque needs the room under the first terrace.
    if (index === 1) b.at({ y: -0.17 }, () => drawSoffit(b, house, edgeOf(1, 0.6), house.sign ? 0.15 : 0.3));
    const bays = divide(Math.round(width / 1.2), -1, 1).map(
      (u): Vec2 => [u * (width / 2 - 0.1), lerp(0.3, 0.05, u * u)],
    );
    drawGlassAlong(b, bays, height - 0.7);
    drawRibs(b, house, edgeOf(index + 1, RIB_SPACING), height - 0.16);
    if (index === house.stories - 1) b.at({ y: height }, () => drawTerrace(b, house, edgeOf(index + 1, 0.6), 1.6));
  },
  crown: (b, { house }) => drawRoofGarden(b, house),
};
