import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec3 } from '../../core/math.ts';
import { drawSack } from '../../visual/decor/containers.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { beam, box, OPEN_ENDED, STANDING } from '../../visual/geometry/boxes.ts';
import { drum, lathe, lump, rod, spline, tube } from '../../visual/geometry/curved.ts';
import { emit, solidBox, steadyLight } from '../../visual/geometry/declare.ts';
import { plate, showPicture } from '../../visual/geometry/faces.ts';
import { rectangle } from '../../visual/geometry/outlines.ts';
import { lightbox } from '../../visual/signs/lettered.ts';

/** A booth of aluminium and glass, with its door toward +z. */
export const makePhoneBox = defineProp('phoneBox', {}, (b) => {
  const [half, height] = [0.48, 2.05];
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    b.at({ yaw }, () => {
      b.paint('polished');
      box(b, [0.06, height, 0.06], [half, height / 2, half], OPEN_ENDED);
      for (const [y, tall] of [
        [0.1, 0.24],
        [1, 0.05],
      ])
        box(b, [2 * half, tall, 0.04], [0, y, half], { omit: ['left', 'right'] });
      b.at({ y: height / 2 }, () => plate(b.paint('pane'), rectangle(2 * half, height), half));
      b.at({ y: height + 0.12 }, () =>
        showPicture(b.paint('screen'), lightbox('téléphone', 'weld', 'navy'), 0.9, 0.2, half + 0.05),
      );
    });
  }
  box(b.paint('polished'), [2 * half + 0.08, 0.26, 2 * half + 0.08], [0, height + 0.12, 0]);
  box(b.paint('lamp', 'fluorescent'), [0.5, 0.03, 0.12], [0, height - 0.03, 0]);
  box(b.paint('enamel', 'navy'), [0.5, 1.1, 0.04], [0, 1.35, 0.06 - half]);
  box(b.paint('polished'), [0.3, 0.46, 0.16], [0, 1.4, 0.16 - half], { bevelled: 'front' });
  b.paint('lacquer', 'soot');
  tube(
    b,
    [
      [-0.19, 1.58, -0.26],
      [-0.21, 1.53, -0.22],
      [-0.21, 1.37, -0.22],
      [-0.19, 1.32, -0.26],
    ],
    [0.04, 0.022, 0.022, 0.04],
    5,
  );
  tube(
    b,
    spline(
      [
        [-0.19, 1.3, -0.26],
        [-0.15, 0.98, -0.26],
        [0, 1.17, -0.3],
      ],
      5,
    ),
    0.008,
    3,
  );
  steadyLight(b, [0, 1.7, 0.1], 'fluorescent', 5, 0.8);
  solidBox(b, [2 * half + 0.08, height + 0.25, 2 * half + 0.08]);
});

/** A wheeled bin, and the bags that did not fit in it. */
export const makeBins = defineProp('bins', {}, (b) => {
  b.at({ scale: [1, 1, 1.15] }, () => {
    lathe(
      b.paint('enamel', 'engineGreen', 1.4),
      [
        [0.3, 0.06],
        [0.38, 0.92],
        [0.42, 0.93],
        [0.42, 0.98],
      ],
      4,
      { faceted: true },
    );
    for (const x of [-0.13, 0.13]) beam(b, [x, 0.1, 0.215], [x * 1.2, 0.9, 0.27], 0.05, 0.03);
    b.at({ y: 1.06, pitch: -0.26 }, () => {
      box(b.paint('enamel', 'charcoal', 1.5), [0.62, 0.06, 0.62], [0, 0, 0], { bevelled: 'top', bevel: 0.05 });
      for (const x of spread(3, -0.24, 0.24)) box(b, [0.07, 0.04, 0.44], [x, 0.04, 0], { bevelled: 'top' });
    });
    lump(b.paint('lacquer', 'soot'), [0.25, 0.14, 0.2], [0, 0.98, 0.08], 7);
  });
  rod(b.paint('matte', 'soot'), [-0.24, 0.98, -0.4], [0.24, 0.98, -0.4], 0.02);
  for (const side of SIDES)
    b.at({ x: side * 0.28, y: 0.1, z: -0.26, roll: QUARTER_TURN }, () => drum(b, 0.11, -0.025, 0.025));
  for (const [x, z] of [
    [0.58, 0.1],
    [0.5, -0.35],
    [0.98, -0.12],
  ])
    b.at({ x, z, scale: 0.85 }, () => drawSack(b.paint('lacquer', b.random.pick(['soot', 'navy'])), false));
  b.at({ x: 1.02, y: 0.15, z: 0.24, yaw: 0.4 }, () => {
    box(b.paint('sacking'), [0.34, 0.3, 0.26], [0, 0, 0], STANDING);
    for (const side of SIDES) beam(b, [side * 0.17, 0.15, 0], [side * 0.27, 0.26, 0], 0.008, 0.26);
  });
  solidBox(b, [1.6, 1.05, 0.9], [0.45, 0.52, -0.05]);
});

/** Cables slung along x, none as tight as its neighbour. */
export const makeCables = defineProp('cables', { length: length(16.2, 1, 60) }, (b, { length: span }) => {
  b.paint('matte', 'night');
  for (let cable = 0; cable < 3; cable++) {
    const [sag, skew] = [b.random.range(0.3, 1.2), b.random.jitter(0.8)];
    tube(
      b,
      divide(8, -1, 1).map((t): Vec3 => [(t * span) / 2, sag * (t * t - 1) + cable * 0.1, t * skew]),
      0.016,
      3,
    );
    emit(b, 'drips', [0, cable * 0.1 - sag, 0], 1, 'white');
  }
});
