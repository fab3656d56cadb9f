import { QUARTER_TURN, SIDES, spread } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawFire } from '../../visual/decor/lanterns.ts';
import { beam, box } from '../../visual/geometry/boxes.ts';
import { lathe, lump, tube } from '../../visual/geometry/curved.ts';
import { emit, solidBox } from '../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';

const HEARTH = { width: 1.5, height: 0.8, depth: 1.1 };

function drawBellows(b: MeshBuilder): void {
  b.paint('wood', 'darkOak');
  for (const side of SIDES) beam(b, [0, -0.05, side * 0.26], [0, 0.66, side * 0.2], 0.07);
  box(b, [0.08, 0.07, 0.55], [0, 0.62, 0]);
  b.part(
    { x: 0.5, y: 0.66 },
    (bag) => {
      bag.at({ x: -0.5, scale: [1.5, 1, 1] }, () => {
        lathe(
          bag.paint('leather'),
          [
            [0.27, 0],
            [0.22, 0.05],
            [0.28, 0.1],
            [0.22, 0.15],
            [0.27, 0.2],
          ],
          8,
        );
        lathe(
          bag.paint('planks', 'oak'),
          [
            [0.3, 0.19],
            [0.3, 0.23],
            [0, 0.23],
          ],
          8,
        );
      });
      tube(
        bag.paint('wood', 'pine'),
        [
          [-0.7, 0.24, 0],
          [-1.1, 0.34, 0],
        ],
        0.022,
      );
    },
    (bag, { time }) => bag.scale.setY(1 + 0.25 * Math.sin(time * 1.8)),
  );
  tube(
    b.paint('iron'),
    [
      [0.3, 0.74, 0],
      [0.72, 0.7, 0],
    ],
    [0.07, 0.03],
    5,
  );
}

/** An open hearth under a hood, with its bellows and tongs. */
export const makeForge = defineProp('forge', {}, (b) => {
  const { width, height, depth } = HEARTH;
  const hood = 1.85;
  b.paint('stone', 'oldTile', 1.1);
  box(b, [width, height + 0.1, depth], [0, height / 2 - 0.05, 0], { omit: ['bottom'], upright: true });
  box(b.paint('stone', 'oldTile', 0.55), [width, hood - height, 0.25], [0, (hood + height) / 2, 0.125 - depth / 2], {
    omit: ['bottom', 'top'],
    upright: true,
  });
  b.paint('stoneLight', 'granite', 0.7);
  for (const x of spread(3, -width / 2 - 0.04, width / 2 + 0.04))
    box(b, [width / 3 + 0.02, 0.12, 0.24], [x, height + 0.03, depth / 2 - 0.08], { bevelled: 'top' });
  b.at({ y: hood, scale: [width / 2 + 0.06, 1, depth / 2 + 0.06] }, () => {
    lathe(
      b.paint('stone', 'oldTile', 0.8),
      [
        [0, 0.02],
        [Math.SQRT2, 0],
        [Math.SQRT2, 0.2],
        [0.55, 0.95],
        [0.5, 1.6],
        [0.62, 1.62],
        [0.62, 1.75],
        [0, 1.75],
      ],
      4,
      { faceted: true },
    );
  });
  b.paint('iron');
  for (const side of SIDES)
    tube(
      b,
      [
        [side * (width / 2 - 0.06), height, depth / 2 - 0.1],
        [side * (width / 2 - 0.06), hood + 0.02, depth / 2 - 0.1],
      ],
      0.028,
      5,
    );
  for (const x of [-0.45, -0.15, 0.45]) {
    for (const side of SIDES)
      tube(
        b,
        [
          [x + side * 0.035, height - 0.1, depth / 2 + 0.04],
          [x - side * 0.01, height - 0.52, depth / 2 + 0.04],
          [x + side * 0.02, height - 0.64, depth / 2 + 0.04],
        ],
        0.009,
        3,
      );
  }
  for (let coal = 0; coal < 16; coal++) {
    const heat = b.random.next();
    b.paint(heat > 0.35 ? 'glow' : 'matte', heat > 0.35 ? 'ember' : 'soot', heat > 0.35 ? heat * 0.7 : 1);
    lump(b, [0.11, 0.07, 0.1], [b.random.jitter(0.42), height + b.random.range(0.02, 0.09), b.random.jitter(0.2)], 4);
  }
  b.at({ y: height + 0.05, z: 0.12 }, () => drawFire(b, 0.75, 24));
  emit(b, 'flame', [0.25, height + 0.05, 0], 0.45, 'ember');
  emit(b, 'flame', [-0.27, height + 0.05, 0.05], 0.5, 'ember');
  emit(b, 'smoke', [0, hood + 1.8, 0], 0.3, 'white');
  b.at({ x: -width / 2 - 0.68, yaw: QUARTER_TURN * 0.05 }, () => drawBellows(b));
  solidBox(b, [width + 0.14, hood + 1.75, depth + 0.14]);
  solidBox(b, [1.3, 1, 0.62], [-width / 2 - 0.65, 0.5, 0]);
});
