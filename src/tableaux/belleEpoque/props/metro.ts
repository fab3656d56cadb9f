import { divide, SIDES, type Vec2 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawRailing } from '../../../visual/decor/furniture/ironwork.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, spline, tube } from '../../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../../visual/geometry/declare.ts';
import { face, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { cssOf } from '../../../visual/palette.ts';
import { strokePath, write } from '../../../visual/signs/pen.ts';
import { weathered } from '../../../visual/signs/pictures.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';

/** The hole that the street's ground must leave for it. */
export const STAIRWELL = { width: 1.6, length: 3.2 };
const STEP = { rise: 0.17, tread: 0.29 };
const [HALF, REACH] = [STAIRWELL.width / 2, STAIRWELL.length / 2];

const signboard: Picture = weathered('metropolitain', 512, 104, 'straw', (brush) => {
  strokePath(brush, cssOf('parisGreen'), 5, 'M14 52Q8 8 70 12H442Q504 8 498 52T442 92H70Q8 96 14 52');
  brush.fillStyle = cssOf('cypress');
  for (const x of [255, 257]) write(brush, 'MÉTROPOLITAIN', { x, y: 56, size: 66, width: 450, face: 'nouveau' });
});

function drawStairs(b: MeshBuilder): void {
  const steps = Math.floor(STAIRWELL.length / STEP.tread);
  const depth = (steps + 1) * STEP.rise;
  for (let step = 0; step <= steps; step++) {
    b.paint('stoneLight', 'limestone', 1.3 - step / steps);
    box(b, [STAIRWELL.width, STEP.rise, STEP.tread], [0, -(step + 1) * STEP.rise, REACH - (step + 0.5) * STEP.tread], {
      omit: ['bottom', 'left', 'right', 'front'],
      upright: true,
    });
  }
  b.paint('brick', 'limewash');
  const corners: Vec2[] = [
    [-HALF, REACH],
    [-HALF, -REACH],
    [HALF, -REACH],
    [HALF, REACH],
  ];
  for (const [i, [x, z]] of corners.entries()) {
    const [nextX, nextZ] = corners[(i + 1) % 4];
    face(
      b,
      [
        [x, -depth - 0.3, z],
        [nextX, -depth - 0.3, nextZ],
        [nextX, 0.01, nextZ],
        [x, 0.01, z],
      ],
      [0.05, 0.05, 1, 1],
    );
  }
}

/** A stem that rises beside the steps, leans in, and droops an orange bud. */
function drawStem(b: MeshBuilder): void {
  const x = HALF + 0.12;
  b.paint('enamel', 'parisGreen', 1.5);
  const stem = spline(
    [
      [x, 0, 0],
      [x + 0.03, 1.2, 0],
      [x + 0.1, 2.5, -0.04],
      [x + 0.1, 3.5, 0],
      [x - 0.08, 4.05, 0.14],
      [x - 0.3, 4.08, 0.34],
    ],
    14,
  );
  tube(
    b,
    stem,
    stem.map((_, i) => 0.045 + 0.09 * Math.exp(-i / 2.5) + (i > 11 ? (i - 11) * 0.03 : 0)),
    6,
  );
  for (const top of [2.55, 3.12])
    tube(
      b,
      spline(
        [
          [x + 0.04, top - 0.85, 0],
          [x - 0.04, top - 0.22, 0],
          [x - 0.3, top, 0],
          [0, top + 0.08, 0],
        ],
        7,
      ),
      0.036,
    );
  lump(b.paint('glazed', 'vermilion', 1.3), [0.09, 0.1, 0.09], [x - 0.31, 3.98, 0.35], 8);
  lump(b.paint('lamp', 'hearth', 1.5), [0.08, 0.12, 0.08], [x - 0.31, 3.9, 0.36], 8);
  b.at({ x: x - 0.3, y: 4.02, z: 0.34 }, () =>
    lathe(
      b.paint('enamel', 'parisGreen', 1.5),
      [
        [0.1, -0.02],
        [0.14, -0.04],
        [0.12, 0.12],
        [0, 0.24],
      ],
      7,
    ),
  );
  steadyLight(b, [x - 0.33, 3.9, 0.4], 'hearth', 6, 0.8);
}

/** An Art Nouveau way down to the métro, entered from +z. */
export const makeMetro = defineProp('metro', {}, (b) => {
  drawStairs(b);
  const [x, z] = [HALF + 0.12, -REACH - 0.12];
  b.paint('stoneLight', 'limestone');
  box(b, [2 * x + 0.24, 0.26, 0.24], [0, 0.09, z], { bevelled: 'top', bevel: 0.05 });
  for (const side of SIDES)
    box(b, [0.24, 0.25, STAIRWELL.length + 0.2], [side * x, 0.09, 0.1], { bevelled: 'top', bevel: 0.05 });
  b.at({ y: 0.2 }, () =>
    drawRailing(
      b,
      [
        [-x, REACH],
        [-x, z],
        [x, z],
        [x, REACH],
      ],
      0.85,
      'whiplash',
      'parisGreen',
    ),
  );
  for (const side of SIDES) {
    b.at({ z: REACH, scale: [side, 1, 1] }, () => drawStem(b));
    b.paint('enamel', 'parisGreen', 1.5);
    for (const along of divide(4, z, REACH).slice(0, -1))
      b.at({ x: side * x, z: along }, () =>
        lathe(
          b,
          [
            [0.06, 0.2],
            [0.03, 0.6],
            [0.03, 1],
            [0.06, 1.1],
            [0, 1.22],
          ],
          5,
        ),
      );
  }
  for (const yaw of [0, Math.PI])
    b.at({ y: 2.87, z: REACH, yaw }, () => showPicture(b.paint('dial'), signboard, 1.5, 0.36, 0.05));
  // The line is closed: a chain hangs across the steps.
  tube(
    b.paint('iron'),
    spline(
      [
        [-x, 0.9, REACH],
        [0, 0.68, REACH],
        [x, 0.9, REACH],
      ],
      6,
    ),
    0.016,
    3,
  );
  solidBox(b, [2 * x + 0.24, 1.2, STAIRWELL.length + 0.44]);
  solidBox(b, [2 * x + 0.4, 3, 0.4], [0, 2.7, REACH]);
});
