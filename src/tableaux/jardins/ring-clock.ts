import { divide, QUARTER_TURN, SIDES, TURN, type Vec2 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawRing } from '../../visual/decor/ironwork.ts';
import { lathe, lump, tube } from '../../visual/geometry/curved.ts';
import { emit, sound } from '../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../visual/palette.ts';

const RADIUS = 3;

/** A ring about z. Light shows poorly on a dawn sky, so it shines from the inside of a dark rim. */
function drawHoop(b: MeshBuilder, radius: number, girth: number, color: Tint): void {
  const [inner, outer] = [radius - girth, radius + girth];
  const rim: Vec2[] = [
    [inner, -girth * 1.6],
    [outer, -girth],
    [outer, girth],
    [inner, girth * 1.6],
  ];
  b.at({ pitch: QUARTER_TURN }, () => {
    lathe(b.paint('shown', 'navy'), rim, 32);
    lathe(b.paint('neon', color, 2.2), [rim[3], [inner - girth * 1.6, 0], rim[0]], 32);
  });
}

/** Rings of light afloat about the origin. Two of them carry a hand, and tell the hour and the minute. */
export const makeRingClock = defineProp('ringClock', {}, (b) => {
  sound(b, 'clock');
  drawHoop(b, RADIUS, 0.16, 'lantern');
  b.paint('neon', 'opal', 2);
  for (const [hour, roll] of divide(12, 0, TURN).slice(1).entries())
    b.at({ roll }, () => lump(b, [hour % 3 === 2 ? 0.15 : 0.08, 0.17, 0.1], [0, RADIUS, 0.32], 5));
  lump(b, [0.3, 0.3, 0.3], [0, 0, 0], 8);
  emit(b, 'halo', [0, 0, 0], 3, 'lantern', 2);
  for (const [period, radius, reach] of [
    [12, 0.75, 1.7],
    [1, 2.1, 2.6],
  ]) {
    const drawHand = (hand: MeshBuilder): void => {
      drawHoop(hand, radius, 0.05, 'cyan');
      tube(
        hand.paint('shown', 'navy'),
        [
          [0, 0, 0.1],
          [0, reach * 0.4, 0.1],
          [0, reach, 0.1],
        ],
        [0.08, 0.17, 0.02],
      );
    };
    b.part({}, drawHand, (joint, { hour }) => {
      joint.rotation.z = (-hour / period) * TURN;
    });
  }
  for (const side of SIDES) {
    b.part(
      {},
      (part) =>
        drawRing(
          part.paint('neon', side > 0 ? 'cyan' : 'lantern', 1.4),
          [0, 0, 0],
          RADIUS + 0.9 + side * 0.25,
          0.05,
          40,
        ),
      (joint, { time }) => {
        joint.rotation.set(side * 0.3 * Math.sin(time * 0.21), 0.3 * Math.sin(time * 0.17), 0);
      },
    );
  }
});
