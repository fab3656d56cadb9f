import { cross, divide, smoothstep, spread, subtract, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFarFir } from '../../../../visual/decor/plants/firs.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { sheet } from '../../../../visual/geometry/curved.ts';
import { emit } from '../../../../visual/geometry/declare.ts';
import { face, plate, prism } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { archCurve, archOutline } from '../../../../visual/geometry/outlines.ts';

/** A facet of cliff. Its normal is level, so that no snow settles on it. */
function drawRock(b: MeshBuilder, corners: Vec3[]): void {
  const [x, y, z] = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]));
  b.paint('matte', 'slateLight', b.random.range(0.6, 1.4));
  const [first, second, third] = corners.map((point) => b.vertex(point, [x, y * 0.1, z], point[0], point[1]));
  b.triangle(first, second, third);
}

/** The half of a mountain that faces +z: ridges of bare rock, with snow in the gullies between them. */
export const makePeak = defineProp('peak', { height: length(60, 5, 200) }, (b, { height }) => {
  const seed = b.random.integer(0, 99);
  const grid = divide(14, 0, 1).map((up) =>
    divide(28, 0, 1).map((round): Vec3 => {
      const ridge = 1 - Math.abs(noise(round + up * 0.07, up, 9, 2, seed) * 2 - 1);
      const out = height * 1.15 * (1.005 - up) ** 1.05 * (0.55 + ridge * 0.5 + b.random.jitter(0.06));
      const turn = (round - 0.5) * TURN * 0.6;
      return [Math.sin(turn) * out, (up + b.random.jitter(0.025)) * height - 2, Math.cos(turn) * out * 0.7];
    }),
  );
  for (const [j, above] of grid.slice(1).entries()) {
    for (let i = 1; i < above.length; i++) {
      for (const corners of [
        [grid[j][i - 1], grid[j][i], above[i]],
        [grid[j][i - 1], above[i], above[i - 1]],
      ]) {
        const bare = noise(i / 28, j / 14, 14, 3, seed + 1) + b.random.jitter(0.2) > 0.56;
        if (bare) drawRock(b, corners);
        else face(paintCover(b), corners);
      }
    }
  }
});

/** A small house like an upturned hull, whose gable is lit. */
function drawFarHull(b: MeshBuilder, width: number): void {
  const vault = archCurve(width, width * 0.95, 3);
  const outline: Vec2[] = [[width / 2, -2], ...vault, [-width / 2, -2]];
  prism(paintCover(b), outline, -width * 1.5, 0.3, 'none');
  plate(b.paint('planks', 'darkOak'), outline, 0.3);
  b.paint('lamp', b.random.pick(['lantern', 'hearth']), b.random.range(0.35, 0.9));
  for (const x of [-0.17, 0.17])
    b.at({ x: x * width, y: 0.1 }, () => plate(b, archOutline(width * 0.27, width * 0.5, 0), 0.4));
  emit(b, 'halo', [0, width * 0.3, 1], width * 0.7, 'lantern', 0.5);
}

/** A slope along x that climbs away from +z, with lit houses among its firs. */
export const makeHamlet = defineProp(
  'hamlet',
  { length: length(60, 10, 200), height: length(14, 2, 60) },
  (b, { length: span, height }) => {
    const seed = b.random.integer(0, 99);
    const at = (u: number, v: number): Vec3 => [
      (u - 0.5) * span,
      v * height * (0.7 + noise(u, v, 5, 2, seed) * 0.5) * smoothstep(0.55, 0.3, Math.abs(u - 0.5)) - 0.3,
      -v * height * 2.6,
    ];
    sheet(paintCover(b), 16, 4, at);
    for (const [row, v] of spread(5, 0.15, 1).entries()) {
      for (const [i, u] of spread(Math.round(span / 5.5), 0.1, 0.9).entries()) {
        const [x, y, z] = at(u + b.random.jitter(1.6 / span), v + b.random.jitter(0.06));
        b.at({ x, y, z, yaw: b.random.jitter(0.5) }, () =>
          (i + row) % 2 ? drawFarFir(b, b.random.range(3.5, 6), 3) : drawFarHull(b, b.random.range(2.2, 3.2)),
        );
      }
    }
  },
);
