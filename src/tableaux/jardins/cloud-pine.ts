import { add, divide, GOLDEN_ANGLE, lerp, mix, QUARTER_TURN, spread, TURN, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { paintCover } from '../../visual/facade/garden/trimmings.ts';
import { spline, tube } from '../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { card } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { drawPillow } from './pillow.ts';

/** A cushion of needles about the origin, under its load of snow. */
function drawPad(b: MeshBuilder, radius: number): void {
  for (const [i, yaw] of spread(15, 0, TURN * 2).entries()) {
    const size = radius * b.random.range(1.1, 1.4);
    b.paint('needles', i % 3 ? 'forest' : 'herb', b.random.range(0.9, 1.6));
    b.at({ yaw: yaw + b.random.jitter(0.3) }, () =>
      b.at({ y: i % 2 ? 0 : -radius * 0.15, z: radius * 0.62, pitch: b.random.range(-1.4, -0.5), roll: i }, () => card(b, size, size)),
    );
  }
  b.at({ y: radius * 0.14 }, () => drawPillow(paintCover(b), [radius * 0.9, radius * 0.36, radius * 0.8], 12));
}

/** A pine that leans toward +z, pruned into clouds. */
export const makeCloudPine = defineProp('cloudPine', { height: length(3.4, 1.5, 8) }, (b, { height }) => {
  const trunkAt = (up: number): Vec3 => [
    Math.sin(up * 7.5) * height * 0.07,
    up * height - 0.1,
    (Math.sin(up * 4.4) * 0.1 + up * 0.14) * height,
  ];
  tube(b.paint('bark', 'darkOak'), divide(10, 0, 1).map(trunkAt), divide(10, 1, 0.4).map((girth) => girth * girth * height * 0.045), 7);
  b.at({ x: trunkAt(1)[0], y: height - 0.1, z: trunkAt(1)[2] }, () => drawPad(b, height * 0.15));
  for (const [i, up] of spread(9, 0.3, 0.92).entries()) {
    const [turn, reach] = [i * GOLDEN_ANGLE, height * lerp(0.52, 0.14, up) * b.random.range(0.85, 1.15)];
    const [root, out]: Vec3[] = [trunkAt(up), [Math.sin(turn) * reach, 0, Math.cos(turn) * reach]];
    const tip = add(root, out);
    const elbow = add(mix(root, tip, 0.55), [b.random.jitter(0.1), -reach * 0.16, b.random.jitter(0.1)]);
    tube(b.paint('bark', 'darkOak'), spline([root, elbow, tip], 4), divide(4, height * 0.015, 0.012), 4);
    b.at({ x: tip[0], y: tip[1], z: tip[2], yaw: turn }, () => drawPad(b, height * lerp(0.2, 0.12, up)));
  }
  steadyLight(b, [0, 0.4, height * 0.3], 'lantern', height * 3);
  solidPost(b, height * 0.1, height * 0.8);
});
