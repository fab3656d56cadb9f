import { add, divide, lerp, mix, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { lathe, sheet, tube } from '../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../visual/geometry/declare.ts';

/** It is drawn at this height, then scaled. */
const HEIGHT = 9;
/** The share of the mast that is bare. */
const FOOT = 0.5;

const mastAt = (up: number): Vec3 => [up ** 3 * 2.4 - Math.sin(up * Math.PI) * 0.35, up * HEIGHT - 0.1, 0];

/** A point of the cloth, from the mast to the leech and from the foot to the head. It is the shape of a leaf. */
function clothAt(out: number, up: number): Vec3 {
  const luff = mastAt(lerp(FOOT, 1, up));
  const breadth = Math.sin(up ** 0.62 * Math.PI) * 2;
  return add(mix(luff, add(luff, [breadth, breadth * 0.3, 0]), out), [0, 0, Math.sin(out * Math.PI) * breadth * 0.16]);
}

/** A sail of solar cloth on a bent mast of larch, which leans toward +x. The sun shows through it. */
export const makeSail = defineProp('sail', { height: length(HEIGHT, 5, 40) }, (b, { height }) => {
  b.at({ scale: height / HEIGHT }, () => {
    lathe(
      b.paint('composite', 'white'),
      [
        [0.42, -0.05],
        [0.24, 0.3],
        [0.17, 1.1],
      ],
      10,
    );
    tube(b.paint('glulam', 'larch', 1.3), divide(14, 0, 1.06).map(mastAt), divide(14, 0.16, 0.025), 6);
    b.paint('litSail');
    sheet(b, 5, 14, clothAt, {
      uv: (out, up) => [clothAt(out, up)[0] * 2, clothAt(out, up)[1] * 2],
      dress: (out, up) => b.set({ shade: lerp(1.6, 0.35, up) * lerp(0.25, 1.3, out) }),
    });
    for (const up of divide(5, 0.08, 0.82))
      tube(
        b.paint('glulam'),
        divide(4, 0, 1).map((out) => clothAt(out, up)),
        0.016,
        3,
      );
    tube(
      b.paint('lamp', 'opal', 1.6),
      divide(14, 0, 1).map((up) => clothAt(1, up)),
      0.02,
      3,
    );
    steadyLight(b, [0.9, HEIGHT * FOOT, 0], 'lantern', 9);
    solidPost(b, 0.36, HEIGHT * 0.6);
  });
});
