import { QUARTER_TURN, SIDES, TURN, type Vec2 } from '../../../core/math.ts';
import { aroundLedge, drawRailing } from '../../decor/furniture/ironwork.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { sheet } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import { arc } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { House } from '../options.ts';
import type { Face } from '../plan.ts';

// Each element here is drawn in the frame of an upper face.

const RAIL_HEIGHT = 0.95;
/** In [projection, height], from the underside of the slab. */
const CONSOLE: Vec2[] = [
  [0, 0],
  [0, -0.75],
  [0.16, -0.7],
  [0.2, -0.42],
  [0.48, -0.3],
  [0.6, -0.16],
  [0.58, 0],
];

/** A stone slab the whole width of the house, on scrolled consoles at `supports`, with a cast railing. It runs on round a corner into the next front's. */
export function drawRunningBalcony(
  b: MeshBuilder,
  { house, width, corners }: Face,
  reach: number,
  supports: readonly number[],
): void {
  const end = width / 2 - 0.1;
  b.paint('trim', house.trimColor).grime = 0.4;
  const slab: Vec2[] = [
    [0, -0.2],
    [reach - 0.14, -0.16],
    [reach - 0.1, -0.06],
    [reach, -0.02],
    [reach, 0.07],
    [0, 0.08],
  ];
  b.at({ yaw: -QUARTER_TURN }, () => prism(b, slab, -end, end));
  for (const x of supports)
    b.at({ x, y: -0.14, yaw: -QUARTER_TURN, scale: reach / 0.8 }, () => prism(b, CONSOLE, -0.13, 0.13));
  const ends = corners.map(({ shared, mitre }, i): Vec2[] => {
    const [side, out] = [SIDES[i], reach - 0.07];
    if (!shared) return aroundLedge(-side * (end - 0.05), out).slice(0, 2);
    b.at({ scale: [side, 1, 1] }, () =>
      moulding(b, slab, mitre < 0 ? end + reach * mitre : end, width / 2, [0, mitre]),
    );
    return [[side * (width / 2 + out * mitre), out]];
  });
  b.at({ y: 0.07 }, () => drawRailing(b, [...ends[0], ...ends[1].reverse()], RAIL_HEIGHT, 'railing', 'soot'));
  solidBox(b, [width, RAIL_HEIGHT + 0.9, reach], [0, (RAIL_HEIGHT - 0.9) / 2, reach / 2]);
}

/** A guard across one French window, on a shallow sill. The origin is the middle of that sill. */
export function drawWindowGuard(b: MeshBuilder, house: House, { width }: Opening): void {
  box(b.paint('trim', house.trimColor), [width + 0.36, 0.12, 0.24], [0, -0.05, 0.12], ON_WALL);
  drawRailing(b, aroundLedge(width / 2 + 0.1, 0.19), 0.8, 'railing', 'soot');
}

/** A shell of stone that swells out of the wall, under a railing of whiplash stems. */
export function drawShellBalcony(b: MeshBuilder, house: House, width: number, reach: number): void {
  const scale = [width / 2, 1, reach] as const;
  b.at({ scale }, () => {
    sheet(b.paint('trim', house.trimColor), 12, 3, (u, v) => {
      // Fluted, under a plain rim.
      const radius =
        (0.12 + 0.88 * Math.sin(v * QUARTER_TURN) ** 2) * (1 - (v < 1 ? 0.2 : 0) * Math.sin(u * Math.PI * 6) ** 2);
      return [-Math.cos(u * Math.PI) * radius, (v - 1) * 0.7, Math.sin(u * Math.PI) * radius];
    });
    b.at({ pitch: -QUARTER_TURN }, () => plate(b, arc(1, Math.PI, TURN, 8)));
  });
  drawRailing(
    b,
    arc(0.95, Math.PI, 0, 8).map(([x, z]) => [x * scale[0], z * reach]),
    0.9,
    'whiplash',
    house.shutterColor,
  );
  solidBox(b, [width, 1.5, reach], [0, 0.15, reach / 2]);
}
