import { divide, SIDES, spread, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawPaperLantern } from '../../../../visual/facade/garden/trimmings.ts';
import { box, STANDING } from '../../../../visual/geometry/boxes.ts';
import { rod, sheet, spline, tube } from '../../../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../../../visual/geometry/declare.ts';
import { rib } from '../../../../visual/geometry/loft.ts';
/** Paper lanterns on a line across the street, along x. */
export const makeLightString = defineProp('lightString', { length: length(14, 2, 40) }, (b, { length: span }) => {
  const at = (along: number): Vec3 => [(along * (span + 1.8)) / 2, 0.9 * (along * along - 1), 0];
  tube(b.paint('matte', 'charcoal'), divide(10, -1, 1).map(at), 0.012, 3);
  for (const [i, along] of spread(Math.round(span / 1.2), -0.85, 0.85).entries()) {
    const [x, y] = at(along);
    const drop = b.random.range(0.25, 0.7);
    drawPaperLantern(b, [x, y, 0], drop, b.random.range(0.13, 0.2), b.random.pick(['lantern', 'lantern', 'hearth']));
    if (i % 2) steadyLight(b, [x, y - drop, 0], 'lantern', 2, 0.8);
  }
});

/** A child's sledge, with its runners curled toward +z. */
export const makeSledge = defineProp('sledge', {}, (b) => {
  for (const side of SIDES) {
    const x = side * 0.2;
    tube(
      b.paint('glulam'),
      spline(
        [
          [x, 0.01, -0.5],
          [x, 0.01, 0.1],
          [x, 0.05, 0.48],
          [x, 0.26, 0.58],
          [x, 0.3, 0.38],
        ],
        9,
      ),
      0.022,
    );
    for (const z of [-0.32, 0.22]) rod(b, [x, 0, z], [x * 0.8, 0.24, z], 0.02);
  }
  for (const x of spread(4, -0.21, 0.21)) box(b.paint('gloss'), [0.085, 0.025, 0.86], [x, 0.25, -0.03]);
  solidBox(b, [0.5, 0.35, 1.15]);
});

/** Snow that the wind has heaped along z, with a crest toward +x. */
export const makeDrift = defineProp('drift', {}, (b) => {
  const [seed, height] = [b.random.integer(0, 99), b.random.range(0.22, 0.34)];
  sheet(b.paint('snow'), 7, 9, (u, v) => {
    const heap = Math.sin(u ** 1.6 * Math.PI) ** 2 * Math.sin(v * Math.PI) ** 2;
    return [
      (u - 0.5) * 1.9 + Math.sin(v * 6 + seed) * 0.2,
      heap * height * (0.6 + noise(u, v, 3, 4, seed) * 0.8) - 0.04,
      (0.5 - v) * 3.4,
    ];
  });
  solidBox(b, [0.7, height, 1.6], [0.25, height / 2, 0]);
});

/** A bench of bent ribs of larch along x, over a line of light. */
export const makeWaveBench = defineProp('waveBench', {}, (b) => {
  for (const x of spread(15, -1, 1)) {
    const back = 0.75 + 0.2 * Math.cos(x * 2.2);
    const path = spline(
      [
        [0, -0.02, 0.22],
        [0, 0.4, 0.28],
        [0, 0.43, -0.1],
        [0, back, -0.3],
      ],
      7,
    );
    b.at({ x }, () =>
      rib(
        b.paint('glulam'),
        path.map(([, y, z]): Vec2 => [z, y]),
        0.12,
        () => 0.05,
      ),
    );
  }
  box(b.paint('enamel', 'charcoal'), [2, 0.42, 0.2], [0, 0.17, -0.02], STANDING);
  rod(b.paint('lamp', 'lantern'), [-1, 0.3, 0.1], [1, 0.3, 0.1], 0.015);
  steadyLight(b, [0, 0.3, 0.6], 'lantern', 1);
  solidBox(b, [2, 0.9, 0.65]);
});
