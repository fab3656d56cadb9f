import * as v from 'valibot';
import { add, divide, GOLDEN_ANGLE, lerp, mix, QUARTER_TURN, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { lathe, sleeve, spline, tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import { card } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Tint, tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';

/** A ball of leaf cards about a point. They face outward, so that the ball is shaded as one volume. */
export function drawFoliage(
  b: MeshBuilder,
  [x, y, z]: Vec3,
  radius: number,
  cards: number,
  color: Tint,
  size = radius * 1.5,
): void {
  for (let i = 0; i < cards; i++) {
    const up = 1 - (1.7 * (i + 0.5)) / cards;
    b.paint('leaves', color, b.random.range(0.75, 1.25) + up * 0.2).sway = size * 0.025;
    b.at({ x, y, z, yaw: i * GOLDEN_ANGLE + x, pitch: -Math.asin(up) }, () => {
      const tilt = { yaw: b.random.jitter(0.7), pitch: b.random.jitter(0.7), roll: b.random.range(0, TURN) };
      b.at({ z: radius * b.random.range(0.35, 0.8), ...tilt }, () => card(b, size, size));
    });
  }
}

/** Sprays of small flowers over a ball of foliage. */
export function drawBlooms(b: MeshBuilder, [x, y, z]: Vec3, radius: number, cards: number, color: Tint): void {
  b.paint('blooms', color, 1.9).sway = 0.01;
  for (let i = 0; i < cards; i++)
    b.at({ x, y, z, yaw: i * GOLDEN_ANGLE + x * 9, pitch: -b.random.range(0.2, 1.2) }, () =>
      b.at({ z: radius }, () => card(b, 0.4, 0.4)),
    );
}

export function drawTuft(b: MeshBuilder, height: number, color: Tint): void {
  b.paint('grass', color, b.random.range(0.8, 1.3));
  const heading = b.random.range(0, TURN);
  for (const yaw of [heading, heading + QUARTER_TURN])
    b.at({ y: height * 0.46, yaw }, () => card(b, height * 1.2, height, [0, 0.6, 1]));
}

/** Greenery and blooms along x, growing from y = 0. */
export function drawFlowers(b: MeshBuilder, width: number, color: Tint): void {
  for (const x of spread(Math.ceil(width / 0.3), -width / 2, width / 2)) {
    drawFoliage(b, [x, 0.06, 0.02], 0.15, 4, 'leaf', 0.5);
    drawBlooms(b, [x, 0.06, 0.02], 0.17, 3, color);
  }
}

/** A limb that leaves a trunk at `root`, swings out, then turns up to the light. Returns its path. */
export function drawLimb(b: MeshBuilder, root: Vec3, tip: Vec3, girth: number): Vec3[] {
  const bend = (share: number, out: number): Vec3 =>
    add(mix(root, tip, share), [tip[0] * out + b.random.jitter(0.16), 0, tip[2] * out + b.random.jitter(0.16)]);
  const path = spline([root, bend(0.28, 0.08), bend(0.6, 0.24), tip], 6);
  tube(
    b,
    path,
    divide(6, 0.8, 0.26).map((share) => girth * share * share),
    6,
  );
  return path;
}

/** A broad-leaved tree in a ring of stones. */
export const makeTree = defineProp(
  'makeTree',
  { height: length(7, 4, 20), color: v.optional(tint, 'leaf') },
  (b, { height, color }) => {
    const girth = height * 0.027;
    const fork: Vec3 = [b.random.jitter(0.2), height * 0.4, b.random.jitter(0.2)];
    b.paint('wood', 'driftwood', 0.85);
    tube(
      b,
      [[0, -0.1, 0], [0, 0.45, 0], [fork[0] * 0.2, fork[1] * 0.6, fork[2]], fork, add(fork, [0, 0.4, 0])],
      [girth * 1.7, girth * 1.1, girth * 0.95, girth, girth * 0.5],
      8,
    );
    for (const [i, turn] of divide(8, 0, TURN * 3)
      .slice(1)
      .entries()) {
      const reach = height * (0.31 - i * 0.028);
      const tip: Vec3 = [Math.sin(turn) * reach, height * (0.56 + i * 0.045), Math.cos(turn) * reach];
      drawLimb(b.paint('wood', 'driftwood', 0.8), add(fork, [0, i * 0.12 - 0.7, 0]), tip, girth);
      drawFoliage(b, tip, height * 0.19, 44, color, height * 0.16);
    }
    lathe(
      b.paint('stone', 'granite'),
      [
        [girth + 0.72, -0.1],
        [girth + 0.7, 0.34],
        [girth + 0.48, 0.36],
        [girth + 0.46, 0.25],
      ],
      10,
    );
    sleeve(b.paint('hay', 'mud'), [girth + 0.5, 0.26], [0, 0.32], 10);
    for (const yaw of spread(6, 0, TURN))
      b.at({ yaw }, () => b.at({ y: 0.27, z: girth + 0.3 }, () => drawTuft(b, 0.35, 'leaf')));
    solidPost(b, girth + 0.72, 0.4);
    solidPost(b, girth * 1.3, height * 0.6);
  },
);

/** A small pot on the origin, with a plant in flower. */
export function drawFlowerPot(b: MeshBuilder, size: number): void {
  const crown: Vec3 = [0, size * 2, 0];
  lathe(
    b.paint('glazed', b.random.pick(['terracotta', 'terracotta', 'lapis'])),
    [
      [size * 0.5, 0],
      [size * 0.8, size * 1.25],
      [0, size],
    ],
    6,
  );
  drawFoliage(b, crown, size, 5, 'lawn', size * 2.6);
  drawBlooms(b, crown, size, 3, b.random.pick(['madder', 'weld', 'white', 'lavender']));
}

/** A plant in an earthen pot. */
export const makePlanter = defineProp('makePlanter', { color: v.optional(tint, 'herb') }, (b, { color }) => {
  lathe(
    b.paint('glazed'),
    [
      [0.14, -0.02],
      [0.23, 0.3],
      [0.25, 0.36],
      [0.2, 0.36],
      [0, 0.3],
    ],
    8,
  );
  drawFoliage(b, [0, 0.56, 0], 0.24, 9, color, 0.46);
  solidPost(b, 0.26, 0.8);
});

/** A creeper that spills from the origin and hangs `drop` metres, thinning as it goes. */
export function drawCreeper(b: MeshBuilder, drop: number): void {
  const [color, phase] = [b.random.pick(['leaf', 'lawn', 'forest']), b.random.range(0, TURN)];
  for (const [i, down] of divide(Math.ceil(drop / 0.17), 0, 1).entries()) {
    const size = lerp(0.72, 0.24, down ** 0.7);
    b.paint('ivy', color, b.random.range(1.3, 2)).sway = down * 0.04;
    b.at(
      {
        x: Math.sin(down * 4 + phase) * 0.1,
        y: -down * drop,
        z: i * 0.004,
        yaw: b.random.jitter(0.5),
        roll: b.random.jitter(0.6),
      },
      () => card(b, size * (i ? 1 : 1.4), size),
    );
  }
}
