import { divide, lerp, SIDES, type Vec2, type Vec3 } from '../../core/math.ts';
import { lathe } from '../geometry/curved.ts';
import { face } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Tint } from '../palette.ts';
import { OVAL } from './garments.ts';

// What shows on a chest, in the frame of the torso.

/** A flat piece that lies on the chest. Its outline is in [x, y], counter-clockwise. */
function drawPatch(b: MeshBuilder, trunk: readonly Vec2[], outline: readonly Vec2[], proud: number): void {
  const onChest = ([x, y]: Vec2): Vec3 => {
    const above = Math.max(
      trunk.findIndex(([, height]) => height >= y),
      1,
    );
    const [[low, from], [high, to]] = [trunk[above - 1], trunk[above]];
    return [
      x,
      y,
      lerp(low, high, (y - from) / (to - from)) * OVAL.scale[2] * 0.955 - Math.max(Math.abs(x) - 0.05, 0) * 0.4 + proud,
    ];
  };
  face(b, outline.map(onChest));
}

/** A shirt and a tie between two lapels. */
export function drawLapels(b: MeshBuilder, trunk: readonly Vec2[], coat: Tint, tie: Tint): void {
  b.paint('worsted', 'limewash', 1.2);
  drawPatch(
    b,
    trunk,
    [
      [0, 0.27],
      [0.05, 0.45],
      [-0.05, 0.45],
    ],
    0.006,
  );
  drawPatch(
    b,
    trunk,
    [
      [-0.05, 0.45],
      [0.05, 0.45],
      [0.05, 0.53],
      [-0.05, 0.53],
    ],
    0.012,
  );
  drawPatch(
    b.paint('worsted', tie),
    trunk,
    [
      [0, 0.34],
      [0.018, 0.45],
      [0, 0.505],
      [-0.018, 0.45],
    ],
    0.024,
  );
  b.paint('worsted', coat, 0.62);
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () =>
      drawPatch(
        b,
        trunk,
        [
          [0, 0.22],
          [0.105, 0.43],
          [0.055, 0.5],
          [0.04, 0.42],
        ],
        0.018,
      ),
    );
}

export function drawButtons(b: MeshBuilder, trunk: readonly Vec2[], top: number): void {
  const HALF = 0.011;
  b.paint('copper', 'gold');
  for (const y of divide(Math.round((top - 0.15) / 0.06), 0.15, top))
    drawPatch(
      b,
      trunk,
      [
        [0, y - HALF],
        [HALF, y],
        [0, y + HALF],
        [-HALF, y],
      ],
      0.006,
    );
}

/** A stomacher, which narrows to a point at the waist. */
export function drawStomacher(b: MeshBuilder, trunk: readonly Vec2[], color: Tint): void {
  b.paint('worsted', color);
  drawPatch(
    b,
    trunk,
    [
      [0, 0.17],
      [0.05, 0.34],
      [-0.05, 0.34],
    ],
    0.014,
  );
  drawPatch(
    b,
    trunk,
    [
      [-0.05, 0.34],
      [0.05, 0.34],
      [0.06, 0.43],
      [-0.06, 0.43],
    ],
    0.014,
  );
}

export function drawScarf(b: MeshBuilder, trunk: readonly Vec2[], color: Tint): void {
  lathe(
    b.paint('worsted', color),
    [
      [0.09, 0.5],
      [0.112, 0.54],
      [0.07, 0.595],
    ],
    8,
  );
  drawPatch(
    b,
    trunk,
    [
      [0.01, 0.24],
      [0.09, 0.25],
      [0.08, 0.43],
      [0, 0.43],
    ],
    0.022,
  );
  drawPatch(
    b,
    trunk,
    [
      [0, 0.43],
      [0.08, 0.43],
      [0.06, 0.53],
      [-0.01, 0.53],
    ],
    0.022,
  );
}
