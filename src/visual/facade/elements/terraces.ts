import { add, divide, lerp, mix, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { drawBlooms, drawCreeper, drawFoliage } from '../../decor/plants.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lump, rod, sheet, tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { rectangle } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { House } from '../options.ts';
import type { Storey } from '../plan.ts';
import { drawGlazing } from './windows.ts';

const PLANTING = ['lawn', 'boxwood', 'lawn', 'herb', 'cabbage'] as const;

/** A section of [out, y] swept along an edge that stands `reachAt(u)` out from the wall, from left to right. */
function sweep(b: MeshBuilder, width: number, reachAt: (u: number) => number, section: readonly Vec2[]): void {
  const stations = divide(Math.ceil(width / 0.55), 0, 1);
  loft(
    b,
    section.map(([out, y]) => stations.map((u): Vec3 => [(u - 0.5) * width, y, reachAt(u) + out])),
    true,
  );
}

/** What stands before one pane: a screen of solar cells, a climbing plant, a hanging light, or nothing. */
function drawBayDressing(b: MeshBuilder, { width, height }: Opening): void {
  const dressing = b.random.pick(['cells', 'climber', 'light', 'light', 'nothing']);
  if (dressing === 'cells')
    b.at({ y: height / 2, scale: 0.6 }, () =>
      plate(b.paint('solarPaving', 'blueWash', 1.6), rectangle((width - 0.1) / 0.6, height / 0.6), 0.08),
    );
  if (dressing === 'climber') b.at({ x: width * 0.3, y: height - 0.1, z: 0.12 }, () => drawCreeper(b, height * 0.8));
  if (dressing !== 'light') return;
  const y = height - b.random.range(0.5, 0.9);
  rod(b.paint('matte', 'charcoal'), [0, height, 0.2], [0, y, 0.2], 0.008, 3);
  lump(b.paint('lamp', 'lantern', 2), [0.11, 0.11, 0.11], [0, y, 0.2]);
}

/** Glass from floor to ceiling, which follows a terrace's edge at a distance, between mullions of larch. */
function drawCurvedGlass(b: MeshBuilder, house: House, height: number, reachAt: (u: number) => number): void {
  const posts = divide(Math.ceil(house.width / 1.15), 0.01, 0.99).map(
    (u): Vec2 => [(u - 0.5) * house.width, Math.max(reachAt(u) - 0.5, 0.04)],
  );
  const home = () => ({
    lit: b.random.chance(b.mats.theme.weather.litWindows),
    room: b.random.pick(['loft', 'den']),
    brightness: b.random.range(0.3, 0.75),
  });
  let flat = home();
  for (const [i, [x, z]] of posts.entries()) {
    box(b.paint('glulam', house.timberColor, 1.3), [0.07, height, 0.12], [x, height / 2, z], OPEN_ENDED);
    if (i === 0) continue;
    if (i % 3 === 0) flat = home();
    const [fromX, fromZ] = posts[i - 1];
    const pane = { x: 0, y: 0, width: Math.hypot(x - fromX, z - fromZ), height: height - 0.3, rise: 0, reveal: 0 };
    b.at({ x: (x + fromX) / 2, y: 0.05, z: (z + fromZ) / 2, yaw: Math.atan2(fromZ - z, x - fromX) }, () => {
      drawGlazing(b, pane, { ...flat, panes: 'plate', light: 'opal' });
      drawBayDressing(b, pane);
    });
  }
}

/** A terrace whose edge is one wave, and whose parapet is a planter, before a wall of glass. In the frame of an upper front. */
export function drawTerrace(b: MeshBuilder, house: House, reach: number, { index, height }: Storey): void {
  const { width } = house;
  // One wave for the whole house, so that each floor roofs the glass below it.
  const wave = new Random(house.seed).fork('wave');
  const [phase, waves] = [wave.range(0, TURN), wave.range(0.8, 1.3)];
  const reachAt = (u: number): number =>
    Math.sqrt(Math.max(0, Math.sin(u * Math.PI))) * (reach - 0.4) * (0.76 + 0.24 * Math.sin(u * waves * TURN + phase)) +
    0.45;
  drawCurvedGlass(b, house, height, reachAt);
  sweep(b.paint('glulam', house.timberColor), width, reachAt, [
    [-reach - 0.1, -0.32],
    [-0.3, -0.2],
  ]);
  sweep(b.paint('lamp', 'cyan', 1.2), width, reachAt, [
    [-0.3, -0.2],
    [-0.24, -0.19],
  ]);
  sweep(b.paint('composite', house.trimColor), width, reachAt, [
    [-0.24, -0.19],
    [-0.04, -0.1],
    [0.03, 0.08],
    [0.02, 0.26],
  ]);
  // Seen from the street, snow shows only where it is thick enough to stand above the edge.
  const snow = b.mats.theme.weather.snow;
  b.paint(snow > 0 ? 'snow' : 'hedge');
  sweep(b, width, reachAt, [
    [0.02, 0.26],
    [0.14, 0.25],
    [0.17, 0.34 + snow * 0.1],
    [0, 0.36 + snow * 0.26],
    [-0.4, 0.38 + snow * 0.22],
  ]);
  sweep(b.paint('planks', house.timberColor), width, reachAt, [
    [-0.4, 0.38 + snow * 0.22],
    [-0.42, 0.06],
    [-reach - 0.1, 0.06],
  ]);

  b.paint('glulam', house.timberColor, 0.8);
  for (const side of SIDES) box(b, [0.04, 0.7, 0.5], [side * (width / 2 - 0.02), 0.05, 0.24], ON_WALL);

  for (const u of spread(Math.round(width / 0.6), 0.06, 0.94)) {
    const [x, z] = [(u - 0.5) * width, reachAt(u)];
    const grown = b.random.range(0, 1);
    if (grown > 0.5)
      drawFoliage(
        b,
        [x, 0.6 + grown * 0.25, z - 0.2],
        0.2 + grown * 0.28,
        6,
        b.random.pick(PLANTING),
        0.5 + grown * 0.55,
      );
    if (grown > 0.8) drawBlooms(b, [x, 0.8, z - 0.2], 0.4, 2, house.flowerColor);
    if (b.random.chance(0.86)) continue;
    b.at({ x, y: 0.4, z: z + 0.18 }, () => drawCreeper(b, index === 1 ? 0.7 : b.random.range(0.9, 2)));
  }
  for (const u of spread(Math.ceil(width / 3), 0, 1))
    steadyLight(b, [(u - 0.5) * width, -0.6, reachAt(u) * 0.6], b.mats.theme.accent, 2.2);
  solidBox(b, [width, 1.5, reach], [0, 0.4, reach / 2]);
}

/** A triangle of solar cloth, bellied by the wind, on a raked mast that stands on the origin. */
export function drawSolarSail(b: MeshBuilder, height: number): void {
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
    dress: (u, v) => Object.assign(b, { sway: Math.sin(u * Math.PI) * (1 - v) * 0.1 }),
  });
}
