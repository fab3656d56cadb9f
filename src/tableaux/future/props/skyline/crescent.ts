import * as v from 'valibot';
import { divide, lerp, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { flag } from '../../../../core/options.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawGlazing } from '../../../../visual/facade/elements/windows.ts';
import { alongEdge, type Edge, paintCover, someHome, sweep } from '../../../../visual/facade/garden/trimmings.ts';
import { rod, sheet } from '../../../../visual/geometry/curved.ts';
import { card, plate } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../../../visual/geometry/outlines.ts';

const [STOREY, BAY, NOSE] = [3, 2.2, 3.5];
const SOFFIT: Vec2[] = [
  [-1.6, -0.45],
  [0, -0.2],
];
const PARAPET: Vec2[] = [
  [0, -0.2],
  [0.1, 0.35],
];
const COVER: Vec2[] = [
  [0.16, 0.33],
  [-0.1, 0.7],
];

function drawBay(b: MeshBuilder, width: number): void {
  const home = someHome(b, b.random.chance(0.55));
  drawGlazing(
    b,
    { x: 0, y: 0, width, height: STOREY, rise: 0, reveal: 0 },
    { ...home, light: 'lantern', brightness: b.random.range(0.6, 2.2) },
  );
  b.at({ x: width / 2, y: STOREY / 2 }, () => plate(b.paint('glulam', 'darkOak'), rectangle(0.4, STOREY), 0.1));
}

/** A shrub on a terrace, or where the sky is open, a birch. */
function plant(b: MeshBuilder, open: boolean): void {
  const size = b.random.range(0.6, 1.4);
  if (!open) {
    b.paint('leaves', b.random.pick(['leaf', 'forest']), 0.6);
    if (size > 0.75)
      b.at({ y: size > 1.25 ? -0.5 : 0.9, z: 0.3, yaw: -0.5 }, () =>
        size > 1.25 ? card(b, 1, 2.4) : card(b, 2.4, 1.1),
      );
    return;
  }
  b.paint('rime', b.random.pick(['moon', 'glacier', 'forest']));
  for (const roll of [-0.4, 0, 0.4])
    b.at({ y: 0.4, z: -0.6, yaw: roll * 2, roll }, () =>
      b.at({ y: size * 1.2 }, () => card(b, size * 2.2, size * 2.6)),
    );
}

/** A solar sail on a roof, with the sun behind it. */
function drawSail(b: MeshBuilder, height: number): void {
  const at = (out: number, up: number): Vec3 => [
    (up ** 2 * 0.2 + out * (1.01 - up ** 1.6) * 0.4) * height,
    (0.2 + up * 0.8 + out * (1 - up) * 0.08) * height,
    0,
  ];
  rod(b.paint('glulam', 'darkOak'), [0, 0, 0], at(0, 0.3), 0.09, 3);
  sheet(b.paint('litSail', 'lantern'), 1, 5, at, {
    dress: (out, up) => b.set({ shade: lerp(0.35, 1.1, out) * lerp(0.6, 1.2, up) }),
  });
}

/** A whole street front in one building along x, for the distance: it has no back and no roof. Its terraces are waves, and step down toward +x unless `mirrored`. */
export const makeCrescent = defineProp(
  'crescent',
  { length: length(36, 12, 120), height: length(21, 6, 60), mirrored: v.optional(flag, false) },
  (b, { length: span, height, mirrored }) => {
    const floors = Math.round(height / STOREY);
    const phase = b.random.range(0, TURN);
    const endOf = (floor: number): number => span * (0.5 - 0.8 * (floor / floors) ** 1.4);
    /** A floor's front, which curls back at its low end. A terrace swells, and its wave moves on at every floor. */
    const edgeOf = (floor: number, out: number): Edge => {
      const end = endOf(floor);
      const at = (x: number): number =>
        Math.cos((x / span) * 5) * 2 + out * (1.2 + 0.6 * Math.sin(x * 0.55 + phase + floor * 0.9));
      const front = divide(Math.ceil((end + span / 2) / BAY), -span / 2, end).map((x): Vec2 => [x, at(x)]);
      const nose = [0.6, 1.3, 2.2].map(
        (turn): Vec2 => [end + Math.sin(turn) * (NOSE + out), at(end) - (1 - Math.cos(turn)) * (NOSE + out)],
      );
      return [...front, ...nose];
    };
    for (let floor = 0; floor < floors; floor++)
      b.at({ y: floor * STOREY, scale: [mirrored ? -1 : 1, 1, 1] }, () => {
        alongEdge(b, edgeOf(floor, 0), (width) => drawBay(b, width));
        const terrace = edgeOf(floor, 1);
        b.at({ y: STOREY }, () => {
          sweep(b.paint('litBoards', 'larch', 1.8), terrace, SOFFIT);
          sweep(b.paint('planks', 'larch'), terrace, PARAPET);
          sweep(paintCover(b), terrace, COVER, 0.3);
          const open = floor === floors - 1 || endOf(floor) - endOf(floor + 1) > NOSE;
          if (open && floor % 2 && floor > 3)
            b.at({ x: endOf(floor) + 1, z: 0.5, yaw: -0.9 }, () => drawSail(b, b.random.range(8, 10)));
          alongEdge(b, terrace, (_, i) => plant(b, floor === floors - 1 || terrace[i][0] > endOf(floor + 1) + NOSE));
        });
      });
  },
);
