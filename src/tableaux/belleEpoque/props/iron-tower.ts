import { divide, lerp, SIDES, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe, sheet, tube } from '../../../visual/geometry/curved.ts';
import { arc } from '../../../visual/geometry/outlines.ts';

/** A tower of iron lattice on four splayed legs, for the far distance. */
export const makeIronTower = defineProp('ironTower', { height: length(100, 10, 400) }, (b, { height }) => {
  const half = (up: number): number => 0.2 * Math.exp(-up * 3.5) + 0.004;
  const leg = (side: number, from: number, to: number, inner: (v: number) => number): void =>
    sheet(
      b,
      1,
      6,
      (u, v) => {
        const up = lerp(from, to, v);
        return [side * half(up) * lerp(inner(v), 1, u), up, half(up)];
      },
      { uv: (u, v) => [u * 0.5, v * (to - from) * 16] },
    );
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    b.at({ yaw, scale: height }, () => {
      b.paint('lattice', 'sootBrick');
      for (const side of SIDES) {
        leg(side, 0, 0.38, (v) => lerp(0.62, 0.35, v));
        leg(side, 0.38, 0.93, (v) => Math.max(0, 0.35 - v * 0.8));
      }
      b.paint('matte', 'sootBrick');
      tube(
        b,
        divide(10, 0, 1).map((up): Vec3 => [half(up), up, half(up)]),
        divide(10, 0.009, 0.003),
        3,
      );
      tube(
        b,
        arc(1, 0, Math.PI, 8).map(([x, y]): Vec3 => [x * 0.125, 0.03 + y * 0.12, half(0.03 + y * 0.12)]),
        0.005,
        3,
      );
      for (const up of [0.18, 0.38, 0.92]) box(b, [2 * half(up) + 0.04, 0.026, 0.04], [0, up, half(up)]);
      lathe(
        b,
        [
          [0.022, 0.93],
          [0.018, 0.97],
          [0.003, 1],
          [0, 1.06],
        ],
        4,
      );
    });
  }
});
