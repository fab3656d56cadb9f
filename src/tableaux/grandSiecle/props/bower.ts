import { divide, SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawBlooms, drawFoliage } from '../../../visual/decor/plants/plants.ts';
import { rod, sheet, tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import { arc, circle } from '../../../visual/geometry/outlines.ts';

const BOWER = { half: 2.05, spring: 2.6, depth: 1.3 };

/** An arch of green trellis across a path, under climbing roses, with a gilded sun at its crown. */
export const makeBower = defineProp('bower', {}, (b) => {
  const { half, spring, depth } = BOWER;
  const hoop = (out: number): Vec2[] => [
    [half + out, -0.05],
    ...arc(half + out, 0, Math.PI, 12).map(([x, y]): Vec2 => [x, spring + y]),
    [-half - out, -0.05],
  ];
  const [inner, outer] = [hoop(0), hoop(0.5)];
  const last = inner.length - 1;
  const travelled = (u: number): number =>
    (u === 0 ? -spring : u === 1 ? Math.PI * half + spring : ((u * last - 1) / (last - 2)) * Math.PI * half) * 2;
  for (const side of SIDES) {
    const z = (side * depth) / 2;
    b.paint('lattice', 'verdigris');
    sheet(b, last, 1, (u, v) => [...(v < 0.5 ? inner : outer)[Math.round(u * last)], z], {
      uv: (u, v) => [travelled(u), v],
    });
    b.paint('wood', 'parisGreen', 1.5);
    for (const path of [inner, outer])
      tube(
        b,
        path.map(([x, y]): Vec3 => [x, y, z]),
        0.04,
      );
    solidBox(b, [0.7, spring, depth + 0.2], [side * (half + 0.25), spring / 2, 0]);
    b.at({ y: spring + half + 0.85, z: side * 0.01, yaw: side > 0 ? 0 : Math.PI }, () =>
      plate(
        b.paint('gilding'),
        circle(1, 24).map(([x, y], i): Vec2 => [x * (i % 2 ? 0.24 : 0.48), y * (i % 2 ? 0.24 : 0.48)]),
      ),
    );
  }
  for (const [i, [x, y]] of outer.entries()) {
    rod(b.paint('wood', 'parisGreen', 1.5), [x, y, -depth / 2], [x, y, depth / 2], 0.03, 3);
    // The roses have not yet met at the crown.
    if (i === 0 || i === last || Math.abs(x) < 0.9) continue;
    const heights = i === 1 || i === last - 1 ? divide(5, 0.5, y) : [y];
    for (const up of heights) {
      const centre: Vec3 = [x * 0.93, up - 0.1, b.random.jitter(0.5)];
      drawFoliage(b, centre, 0.42, 7, 'lawn', 0.8);
      drawBlooms(b, centre, 0.5, 7, b.random.pick(['rose', 'rose', 'madder', 'white']));
    }
  }
  solidBox(b, [2 * half + 1, half + 0.5, depth], [0, spring + 0.9 + half / 2, 0]);
});
