import { lerp, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawFire } from '../../../visual/decor/lights/torches.ts';
import { beam, box, founded } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, rod, tube } from '../../../visual/geometry/curved.ts';
import { castBy, emit, solidBox, sound } from '../../../visual/geometry/declare.ts';
import { face, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc } from '../../../visual/geometry/outlines.ts';

const HEARTH = { width: 1.5, height: 0.8, depth: 1.1 };

const PLEATS = 4;
const LEAF: Vec2[] = [
  [0, 0.07],
  [-0.55, 0.3],
  [-0.85, 0.26],
  [-1, 0.06],
  [-1.3, 0.03],
  [-1.3, -0.03],
  [-1, -0.06],
  [-0.85, -0.26],
  [-0.55, -0.3],
  [0, -0.07],
];

/** Two pear-shaped boards with leather between them, hinged at the nozzle, which is at the origin. */
function drawBellows(b: MeshBuilder): void {
  const drawLeaf = (leaf: MeshBuilder): void =>
    leaf.at({ pitch: QUARTER_TURN }, () => prism(leaf.paint('wood', 'pine'), LEAF, -0.02, 0.02));
  b.paint('wood', 'darkOak');
  for (const x of [-0.25, -0.8]) for (const side of SIDES) beam(b, [x, -0.85, side * 0.3], [x, 0, side * 0.1], 0.07);
  drawLeaf(b);
  rod(b.paint('copper'), [-0.08, 0.04, 0], [0.3, 0.02, 0], [0.08, 0.03], 6);
  const drawBag = (bag: MeshBuilder): void => {
    const body = LEAF.filter(([x]) => x > -1.1);
    const fold = ([x, z]: Vec2, pleat: number): Vec3 => {
      const tuck = pleat % 2 ? 0.8 : 0.98;
      return [x * lerp(1, tuck, 0.4), ((0.05 - x * 0.62) * pleat) / PLEATS, -z * tuck];
    };
    for (let i = 1; i < body.length; i++) {
      for (let pleat = 0; pleat < PLEATS; pleat++) {
        face(bag.paint('leather', 'hide', pleat % 2 ? 0.45 : 1.7), [
          fold(body[i - 1], pleat),
          fold(body[i], pleat),
          fold(body[i], pleat + 1),
          fold(body[i - 1], pleat + 1),
        ]);
      }
    }
    bag.at({ y: 0.06, roll: -0.56, scale: [1.17, 1, 1] }, () => drawLeaf(bag));
  };
  b.part({}, drawBag, (bag, { time }) => bag.scale.setY(0.85 + 0.2 * Math.sin(time * 1.8)));
}

/** An open hearth under a hood, with its bellows and tongs. */
export const makeForge = defineProp('forge', {}, (b) => {
  sound(b, 'anvil', [0, 1, 1.5]);
  const { width, height, depth } = HEARTH;
  const hood = 1.85;
  b.paint('fieldstone', 'granite');
  founded(b, [width, height, depth], 0, { omit: ['bottom'], upright: true });
  box(b.paint('fieldstone', 'stone', 0.22), [width, hood - height, 0.25], [0, (hood + height) / 2, 0.125 - depth / 2], {
    omit: ['bottom', 'top'],
    upright: true,
  });
  b.paint('stoneLight', 'granite', 0.7);
  for (const x of spread(3, -width / 2 - 0.04, width / 2 + 0.04))
    box(b, [width / 3 + 0.02, 0.12, 0.24], [x, height + 0.03, depth / 2 - 0.08], { bevelled: 'top' });
  b.at({ y: hood, scale: [width / 2 + 0.06, 1, depth / 2 + 0.06] }, () => {
    b.paint('plaster', 'stone', 0.8).grime = 1;
    lathe(
      b,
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
  box(b.paint('wood', 'darkOak'), [width + 0.24, 0.2, depth + 0.22], [0, hood + 0.08, 0]);
  b.paint('iron', 'steel', 0.6);
  for (const x of spread(5, -width / 2, width / 2))
    b.at({ x, y: hood + 0.07, z: depth / 2 + 0.125 }, () =>
      tube(
        b,
        arc(0.055, -0.9, 4, 5).map(([dx, dy]): Vec3 => [dx, dy, 0]),
        0.012,
        3,
      ),
    );
  for (const side of SIDES)
    rod(
      b,
      [side * (width / 2 - 0.06), height, depth / 2 - 0.1],
      [side * (width / 2 - 0.06), hood + 0.02, depth / 2 - 0.1],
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
  for (let coal = 0; coal < 30; coal++) {
    const heat = b.random.next();
    b.paint(heat > 0.35 ? 'glow' : 'matte', heat > 0.35 ? 'ember' : 'soot', heat > 0.35 ? heat * 0.7 : 1);
    lump(b, [0.11, 0.07, 0.1], [b.random.jitter(0.42), height + b.random.range(0.05, 0.16), b.random.jitter(0.25)], 4);
  }
  b.at({ y: height + 0.05, z: 0.12 }, () => drawFire(b, 0.5, 10));
  // The bed is wide: it lights the ground that a single point over it could not see.
  b.declare({
    lamps: [{ position: [0, height + 0.6, depth / 2 + 0.4], color: castBy('hearth', 14), radius: 0.5, flickers: true }],
  });
  for (const x of spread(7, -0.45, 0.45))
    emit(b, 'flame', [x, height + 0.08, b.random.jitter(0.2)], b.random.range(0.22, 0.45), 'ember', 0.6);
  emit(b, 'smoke', [0, hood + 1.8, 0], 0.3, 'white');
  b.at({ x: -width / 2 - 0.2, y: 0.62, scale: [0.85, 1, 1] }, () => drawBellows(b));
  solidBox(b, [width + 0.14, hood + 1.75, depth + 0.14]);
  solidBox(b, [1.5, 1.2, 0.62], [-width / 2 - 0.75, 0.6, 0]);
});
