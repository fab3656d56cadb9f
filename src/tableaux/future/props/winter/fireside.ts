import { divide, spread, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { placePerson } from '../../../../visual/folk/role.ts';
import { drum, lathe, lump, rod, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidPost } from '../../../../visual/geometry/declare.ts';
import { loft } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { arc } from '../../../../visual/geometry/outlines.ts';

const [RADIUS, DECK] = [1.75, 0.14];
/** How far the bench runs each way from -z, in radians. */
const SWEEP = 1.5;
/** From the floor before the seat to the top of the back: how far from the middle, and how high. */
const SEAT: Vec2[] = [
  [1.25, 0],
  [1.08, 0.38],
  [1.1, 0.44],
  [1.5, 0.42],
  [1.64, 0.9],
];
const DRIFT: Vec2[] = [
  [1.56, 0.88],
  [1.6, 1.03],
  [1.9, 1.02],
  [2.12, 0.5],
  [2.55, -0.2],
];
/** Short, so that they can sit. */
const JACKET = { skirt: 'jacket', legs: 'charcoal', hat: 'beanie', piping: 'cyan' } as const;
const GUESTS = [
  { turn: -0.55, dress: { ...JACKET, top: 'mustard', hatColor: 'cream' }, activity: 'warm' },
  { turn: 0.3, dress: { ...JACKET, top: 'teal', hatColor: 'pumpkin', skin: 'hide' }, activity: 'talk' },
] as const;

function drawKettle(b: MeshBuilder): void {
  lump(b.paint('shown', 'cream', 0.8), [0.13, 0.1, 0.13], [0, 0.09, 0], 10);
  rod(b, [0.1, 0.07, 0], [0.22, 0.19, 0], [0.03, 0.014], 5);
  tube(
    b.paint('shown', 'darkOak'),
    arc(0.1, 0, Math.PI, 6).map(([x, y]): Vec3 => [x, 0.15 + y * 1.5, 0]),
    0.012,
    3,
  );
}

/** A crescent of boards, whose back sinks toward its horns. A drift has built up behind it. */
function drawBench(b: MeshBuilder): void {
  const turns = divide(14, -SWEEP, SWEEP);
  const line = ([out, y]: Vec2): Vec3[] =>
    turns.map((turn) => [
      Math.sin(turn) * out,
      y > 0.44 ? 0.44 + (y - 0.44) * Math.cos(turn) : y,
      -Math.cos(turn) * out,
    ]);
  // Board by board, each with its share of the firelight.
  for (const [i, light] of [2.4, 3, 1.3, 2].entries())
    loft(b.paint('litBoards', 'oak', light), SEAT.slice(i, i + 2).map(line), true);
  // The drift dies away into the bench's two ends.
  const horns = line([1.5, 0.3]);
  loft(
    paintCover(b),
    DRIFT.map(([out, y], row) =>
      line([out, y]).map(
        ([x, height, z], i): Vec3 =>
          i % (turns.length - 1)
            ? [x, height + (row > 1 ? noise(i / 16, row / 4, 8, 4) * 0.2 - 0.12 : 0), z]
            : horns[i],
      ),
    ),
  );
  for (const turn of [-SWEEP, SWEEP])
    b.at({ x: Math.sin(turn) * 1.45, z: -Math.cos(turn) * 1.45 }, () => {
      drum(b.paint('litBoards', 'oak', 0.6), 0.34, 0, 0.48, 10);
      b.at({ y: 0.48, scale: 0.8 }, () => drawKettle(b));
      emit(b, 'steam', [0.1, 0.7, 0], 0.1, 'white');
    });
  for (const turn of spread(6, -SWEEP, SWEEP)) solidPost(b, 0.5, 1.3, Math.sin(turn) * 1.5, -Math.cos(turn) * 1.5);
}

/** A warmed deck for a fire to stand on, with a round bench where two friends take tea. It opens toward +z. */
export const makeFireside = defineProp('fireside', {}, (b) => {
  lathe(
    b.paint('litBoards', 'driftwood', 0.5),
    [
      [RADIUS, -0.1],
      [RADIUS, DECK],
      [0, DECK],
    ],
    20,
  );
  b.declare({ floors: [{ kind: 'circle', x: 0, z: 0, radius: RADIUS, height: DECK }] });
  b.at({ y: DECK }, () => {
    drawBench(b);
    for (const { turn, dress, activity } of GUESTS)
      b.at({ yaw: -turn }, () => b.at({ z: -1.3 }, () => placePerson(b, dress, { activity, seat: 0.44 })));
  });
});
