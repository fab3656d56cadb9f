import * as v from 'valibot';
import { divide, lerp, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { lathe, rod, sheet, sleeve, spline, tube } from '../../geometry/curved.ts';
import { solidPost, steadyLight } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Tint, tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';
import { drawBracket, drawRing } from '../furniture/ironwork.ts';

/** A four-sided gas lantern under a crowned hood, 0.95 m tall, standing on the origin. */
export function drawGasLantern(b: MeshBuilder, intensity: number): void {
  const square = { faceted: true };
  b.paint('gasPane', b.mats.theme.accent);
  const pane = (u: number, v: number): Vec3 => [
    (2 * u - 1) * lerp(0.085, 0.177, v),
    lerp(0.14, 0.58, v),
    lerp(0.085, 0.177, v),
  ];
  for (const yaw of divide(4, 0, TURN).slice(1)) b.at({ yaw }, () => sheet(b, 1, 1, pane, { uv: (u, v) => [u, v] }));
  b.paint('enamel', 'soot');
  for (const yaw of spread(4, 0, TURN))
    b.at({ yaw }, () =>
      tube(
        b,
        [
          [0, 0, 0.02],
          [0, 0.14, 0.125],
          [0, 0.58, 0.255],
        ],
        0.016,
        3,
      ),
    );
  lathe(
    b,
    [
      [0.2, 0.57],
      [0.31, 0.58],
      [0.11, 0.76],
      [0.07, 0.84],
      [0.1, 0.86],
      [0, 0.98],
    ],
    4,
    square,
  );
  steadyLight(b, [0, 0.38, 0], b.mats.theme.accent, intensity, 1);
}

/** A ball of opal glass in a collar, standing on the origin. */
export function drawGlobe(b: MeshBuilder, radius: number, intensity: number, metal: Tint): void {
  const sides = radius > 0.16 ? 12 : 8;
  const ball = (u: number, v: number): Vec3 => {
    const latitude = lerp(-1.2, 1.25, v);
    const reach = Math.cos(latitude) * radius;
    return [Math.sin(u * TURN) * reach, radius * (1 + Math.sin(latitude)), Math.cos(u * TURN) * reach];
  };
  // Brightest level with the flame, and amber toward the collar and the cap.
  sheet(b.paint('lamp', 'candle'), sides, sides / 2, ball, {
    dress: (_, v) => b.set({ shade: 0.16 + Math.sin(v * Math.PI) ** 2 }),
  });
  b.paint('enamel', metal);
  b.at({ scale: radius }, () => {
    sleeve(b, [0.15, -0.35], [0.55, 0.2], 5);
    lathe(
      b,
      [
        [0.45, 1.86],
        [0.1, 2.15],
        [0, 2.6],
      ],
      5,
    );
  });
  steadyLight(b, [0, radius, 0], b.mats.theme.accent, intensity, radius * 5);
}

export function drawWallGas(b: MeshBuilder): void {
  b.at({ y: -0.62 }, () => {
    drawBracket(b, 0.55);
    b.at({ z: 0.55, scale: 0.8 }, () => drawGasLantern(b, 7));
  });
}

export function drawWallGlobe(b: MeshBuilder): void {
  tube(
    b.paint('enamel', 'soot'),
    spline(
      [
        [0, -0.2, -0.02],
        [0, -0.42, 0.24],
        [0, -0.32, 0.46],
        [0, -0.14, 0.48],
      ],
      5,
    ),
    0.02,
    3,
  );
  b.at({ y: -0.12, z: 0.48 }, () => drawGlobe(b, 0.14, 7, 'soot'));
}

/** A cast post: a bell of a base, and a shaft that tapers from collar to collar. */
function drawCastPost(b: MeshBuilder, height: number, color: Tint): void {
  const collar = (y: number, radius: number): Vec2[] => [
    [radius, y - 0.06],
    [radius + 0.04, y],
    [radius * 0.85, y + 0.06],
  ];
  lathe(
    b.paint('enamel', color),
    [
      [0.23, -0.1],
      [0.23, 0.16],
      [0.15, 0.26],
      [0.15, 0.7],
      ...collar(0.95, 0.1),
      ...collar(1.35, 0.07),
      ...collar(height - 0.4, 0.045),
      [0.04, height],
    ],
    7,
  );
  solidPost(b, 0.24, 1);
  solidPost(b, 0.08, height);
}

/** A street lamp of 1860, with a bar for the lamplighter's ladder. */
export const makeGasLamp = defineProp('makeGasLamp', { color: v.optional(tint, 'engineGreen') }, (b, { color }) => {
  drawCastPost(b, 3.1, color);
  rod(b, [-0.36, 2.9, 0], [0.36, 2.9, 0], 0.02);
  b.at({ y: 3.08, scale: 1.15 }, () => drawGasLantern(b, 14));
});

/** A lamp of 1900: three globes, two of them on swan necks along x. */
export const makeCandelabrum = defineProp('makeCandelabrum', { color: v.optional(tint, 'soot') }, (b, { color }) => {
  drawCastPost(b, 4, color);
  b.at({ y: 4 }, () => drawGlobe(b, 0.23, 12, color));
  for (const side of SIDES) {
    tube(
      b.paint('enamel', color),
      spline(
        [
          [0, 3.3, 0],
          [side * 0.25, 3.12, 0],
          [side * 0.58, 3.16, 0],
          [side * 0.64, 3.45, 0],
        ],
        6,
      ),
      0.026,
    );
    drawRing(b, [side * 0.17, 3.36, 0], 0.12, 0.014, 8);
    b.at({ x: side * 0.64, y: 3.45 }, () => drawGlobe(b, 0.19, 9, color));
  }
});
