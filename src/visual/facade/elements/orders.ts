import { divide, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { box, ON_WALL, STANDING } from '../../geometry/boxes.ts';
import { lathe, lump } from '../../geometry/curved.ts';
import { band, plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding, wrapMoulding } from '../../geometry/moulding.ts';
import { arc } from '../../geometry/outlines.ts';
import type { Tint } from '../../palette.ts';

// The parts of classical architecture. Unless it takes a colour, each is drawn in the builder's paint, on a wall at z = 0.

/** A pilaster standing on the origin: a moulded base, a shaft, and a capital with two volutes. */
export function drawPilaster(b: MeshBuilder, width: number, height: number): void {
  const [depth, neck] = [width * 0.28, height - width * 0.8];
  box(b, [width, height, depth], [0, height / 2, depth / 2], { omit: ['back', 'top', 'bottom'], upright: true });
  wrapMoulding(
    b,
    [
      [0.06, 0],
      [0.06, width * 0.4],
      [0, width * 0.62],
    ],
    width,
    depth,
  );
  wrapMoulding(
    b,
    [
      [0, neck],
      [0.03, neck + 0.02],
      [0.01, neck + 0.08],
      [0.09, height - 0.06],
      [0.09, height],
    ],
    width,
    depth,
  );
  for (const side of SIDES)
    lump(b, [width * 0.17, width * 0.17, 0.06], [side * width * 0.52, height - width * 0.33, depth + 0.06], 4);
}

/** A column on the origin, with the swell of its shaft. */
export function drawColumn(b: MeshBuilder, radius: number, height: number): void {
  const shaft: Vec2[] = [
    [radius * 1.4, 0],
    [radius * 1.35, radius * 0.7],
    [radius, radius],
    [radius, height * 0.35],
    [radius * 0.82, height - radius * 1.9],
    [radius * 1.35, height - radius * 0.6],
  ];
  lathe(b, shaft, 7);
  box(b, [radius * 2.8, radius * 0.6, radius * 2.8], [0, height - radius * 0.3, 0], { omit: ['top'], upright: true });
}

/** A cornice whose top is y = 0, with a row of dentils under its corona. */
export function drawCornice(b: MeshBuilder, width: number, reach: number, dentils = true, mitres?: Vec2): void {
  const profile: Vec2[] = [
    [0, -1.05],
    [0.1, -1],
    [0.14, -0.8],
    [0.16, -0.48],
    [0.68, -0.45],
    [0.7, -0.27],
    [0.88, -0.18],
    [1, -0.04],
    [1, 0],
    [0, 0.04],
  ];
  b.grime = 0.5;
  moulding(
    b,
    profile.map(([out, y]) => [out * reach, y * reach]),
    -width / 2,
    width / 2,
    mitres,
  );
  if (!dentils) return;
  for (const x of spread(Math.round(width / (reach * 0.6)), -width / 2, width / 2)) {
    box(b, [reach * 0.28, reach * 0.3, reach * 0.34], [x, -reach * 0.61, reach * 0.3], {
      omit: ['top', 'back'],
      upright: true,
    });
  }
}

export const PEDIMENT_KINDS = ['triangular', 'segmental'] as const;

export interface Pediment {
  width: number;
  rise: number;
  depth: number;
  kind: (typeof PEDIMENT_KINDS)[number];
}

/** A pediment standing on y = 0: a shelf, a raking cornice, and the tympanum sunk between them. */
export function drawPediment(b: MeshBuilder, { width, rise, depth, kind }: Pediment): void {
  const [half, thickness] = [width / 2, Math.min(rise * 0.3, 0.05 + width * 0.028)];
  const radius = (half * half + rise * rise) / (2 * rise);
  const spring = Math.asin(Math.min(1, half / radius));
  const line: Vec2[] =
    kind === 'triangular'
      ? [
          [half, 0],
          [0, rise],
          [-half, 0],
        ]
      : arc(radius, QUARTER_TURN - spring, QUARTER_TURN + spring, width > 3 ? 12 : 4).map(([x, y]) => [
          x,
          y - radius * Math.cos(spring),
        ]);
  box(b, [width, thickness, depth * 0.92], [0, thickness / 2, depth * 0.46], ON_WALL);
  const raised = (by: number): Vec2[] => line.map(([x, y]) => [x * 1.02, y + by]);
  prism(b, [...raised(thickness * 1.6), ...raised(thickness * 0.6).reverse()], 0, depth, 'front');
  const shade = b.shade;
  b.shade *= 0.8;
  plate(b, raised(thickness), depth * 0.3);
  b.shade = shade;
}

/** A balustrade along x, for what is seen from afar: its balusters are a cut-out. */
export function drawParapet(b: MeshBuilder, width: number, color: Tint, height = 0.85): void {
  const posts = divide(Math.max(1, Math.round(width / 2.3)), 0.13 - width / 2, width / 2 - 0.13);
  b.paint('trim', color);
  for (const y of [0.05, height - 0.05])
    box(b, [width - 0.02, 0.1, 0.22], [0, y, 0], { omit: ['left', 'right'], upright: true });
  for (const x of posts) box(b, [0.26, height + 0.05, 0.26], [x, height / 2 + 0.025, 0], STANDING);
  b.at({ y: 0.1 }, () => band(b.paint('balusters', color), width - 0.1, height - 0.2));
}

/** A vase, a metre tall before scaling, on the origin. */
export function drawVase(b: MeshBuilder, sides: number): void {
  const gadroons = (turn: number, y: number): number =>
    y > 0.25 && y < 0.5 ? 1 + 0.05 * Math.sin((turn * sides) / 2) : 1;
  lathe(
    b,
    [
      [0.2, 0],
      [0.19, 0.06],
      [0.07, 0.18],
      [0.27, 0.33],
      [0.3, 0.47],
      [0.25, 0.55],
      [0.27, 0.8],
      [0.39, 0.97],
      [0.33, 1],
      [0, 0.92],
    ],
    sides,
    { swell: gadroons },
  );
}
