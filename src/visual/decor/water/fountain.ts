import { divide, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { lathe, lump, rod } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import { archOutline } from '../../geometry/outlines.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawCresset } from '../lights/torches.ts';
import { drawJet, drawWater } from './water.ts';

/** An octagonal basin round a pinnacle, with four spouts and a fire on top. */
export const makeFountain = defineProp('makeFountain', { radius: length(1.6, 1.1, 4) }, (b, { radius }) => {
  const [rim, level, spout] = [0.78, 0.6, 1.55];
  const octagon = (profile: Vec2[]): void => lathe(b, profile, 8, { faceted: true });
  b.paint('flagstones', 'granite');
  octagon([
    [radius + 0.42, -0.1],
    [radius + 0.42, 0.11],
    [radius + 0.39, 0.14],
    [radius, 0.14],
  ]);
  b.paint('stoneLight');
  octagon([
    [radius + 0.06, 0.14],
    [radius + 0.06, 0.24],
    [radius - 0.04, 0.31],
    [radius - 0.04, rim - 0.16],
    [radius + 0.07, rim - 0.09],
    [radius + 0.07, rim - 0.03],
    [radius + 0.03, rim],
    [radius - 0.22, rim],
    [radius - 0.24, 0.3],
  ]);
  octagon([
    [0.42, 0.3],
    [0.42, 0.85],
    [0.27, 1],
    [0.27, 1.3],
    [0.36, 1.4],
    [0.36, 1.72],
    [0.43, 1.8],
    [0.24, 1.92],
    [0.21, 2.6],
    [0.33, 2.7],
    [0.2, 2.8],
    [0.07, 3.4],
    [0.14, 3.47],
    [0, 3.5],
  ]);
  b.paint('stoneLight', 'moss', 0.4);
  octagon([
    [radius - 0.23, 0.32],
    [0, 0.32],
  ]);
  for (const [i, yaw] of divide(8, 0, TURN).slice(1).entries()) {
    b.at({ yaw: yaw + TURN / 16 }, () =>
      rod(b.paint('stoneLight'), [0, 0.2, radius - 0.02], [0, rim - 0.08, radius - 0.02], 0.075, 5),
    );
    b.at({ yaw }, () => {
      const apothem = Math.cos(TURN / 16);
      b.paint('stoneLight', 'stone', 0.8);
      for (const x of spread(3, -radius * 0.3, radius * 0.3))
        b.at({ x, y: 0.34 }, () => plate(b, archOutline(0.19, 0.26, 0.13), (radius - 0.04) * apothem + 0.006));
      if (i % 2) return;
      b.at({ y: 2.02 }, () => plate(b, archOutline(0.11, 0.5, 0.12), 0.225));
      lump(b.paint('copper', 'bronze'), [0.1, 0.12, 0.08], [0, spout + 0.02, 0.34]);
      rod(b, [0, spout, 0.34], [0, spout, 0.56], 0.028, 5);
      b.at({ y: spout, z: 0.55 }, () => drawJet(b, radius * 0.3, spout - level));
    });
  }
  drawWater(b, radius - 0.22, level, 8);
  b.at({ y: 3.76 }, () => drawCresset(b, 0.2, 15));
  b.declare({ floors: [{ kind: 'circle', x: 0, z: 0, radius: radius + 0.38, height: 0.14 }] });
  solidPost(b, radius + 0.07, rim);
  solidPost(b, 0.45, 4.2);
});
