import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { face, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import type { Tint } from '../../palette.ts';
import { cornerAt, type Face, mitresOf, ownEnds } from '../plan.ts';

/** How far each kind of timber stands out from the plaster. No two that cross share a depth. */
const PROUD = { brace: 0.03, counterBrace: 0.038, rail: 0.047, post: 0.056, plate: 0.075 };
const WIDTH = { brace: 0.095, counterBrace: 0.095, rail: 0.12, post: 0.15, plate: 0.2 };
type Member = keyof typeof PROUD;

export function drawTimber(b: MeshBuilder, member: Member, from: Vec2, to: Vec2): void {
  const z = PROUD[member] / 2 - 0.005;
  const width = WIDTH[member] * b.random.range(0.88, 1.12);
  beam(b, [...from, z], [...to, z], width, PROUD[member] + 0.01, { omit: ['back', 'top', 'bottom'] });
}

/** Lines across the unit square, as x0, y0, x1, y1. `tall` is a whole bay; otherwise it is the panel under a window. */
type Bracing = (tall: boolean) => number[][];

export const BRACINGS = {
  cross: (tall) =>
    tall
      ? [
          [0, 0, 1, 0.5],
          [1, 0, 0, 0.5],
          [0, 0.5, 1, 1],
          [1, 0.5, 0, 1],
        ]
      : [
          [0, 0, 1, 1],
          [1, 0, 0, 1],
        ],
  chevron: (tall) =>
    tall
      ? [0, 0.25, 0.5, 0.75].map((y) => [0, y, 1, y + 0.25])
      : [
          [0, 0, 0.5, 1],
          [1, 0, 0.5, 1],
        ],
  studs: (tall) => [[0.34, 0, 0.34, 1], [0.66, 0, 0.66, 1], ...(tall ? [[0, 0.04, 1, 0.96]] : [])],
  lozenge: (tall) => [
    [0.5, 0, 1, 0.5],
    [0.5, 0, 0, 0.5],
    [0, 0.5, 0.5, 1],
    [1, 0.5, 0.5, 1],
    ...(tall
      ? [
          [0, 0, 1, 1],
          [1, 0, 0, 1],
        ]
      : []),
  ],
  knee: (tall) =>
    tall
      ? [
          [0, 0, 1, 0.5],
          [1, 0.5, 0, 1],
        ]
      : [[0.5, 0, 0.5, 1]],
} satisfies Record<string, Bracing>;

function brace(b: MeshBuilder, lines: number[][], [left, right]: Vec2, [bottom, top]: Vec2): void {
  const at = (u: number, v: number): Vec2 => [lerp(left, right, u) + b.random.jitter(0.012), lerp(bottom, top, v)];
  for (const [x0, y0, x1, y1] of lines) drawTimber(b, x1 > x0 ? 'counterBrace' : 'brace', at(x0, y0), at(x1, y1));
}

/** The posts, rails and braces of one face. */
export function drawFraming(b: MeshBuilder, framed: Face, bracing: keyof typeof BRACINGS, color: Tint): void {
  const { width, cells, storey, onWay } = framed;
  const [low, high] = [WIDTH.plate / 2, storey.height - WIDTH.plate / 2];
  const seen = cells.some((cell) => cell.opening) || onWay;
  b.paint('wood', color);
  for (const y of [low, high]) drawTimber(b, 'plate', [-width / 2, y], [width / 2, y]);
  for (const [i, { x, width: bay, opening }] of cells.entries()) {
    // Mirrored about the middle, so that braces lean toward each other.
    const ends: Vec2 = x > 0.01 ? [x + bay / 2, x - bay / 2] : [x - bay / 2, x + bay / 2];
    if (i > 0) drawTimber(b, 'post', [x - bay / 2, low], [x - bay / 2 + b.random.jitter(0.015), high]);
    if (opening) {
      for (const y of [opening.y - 0.07, opening.y + opening.height + 0.07])
        drawTimber(b, 'rail', [ends[0], y], [ends[1], y]);
      brace(b, BRACINGS[bracing](false), ends, [low, opening.y - 0.07]);
    } else {
      if (bracing !== 'chevron' || !seen)
        drawTimber(b, 'rail', [ends[0], storey.height / 2], [ends[1], storey.height / 2]);
      brace(b, seen ? BRACINGS[bracing](true) : [[0, 0, 1, 1]], ends, [low, high]);
    }
  }
  if (!onWay) return;
  for (const side of ownEnds(framed))
    box(b, [0.26, storey.height, 0.26], [side * (width / 2 - 0.025), storey.height / 2, -0.025], {
      omit: cornerAt(framed, side).shared ? ['top'] : ['top', 'back'],
    });
}

/** The framing of a triangular gable that stands on y = 0, round an optional window. */
export function drawGableFraming(
  b: MeshBuilder,
  span: number,
  rise: number,
  color: Tint,
  window?: { width: number; y: number; height: number },
): void {
  const heightAt = (x: number): number => rise * (1 - Math.abs(x) / (span / 2));
  const halfAt = (y: number): number => (span / 2) * (1 - y / rise);
  const jamb = window ? window.width / 2 + 0.08 : 0.5;
  const collar = window ? window.y + window.height + 0.07 : rise * 0.5;
  b.paint('wood', color);
  drawTimber(b, 'plate', [-span / 2, 0.11], [span / 2, 0.11]);
  for (const y of window ? [window.y - 0.07, collar] : [collar]) drawTimber(b, 'rail', [-halfAt(y), y], [halfAt(y), y]);
  drawTimber(b, 'post', [0, collar], [0, rise - 0.1]);
  for (const side of SIDES) {
    for (let x = jamb; heightAt(x) > 0.5; x += 0.62)
      drawTimber(b, x === jamb ? 'post' : 'brace', [side * x, 0.1], [side * x, heightAt(x) - 0.05]);
    drawTimber(b, 'counterBrace', [side * jamb, collar * 0.9], [side * span * 0.36, 0.12]);
  }
}

/** A curved bracket under an overhang, in the yz plane. Its origin is where wall and soffit meet. */
export function drawCorbelBrace(b: MeshBuilder, reach: number, drop: number, thickness: number): void {
  const curve = divide(3, 0, QUARTER_TURN).map(
    (turn): Vec2 => [reach - (reach - 0.09) * Math.sin(turn), -drop + (drop - 0.1) * Math.cos(turn)],
  );
  b.at({ yaw: -QUARTER_TURN }, () =>
    prism(b, [[0, -drop - 0.1], ...curve.reverse(), [reach, 0], [0, 0]], -thickness / 2, thickness / 2),
  );
}

/** The ends of the wall below a face, in its frame. */
const endsBelow = ({ width, corners }: Face): Vec2 => [corners[0].inset - width / 2, width / 2 - corners[1].inset];

/** The boards between a front and the one below it. They face up where it stands behind that one. */
export function drawSoffit(b: MeshBuilder, jettied: Face, color: Tint): void {
  const { width, jetty } = jettied;
  const [left, right] = endsBelow(jettied);
  face(b.paint('planks', color, 0.8), [
    [left, 0, -jetty],
    [right, 0, -jetty],
    [width / 2, 0, 0],
    [-width / 2, 0, 0],
  ]);
}

/** What carries a storey out over the street: joists, a soffit, brackets and a moulded beam. In the frame of its front. */
export function drawJetty(b: MeshBuilder, jettied: Face, color: Tint): void {
  const { width, jetty: reach, corners } = jettied;
  const half = width / 2;
  const [left, right] = endsBelow(jettied);
  drawSoffit(b, jettied, color);
  b.paint('wood', color);
  moulding(
    b,
    [
      [0, -0.01],
      [0.1, -0.01],
      [0.13, 0.08],
      [0.17, 0.12],
      [0.17, 0.2],
      [0.08, 0.25],
    ],
    corners[0].shared ? -half : -half + 0.05,
    corners[1].shared ? half : half - 0.05,
    mitresOf(jettied),
  );
  const [start, end] = [Math.max(left, -half), Math.min(right, half)];
  for (const x of spread(Math.round((end - start) / 0.55), start + 0.2, end - 0.2))
    box(b, [0.14, 0.15, reach + 0.07], [x, -0.08, (0.07 - reach) / 2], { omit: ['top', 'back'] });
  for (const side of ownEnds(jettied)) {
    const { shared, inset } = cornerAt(jettied, side);
    // Where two jetties meet, one bracket carries both along the diagonal.
    const [place, out] = shared
      ? [{ x: right, yaw: Math.atan2(inset, reach) }, Math.hypot(inset, reach)]
      : [{ x: side * (half - Math.max(inset, 0) - 0.1) }, reach];
    b.at({ ...place, z: -reach }, () => drawCorbelBrace(b, out + 0.08, 0.55 + reach * 0.6, 0.17));
  }
}
