import { divide, SIDES, spread, TURN, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { lump, rod, spline, stitch, tube } from '../../../../visual/geometry/curved.ts';
import { emit, steadyLight } from '../../../../visual/geometry/declare.ts';
import { face } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

/** Just over the road's camber. The ground mirrors about y = 0, so water cannot lie far from it. */
export const WATER_LEVEL = 0.04;

/** A stand of dry reeds, some of which still hold their heads. */
export function drawReeds(b: MeshBuilder): void {
  for (const yaw of spread(22, 0, TURN * 5)) {
    const [tall, lean, root] = [b.random.range(0.6, 1.35), b.random.range(0.05, 0.5), b.random.range(0, 0.25)];
    const at = (up: number): Vec3 => [0, up * tall, root + lean * up * up];
    b.at({ yaw }, () => {
      b.paint('cloth', 'straw', b.random.range(0.7, 1.5));
      const first = b.vertexCount;
      for (const up of divide(2, 0, 1)) {
        const [, y, z] = at(up);
        b.sway = up * up * 0.03;
        for (const side of SIDES) b.put(side * (0.014 - up * 0.011), y, z, 0, 0, 1, side, y);
      }
      stitch(b, first, 1, 2);
      if (tall > 1.2) rod(b.paint('hay', 'russet'), at(0.8), at(0.93), 0.018, 3);
    });
  }
}

/** A lamp afloat in a flower of frosted glass. */
export function drawWaterLamp(b: MeshBuilder): void {
  for (const [i, yaw] of spread(14, 0, TURN * 2.1).entries()) {
    const [out, tall] = i < 7 ? [0.18, 0.07] : [0.1, 0.15];
    b.paint('litSail', 'lantern', i < 7 ? 0.8 : 2.4);
    b.at({ y: WATER_LEVEL, yaw }, () =>
      face(
        b,
        [
          [0, 0, 0],
          [0.06, tall * 0.45, out * 0.7],
          [0, tall, out],
          [-0.06, tall * 0.45, out * 0.7],
        ],
        [2, 1, 0.4, 1],
      ),
    );
  }
  emit(b, 'halo', [0, 0.15, 0], 0.6, 'lantern', 1.4);
  steadyLight(b, [0, 0.5, 0], 'lantern', 2);
}

/** A swan afloat, facing +z. */
export const makeSwan = defineProp('swan', {}, (b) => {
  const body = spline(
    [
      [0, 0.3, -0.55],
      [0, 0.16, -0.3],
      [0, 0.1, 0],
      [0, 0.11, 0.36],
    ],
    6,
  );
  const neck = spline(
    [
      [0, 0.1, 0.24],
      [0, 0.27, 0.37],
      [0, 0.5, 0.27],
      [0, 0.68, 0.29],
      [0, 0.68, 0.39],
      [0, 0.61, 0.44],
    ],
    12,
  );
  b.paint('ceramic', 'white', 1.2);
  tube(b, body, [0.005, 0.08, 0.15, 0.19, 0.19, 0.15, 0.01], 8);
  tube(b, neck, [0.12, 0.1, 0.07, 0.05, 0.042, 0.036, 0.032, 0.03, 0.03, 0.036, 0.044, 0.038, 0.026], 6);
  for (const side of SIDES)
    for (const feather of [0, 1, 2])
      b.at({ x: side * (0.15 - feather * 0.035), y: 0.2 + feather * 0.05, z: -0.1, pitch: 0.25 + feather * 0.17 }, () =>
        lump(b, [0.055, 0.1, 0.33 - feather * 0.03], [0, 0, 0], 6),
      );
  lump(b.paint('matte', 'soot'), [0.032, 0.024, 0.03], [0, 0.625, 0.445], 4);
  rod(b.paint('shown', 'orange'), [0, 0.615, 0.435], [0, 0.54, 0.5], [0.024, 0.01]);
});
