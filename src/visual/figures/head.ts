import { add, mix, SIDES, TURN, type Vec3 } from '../../core/math.ts';
import { lathe, lump, sheet } from '../geometry/curved.ts';
import { face } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Outfit } from './outfit.ts';

/** Half an eye, a brow or a lip: a lozenge that lies on the face, from [x, y, z] to [x, y, z]. */
function drawFeature(b: MeshBuilder, inner: Vec3, outer: Vec3, half: number): void {
  const middle = add(mix(inner, outer, 0.5), [0, 0, 0.003]);
  face(b, [inner, add(middle, [0, -half, 0]), outer, add(middle, [0, half, 0])]);
}

/** In rows from the neck to the crown: half the width, how far the front stands, how far the back does, the height. */
const SKULL = [
  [0.05, 0.045, 0.058, -0.03],
  [0.045, 0.048, 0.05, 0.045],
  [0.052, 0.094, 0.052, 0.058],
  [0.071, 0.1, 0.078, 0.115],
  [0.078, 0.096, 0.096, 0.175],
  [0.062, 0.074, 0.08, 0.235],
  [0.002, 0.002, 0.002, 0.258],
];
/** The neck is in the chin's shade. */
const SKULL_SHADES = [0.75, 0.55, 0.95, 1.05, 1, 1, 1];

/** A head on its neck, which stands on the origin. */
export function drawHead(
  b: MeshBuilder,
  { skin, hair, hairdo = 'short' }: Pick<Outfit, 'skin' | 'hair' | 'hairdo'>,
): void {
  const row = (v: number): number => Math.round(v * (SKULL.length - 1));
  const pointAt = (u: number, v: number): Vec3 => {
    const [half, front, back, y] = SKULL[row(v)];
    const ahead = -Math.cos(u * TURN);
    return [-Math.sin(u * TURN) * half, y, ahead * (ahead > 0 ? front : back)];
  };
  sheet(b.paint('matte', skin), 10, SKULL.length - 1, pointAt, {
    dress: (_, v) => b.set({ shade: SKULL_SHADES[row(v)] }),
  });
  for (const side of SIDES) {
    b.at({ scale: [side, 1, 1] }, () => {
      const tip: Vec3 = [0, 0.122, 0.119];
      face(b.paint('matte', skin), [[0, 0.168, 0.097], tip, [0.017, 0.116, 0.096]]);
      face(b, [tip, [0, 0.11, 0.099], [0.017, 0.116, 0.096]], [0.6, 0.5, 0.6]);
      face(b, [
        [0.071, 0.115, 0.008],
        [0.088, 0.14, -0.018],
        [0.087, 0.168, -0.012],
        [0.076, 0.16, 0.01],
      ]);
      drawFeature(b.paint('matte', 'limewash', 0.75), [0.016, 0.154, 0.094], [0.048, 0.155, 0.0805], 0.0065);
      drawFeature(b.paint('matte', 'hair', 0.6), [0.024, 0.155, 0.093], [0.039, 0.155, 0.087], 0.007);
      drawFeature(b.paint('matte', hair), [0.012, 0.171, 0.095], [0.055, 0.172, 0.075], 0.004);
    });
  }
  drawFeature(b.paint('matte', 'oxblood', 1.5), [-0.021, 0.091, 0.097], [0.021, 0.091, 0.097], 0.005);
  if (hairdo === 'covered') return;
  b.paint('hay', hair, 1.5);
  b.at({ y: 0.165, z: -0.006, pitch: -0.62, scale: [1, 1, 1.2] }, () =>
    lathe(
      b,
      [
        [0.076, -0.025],
        [0.088, 0.03],
        [0.062, 0.088],
        [0, 0.108],
      ],
      8,
    ),
  );
  if (hairdo === 'bun') lump(b, [0.052, 0.05, 0.05], [0, 0.17, -0.115], 5);
}
