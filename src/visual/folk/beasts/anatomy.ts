import { CatmullRomCurve3, Vector3 } from 'three';
import { divide, lerp, planar, smoothstep } from '../../../core/math.ts';
import type { Tint } from '../../palette.ts';
import { table } from '../drawing/curves.ts';
import { Cutter } from '../drawing/cutter.ts';
import type { Shape } from '../drawing/shape.ts';

/** An animal's bones. Each leg has four: a copy of the body's, two that reach, and the foot. A bird's wings are its fore legs. */
export const BEAST = { tailTip: 0, tail: 1, body: 2, neck: 3, head: 4, fore: 5, hind: 9 } as const;
export const BEAST_LIMBS = { first: BEAST.fore, count: 8 };
export const BEAST_BONES = BEAST.fore + 2 * BEAST_LIMBS.count;

export interface Anatomy {
  /** From its nose to its tail, or from the ground to its ears, whichever is greater. */
  size: number;
  /** Where its tail, its neck and its head turn, as z and y. */
  joints: string;
  /** For each pair of legs: how far they are from the middle, then their three joints. */
  fore?: [number, string];
  hind: [number, string];
  /** Where a wing is hinged, as x, y and z. */
  wing?: [number, number, number];
  /** The length of a stride, in metres, at 1 m/s. */
  stride: number;
  /** Above this speed, it trots. */
  trot?: number;
  /** How far the neck bends to feed, and how fast the tail goes. */
  feeding: number;
  wag: number;
  /** From a wing's hinge to its tip. */
  span?: number;
  cut(c: Cutter, coat: Tint): void;
}

type Section = [z: number, y: number, depth: number, width: number, bone: number];

interface Sweep {
  x?: number;
  /** Added to each section's bone. */
  bone?: number;
  sides?: number;
  /** The light on it, by the cosine of the angle from its upper or front side, and by the place along it. */
  shade?: (up: number, along: number) => number;
}

/** A body, a neck or a leg: ellipses along a smooth line in the plane of the side view, each as `z y depth width bone`. */
export function sweep(c: Cutter, sections: string, { x = 0, bone = 0, sides = 12, shade }: Sweep = {}): void {
  const rows = table<Section>(sections);
  const line = new CatmullRomCurve3(
    rows.map(([z, y]) => new Vector3(0, y, z)),
    false,
    'catmullrom',
  );
  const girth = new CatmullRomCurve3(
    rows.map(([, , depth, width]) => new Vector3(width, depth, 0)),
    false,
    'catmullrom',
  );
  const last = rows.length - 1;
  const rings = divide(last * 2, 0, 1).map((along) => {
    const [before, after] = [Math.floor(along * last + 1e-6), Math.ceil(along * last - 1e-6)].map(
      (row) => rows[row][4],
    );
    return {
      along,
      centre: line.getPoint(along),
      tangent: line.getTangent(along),
      half: girth.getPoint(along),
      joint: bone + lerp(before, after, 0.5),
    };
  });
  c.tube(sides, rings, (turn, { along, centre, tangent, half, joint }) => {
    const [up, across] = [Math.cos(turn), Math.sin(turn)];
    const out = (up * Math.max(half.y, 0)) / planar(tangent.y, tangent.z);
    return [
      x + across * Math.max(half.x, 0),
      centre.y + out * tangent.z,
      centre.z - out * tangent.y,
      joint,
      shade?.(up, along),
    ];
  });
}

/** A pointed ear, open to the front. */
export function cutEar(
  c: Cutter,
  [x, y, z]: [number, number, number],
  length: number,
  width: number,
  splay = 0.25,
): void {
  c.on(BEAST.head, { x, y, z, roll: -splay, yaw: 0.5, scale: [width, length, width] }, () =>
    c.turned(6, table('0 1, 0.7 0.62, 1 0.25, 0.8 -0.2'), ([across, up, out]) => [
      across,
      up,
      out > 0 ? out * -0.1 : out * 0.7,
      undefined,
      out > 0.3 ? 0.45 : 1,
    ]),
  );
}

export function cutEye(c: Cutter, place: [number, number, number], radius: number, color: Tint = 'soot'): void {
  if (c.level < 2) c.paint('plain', color, 'wet').on(BEAST.head, {}, () => c.lump(place, [radius, radius, radius], 6));
}

/** The left wing, spread. Its bones shrink it into the body when it is folded. */
function cutWing(c: Cutter, [x, y, z]: [number, number, number], span: number): void {
  c.sheet(
    2,
    table<[number, number, number]>('0 0.12 0.42, 0.4 0.2 0.48, 0.75 0.08 0.34, 1 -0.22 0.04'),
    (u, [out, lead, chord]) => [
      x + out * span,
      y + Math.sin(u * 2.4) * span * 0.04,
      z + (lead - u * chord) * span,
      BEAST.fore + smoothstep(0.3, 0.7, out),
      1.1 - out * 0.5,
    ],
  );
}

/** One that will never have bones is not `winged`. */
export function cutBeast({ cut, wing, span = 0 }: Anatomy, coat: Tint, level: number, winged = true): Shape {
  const c = new Cutter(level, BEAST_LIMBS);
  cut(c, coat);
  if (wing && winged) c.mirrored(() => cutWing(c.paint('feathers', coat), wing, span));
  return c.shape;
}
