import * as v from 'valibot';
import { QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { flag } from '../../../core/options.ts';
import { drawRing } from '../../decor/furniture/ironwork.ts';
import { drawArchStones } from '../../facade/elements/stonework.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { solidBox } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder, Placement } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import { archOutline } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';

// What a monument needs where people walk right up to it.

/** The option of a clock that is otherwise seen only from the front, and from afar. */
export const FREESTANDING = { freestanding: v.optional(flag, false) };

const BASE: Vec2[] = [
  [0.14, -0.4],
  [0.14, 0.55],
  [0.07, 0.62],
  [0.07, 0.7],
  [0, 0.78],
];
/** A mass lies behind the deepest reveal. */
const CORE_MARGIN = 1;

/** Draws each face of a block about the origin, in that face's own frame: the front, then round by +x. */
export function eachFace(b: MeshBuilder, [width, depth]: Vec2, draw: (across: number, face: number) => void): void {
  for (let face = 0; face < 4; face++) {
    const [across, out] = face % 2 ? [depth, width] : [width, depth];
    b.at({ yaw: face * QUARTER_TURN }, () => b.at({ z: out / 2 }, () => draw(across, face)));
  }
}

/** Draws a dial at the front and, if its tower stands free, another at the back. */
export function eachDial(b: MeshBuilder, freestanding: boolean, placement: Placement, draw: () => void): void {
  b.at(placement, draw);
  if (freestanding) b.at({ yaw: Math.PI }, () => b.at(placement, draw));
}

/** A moulded base along a wall, broken by a doorway that is `gap` wide. */
export function drawBase(b: MeshBuilder, width: number, color: Tint, gap = 0): void {
  b.paint('stoneLight', color, 0.75);
  if (!gap) moulding(b, BASE, -width / 2, width / 2);
  else
    for (const side of SIDES) {
      const [inner, outer] = [gap / 2, width / 2];
      b.at({ scale: [side, 1, 1] }, () => moulding(b, BASE, inner, outer));
      box(b, [0.3, 1.2, 0.16], [side * inner, 0.2, 0.08], ON_WALL);
    }
}

/** Two studded leaves that stay shut, in the plane z = 0. */
export function drawShutDoor(b: MeshBuilder, { width, height, rise }: Opening, color: Tint): void {
  plate(b.paint('planks', color), archOutline(width, height, rise));
  box(b.paint('wood', color, 0.6), [0.07, height, 0.05], [0, height / 2, 0.025], ON_WALL);
  b.paint('iron', 'soot');
  for (const side of SIDES) {
    for (const y of spread(3, 0, height - rise / 2))
      box(b, [width * 0.4, 0.07, 0.025], [side * width * 0.3, y, 0.012], ON_WALL);
    drawRing(b, [side * 0.18, 1.1, 0.04], 0.08, 0.012, 8);
  }
}

/** A door in a stone frame that stands against a blank wall. */
function drawDoorcase(b: MeshBuilder, color: Tint, width = 1.3, rise = width / 2): void {
  const door = { x: 0, y: 0, width, height: 2 + rise, rise, reveal: 0 };
  b.at({ z: 0.02 }, () => drawShutDoor(b, door, 'oak'));
  b.at({ z: 0.12 }, () => drawArchStones(b, door, color, 0.26));
}

/** A block that nothing walks or sees through, standing about [x, z]. */
export function solidBlock(b: MeshBuilder, [width, height, depth]: Vec3, [x, z]: Vec2 = [0, 0]): void {
  const [halfX, halfZ] = [width / 2 - CORE_MARGIN, depth / 2 - CORE_MARGIN];
  solidBox(b, [width + 2 * BASE[0][0], height, depth + 2 * BASE[0][0]], [x, height / 2, z]);
  b.declare({ masses: [{ kind: 'box', x, z, halfX, halfZ, height }] });
}

/** The base, the door and the solid core of a square tower. */
export function drawTowerFoot(b: MeshBuilder, width: number, height: number, color: Tint, doorRise?: number): void {
  const DOOR = 1.3;
  eachFace(b, [width, width], (across, face) => {
    drawBase(b, across, color, face === 0 ? DOOR + 0.7 : 0);
    if (face === 0) drawDoorcase(b, color, DOOR, doorRise);
  });
  solidBlock(b, [width, height, width]);
}
