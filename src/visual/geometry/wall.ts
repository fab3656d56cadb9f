import type { Vec2, Vec3 } from '../../core/math.ts';
import { FORWARD, face } from './faces.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { archOutline } from './outlines.ts';

/** A hole in a wall. `x` is its middle, `y` its sill, and `rise` the part of its height that is arch. */
export interface Opening {
  x: number;
  y: number;
  width: number;
  height: number;
  rise: number;
  /** How deep its sides go into the wall. */
  reveal: number;
  /** It has no sill: an arch of an arcade. */
  open?: boolean;
}

export interface Wall {
  width: number;
  bottom?: number;
  top: number;
  openings?: readonly Opening[];
}

/** The back of a reveal is this much darker than its mouth. */
const REVEAL_SHADE = 0.5;

const sorted = (values: number[]): number[] =>
  values.sort((a, b) => a - b).filter((value, i, all) => i === 0 || value - all[i - 1] > 1e-6);

/** A wall in the plane z = 0, centred on x = 0: what its openings leave, and their reveals. */
export function wall(b: MeshBuilder, { width, bottom = 0, top, openings = [] }: Wall): void {
  // One grid for the whole wall, so that no vertex lies on another face's edge and opens a crack.
  const xs = sorted([
    -width / 2,
    width / 2,
    ...openings.flatMap((hole) => [hole.x - hole.width / 2, hole.x + hole.width / 2]),
  ]);
  const ys = sorted([bottom, top, ...openings.flatMap((hole) => [hole.y, hole.y + hole.height])]);
  for (let i = 1; i < xs.length; i++) {
    const above = openings.filter((hole) => Math.abs((xs[i - 1] + xs[i]) / 2 - hole.x) < hole.width / 2);
    for (let j = 1; j < ys.length; j++) {
      const middle = (ys[j - 1] + ys[j]) / 2;
      if (above.some((hole) => middle > hole.y && middle < hole.y + hole.height)) continue;
      const corner = (x: number, y: number): number => {
        b.grime = above.some((hole) => Math.abs(hole.y - y) < 1e-4 && y > middle) ? 1 : y === top ? 0.55 : 0;
        return b.vertex([x, y, 0], FORWARD, x, y);
      };
      b.quad(corner(xs[i - 1], ys[j - 1]), corner(xs[i], ys[j - 1]), corner(xs[i], ys[j]), corner(xs[i - 1], ys[j]));
    }
  }
  b.grime = 0;
  for (const hole of openings) lineOpening(b, hole);
}

function lineOpening(b: MeshBuilder, { x, y, width, height, rise, reveal, open }: Opening): void {
  const outline = archOutline(width, height, rise).map(([dx, dy]): Vec2 => [x + dx, y + dy]);
  for (const [i, from] of outline.entries()) {
    if (open && i === 0) continue;
    const to = outline[(i + 1) % outline.length];
    const mouth: Vec3[] = [
      [...from, 0],
      [...to, 0],
    ];
    face(b, [...mouth, [...to, -reveal], [...from, -reveal]], [1, 1, REVEAL_SHADE, REVEAL_SHADE]);
    const onArch = rise > 0 && i >= 2 && i < outline.length - 1;
    if (onArch) face(b, [mouth[1], mouth[0], [x + (Math.sign(from[0] + to[0] - 2 * x) * width) / 2, y + height, 0]]);
  }
}
