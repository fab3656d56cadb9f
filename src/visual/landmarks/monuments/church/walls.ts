import { divide, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { drawWallLantern } from '../../../decor/lights/lanterns.ts';
import { drawColumn, drawCornice, drawPilaster } from '../../../facade/elements/orders.ts';
import { drawArchStones, drawStringCourse } from '../../../facade/elements/stonework.ts';
import { drawSill } from '../../../facade/elements/windows.ts';
import { box, ON_WALL } from '../../../geometry/boxes.ts';
import { lathe, rod, tube } from '../../../geometry/curved.ts';
import { solidBox } from '../../../geometry/declare.ts';
import { plate, prism } from '../../../geometry/faces.ts';
import type { MeshBuilder } from '../../../geometry/mesh-builder.ts';
import { archCurve, archOutline } from '../../../geometry/outlines.ts';
import { type Opening, wall } from '../../../geometry/wall.ts';
import { drawBase, drawShutDoor } from '../footing.ts';
import { drawStainedGlass, LANCET } from './glass.ts';
import type { Look } from './looks.ts';

const FOOT = -0.4;
/** How far a buttress stands out at its foot. */
export const BUTTRESS = 0.8;
/** A window whose sill is lower is dressed stone by stone. */
const NEAR_THE_EYE = 3.5;
/** How much narrower, and how much deeper, each arch of a portal is than the last. */
const ORDER = { step: 0.27, depth: 0.28, count: 3 };

export const paintWall = (b: MeshBuilder, look: Look): MeshBuilder => b.paint(look.wall, look.color, 0.75);

export const archAt = ({ arch }: Look, x: number, y: number, width: number, height: number): Opening => ({
  x,
  y,
  width,
  height,
  rise: width * arch,
  reveal: 0.3,
});

/** A roll of stone round an opening, from its sill. */
export function drawRoll(b: MeshBuilder, { width, height, rise }: Opening, radius: number): void {
  const z = 0.02;
  const curve = archCurve(width, rise, 3).map(([x, y]): Vec3 => [x, y + height - rise, z]);
  tube(b, [[width / 2, 0, z], ...curve, [-width / 2, 0, z]], radius, 3);
}

function drawChurchWindow(b: MeshBuilder, look: Look, opening: Opening): void {
  const { y, width, height, rise, reveal } = opening;
  const isLow = y < NEAR_THE_EYE;
  drawStainedGlass(b, LANCET, archOutline(width, height, rise), -reveal, isLow ? height / 2 : undefined);
  if (isLow) drawArchStones(b, opening, look.trim, 0.24);
  else drawRoll(b.paint('stoneLight', look.trim), opening, 0.11);
  drawSill(b.paint('stoneLight', look.trim), opening);
  if (look.orders || width < 1.2) return;
  // Tracery: a mullion that forks.
  const [spring, z] = [height - rise, 0.06 - reveal];
  rod(b, [0, 0, z], [0, spring, z], 0.06);
  for (const side of SIDES)
    tube(
      b,
      [
        [0, spring, z],
        [side * width * 0.08, spring + rise * 0.36, z],
        [side * width * 0.3, spring + rise * 0.72, z],
      ],
      0.05,
    );
}

interface Stretch {
  width: number;
  bottom?: number;
  top: number;
  windows?: Opening[];
  /** The width of a portal in its middle. */
  portal?: number;
}

/** Arch within arch, down to the door. */
function drawPortal(b: MeshBuilder, look: Look, outer: Opening): void {
  const spring = outer.height - outer.rise;
  const arches = divide(ORDER.count - 1, 0, ORDER.count - 1).map((order): Opening => {
    const width = outer.width - 2 * order * ORDER.step;
    return { ...outer, width, height: spring + width * look.arch, rise: width * look.arch };
  });
  drawArchStones(b, outer, look.trim, 0.3);
  for (const [order, arch] of arches.entries()) {
    if (order === 0) continue;
    b.at({ z: -order * ORDER.depth }, () => {
      b.paint('stoneLight', look.trim, 0.85);
      wall(b, { width: outer.width, top: outer.height, openings: [arch] });
      const roll = arch.width + ORDER.step;
      const curve = archCurve(roll, roll * look.arch, 6).map(([x, y]): Vec3 => [x, y + spring, 0.1]);
      tube(b, curve, 0.1, 5);
      for (const side of SIDES) b.at({ x: (side * roll) / 2, z: 0.12 }, () => drawColumn(b, 0.09, spring));
    });
  }
  const { width, rise } = arches[ORDER.count - 1];
  const depth = ORDER.count * ORDER.depth;
  b.at({ z: -depth }, () => {
    drawShutDoor(b, { ...outer, width, height: spring, rise: 0 }, 'oxblood');
    b.at({ y: spring }, () => {
      plate(b.paint('carving', look.trim), archOutline(width, rise + 0.01, rise));
      box(b.paint('stoneLight', look.trim), [width, 0.24, 0.14], [0, 0, 0.07], ON_WALL);
    });
  });
  box(b.paint('stoneLight', 'granite'), [outer.width + 0.4, 0.46, depth + 0.2], [0, -0.17, 0.1 - depth / 2], {
    bevelled: 'top',
  });
  for (const side of SIDES)
    b.at({ x: side * (outer.width / 2 + 0.55), y: spring + 0.5 }, () => drawWallLantern(b, 0.55, 7));
}

/** A stretch of wall with its windows, its cornice and, if it reaches the ground, its base. */
export function drawStretch(
  b: MeshBuilder,
  look: Look,
  { width, bottom = FOOT, top, windows = [], portal }: Stretch,
): void {
  const SPRING = 2.7;
  const doors = portal
    ? [{ ...archAt(look, 0, 0, portal, SPRING + portal * look.arch), reveal: ORDER.depth, open: true }]
    : [];
  wall(paintWall(b, look), { width, bottom, top, openings: [...windows, ...doors] });
  for (const opening of windows) b.at({ x: opening.x, y: opening.y }, () => drawChurchWindow(b, look, opening));
  for (const door of doors) drawPortal(b, look, door);
  if (bottom === FOOT) drawBase(b, width, look.trim, portal && portal + 0.7);
  if (look.orders) b.at({ y: top }, () => drawCornice(b.paint('trim', look.trim, 0.8), width, 0.38, false));
  else drawStringCourse(b, width, top - 0.1, look.trim);
}

/** A row of bays, each with a window. */
export const windowsAlong = (look: Look, width: number, bays: number, y: number, [across, height]: Vec2): Opening[] =>
  spread(bays, -width / 2, width / 2).map((x) => archAt(look, x, y, across, height));

/** A shaft under a needle, standing on the origin. */
export function drawPinnacle(b: MeshBuilder, radius: number, height: number): void {
  const profile = [1, 1, 1.35, 0.85, 0].map((out, i): Vec2 => [out * radius, [0, 0.36, 0.42, 0.45, 1][i] * height]);
  lathe(b, profile, 4, { faceted: true });
}

/** What stiffens a wall at the origin: a pilaster, or a buttress in two stages. */
export function drawPier(b: MeshBuilder, look: Look, height: number): void {
  if (look.orders) {
    drawPilaster(b.paint('trim', look.trim, 0.8), 0.6, height - 0.4);
    return;
  }
  const [THICK, upper] = [0.62, BUTTRESS * 0.6];
  const slopes: Vec2[][] = [
    [
      [BUTTRESS, height * 0.42],
      [upper, height * 0.42 + 0.45],
    ],
    [
      [upper, height - 1],
      [0, height - 0.3],
    ],
  ];
  b.at({ yaw: -QUARTER_TURN }, () => {
    prism(paintWall(b, look), [[0, FOOT], [BUTTRESS, FOOT], ...slopes.flat()], -THICK / 2, THICK / 2);
    b.paint('stoneLight', look.trim).grime = 0.5;
    for (const [[lowX, lowY], [highX, highY]] of slopes) {
      const cap: Vec2[] = [
        [lowX + 0.06, lowY - 0.14],
        [lowX + 0.06, lowY],
        [highX, highY + 0.09],
        [highX, highY - 0.14],
      ];
      prism(b, cap, -THICK / 2 - 0.04, THICK / 2 + 0.04);
    }
  });
  box(b, [THICK + 0.16, 1.1, BUTTRESS + 0.08], [0, 0.15, BUTTRESS / 2 + 0.04], {
    bevelled: 'top',
    bevel: 0.08,
    upright: true,
  });
  solidBox(b, [THICK + 0.16, height, BUTTRESS + 0.08], [0, height / 2, BUTTRESS / 2 + 0.04]);
}
