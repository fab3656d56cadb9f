import { divide, GOLDEN_ANGLE, lerp, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { stitch, tube } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

/** A cone whose hem hangs in points. Snow settles by the normal, so a level one keeps the cone bare. */
function drawSkirt(b: MeshBuilder, radius: number, [hem, top]: Vec2, upward: number): void {
  const rim = divide(10, 0, TURN).map((turn, i) => {
    const [x, z, down] = [Math.sin(turn), Math.cos(turn), (i % 2 ? 0.8 : 1) * (i % 10 ? b.random.range(0.8, 1) : 1)];
    return b.vertex(
      [x * radius * down, lerp(top, hem, down ** 0.6), z * radius * down],
      [x, upward, z],
      turn * radius,
      0,
    );
  });
  for (let i = 1; i < rim.length; i++) {
    const turn = ((i - 0.5) / 10) * TURN;
    b.triangle(
      rim[i - 1],
      rim[i],
      b.vertex([0, top, 0], [Math.sin(turn), upward, Math.cos(turn)], turn * radius, top - hem),
    );
  }
}

/** A fir for the distance: skirts of needles, each under a cape of snow. */
export function drawFarFir(b: MeshBuilder, height: number, tiers = 4): void {
  for (const up of divide(tiers - 1, 0, 0.74)) {
    const [hem, top] = [(up - 0.03) * height, Math.min(up + 1.7 / tiers, 1) * height];
    const radius = height * 0.29 * (1.02 - up) * b.random.range(0.9, 1.1);
    b.at({ yaw: b.random.range(0, TURN), roll: b.random.jitter(0.02) }, () => {
      drawSkirt(b.paint('hedge', 'forest', 2.2), radius, [hem, top], 0.1);
      if (b.mats.theme.weather.snow > 0)
        drawSkirt(b.paint('snow'), radius * 0.76, [lerp(hem, top, 0.32), top + 0.05], 1);
    });
  }
}

/** One bough toward +z, which droops under a pillow of snow. */
function drawBough(b: MeshBuilder, reach: number): void {
  const at = (across: number, along: number, lift = 0): Vec3 => [
    across * reach,
    reach * (lift - 0.2 * along - 0.42 * along * along - Math.abs(across) * 0.45),
    along * reach,
  ];
  // Its needles face outward, so that no snow settles on them but the pillow.
  b.paint('boughs', 'forest', b.random.range(1.1, 1.9));
  const [first] = [1, 0.5, 0].flatMap((v) =>
    [0, 0.5, 1].map((u) => b.vertex(at((u - 0.5) * 1.05, v * 1.08), [u - 0.5, 0.12, 1], u, v)),
  );
  stitch(b, first, 2, 2);
  if (b.mats.theme.weather.snow === 0 || b.random.chance(0.12)) return;
  const [wide, tip] = [b.random.range(0.22, 0.3), b.random.range(0.86, 1)];
  b.paint('snow');
  const crest = b.vertex(at(0, tip * 0.7, 0.15), [0, 1, 0.4], 0, 0);
  const rim = divide(7, 0, TURN).map((turn) => {
    const [x, z] = [Math.sin(turn), Math.cos(turn)];
    return b.vertex(at(x * wide, tip * (0.62 + z * 0.38), 0.03), [x, 0.7, z * 0.6 + 0.5], x, z);
  });
  for (let i = 1; i < rim.length; i++) b.triangle(rim[i - 1], rim[i], crest);
}

/** A fir on the origin: a spiral of boughs round a dark heart. */
export function drawFir(b: MeshBuilder, height: number): void {
  const heart = [-0.05, 0.1, 0.14, 1].map((up): Vec3 => [0, up * height, 0]);
  tube(b.paint('hedge', 'cypress', 0.7), heart, [height * 0.025, height * 0.02, height * 0.13, 0.01], 6);
  for (const [i, share] of spread(64, 0, 1).entries()) {
    const up = lerp(0.2, 0.99, share ** 1.1);
    const reach = height * (0.37 - up * 0.3) * b.random.range(0.85, 1.12);
    b.at({ y: up * height, yaw: i * GOLDEN_ANGLE, roll: b.random.jitter(0.15) }, () => drawBough(b, reach));
  }
}
