import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { sheet } from '../../../visual/geometry/curved.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import { circle } from '../../../visual/geometry/outlines.ts';

/** A way of grey setts along z, laid flush in the gravel between two rows of long stones. */
export const makeCauseway = defineProp(
  'causeway',
  { length: length(14, 2, 100), width: length(3, 1, 8) },
  (b, { length: span, width }) => {
    const at = (u: number, v: number): Vec2 => [(u - 0.5) * width, (0.5 - v) * span];
    b.paint('setts', 'travertine');
    sheet(b, 4, Math.ceil(span), (u, v) => [at(u, v)[0], 0.016, at(u, v)[1]], {
      uv: (u, v) => [at(u, v)[0] * 1.3, -at(u, v)[1] * 1.3],
      // Gravel has drifted into the joints at its edges.
      dress: (u, v) =>
        b.set({
          wetness: 0.1 + noise(u * 0.8, v, 3, 14, 5) ** 2 * 0.55,
          shade: 0.18 + noise(u * 0.8, v, 4, 30, 1) * 0.55,
          grime: 0.24 + Math.abs(u - 0.5) * noise(u, v, 4, 22) * 1.6,
        }),
    });
    const stones = Math.round(span / 0.9);
    b.paint('stoneLight', 'sandstone').wetness = 0.1;
    for (const side of SIDES)
      for (const z of spread(stones, -span / 2, span / 2))
        box(b, [0.24, 0.07, span / stones - 0.02], [(side * width) / 2, 0, z], { omit: ['bottom'], bevelled: 'top' });
  },
);

/** A round of paving, inlaid with the rays of the sun in two marbles. */
export const makeSunPaving = defineProp('sunPaving', { radius: length(1.4, 0.5, 8) }, (b, { radius }) => {
  const inlay = (color: 'oxblood' | 'marble' | 'sienna' | 'weld', outline: Vec2[], y: number): void => {
    b.paint('stoneLight', color, 1.3).wetness = 0.2;
    plate(b, outline, y);
  };
  b.at({ pitch: -QUARTER_TURN }, () => {
    inlay('marble', circle(radius, 28), 0.022);
    inlay('oxblood', circle(radius * 0.88, 28), 0.026);
    for (const [i, roll] of divide(16, 0, TURN).slice(1).entries()) {
      const [tip, half] = [radius * (i % 2 ? 0.86 : 0.68), radius * 0.066];
      const ray: Vec2[] = [
        [-half, radius * 0.33],
        [half, radius * 0.33],
        [0, tip],
      ];
      b.at({ roll }, () => inlay(i % 2 ? 'weld' : 'marble', ray, 0.03));
    }
    inlay('sienna', circle(radius * 0.35, 16), 0.034);
    inlay('weld', circle(radius * 0.28, 16), 0.038);
  });
});
