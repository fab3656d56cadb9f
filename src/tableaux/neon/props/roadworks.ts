import { divide, GOLDEN_ANGLE, planar, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { beam, box } from '../../../visual/geometry/boxes.ts';
import { lump, rod, sleeve } from '../../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../../visual/geometry/declare.ts';
import { prism } from '../../../visual/geometry/faces.ts';
import { warpedLathe } from '../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

const HEAP: Vec2[] = [
  [0.72, -0.03],
  [0.56, 0.1],
  [0.42, 0.26],
  [0.22, 0.38],
  [0.01, 0.43],
];

function drawBarrier(b: MeshBuilder): void {
  for (const y of [0.45, 0.85]) {
    box(b.paint('enamel', 'white'), [1.8, 0.18, 0.03], [0, y, 0], { upright: true });
    b.paint('enamel', 'vermilion');
    for (const x of spread(5, -0.88, 0.88))
      prism(
        b,
        [
          [x - 0.16, y - 0.088],
          [x, y - 0.088],
          [x + 0.16, y + 0.088],
          [x, y + 0.088],
        ],
        -0.019,
        0.019,
      );
  }
  b.paint('iron', 'steel');
  for (const side of SIDES) {
    for (const z of SIDES) rod(b, [side * 0.92, 0, z * 0.26], [side * 0.92, 0.3, 0], 0.018);
    rod(b, [side * 0.92, 0.28, 0], [side * 0.92, 0.97, 0], 0.022);
  }
  box(b.paint('enamel', 'mustard'), [0.13, 0.1, 0.08], [0.8, 0.99, 0], { bevelled: 'top' });
  b.paint('lamp', 'neonAmber', 1.5).sway = 0.7;
  lump(b, [0.08, 0.08, 0.04], [0.8, 1.11, 0], 10);
  steadyLight(b, [0.8, 1.1, 0.3], 'sodium', 2, 0.5);
}

/** Earth, the setts that lay under the tar, and the shovel that turned them up. */
function drawSpoil(b: MeshBuilder): void {
  warpedLathe(b.paint('gravel', 'mud', 1.5), HEAP, 14, ([x, y, z], turn) => [
    x * (1 + 0.14 * Math.sin(turn * 3)),
    y * (1 + 0.5 * planar(x, z) * Math.sin(turn * 4 + y * 14)),
    z * 0.8,
  ]);
  for (const [i, out] of spread(9, 0.3, 0.66).entries())
    b.at({ yaw: i * GOLDEN_ANGLE }, () =>
      b.at({ y: 0.56 - out * 0.85, z: out * 0.85, pitch: 0.6, roll: b.random.jitter(0.5) }, () =>
        box(b.paint('trim', 'granite'), [0.17, 0.11, 0.12], [0, 0, 0], { bevelled: 'top' }),
      ),
    );
  beam(b.paint('polished'), [-0.15, 0.3, 0], [-0.21, 0.55, 0], 0.2, 0.015);
  rod(b.paint('wood', 'pine', 1.4), [-0.2, 0.5, 0], [-0.38, 1.25, 0], 0.018);
  rod(b, [-0.45, 1.235, 0], [-0.31, 1.265, 0], 0.018);
}

function drawCone(b: MeshBuilder): void {
  box(b.paint('enamel', 'soot'), [0.36, 0.05, 0.36], [0, 0.01, 0], { bevelled: 'top', bevel: 0.03 });
  for (const [band, y] of divide(3, 0.03, 0.54).slice(1).entries()) {
    b.paint('enamel', band === 1 ? 'white' : 'vermilion');
    sleeve(b, [0.13 - band * 0.035, y - 0.17], [0.095 - band * 0.035, y], 12);
  }
  sleeve(b, [0.025, 0.54], [0, 0.545], 12);
}

/** A striped barrier along x with a lamp, three cones, and the spoil of a trench. */
export const makeRoadworks = defineProp('roadworks', {}, (b) => {
  drawBarrier(b);
  b.at({ z: -0.85 }, () => drawSpoil(b));
  for (const [x, z] of [
    [-1.15, 0.25],
    [1.2, -0.3],
    [1.05, -1.2],
  ])
    b.at({ x, z, yaw: x }, () => drawCone(b));
  solidBox(b, [2.7, 1, 1.9], [0, 0.5, -0.55]);
});
