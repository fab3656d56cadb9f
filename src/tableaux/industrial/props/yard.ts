import { QUARTER_TURN, SIDES, spread, TURN } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawGirder, drawIronWheel } from '../../../visual/decor/furniture/ironwork.ts';
import { beam, box, ON_WALL } from '../../../visual/geometry/boxes.ts';
import { lathe, rod } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

/** A jib that leaves a wall at the origin, with a crate swaying from its chain. */
export const makeHoist = defineProp('hoist', { drop: length(3, 1, 12) }, (b, { drop }) => {
  const REACH = 1.9;
  b.at({ y: -0.4, z: REACH / 2, yaw: QUARTER_TURN }, () => drawGirder(b, REACH + 0.2, 0.4, 'soot'));
  beam(b.paint('plating', 'soot'), [0, -1.7, 0], [0, -0.4, REACH * 0.7], 0.09, 0.09);
  b.at({ y: -0.55, z: REACH - 0.25, roll: QUARTER_TURN }, () => drawIronWheel(b.paint('iron', 'rust'), 0.26, 4, 9));
  const phase = b.random.range(0, 9);
  const drawLoad = (part: MeshBuilder): void => {
    rod(part.paint('iron', 'soot'), [0, 0, 0], [0, -drop, 0], 0.022, 3);
    for (const side of SIDES) rod(part, [0, -drop, 0], [side * 0.42, -drop - 0.5, 0], 0.016, 3);
    box(part.paint('planks', 'pine'), [0.85, 0.7, 0.7], [0, -drop - 0.85, 0]);
    for (const side of SIDES) box(part.paint('wood', 'oak'), [0.09, 0.75, 0.75], [side * 0.33, -drop - 0.85, 0]);
  };
  b.part({ y: -0.55, z: REACH }, drawLoad, (joint, { time }) => {
    joint.rotation.set(0, Math.sin(time * 0.4 + phase) * 0.5, Math.sin(time * 1.5 + phase) * 0.015);
  });
  solidBox(b, [1.1, drop + 1.8, 1.1], [0, -(drop + 1.8) / 2, REACH]);
});

/** Cast pipes in a stack along z, and a spare gear beside them. */
export const makeCastings = defineProp('castings', {}, (b) => {
  for (const [x, y] of [
    [-0.42, 0.2],
    [0, 0.2],
    [0.42, 0.2],
    [-0.21, 0.55],
    [0.21, 0.55],
  ]) {
    b.paint('iron', b.random.pick(['rust', 'iron']), b.random.range(0.8, 1.2));
    b.at({ x, y, z: b.random.jitter(0.15), pitch: QUARTER_TURN }, () =>
      lathe(
        b,
        [
          [0.11, -0.4],
          [0.11, -1],
          [0.2, -1],
          [0.2, -0.93],
          [0.15, -0.9],
          [0.15, 0.9],
          [0.2, 0.93],
          [0.2, 1],
          [0.11, 1],
          [0.11, 0.4],
        ],
        8,
      ),
    );
  }
  for (const z of [-0.6, 0.6]) box(b.paint('wood', 'pine'), [1.6, 0.1, 0.12], [0, 0.02, z]);
  b.at({ x: 0.86, y: 0.48, z: -0.3, roll: -1.15 }, () => {
    drawIronWheel(b.paint('plating', 'steel', 0.8), 0.48, 5);
    for (const yaw of spread(16, 0, TURN)) b.at({ yaw }, () => box(b, [0.08, 0.1, 0.1], [0, 0, 0.5], ON_WALL));
  });
  solidBox(b, [2.3, 0.8, 2.3], [0.5, 0.4, 0]);
});
