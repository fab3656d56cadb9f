import { divide, GOLDEN_ANGLE, QUARTER_TURN, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawVeil, drawWater, paintOpenWater } from '../../../visual/decor/water/water.ts';
import { drawVase } from '../../../visual/facade/elements/orders.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe } from '../../../visual/geometry/curved.ts';
import { emit, solidBox, solidPost, sound } from '../../../visual/geometry/declare.ts';
import { card, plate } from '../../../visual/geometry/faces.ts';
import { loft } from '../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc, rectangle } from '../../../visual/geometry/outlines.ts';

/** The ground mirrors about y = 0, so the water cannot lie far from it. */
const WATER = 0.07;
/** The kerb's section, from the gravel to the water: how far in, and how high. */
const KERB: Vec2[] = [
  [0.04, -0.05],
  [0.05, 0.11],
  [0, 0.15],
  [0.04, 0.21],
  [0.3, 0.21],
  [0.34, 0.16],
  [0.31, WATER - 0.02],
];

/** A kerb along x whose outer side is z = 0, mitred at both ends. Each stone has its own shade. */
function drawKerb(b: MeshBuilder, span: number): void {
  const stones = Math.round(span / 0.9);
  for (const [i, x] of spread(stones, -span / 2, span / 2).entries()) {
    const half = span / stones / 2 - 0.006;
    const course = ([inward, y]: Vec2): Vec3[] => [
      [x - half + (i ? 0 : inward), y, -inward],
      [x + half - (i < stones - 1 ? 0 : inward), y, -inward],
    ];
    loft(b.paint('stoneLight', 'travertine', b.random.range(0.7, 1.1)), KERB.map(course));
  }
}

/** A raft of notched leaves, and one flower. */
function drawLilies(b: MeshBuilder): void {
  for (const [i, out] of spread(7, 0, 1).entries())
    b.at({ y: WATER + 0.004 + i * 0.001, yaw: i * GOLDEN_ANGLE }, () =>
      b.at({ z: Math.sqrt(out) * 0.42, pitch: -QUARTER_TURN, roll: i }, () =>
        plate(b.paint('glazed', b.random.pick(['lawn', 'herb', 'boxwood'])), [
          [0, 0],
          ...arc(b.random.range(0.07, 0.14), 0.2, TURN - 0.2, 8),
        ]),
      ),
    );
  b.paint('petal', b.random.pick(['white', 'blossom']), 1.4);
  for (const [out, y] of [
    [0.08, 0.04],
    [0.045, 0.08],
  ])
    lathe(
      b,
      [
        [0, WATER],
        [out, WATER + y],
      ],
      12,
      { swell: (turn) => 1 + 0.35 * Math.cos(turn * 6) },
    );
}

/** A scalloped bowl on a baluster, which overflows in a veil. A plume rises from the gilded vase in it. */
function drawTazza(b: MeshBuilder): void {
  const [radius, brim] = [0.8, 1.3];
  const profile: Vec2[] = [
    [0.36, 0],
    [0.34, 0.2],
    [0.13, 0.3],
    [0.2, 0.5],
    [0.09, 0.76],
    [0.16, 0.84],
    [0.52, 0.94],
    [radius - 0.12, brim - 0.16],
    [radius - 0.07, brim - 0.06],
    [radius, brim],
    [radius - 0.08, brim],
    [radius - 0.14, brim - 0.08],
  ];
  lathe(b.paint('stoneLight', 'marble', 1.3), profile, 24, {
    swell: (turn, y) => 1 + (y > 0.9 ? 0.06 : 0) * Math.cos(turn * 12),
  });
  drawWater(b, radius - 0.06, brim - 0.03, 12);
  b.at({ y: brim }, () => drawVeil(b, radius, brim - WATER));
  b.at({ y: brim - 0.08, scale: 0.8 }, () => drawVase(b.paint('copper', 'gold'), 12));
  emit(b, 'plume', [0, brim + 0.6, 0], 1.7, 'white');
  solidPost(b, radius, brim);
  emit(b, 'mist', [0, 0.4, 0], 1.3, 'white', 1.5);
}

/** A sheet of still water along z in a moulded kerb, with lilies and fallen petals on it, and a fountain at its far end. */
export const makePool = defineProp(
  'pool',
  { width: length(3.6, 2.5, 10), length: length(7, 3, 30) },
  (b, { width, length: span }) => {
    box(b.paint('matte', 'mud'), [width - 0.14, 0.1, span - 0.14], [0, 0, 0], { omit: ['bottom'] });
    paintOpenWater(b, 1.35);
    b.at({ y: WATER, pitch: -QUARTER_TURN }, () => plate(b, rectangle(width - 0.4, span - 0.4)));
    for (const [side, yaw] of divide(3, 0, 3 * QUARTER_TURN).entries())
      b.at({ yaw }, () => b.at({ z: (side % 2 ? width : span) / 2 }, () => drawKerb(b, side % 2 ? span : width)));
    const afloat = (): { x: number; z: number } => ({
      x: b.random.jitter(width / 2 - 0.8),
      z: b.random.jitter(span / 2 - 0.8),
    });
    for (let raft = 0; raft < span * 0.8; raft++) b.at(afloat(), () => drawLilies(b));
    b.paint('fallenLeaves', 'blossom', 1.5);
    for (let drift = 0; drift < span * 4; drift++)
      b.at({ ...afloat(), y: WATER + 0.002, pitch: -QUARTER_TURN, roll: drift }, () => card(b, 0.4, 0.4));
    b.at({ z: Math.max(span - width, 0) / 2 }, () => drawTazza(b));
    sound(b, 'water');
    solidBox(b, [width, 0.4, span]);
  },
);
