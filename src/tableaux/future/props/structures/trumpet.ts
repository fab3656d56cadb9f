import { CubicBezierCurve, Vector2 } from 'three';
import { add, divide, lerp, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { sheet } from '../../../../visual/geometry/curved.ts';
import { loft } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

/** A point of a stem that flares into a crown, by its heading, its share of the way up, and the metres inside it. */
export type Trumpet = (turn: number, up: number, inset?: number) => Vec3;

/** How much higher the crown is toward +z, against its radius. */
const TILT = 0.13;
/** The snow on a crown, from its lip inward: metres beyond the lip, and above it. */
const CAP: Vec2[] = [
  [0, 0.05],
  [0.12, 0.14],
  [0.1, 0.28],
  [-0.15, 0.42],
];

export function trumpetOf(radius: number, height: number, foot: number): Trumpet {
  const profile = new CubicBezierCurve(
    new Vector2(foot, -0.1),
    new Vector2(0, height * 0.4),
    new Vector2(0, height * 0.88),
    new Vector2(radius, height),
  );
  return (turn, up, inset = 0) => {
    const [point, heading] = [profile.getPoint(up), profile.getTangent(up)];
    const reach = point.x - heading.y * inset;
    const lift = (reach / radius) ** 2 * (Math.cos(turn) + Math.sin(turn * 3) * 0.2) * radius * TILT;
    return [Math.sin(turn) * reach, point.y + heading.x * inset + lift, Math.cos(turn) * reach];
  };
}

/** The light of the lamps that are hidden in the throat and at the foot, by the share of the way up. */
export const glowAt = (up: number): number =>
  0.2 + 2.6 * Math.exp(-(((up - 0.6) / 0.21) ** 2)) + 1.6 * Math.exp(-up * 9);

/** The lit cloth behind the ribs. It reddens where its light fails. */
export function drawLining(b: MeshBuilder, at: Trumpet, insetAt: (up: number) => number, gain: number): void {
  // Rows crowd where it flares.
  const upAt = (v: number): number => v ** 0.7;
  sheet(b.paint('lamp'), 18, 9, (u, v) => at(u * TURN, upAt(v), insetAt(upAt(v))), {
    dress(_, v) {
      const light = glowAt(upAt(v));
      b.paint('lamp', light > 1.5 ? 'candle' : light > 0.5 ? 'lantern' : 'sodium', light * gain);
    },
  });
}

/** The snow that covers a crown. A `depth` of 1 is about 40 cm. */
export function drawCap(b: MeshBuilder, at: Trumpet, depth: number, sides: number): void {
  const seed = b.random.integer(0, 99);
  const ring = ([out, y]: Vec2): Vec3[] =>
    divide(sides, 0, TURN).map((turn) => {
      const heap = depth * lerp(0.6, 1.4, noise(turn / TURN, 0, sides >> 2, 1, seed));
      return add(at(turn, 1), [Math.sin(turn) * out * depth, y * heap, Math.cos(turn) * out * depth]);
    });
  const rings = CAP.map(ring);
  const middle = at(Math.PI / 2, 1)[1] + 0.6 * depth;
  loft(paintCover(b), [...rings, rings[CAP.length - 1].map(([x, , z]): Vec3 => [x * 0.01, middle, z * 0.01])]);
}
