import { add, divide, lerp, mix, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { drawFoliage } from '../../decor/plants/plants.ts';
import { box } from '../../geometry/boxes.ts';
import { rod, sheet, tube } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';
import { paintCover } from './trimmings.ts';

/** A triangle of solar cloth, bellied by the wind, on a raked mast that stands on the origin. */
function drawSolarSail(b: MeshBuilder, height: number): void {
  const mast = (up: number): Vec3 => [up * up * height * 0.16, up * height, 0];
  const clew: Vec3 = [height * 0.62, height * 0.24, 0];
  tube(b.paint('glulam'), divide(5, 0, 1.06).map(mast), divide(5, 0.1, 0.03), 5);
  rod(b, mast(0.12), clew, 0.04);
  b.paint('solarCloth');
  const at = (u: number, v: number): Vec3 =>
    add(mix(mast(lerp(0.16, 1, v)), mix(clew, add(mast(1), [0.05, 0, 0]), v), u), [
      0,
      0,
      Math.sin(u * Math.PI) * (1 - v) * height * 0.11,
    ]);
  sheet(b, 4, 5, at, {
    uv: (u, v) => [at(u, v)[0], at(u, v)[1]],
    dress: (u, v) => b.set({ sway: Math.sin(u * Math.PI) * (1 - v) * 0.1 }),
  });
}

/** Shrubs behind the front, and a sail: what other roofs spend on dormers, this one spends on that. */
function plantRoof(b: MeshBuilder, { width, height, roofRise, dormer }: House): void {
  const side = b.random.pick(SIDES);
  for (const x of spread(2, 0, side * width * 0.5))
    drawFoliage(b, [x, height + 0.5 + roofRise * 0.2, -b.random.range(0.8, 1.6)], roofRise * 0.35, 24, 'forest', 1);
  if (dormer)
    b.at({ x: -side * width * 0.3, y: height + 0.5, z: -1, yaw: b.random.range(-1.9, -0.9) }, () =>
      drawSolarSail(b, b.random.range(4.5, 6)),
    );
}

/** A flat roof with a garden on it. On a footprint, the roof is there already. */
export function drawRoofGarden(b: MeshBuilder, house: House): void {
  const { width, height, depth, timberColor, footprint } = house;
  if (!footprint)
    b.at({ y: height, z: 0.15 - depth / 2 }, () => {
      box(b.paint('glulam', timberColor), [width + 0.1, 0.3, depth + 0.4], [0, 0.1, 0], { upright: true });
      box(paintCover(b), [width + 0.2, 0.3, depth + 0.54], [0, 0.4, 0], { upright: true, bevelled: 'top', bevel: 0.2 });
    });
  plantRoof(b, footprint ? { ...house, width: width * 0.7 } : house);
}
