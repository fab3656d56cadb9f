import * as v from 'valibot';
import { divide, GOLDEN_ANGLE, QUARTER_TURN, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { count, flag } from '../../../core/options.ts';
import { lathe, rod, tube } from '../../geometry/curved.ts';
import { card } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawLantern } from '../lights/lanterns.ts';
import { drawHanging } from './cloth.ts';

const ropeEntries = (span: number, sag: number) => ({ length: length(span, 0.5, 40), sag: length(sag, 0, 5) });
const colors = (...fallback: v.InferInput<typeof tint>[]) =>
  v.optional(v.pipe(v.array(tint, 'a list of colours'), v.minLength(1, 'a list of at least one colour')), fallback);

/** Strings a rope along x, centred on the origin, and returns where it hangs at each x. */
function drawRope(b: MeshBuilder, span: number, sag: number): (x: number) => { x: number; y: number; roll: number } {
  const at = (x: number) => ({ x, y: sag * (((2 * x) / span) ** 2 - 1), roll: Math.atan((8 * sag * x) / span ** 2) });
  b.paint('hay', 'burlap', 0.6);
  tube(
    b,
    divide(Math.ceil(span / 1.4) + 2, -span / 2, span / 2).map((x): Vec3 => [x, at(x).y, 0]),
    0.012 + span * 0.0006,
    3,
  );
  return at;
}

const GARMENTS = [
  { width: 1.25, height: 1.35 },
  { width: 0.7, height: 0.9 },
  { width: 1.0, height: 1.0, cut: (up: number) => (up > 0.7 ? 1 : 0.62 - up * 0.25) },
  { width: 0.8, height: 1.25, cut: (up: number) => (up > 0.9 ? 0.62 : 1 - up * 0.78) },
  { width: 0.55, height: 1.0, notch: 0.7 },
];

/** Washing on a rope that runs along x, with its ends at the height of the origin. */
export const makeClothesline = defineProp(
  'makeClothesline',
  { ...ropeEntries(5, 0.35), colors: colors('linen', 'linen', 'madder', 'woad', 'limewash', 'weld') },
  (b, { length: span, sag, colors }) => {
    const hook = drawRope(b, span, sag);
    for (const x of spread(Math.max(1, Math.floor((span * 0.85) / 1.3)), -span * 0.42, span * 0.42)) {
      b.paint('cloth', b.random.pick(colors));
      const garment = b.random.pick(GARMENTS);
      b.at(hook(x), () => {
        drawHanging(b, garment);
        b.paint('wood', 'pine', 1.4);
        for (const side of SIDES)
          rod(b, [side * garment.width * 0.28, 0.07, 0], [side * garment.width * 0.28, -0.09, 0], 0.018, 3);
      });
    }
  },
);

/** Braids of garlic and bunches of herbs, drying on a cord along x. */
export const makeGarlicString = defineProp('makeGarlicString', ropeEntries(2, 0.08), (b, { length: span, sag }) => {
  const hook = drawRope(b, span, sag);
  for (const [i, x] of spread(Math.ceil(span / 0.32), -span / 2, span / 2).entries()) {
    b.at({ x, y: hook(x).y }, () => {
      if (i % 2) {
        b.paint('grass', b.random.pick(['herb', 'lavender', 'leaf', 'straw']), 1.3).sway = 0.01;
        for (const yaw of [0.6, 0.6 + QUARTER_TURN]) b.at({ y: -0.25, yaw, roll: Math.PI }, () => card(b, 0.34, 0.52));
        return;
      }
      rod(b.paint('hay'), [0, 0, 0], [0, -0.45, 0], 0.012, 3);
      b.paint('matte', 'limewash');
      for (let bulb = 0; bulb < 5; bulb++) {
        b.at({ y: -0.12 - bulb * 0.075, yaw: bulb * GOLDEN_ANGLE, roll: 0.6 }, () =>
          lathe(
            b,
            [
              [0, -0.115],
              [0.04, -0.1],
              [0.036, -0.06],
              [0, 0],
            ],
            5,
          ),
        );
      }
    });
  }
});

/** Lanterns and pennants on a rope across the street. */
export const makeFestoon = defineProp(
  'makeFestoon',
  {
    ...ropeEntries(14, 1),
    lanterns: v.optional(count(0, 30), 5),
    pennants: v.optional(flag, true),
    colors: colors('blood', 'burlap', 'woad', 'linen'),
  },
  (b, { length: span, sag, lanterns, pennants, colors }) => {
    const hook = drawRope(b, span, sag);
    const places = spread(lanterns, -span * 0.44, span * 0.44);
    for (const x of places) {
      const drop = b.random.range(0.05, 0.45);
      rod(b.paint('iron', 'soot'), [x, hook(x).y, 0], [x, hook(x).y - drop - 0.06, 0], 0.01, 3);
      b.at({ x, y: hook(x).y - drop, yaw: b.random.range(0, 3) }, () => drawLantern(b, { intensity: 3, panes: 4 }));
    }
    if (!pennants) return;
    for (const [i, x] of spread(Math.floor(span / 0.62), -span / 2, span / 2).entries()) {
      if (places.some((place) => Math.abs(place - x) < 0.35)) continue;
      b.paint('cloth', colors[i % colors.length]);
      b.at({ ...hook(x), pitch: b.random.jitter(0.3) }, () => {
        const hem = [-0.17, 0.17].map((dx) => b.vertex([dx, 0, 0], [0, 0, 1], x + dx, 0.5));
        b.sway = 0.07;
        b.triangle(hem[1], hem[0], b.vertex([0, -0.48, 0], [0, 0, 1], x, 0));
      });
    }
  },
);
