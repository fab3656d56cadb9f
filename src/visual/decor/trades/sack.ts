import * as v from 'valibot';
import { smoothstep, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { flag } from '../../../core/options.ts';
import { lump } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import { warpedLathe } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';

const NECK = 0.56;
const BELLY: Vec2[] = [
  [0.25, -0.03],
  [0.31, 0.1],
  [0.26, 0.3],
];
// Each sharp turn starts a new strip, since a normal cannot serve both of its sides.
const TIED: Vec2[][] = [
  [...BELLY, [0.23, 0.42], [0.13, 0.51], [0.04, NECK]],
  [
    [0.04, NECK],
    [0.11, 0.69],
  ],
  [
    [0.11, 0.69],
    [0.01, 0.63],
  ],
];
const ROLLED: Vec2[][] = [
  [...BELLY, [0.22, 0.45]],
  [
    [0.23, 0.42],
    [0.28, 0.46],
    [0.26, 0.53],
  ],
  [
    [0.26, 0.53],
    [0.2, 0.47],
  ],
];

/** A slumped sack: tied at the neck, or rolled open on its grain. */
export function drawSack(b: MeshBuilder, open: boolean): void {
  const phase = b.random.range(0, TURN);
  // It is sewn flat, so it has two corners; it gathers toward the neck, and its tuft hangs over.
  const slump = ([x, y, z]: Vec3, turn: number): Vec3 => {
    const gathers = (open ? 0.07 : 0.04 + smoothstep(0.3, 0.6, y) * 0.24) * Math.sin(turn * 4 + phase + y * 5);
    const corners = (1 - smoothstep(0, 0.3, y)) * 0.12 * Math.cos(turn * 4 + Math.PI);
    const out = 1 + gathers + corners;
    const tuft = Math.max(y - NECK, 0);
    return [x * out + y * y * 0.25 + tuft * 0.5, y - tuft * x * 3, z * out * 0.76];
  };
  b.at({ yaw: phase }, () => {
    for (const strip of open ? ROLLED : TIED) warpedLathe(b, strip, 12, slump);
    if (open) lump(b.paint('gravel', 'straw', 1.2), [0.23, 0.08, 0.175], [0.055, 0.47, 0], 8);
    else lump(b.paint('hay', 'hide'), [0.06, 0.025, 0.05], slump([0, NECK, 0], 0));
  });
}

/** A sack of grain, tied or `open`. */
export const makeSack = defineProp(
  'makeSack',
  { color: v.optional(tint, 'burlap'), open: v.optional(flag, false) },
  (b, { color, open }) => {
    drawSack(b.paint('worsted', color), open);
    solidPost(b, 0.3, 0.72);
  },
);
