import { Vector3 } from 'three';
import { divide, QUARTER_TURN, smoothstep, type Vec2 } from '../../../core/math.ts';
import type { Tint } from '../../palette.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Swatch } from '../swatches.ts';
import { BONE } from './bones.ts';
import { type Physique, SKIN } from './physique.ts';

const EYEBALL = 0.0146;
/** The iris takes half of its swatch, and this angle of the eye. */
const IRIS = 0.44;

const normal = new Vector3();

/** Adds the triangles of a part that have a corner in sight. */
function cutPart(
  c: Cutter,
  { levels, normals, uvs }: typeof SKIN.head | typeof SKIN.hand,
  stitchOf: (vertex: number) => Stitch,
  shows: (point: Stitch) => boolean,
): void {
  const corners = levels[c.level];
  const stitches = Array.from({ length: Math.max(...corners) + 1 }, (_, vertex) => stitchOf(vertex));
  const made: number[] = [];
  for (let i = 0; i < corners.length; i += 3) {
    const triangle = corners.slice(i, i + 3);
    if (!triangle.some((vertex) => shows(stitches[vertex]))) continue;
    for (const vertex of triangle) {
      const [u = 500, v = 500] = uvs.slice(vertex * 2, vertex * 2 + 2);
      made[vertex] ??= c.vertex(stitches[vertex], normal.fromArray(normals, vertex * 3), u / 1000, v / 1000);
      c.shape.index.push(made[vertex]);
    }
  }
}

function cutEye(c: Cutter, { x, y, z }: Vector3, iris: Tint): void {
  const ball = (from: number, to: number, rows: number): Vec2[] =>
    divide(rows, from, to).map((angle) => [Math.sin(angle) * EYEBALL, Math.cos(angle) * EYEBALL]);
  // The upper lid shades the ball. A bright white would stare.
  const shaded = ([across, out, down]: Stitch): Stitch => [
    across,
    out,
    down,
    BONE.head,
    0.45 + smoothstep(-0.005, 0.002, down) * 0.55,
  ];
  c.on(BONE.head, { x, y, z, pitch: QUARTER_TURN + 0.03 }, () => {
    c.paint('eye', iris, 'wet').turned(10, ball(0, IRIS, 1), shaded);
    c.paint('plain', 'marble', 'wet', 0.62).turned(10, ball(IRIS, 1.5, 3), shaded);
  });
}

export interface Complexion {
  tile: Swatch;
  skin: Tint;
  iris: Tint;
}

/** The head, and as much of the throat as the dress `shows`. */
export function cutHead(
  c: Cutter,
  { head, joints }: Physique,
  { tile, skin, iris }: Complexion,
  shows: (point: Stitch) => boolean,
): void {
  const { shares } = SKIN.head;
  function stitchOf(vertex: number): Stitch {
    const [turning, jaw, lid] = shares.slice(vertex * 3, vertex * 3 + 3).map((share) => share / 100);
    const bone = lid > 0.05 ? BONE.brow + lid : BONE.chest + Math.min(turning * 1.1, 1) + (turning > 0.91 ? jaw : 0);
    return [head[vertex * 3], head[vertex * 3 + 1], head[vertex * 3 + 2], bone];
  }
  c.mirrored(() => {
    cutPart(c.paint(tile, skin, 'skin'), SKIN.head, stitchOf, shows);
    // Further off, the eyes are those painted on the face.
    if (c.level === 0) cutEye(c, joints.eye, iris);
  });
}

/** The left hand, and its forearm below a height. */
export function cutHand(c: Cutter, places: readonly number[], skin: Tint, cuff: number): void {
  const { shares, open } = SKIN.hand;
  const stitchOf = (vertex: number): Stitch => [
    places[vertex * 3],
    places[vertex * 3 + 1],
    places[vertex * 3 + 2],
    BONE.forearm + shares[vertex * 3] / 100,
    0.45 + open[vertex] / 200,
  ];
  cutPart(c.paint('plain', skin, 'skin'), SKIN.hand, stitchOf, ([, y]) => y < cuff);
}
