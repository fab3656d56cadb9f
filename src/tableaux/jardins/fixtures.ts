import { lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec2 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawRing } from '../../visual/decor/ironwork.ts';
import { box } from '../../visual/geometry/boxes.ts';
import { lathe, lump, rod, spline, tube } from '../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { rib } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';

/** A bent stem of larch with a drop of light at its tip, toward +z. */
export const makeReedLamp = defineProp('reedLamp', { height: length(3.6, 0.8, 8) }, (b, { height }) => {
  b.at({ scale: height / 3.6 }, () => {
    rib(
      b.paint('glulam'),
      spline(
        [
          [0, -0.1, 0],
          [0, 1.6, -0.12],
          [0, 3.1, 0.1],
          [0, 3.6, 0.6],
          [0, 3.42, 1],
        ],
        20,
      ).map(([, y, z]): Vec2 => [z, y]),
      0.06,
      (along) => lerp(0.14, 0.04, along),
    );
    lathe(
      b.paint('composite', 'teal'),
      [
        [0.17, -0.05],
        [0.14, 0.14],
        [0.08, 0.4],
      ],
      8,
    );
    b.at({ y: 3.42, z: 1 }, () => {
      const drop = spline(
        [
          [0, 0, 0.02],
          [0, -0.16, 0.09],
          [0, -0.32, 0.15],
          [0, -0.45, 0.09],
          [0, -0.48, 0.01],
        ],
        6,
      );
      lathe(b.paint('lamp', 'lantern', 1.6), drop.map(([, y, out]): Vec2 => [out, y]).reverse(), 10);
      lathe(
        b.paint('composite', 'teal'),
        [
          [0.11, -0.17],
          [0.03, 0.03],
        ],
        10,
      );
      for (const yaw of spread(5, 0, TURN)) b.at({ yaw }, () => tube(b, drop, 0.009, 3));
    });
    steadyLight(b, [0, 3.1, 1], 'lantern', height * 5, height * 0.22);
  });
  solidPost(b, 0.14, height);
});

export const makeSnowman = defineProp('snowman', {}, (b) => {
  const lumpy = { swell: (turn: number, y: number) => 1 + 0.04 * Math.sin(turn * 3 + y * 9) };
  lathe(
    b.paint('snow'),
    [
      [0.6, -0.04],
      [0.4, 0.08],
      [0.45, 0.3],
      [0.37, 0.55],
      [0.24, 0.66],
      [0.31, 0.82],
      [0.27, 1],
      [0.13, 1.1],
      [0.2, 1.2],
      [0.18, 1.35],
      [0, 1.43],
    ],
    12,
    lumpy,
  );
  b.at({ y: 1.1, pitch: QUARTER_TURN }, () => drawRing(b.paint('sacking', 'madder'), [0, 0, 0], 0.17, 0.05, 9));
  tube(
    b,
    [
      [0.1, 1.08, 0.16],
      [0.15, 0.92, 0.29],
      [0.17, 0.7, 0.27],
    ],
    0.04,
  );
  tube(
    b.paint('matte', 'orange'),
    [
      [0, 1.26, 0.17],
      [0, 1.24, 0.38],
    ],
    [0.03, 0.004],
    5,
  );
  b.paint('matte', 'coal');
  for (const [x, y, z] of [
    [-0.07, 1.32, 0.17],
    [0.07, 1.32, 0.17],
    [0, 0.92, 0.29],
    [0, 0.8, 0.31],
  ])
    lump(b, [0.022, 0.022, 0.022], [x, y, z], 4);
  b.paint('wood', 'darkOak');
  for (const side of SIDES)
    for (const tip of [1.12, 1.3])
      tube(
        b,
        [
          [side * 0.26, 0.92, 0],
          [side * 0.55, 1.06, 0.03],
          [side * 0.74, tip, 0.05],
        ],
        [0.016, 0.012, 0.005],
        3,
      );
  solidPost(b, 0.48, 1.45);
});

/** A courier drone on four rotors, which carries a parcel round an oval about the origin. */
export const makeCourier = defineProp('courier', { radius: length(6, 1, 60) }, (b, { radius }) => {
  const phase = b.random.range(0, TURN);
  const drawDrone = (part: MeshBuilder): void => {
    lump(part.paint('shown', 'snow'), [0.2, 0.09, 0.3], [0, 0, 0], 8);
    for (const [x, z] of arc(0.46, TURN / 8, TURN * (7 / 8), 3)) {
      rod(part.paint('shown', 'snow'), [0, 0, 0], [x, 0.04, z], 0.022, 3);
      part.at({ x, y: 0.05, z, pitch: QUARTER_TURN }, () =>
        drawRing(part.paint('neon', 'cyan'), [0, 0, 0], 0.2, 0.018, 9),
      );
    }
    for (const side of SIDES) rod(part.paint('iron'), [0, -0.05, 0], [side * 0.14, -0.3, 0], 0.008, 3);
    box(part.paint('shown', 'burlap'), [0.32, 0.22, 0.26], [0, -0.4, 0], { bevelled: 'top', bevel: 0.04 });
  };
  b.part({}, drawDrone, (drone, { time }) => {
    const turn = time / radius + phase;
    drone.position.set(Math.sin(turn) * radius * 0.3, Math.sin(time * 0.9 + phase) * 0.12, Math.cos(turn) * radius);
    drone.rotation.set(0.1, Math.atan2(Math.cos(turn) * 0.3, -Math.sin(turn)), 0, 'YXZ');
  });
});
