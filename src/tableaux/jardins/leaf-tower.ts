import { divide, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawRing } from '../../visual/decor/ironwork.ts';
import { drawCreeper, drawFoliage } from '../../visual/decor/plants.ts';
import {
  alongEdge,
  drawGlassAlong,
  type Edge,
  paintCover,
  someHome,
  sweep,
} from '../../visual/facade/garden/trimmings.ts';
import { rod, spline, tube } from '../../visual/geometry/curved.ts';
import { emit, solidBox, steadyLight } from '../../visual/geometry/declare.ts';
import { rib } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';

const [EYE, EYE_RADIUS, STOREY, FLOORS, DEPTH] = [12.6, 2.5, 3.1, 3, 2.6];
/** The right half of its outline, in [x, y]. */
const OUTLINE: Vec2[] = spline(
  [
    [2.7, -0.2, 0],
    [2.15, 4.5, 0],
    [2.35, 8.6, 0],
    [2.85, EYE, 0],
    [1.7, 16, 0],
    [0, 19, 0],
  ],
  20,
).map(([x, y]) => [x, y]);
const BALCONY: Vec2[] = [
  [-0.7, -0.35],
  [0, -0.1],
  [0.08, 0.3],
];
const CUSHION: Vec2[] = [
  [0.14, 0.28],
  [0.05, 0.52],
  [-0.8, 0.55],
];

/** The rings that float round its point: how high, and how wide. */
const HALOES = [
  [16.4, 4.2, 'lantern'],
  [18, 2.9, 'cyan'],
  [19.5, 1.6, 'lantern'],
] as const;

const bowOf = (reach: number, sides: number): Edge =>
  arc(1, Math.PI, 0, sides).map(([x, z]) => [x * 2.1, DEPTH / 2 - 0.3 + z * reach]);

function drawFloor(b: MeshBuilder): void {
  drawGlassAlong(b, bowOf(0.7, 5), STOREY, () => someHome(b, true));
  const edge = bowOf(1.5, 7);
  b.at({ y: STOREY }, () => {
    sweep(b.paint('glulam', 'oak'), edge, BALCONY);
    sweep(paintCover(b), edge, CUSHION, 0.3);
    alongEdge(b, edge, (_, i) => {
      if (b.random.chance(0.6)) drawFoliage(b, [0, 0.7, -0.2], 0.4, 5, 'forest', 0.9);
      if (i % 4 === 1) b.at({ y: 0.2, z: 0.2 }, () => drawCreeper(b, 1.1));
    });
  });
}

/** One side of the leaf: a shell of shingles with a lit lip, and the veins that join it to the eye. */
function drawBlade(b: MeshBuilder): void {
  b.at({ yaw: QUARTER_TURN }, () => rib(b.paint('litTimber', 'larch', 0.3), OUTLINE, DEPTH, (up) => 0.6 - up * 0.35));
  tube(
    b.paint('lamp', 'lantern', 4),
    OUTLINE.map(([x, y]) => [Math.max(x - 0.3, 0), y - 0.1, DEPTH / 2]),
    0.04,
    3,
  );
  b.paint('glulam', 'oak');
  for (const [i, turn] of spread(4, 0.5, QUARTER_TURN).entries())
    rod(b, [Math.cos(turn) * EYE_RADIUS, EYE + Math.sin(turn) * EYE_RADIUS, 0], [...OUTLINE[15 + i], 0], 0.07, 3);
}

/** A tower like a leaf, facing +z: three planted floors, and over them an eye where a `ringClock` may float, 12.6 m up. */
export const makeLeafTower = defineProp('leafTower', {}, (b) => {
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () => {
      drawBlade(b);
    });
  for (const y of divide(FLOORS - 1, 0, (FLOORS - 1) * STOREY)) b.at({ y }, () => drawFloor(b));
  rod(b.paint('glulam', 'oak'), [0, 18.6, 0], [0, 21, 0], [0.12, 0.02]);
  for (const [i, [y, radius, color]] of HALOES.entries())
    b.part(
      { y, pitch: QUARTER_TURN },
      (halo) => drawRing(halo.paint('neon', color, 2.6), [0, 0, 0], radius, 0.07, 32),
      (joint, { time }) =>
        joint.rotation.set(Math.sin(time * 0.2 + i * 2) * 0.04 - 0.12, Math.cos(time * 0.2 + i * 2.6) * 0.05, 0),
    );
  emit(b, 'halo', [0, 21, 0], 0.6, 'cyan', 20);
  steadyLight(b, [0, EYE, 1], 'lantern', 30);
  solidBox(b, [5.8, EYE, DEPTH + 2]);
});
