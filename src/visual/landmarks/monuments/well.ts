import { QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { defineProp } from '../../decor/define-prop.ts';
import { drawWallLantern } from '../../decor/lights/lanterns.ts';
import { drawBucket } from '../../decor/trades/bucket.ts';
import { drawWater } from '../../decor/water/water.ts';
import { drawPitchedRoof } from '../../facade/roofs/pitched.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { lathe, rod, tube } from '../../geometry/curved.ts';
import { solidBox, solidPost } from '../../geometry/declare.ts';

/** A round well with a windlass, a bucket and a slate roof. */
export const makeWell = defineProp('makeWell', {}, (b) => {
  const [radius, kerb, eaves, post] = [0.85, 0.86, 2.35, 0.93];
  lathe(
    b.paint('fieldstone', 'granite'),
    [
      [radius + 0.07, -0.1],
      [radius, 0.2],
      [radius, kerb - 0.1],
    ],
    12,
  );
  lathe(
    b.paint('stone', 'granite', 0.35),
    [
      [radius - 0.24, kerb - 0.1],
      [radius - 0.24, 0.15],
      [0, 0.15],
    ],
    12,
  );
  b.paint('stoneLight');
  lathe(
    b,
    [
      [radius, kerb - 0.14],
      [radius + 0.06, kerb - 0.11],
      [radius + 0.06, kerb - 0.03],
      [radius + 0.02, kerb],
      [radius - 0.26, kerb],
      [radius - 0.26, kerb - 0.12],
    ],
    12,
    { faceted: true },
  );
  drawWater(b, radius - 0.23, 0.24, 12);

  b.paint('wood', 'oak');
  for (const side of SIDES) {
    beam(b, [side * post, -0.1, 0], [side * post, eaves + 0.62, 0], 0.14, 0.14, { omit: ['top', 'bottom'] });
    box(b, [0.1, 0.1, 1.4], [side * post, eaves - 0.02, 0]);
    for (const end of SIDES)
      beam(b, [side * post, eaves - 0.6, 0], [side * post, eaves - 0.05, end * 0.52], 0.07, 0.07, {
        omit: ['top', 'bottom'],
      });
  }
  rod(b, [-post, 1.62, 0], [post, 1.62, 0], 0.075, 6);
  tube(
    b.paint('iron'),
    [
      [post, 1.62, 0],
      [post + 0.17, 1.62, 0],
      [post + 0.18, 1.36, 0.1],
      [post + 0.36, 1.35, 0.1],
    ],
    0.017,
  );
  tube(
    b.paint('hay', 'burlap'),
    [
      [-0.22, 1.62, 0],
      [-0.2, 1.62, 0],
      [0.2, 1.62, 0],
      [0.22, 1.62, 0],
    ],
    [0.07, 0.105, 0.105, 0.07],
    6,
  );
  tube(
    b,
    [
      [0.1, 1.62, 0.1],
      [0.16, 1.36, 0.4],
      [0.2, kerb + 0.44, 0.68],
    ],
    0.013,
    3,
  );
  b.at({ x: 0.2, y: kerb, z: 0.68 }, () => drawBucket(b));
  b.at({ y: eaves + 0.04, yaw: QUARTER_TURN }, () =>
    drawPitchedRoof(b, {
      span: 1.35,
      length: post * 2,
      rise: 0.75,
      eaves: 0.22,
      verge: 0.28,
      covering: { roofMat: null, roofColor: 'oldTile' },
      timber: 'oak',
    }),
  );
  b.at({ x: -post - 0.05, y: eaves - 0.05, yaw: -QUARTER_TURN, scale: 0.9 }, () => drawWallLantern(b, 0.5, 10));
  solidPost(b, radius + 0.08, kerb);
  solidBox(b, [post * 2 + 0.6, eaves, 0.3]);
  solidBox(b, [post * 2 + 0.7, 1.25, 1.9], [0, eaves + 0.25, 0]);
});
