import { add, divide, lerp, mix, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { lathe, rod, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';

/** It is drawn at this height, then scaled. */
const HEIGHT = 9;
/** The share of the mast that is bare. */
const FOOT = 0.42;
const PANELS = 7;

const mastAt = (up: number): Vec3 => [up ** 3 * 1.1 - Math.sin(up * Math.PI) * 0.2, up * HEIGHT - 0.1, 0];

/** A point of the cloth, from the mast to the leech and from the foot to the head. The leech is hollow between battens. */
function clothAt(out: number, up: number): Vec3 {
  const luff = mastAt(lerp(FOOT, 1, up));
  const breadth = (1.01 - up ** 1.5) * 2.5 * (1 - 0.05 * Math.abs(Math.sin(up * PANELS * Math.PI)));
  return add(mix(luff, add(luff, [breadth, breadth * 0.16, 0]), out), [0, 0, Math.sin(out * Math.PI) * breadth * 0.16]);
}

/** A sail of solar cloth on a bent mast, which spreads toward +x. The sun shows through it. */
export const makeSail = defineProp('sail', { height: length(HEIGHT, 5, 40) }, (b, { height }) => {
  b.at({ scale: height / HEIGHT }, () => {
    lathe(
      b.paint('pearl'),
      [
        [0.3, -0.05],
        [0.16, 0.3],
        [0.1, 1.1],
      ],
      10,
    );
    tube(b, divide(10, 0, 1.08).map(mastAt), divide(10, 0.1, 0.015), 5);
    for (const [panel, foot] of divide(PANELS, 0, 1).slice(0, -1).entries()) {
      const at = (out: number, up: number): Vec3 => clothAt(out, foot + up / PANELS);
      sheet(b.paint('litSail', 'woad'), 4, 2, at, {
        uv: (out, up) => [at(out, up)[0], at(out, up)[1]],
        dress: (out, up) => b.set({ shade: lerp(0.5, 1.7, out) * lerp(0.75, 1.1, up) * (0.6 + panel * 0.12) }),
      });
      tube(
        b.paint('pearl'),
        divide(4, 0, 1).map((out) => at(out, 0)),
        panel ? 0.014 : 0.04,
        3,
      );
    }
    tube(
      b.paint('neon', 'candle'),
      divide(2 * PANELS, 0, 1).map((up) => clothAt(1, up)),
      0.014,
      3,
    );
    rod(b.paint('pearl'), clothAt(1, 0), mastAt(FOOT * 0.7), 0.01, 3);
    emit(b, 'halo', mastAt(1.08), 0.5, 'cyan', 3);
    steadyLight(b, [0.9, HEIGHT * FOOT, 0], 'lantern', 5);
    solidPost(b, 0.3, HEIGHT * 0.6);
  });
});
