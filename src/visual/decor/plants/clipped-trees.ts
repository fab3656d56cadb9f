import * as v from 'valibot';
import { GOLDEN_ANGLE, lerp, SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { oneOf } from '../../../core/options.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, lump, rod, tube } from '../../geometry/curved.ts';
import { solidBox, solidPost } from '../../geometry/declare.ts';
import { card } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc } from '../../geometry/outlines.ts';
import type { Tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawFoliage } from './plants.ts';

/** A clipped shape turned from a profile, with sprigs that the shears missed to soften its outline. */
function drawClipped(b: MeshBuilder, profile: Vec2[], color: Tint, sprigs: number, size: number): void {
  const seed = b.random.integer(0, 99);
  lathe(b.paint('hedge', color, 1.4), profile, 9, {
    swell: (turn, y) => 0.92 + noise(turn / TURN, y / 16, 5, 24, seed) * 0.16,
  });
  for (const [i, share] of spread(sprigs, 0.4, profile.length - 1.2).entries()) {
    const [radius, y] = [0, 1].map((axis) =>
      lerp(profile[Math.floor(share)][axis], profile[Math.floor(share) + 1][axis], share % 1),
    );
    b.paint('leaves', color, b.random.range(0.9, 1.6)).sway = size * 0.015;
    b.at({ y, yaw: i * GOLDEN_ANGLE }, () =>
      b.at({ z: radius * 0.98, yaw: b.random.jitter(0.9), pitch: b.random.jitter(0.3) }, () =>
        card(b, size * 0.8, size * 1.2),
      ),
    );
  }
}

/** A cypress, `height` metres tall. */
export const makeCypress = defineProp('makeCypress', { height: length(7, 2, 30) }, (b, { height }) => {
  const girth = height * 0.085;
  rod(b.paint('hay', 'driftwood'), [0, -0.1, 0], [0, height * 0.15, 0], [girth * 0.28, girth * 0.2], 6);
  const flame: Vec2[] = [
    [0.1, 0.08],
    [0.8, 0.15],
    [1, 0.3],
    [0.92, 0.48],
    [0.66, 0.68],
    [0.34, 0.86],
    [0, 1],
  ];
  drawClipped(
    b,
    flame.map(([radius, y]) => [radius * girth, y * height]),
    'moss',
    110,
    height * 0.12,
  );
  solidPost(b, girth, height);
});

/** A painted orangery box with a knob at each corner. Returns its height. */
function drawTub(b: MeshBuilder, size: number): number {
  box(b.paint('planks', 'sageWash'), [size, size * 0.9, size], [0, size * 0.5, 0], OPEN_ENDED);
  box(b.paint('hay', 'mud'), [size, 0.02, size], [0, size * 0.88, 0], {
    omit: ['bottom', 'left', 'right', 'front', 'back'],
  });
  b.paint('lacquer', 'forest');
  for (const y of [0.2, 0.8]) box(b, [size + 0.02, 0.04, size + 0.02], [0, size * y, 0], { omit: ['top', 'bottom'] });
  for (const x of SIDES) {
    for (const z of SIDES) {
      box(b, [0.07, size + 0.05, 0.07], [(x * size) / 2, size / 2 - 0.025, (z * size) / 2], { omit: ['bottom'] });
      lump(b, [0.045, 0.05, 0.045], [(x * size) / 2, size + 0.04, (z * size) / 2], 4);
    }
  }
  return size * 0.88;
}

const ball = (radius: number, y: number): Vec2[] => arc(radius, -1.45, 1.45, 4).map(([out, up]) => [out, y + up]);

/** Box clipped to a cone or to three tiers. */
export const makeTopiary = defineProp(
  'makeTopiary',
  { height: length(1.9, 0.6, 8), shape: v.optional(oneOf(['cone', 'tiers']), 'cone') },
  (b, { height, shape }) => {
    const profile: Vec2[] =
      shape === 'cone'
        ? [
            [0.02, 0.06],
            [0.25, 0.08],
            [0.24, 0.16],
            [0.13, 0.58],
            [0.035, 0.93],
            [0, 1],
          ]
        : [...ball(0.21, 0.27), ...ball(0.15, 0.62), ...ball(0.095, 0.88), [0, 0.98]];
    rod(b.paint('wood', 'darkOak'), [0, -0.1, 0], [0, height * 0.2, 0], height * 0.025, 5);
    drawClipped(
      b,
      profile.map(([radius, y]) => [radius * height, y * height]),
      'boxwood',
      26,
      height * 0.16,
    );
    solidPost(b, height * 0.25, height);
  },
);

export const makeOrangeTree = defineProp('makeOrangeTree', {}, (b) => {
  const [size, radius, crown] = [0.68, 0.62, 2.05];
  const soil = drawTub(b, size);
  tube(
    b.paint('hay', 'driftwood'),
    [
      [0, soil, 0],
      [0.02, 1.2, 0.01],
      [0, crown, 0],
    ],
    [0.05, 0.038, 0.034],
    5,
  );
  lump(b.paint('hedge', 'cypress'), [0.4, 0.38, 0.4], [0, crown, 0]);
  drawFoliage(b, [0, crown, 0], radius, 34, 'leaf', 0.75);
  b.paint('matte', 'orange');
  for (let fruit = 0; fruit < 12; fruit++)
    b.at({ y: crown, yaw: fruit * GOLDEN_ANGLE, pitch: b.random.range(-0.7, 0.8) }, () =>
      lump(b, [0.05, 0.05, 0.05], [0, 0, radius * 0.86], 6),
    );
  solidBox(b, [size + 0.08, size, size + 0.08]);
  b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: 0.4, height: crown + radius }] });
});
