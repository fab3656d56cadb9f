import { divide, lerp, SIDES, TURN, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { lathe, rod, sheet, sleeve, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidBox, steadyLight } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

const [HALF, WAIST] = [1.7, 0.85];

/** A point of the hull, from nose to tail and round from the keel. It is a drop of water, with its tail swept up. */
function hullAt(along: number, turn: number, grow = 1): Vec3 {
  const z = Math.cos(along * Math.PI);
  const girth = Math.sin(lerp(0.01, 0.99, along) * Math.PI) ** 0.8 * (1 + z * 0.25) * grow;
  const tall = Math.cos(turn) > 0 ? 0.34 : 0.68;
  return [Math.sin(turn) * 0.72 * girth, WAIST - z * 0.16 - Math.cos(turn) * tall * girth, z * HALF];
}

/** A fan in a ring, on the origin. */
function drawDuct(b: MeshBuilder): void {
  lathe(
    b.paint('shown', 'white', 0.7),
    [
      [0.24, 0],
      [0.33, 0.04],
      [0.3, 0.13],
      [0.24, 0.1],
      [0.24, 0],
    ],
    12,
  );
  sleeve(b.paint('lamp', 'cyan', 2), [0.24, 0.06], [0.17, 0.06], 12);
  sleeve(b.paint('shown', 'night'), [0.17, 0.06], [0, 0.11], 12);
  emit(b, 'halo', [0, -0.1, 0], 0.7, 'cyan', 1.4);
}

/** A pod for two, afloat on four fans, facing +z. */
export const makePod = defineProp('pod', {}, (b) => {
  const drawPod = (pod: MeshBuilder): void => {
    sheet(pod.paint('gloss', 'white'), 16, 14, (u, v) => hullAt(u, v * TURN));
    const canopy = (u: number, v: number): Vec3 =>
      hullAt(lerp(0.12, 0.66, u), Math.PI + (2 * v - 1) * 1.25 * Math.sin(lerp(0.08, 0.92, u) * Math.PI) ** 0.5, 1.03);
    sheet(pod.paint('gloss', 'navy', 1.6), 10, 8, canopy);
    for (const side of SIDES) {
      tube(
        pod.paint('lamp', 'cyan', 2),
        divide(12, 0.2, 0.95).map((u) => hullAt(u, side * 1.45, 1.01)),
        0.014,
        3,
      );
      tube(
        pod.paint('neon', 'opal'),
        divide(3, 0.04, 0.17).map((u) => hullAt(u, side * 1.6, 1.01)),
        0.025,
        3,
      );
      for (const z of [-0.95, 0.85]) {
        rod(pod.paint('gloss', 'white'), [0, WAIST - 0.1, z], [side * 0.85, WAIST - 0.26, z], [0.12, 0.05], 5);
        pod.at({ x: side * 1.08, y: WAIST - 0.34, z, roll: side * 0.15 }, () => drawDuct(pod));
      }
    }
  };
  b.part({}, drawPod, (pod, { time }) => {
    pod.position.y = Math.sin(time * 1.3) * 0.03;
  });
  for (const side of SIDES) steadyLight(b, [0, 0.3, side * 0.8], 'cyan', 4);
  solidBox(b, [2.6, 1.7, 2 * HALF]);
});
