import { divide, lerp, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { sheet, spline, tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { plate, prism } from '../../geometry/faces.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archCurve } from '../../geometry/outlines.ts';
import { drawGlazing } from '../elements/windows.ts';
import type { House } from '../options.ts';
import type { GardenFront } from './front.ts';
import { drawTerrace } from './terraces.ts';
import { drawGlassAlong, drawPaperLantern, paintCover, someHome } from './trimmings.ts';

const [SHELL, SEGMENTS, PROW] = [0.32, 7, 2.1];

/** The right half of a vault, from its spring to its ridge. */
const halfVault = (width: number, rise: number): Vec2[] => archCurve(width, rise, SEGMENTS).slice(0, SEGMENTS + 1);

/** The right half of the hull. It stands on the pavement, and leans out over the street as it climbs. */
function drawHalfHull(b: MeshBuilder, { width, height, depth, roofRise, wall, timberColor }: House): void {
  const reachAt = (y: number): number => 0.4 + PROW * (Math.max(y, 0) / (height + roofRise)) ** 1.7;
  const section = (inset: number): Vec2[] => [
    ...divide(3, -0.2, height)
      .slice(0, -1)
      .map((y): Vec2 => [width / 2 - inset, y]),
    ...halfVault(width, roofRise).map(([x, y]): Vec2 => [x * (1 - (2 * inset) / width), height + y * (1 - inset / 5)]),
  ];
  const [outer, inner] = [section(0), section(SHELL)];
  const lip = (points: Vec2[], back = 0): Vec3[] => points.map(([x, y], i) => [x, y, reachAt(outer[i][1]) - back]);
  const join = (left: Vec3[], right: Vec3[]): void =>
    loft(
      b,
      left.map((point, i) => [point, right[i]]),
    );
  const at = (points: Vec2[], z: number): Vec3[] => points.map(([x, y]) => [x, y, z]);

  b.paint('slate', wall, 1.3);
  join(lip(outer), at(outer, 0));
  join(at(outer, 0).slice(3), at(outer, -depth).slice(3));
  b.paint('composite', 'white');
  join(lip(inner), lip(outer));
  b.paint('glulam', timberColor, 0.7);
  join(at(inner, 0), lip(inner));
  tube(b.paint('lamp', 'lantern'), lip(inner, 0.1).slice(1), 0.035, 3);

  // The snow has slid off the steep part, and curls over the prow.
  const vault = spline(lip(outer).slice(3), 80);
  // On a short roof, a ragged edge would fold over itself.
  const ragged = 0.1 * Math.min(depth / 7, 1) ** 2;
  sheet(paintCover(b), 9, 5, (u, v) => {
    const from = 0.3 + ragged * Math.sin(u * 17 + width);
    const [x, y, z] = vault[Math.round(lerp(from, 1, v) * 80)];
    const thick = Math.min(v * 6, 1) * Math.min(u * 10, 1) * 0.3;
    return [x * (1 + (thick * 1.6) / width) + (v < 1 ? 0.02 : 0), y + thick, lerp(z + 0.03, -depth, u ** 2.2)];
  });
  solidBox(b, [SHELL, height, 0.6], [(width - SHELL) / 2, height / 2, 0.3]);
}

/** Mullions that branch as a tree does, over the glass of the gable. */
function drawBranches(b: MeshBuilder, { width, height, roofRise }: House, foot: number): void {
  const vault = halfVault(width - SHELL, roofRise * 0.95);
  b.paint('composite', 'white');
  for (const [i, [x, y]] of [vault[1], vault[3], vault[5], vault[SEGMENTS]].entries()) {
    const root = lerp(foot, height + y, 0.1 + i * 0.08);
    for (const side of x > 0.01 ? SIDES : [0]) {
      const limb = divide(5, 0, 1).map(
        (t): Vec3 => [side * x * t ** 1.7, lerp(side ? root : foot, height + y, t), 0.14],
      );
      tube(b, limb, divide(5, side ? 0.1 : 0.18, 0.06));
    }
  }
}

/** An upturned hull of shingles, whose whole gable is glass. */
export const nave: GardenFront = {
  cladding: 'slate',
  square: true,
  sketchCrown(b, { width, depth, roofRise, wall }) {
    const vault = archCurve(width, roofRise, 3);
    prism(b.paint('slate', wall, 1.3), vault, -depth, 0);
    prism(
      paintCover(b),
      vault.slice(1, -1).map(([x, y]) => [x * 1.04, y + 0.2]),
      -depth,
      PROW * 0.6,
    );
  },
  storey(b, house, { storey: { index, height }, width }) {
    const half = width / 2 - SHELL;
    drawGlassAlong(
      b,
      divide(2, -half, half).map((x) => [x, 0.04]),
      height,
      () => someHome(b, true),
    );
    const bow = divide(Math.ceil(width / 0.7), -1, 1).map((u): Vec2 => [u * half, 0.45 + (1 - u * u) * 0.6]);
    if (index === 1 || house.balcony) drawTerrace(b, house, bow, 0.7);
  },
  crown(b, { house, storeys }) {
    const { width, height, depth, roofRise } = house;
    for (const side of SIDES) b.at({ scale: [side, 1, 1] }, () => drawHalfHull(b, house));
    b.at({ y: height }, () => {
      const gable = { x: 0, y: 0, width: width - 0.1, height: roofRise * 0.98, rise: roofRise * 0.98, reveal: -0.04 };
      drawGlazing(b, gable, { ...someHome(b, true), room: 'loft' });
      b.at({ yaw: Math.PI }, () => plate(b.paint('planks', house.wall), archCurve(width, roofRise, SEGMENTS), depth));
    });
    drawBranches(b, house, storeys[1]?.floor ?? height);
    for (const [i, x] of spread(3, -0.9, 0.9).entries())
      drawPaperLantern(b, [x, height + roofRise * 0.8, 1.3], roofRise * (0.3 + (i % 2) * 0.25), 0.24, 'lantern');
    for (const side of SIDES) steadyLight(b, [side * width * 0.26, height, 1], 'candle', 5);
    solidBox(b, [width, roofRise, PROW], [0, height + roofRise / 2, PROW / 2]);
  },
};
