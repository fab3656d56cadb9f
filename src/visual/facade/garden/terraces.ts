import { divide, lerp, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { loft, rib } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';
import type { GardenFront } from './front.ts';
import { drawRoofGarden } from './roof-garden.ts';
import { alongEdge, drawIcicles, drawPlanting, type Edge, paintCover, sweep } from './trimmings.ts';
import { drawWinterGarden } from './winter-garden.ts';

/** A floor that stands out to an edge, lit from below, whose parapet is a planter. Creepers hang `drop` metres. */
export function drawTerrace(b: MeshBuilder, house: House, edge: Edge, drop: number): void {
  const rim = (y: number, out: number): Vec3[] => edge.map(([x, z]) => [x, y, z * out]);
  loft(b.paint('planks', 'pine', 1.3), [rim(-0.3, 0), rim(-0.2, 1)]);
  loft(b.paint('planks', house.timberColor), [rim(0.05, 1), rim(0.05, 0)]);
  sweep(b.paint('lamp', 'cyan', 1.8), edge, [
    [-0.06, -0.24],
    [0.01, -0.2],
  ]);
  sweep(b.paint('glulam', house.timberColor, 1.2), edge, [
    [-0.02, -0.21],
    [0.1, -0.1],
    [0.1, 0.12],
  ]);
  const cap: Vec2[] = [
    [0.08, 0.1],
    [0.18, 0.13],
    [0.12, 0.26],
    [-0.1, 0.33],
    [-0.34, 0.05],
  ];
  sweep(paintCover(b), edge, cap, 0.4);
  alongEdge(b, edge, (width, i) => {
    b.at({ y: 0.25 }, () => drawPlanting(b, house, drop));
    if (i % 4 > 1) b.at({ y: -0.12, z: 0.04 }, () => drawIcicles(b, width));
  });
  const [[left], [right]] = [edge[0], edge[edge.length - 1]];
  const reach = Math.max(...edge.map(([, z]) => z));
  for (const x of spread(Math.ceil((right - left) / 3), left, right))
    steadyLight(b, [x, -0.8, reach * 0.7], 'candle', 1.5);
  solidBox(b, [right - left, 1.5, reach], [0, 0.4, reach / 2]);
}

/** How far a floor's terrace stands out, from left to right. The wave moves on at every floor. */
function waveOf(house: House, index: number): (u: number) => number {
  const phase = new Random(house.seed).fork('wave').range(0, TURN) + index * 2.2;
  const reach = house.balcony ? 1.9 : 1.6;
  return (u) => 0.5 + Math.sin(u * Math.PI) ** 0.7 * reach * (0.68 + 0.32 * Math.sin(u * TURN + phase));
}

/** Winter gardens behind planted terraces, whose edges are waves. */
export const terraces: GardenFront = {
  cladding: 'planks',
  storey(b, house, { storey: { index, floor, height }, width }) {
    const edge = (step: number, reachAt: (u: number) => number): Edge =>
      divide(Math.ceil(width / step), 0.015, 0.985).map((u) => [(u - 0.5) * width, reachAt(u)]);
    drawTerrace(b, house, edge(0.6, waveOf(house, index)), index > 1 ? 1.9 : 0.7);
    const [own, above] = [waveOf(house, index), waveOf(house, index + 1)];
    const last = index === house.stories - 1;
    const glass = edge(0.9, (u) => Math.max(Math.min(own(u), above(u)) - 0.4, 0.1));
    b.at({ y: 0.05 }, () => drawWinterGarden(b, glass, height - 0.25));
    if (last) b.at({ y: height }, () => drawTerrace(b, house, edge(0.6, above), 1.9));
    b.paint('glulam', house.timberColor, 1.1);
    for (const side of SIDES) {
      // A rib at each end swells from floor to floor. The first one stands on the pavement.
      const foot = index === 1 ? -floor : 0;
      const path = divide(8, 0, 1).map(
        (up): Vec2 => [0.25 + Math.sin(up * up * Math.PI) * 0.55, lerp(foot, height, up)],
      );
      b.at({ x: side * (width / 2 - 0.1) }, () => rib(b, path, 0.12, () => 0.36));
    }
  },
  crown: (b, { house }) => drawRoofGarden(b, house),
};
