import { divide, TURN, type Vec3 } from '../../core/math.ts';
import { beam } from '../geometry/boxes.ts';
import { tube } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';

/** A wrought bracket that leaves a wall at the origin and reaches along +z, with a scroll in its angle. */
export function drawBracket(b: MeshBuilder, reach: number, scrollAbove = false): void {
  const drop = Math.min(reach * 0.55, 0.45) * (scrollAbove ? 1 : -1);
  const curl = Math.abs(drop) * 0.3;
  b.paint('iron');
  beam(b, [0, 0, -0.05], [0, 0, reach + 0.06], 0.03, 0.035, { omit: ['bottom'] });
  const scroll = divide(7, 0, 1).map((t): Vec3 => {
    const radius = curl * (1 - t * 0.7);
    return [
      0,
      Math.sign(drop) * (curl + Math.cos(t * TURN * 1.1) * radius),
      reach * 0.62 + Math.sin(t * TURN * 1.1) * radius,
    ];
  });
  tube(b, [[0, drop, -0.03], [0, drop * 0.78, reach * 0.25], ...scroll], 0.014, 3);
}

/** A ring in the xy plane. */
export function drawRing(b: MeshBuilder, [x, y, z]: Vec3, radius: number, thickness: number, segments = 6): void {
  tube(
    b,
    divide(segments, 0, TURN).map((turn): Vec3 => [x + Math.sin(turn) * radius, y + Math.cos(turn) * radius, z]),
    thickness,
    3,
  );
}
