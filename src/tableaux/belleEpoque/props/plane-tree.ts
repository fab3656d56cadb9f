import { add, GOLDEN_ANGLE, lerp, mix, SIDES, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawLimb } from '../../../visual/decor/plants/plants.ts';
import { sleeve, tube } from '../../../visual/geometry/curved.ts';
import { emit, solidPost } from '../../../visual/geometry/declare.ts';
import { card, face } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

const LEAF_COLORS = ['autumn', 'autumn', 'weld', 'weld', 'pumpkin', 'autumn'] as const;

/** Loose sprays of leaves about a point, sparse enough for the sun to come through in spots. */
function drawSprays(b: MeshBuilder, centre: Vec3, radius: number, count: number): void {
  const color = b.random.pick(LEAF_COLORS);
  for (let i = 0; i < count; i++) {
    const [x, y, z] = add(centre, [b.random.jitter(radius), b.random.jitter(radius * 0.7), b.random.jitter(radius)]);
    b.paint(
      'planeLeaves',
      b.random.chance(0.7) ? color : b.random.pick(LEAF_COLORS),
      b.random.range(0.75, 1.1) * lerp(0.55, 1.1, Math.min(Math.hypot(x, z) / 2.4, 1)),
    ).sway = 0.04;
    b.at({ x, y, z, yaw: b.random.range(0, TURN), pitch: b.random.jitter(0.9), roll: b.random.range(0, TURN) }, () =>
      card(b, 1.35, 1.35),
    );
  }
}

/** A plane tree in autumn, in a cast grille, losing its leaves. */
export const makePlaneTree = defineProp('planeTree', { height: length(9.5, 6, 18) }, (b, { height }) => {
  const girth = height * 0.021;
  const fork: Vec3 = [b.random.jitter(0.15), height * 0.42, b.random.jitter(0.15)];
  tube(
    b.paint('bark'),
    [[0, -0.1, 0], [0, 0.4, 0], [fork[0] * 0.3, fork[1] * 0.6, fork[2]], fork, add(fork, [0, 0.3, 0])],
    [girth * 1.5, girth * 1.1, girth, girth * 1.1, girth * 0.6],
    8,
  );
  const heading = b.random.range(0, TURN);
  for (let limb = 0; limb < 7; limb++) {
    const [turn, reach] = [heading + limb * GOLDEN_ANGLE, height * (0.21 - limb * 0.022)];
    const tip: Vec3 = [Math.sin(turn) * reach, height * (0.6 + limb * 0.056), Math.cos(turn) * reach];
    const path = drawLimb(b.paint('bark', 'bark', 0.85), add(fork, [0, limb * 0.12 - 0.9, 0]), tip, girth);
    for (const side of SIDES) {
      const from = path[side < 0 ? 3 : 4];
      const twig = add(tip, [Math.cos(turn) * side * 0.9, b.random.range(-0.7, 0.2), -Math.sin(turn) * side * 0.9]);
      tube(
        b.paint('bark', 'bark', 0.6),
        [from, add(mix(from, twig, 0.55), [0, -0.2, 0]), twig],
        [girth * 0.17, girth * 0.11, girth * 0.04],
        3,
      );
      drawSprays(b, twig, 0.85, 9);
    }
    drawSprays(b, tip, 0.95, 11);
  }
  sleeve(b.paint('matte', 'mud', 0.5), [0.66, 0.004], [0, 0.004], 12);
  b.paint('plating', 'iron', 1.4);
  for (const radius of [0.42, 0.55, 0.7]) sleeve(b, [radius, 0.012], [radius - 0.08, 0.012], 12);
  for (const yaw of spread(12, 0, TURN))
    b.at({ yaw }, () =>
      face(b, [
        [-0.03, 0.016, 0.66],
        [0.03, 0.016, 0.66],
        [0, 0.016, 0.2],
      ]),
    );
  emit(b, 'leaves', [0, height * 0.62, 0], height * 0.62, 'autumn');
  solidPost(b, girth * 1.5, height * 0.5);
});
