import { divide, SIDES, type Vec2 } from '../../../core/math.ts';
import { box } from '../../geometry/boxes.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import { archCurve, bowOf } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import type { Face } from '../plan.ts';

/** How far dressed stone stands out from a wall, and how far it returns into a reveal. */
const PROUD = 0.03;
const RETURN = 0.12;
/** It overlaps the opening a little, so that its inner face is clear of the reveal. */
const LIP = 0.035;

/** Long-and-short jambs under voussoirs or a lintel. The origin is the middle of the sill. */
export function drawArchStones(
  b: MeshBuilder,
  { width, height, rise, reveal }: Opening,
  color: Tint,
  band = 0.22,
): void {
  const spring = height - rise;
  b.paint('stoneLight', color, 0.8);
  const courses = divide(Math.max(1, Math.round(spring / (0.25 + band))), 0, spring);
  for (const side of SIDES) {
    for (let i = 1; i < courses.length; i++) {
      const long = band * (i % 2 ? 1.45 : 0.9);
      const size = [long, courses[i] - courses[i - 1], PROUD + RETURN] as const;
      box(b, size, [side * (width / 2 - LIP + long / 2), (courses[i] + courses[i - 1]) / 2, (PROUD - RETURN) / 2], {
        omit: ['back'],
      });
    }
  }
  if (rise === 0) {
    box(
      b,
      [width + band * 2.2, band * 1.15, PROUD + RETURN + 0.02],
      [0, height - LIP + band * 0.575, (PROUD - RETURN) / 2 + 0.01],
      { omit: ['back'], bevelled: 'front' },
    );
    return;
  }
  const stones = width > 2.5 ? 7 : width > 0.7 ? 4 : 2;
  // With a point in the middle of each stone, for the curve that it is cut to.
  const ring = (out: number): Vec2[] =>
    archCurve(width + 2 * out, rise + out * (rise > width / 2 ? 1.15 : 1), 2 * stones).map(([x, y]) => [x, y + spring]);
  const [inner, outer] = [ring(-LIP), ring(band)];
  for (let i = 2; i < inner.length; i += 2) {
    b.paint('stoneLight', color, b.random.range(0.6, 0.95));
    prism(
      b,
      [inner[i - 2], outer[i - 2], outer[i], inner[i]],
      -Math.max(RETURN, reveal - 0.02),
      PROUD + ((i / 2) % 2) * 0.018,
      'front',
      [0, bowOf(outer[i - 2], outer[i - 1], outer[i]), 0, bowOf(inner[i], inner[i - 1], inner[i - 2])],
    );
  }
}

/** A drip moulding across a face, centred on a height. */
export function drawStringCourse(b: MeshBuilder, width: number, y: number, color: Tint, mitres?: Vec2): void {
  b.paint('stoneLight', color).grime = 0.4;
  moulding(
    b,
    [
      [0, y - 0.16],
      [0.05, y - 0.1],
      [0.12, y - 0.06],
      [0.12, y],
      [0, y + 0.1],
    ],
    -width / 2,
    width / 2,
    mitres,
  );
}

/** Corner stones, long and short in turn, up the ends of a front. */
export function drawQuoins(
  b: MeshBuilder,
  width: number,
  height: number,
  color: Tint,
  ends: readonly number[] = SIDES,
): void {
  const OUT = 0.11;
  const courses = divide(Math.round(height / 0.42), 0, height);
  b.paint('stoneLight', color);
  for (const side of ends) {
    for (let i = 1; i < courses.length; i++) {
      const [along, back] = i % 2 ? [0.5, 0.34] : [0.34, 0.56];
      box(
        b,
        [along, courses[i] - courses[i - 1] - 0.012, back],
        [side * (width / 2 + OUT - along / 2), (courses[i] + courses[i - 1]) / 2, OUT - back / 2],
        { bevelled: 'front', bevel: 0.015 },
      );
    }
  }
}

/** A chamfered plinth along a ground floor, in the builder's paint, broken by its door. */
export function drawPlinth(b: MeshBuilder, { width, cells, corners }: Face): void {
  const door = cells.find((cell) => cell.kind === 'door')?.opening;
  const runs = door
    ? [
        [-width / 2, door.x - door.width / 2 - 0.1],
        [door.x + door.width / 2 + 0.1, width / 2],
      ]
    : [[-width / 2, width / 2]];
  for (const [left, right] of runs)
    moulding(
      b,
      [
        [0.04, -0.3],
        [0.04, 0.42],
        [0, 0.48],
      ],
      left,
      right,
      [left === -width / 2 ? corners[0].mitre : 1, right === width / 2 ? corners[1].mitre : 1],
    );
}
