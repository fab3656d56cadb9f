import { lerp, spread, TURN, type Vec2 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { lathe, sleeve, spline, tube } from '../../../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { rib } from '../../../../visual/geometry/loft.ts';

/** A bent stem of larch with a drop of light at its tip, toward +z. */
export const makeReedLamp = defineProp('reedLamp', { height: length(3.6, 0.8, 8) }, (b, { height }) => {
  b.at({ scale: height / 3.6 }, () => {
    rib(
      b.paint('glulam'),
      spline(
        [
          [0, -0.1, 0],
          [0, 1.6, -0.12],
          [0, 3.1, 0.1],
          [0, 3.6, 0.6],
          [0, 3.42, 1],
        ],
        20,
      ).map(([, y, z]): Vec2 => [z, y]),
      0.06,
      (along) => lerp(0.14, 0.04, along),
    );
    lathe(
      b.paint('composite', 'teal'),
      [
        [0.17, -0.05],
        [0.14, 0.14],
        [0.08, 0.4],
      ],
      8,
    );
    b.at({ y: 3.42, z: 1 }, () => {
      const drop = spline(
        [
          [0, 0, 0.02],
          [0, -0.16, 0.09],
          [0, -0.32, 0.15],
          [0, -0.45, 0.09],
          [0, -0.48, 0.01],
        ],
        6,
      );
      lathe(b.paint('lamp', 'lantern', 1.6), drop.map(([, y, out]): Vec2 => [out, y]).reverse(), 10);
      sleeve(b.paint('composite', 'teal'), [0.11, -0.17], [0.03, 0.03], 10);
      for (const yaw of spread(5, 0, TURN)) b.at({ yaw }, () => tube(b, drop, 0.009, 3));
    });
    steadyLight(b, [0, 3.1, 1], 'lantern', height * 5, height * 0.22);
  });
  solidPost(b, 0.14, height);
});
