import { divide, SIDES, spread, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { box } from '../../visual/geometry/boxes.ts';
import { lump, rod, spline, tube } from '../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../visual/geometry/declare.ts';
/** Drops of light on a line across the street, along x. */
export const makeLightString = defineProp('lightString', { length: length(14, 2, 40) }, (b, { length: span }) => {
  const at = (along: number): Vec3 => [(along * (span + 1.8)) / 2, 0.9 * (along * along - 1), 0];
  tube(b.paint('matte', 'charcoal'), divide(10, -1, 1).map(at), 0.012, 3);
  for (const [i, along] of spread(Math.round(span / 0.9), -0.85, 0.85).entries()) {
    const [x, y] = at(along);
    const drop = b.random.range(0.15, 0.7);
    rod(b.paint('matte', 'charcoal'), [x, y, 0], [x, y - drop, 0], 0.007, 3);
    lump(b.paint('lamp', 'lantern', 2.4), [0.075, 0.11, 0.075], [x, y - drop - 0.08, 0]);
    if (i % 2) steadyLight(b, [x, y - drop, 0], 'lantern', 5, 1);
  }
});

/** A child's sledge, with its runners curled toward +z. */
export const makeSledge = defineProp('sledge', {}, (b) => {
  for (const side of SIDES) {
    const x = side * 0.2;
    tube(
      b.paint('glulam'),
      spline(
        [
          [x, 0.01, -0.5],
          [x, 0.01, 0.1],
          [x, 0.05, 0.48],
          [x, 0.26, 0.58],
          [x, 0.3, 0.38],
        ],
        9,
      ),
      0.022,
    );
    for (const z of [-0.32, 0.22]) rod(b, [x, 0, z], [x * 0.8, 0.24, z], 0.02);
  }
  for (const x of spread(4, -0.21, 0.21)) box(b.paint('gloss'), [0.085, 0.025, 0.86], [x, 0.25, -0.03]);
  solidBox(b, [0.5, 0.35, 1.15]);
});
