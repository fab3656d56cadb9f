import { divide, QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawRailing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawTubes } from '../../../visual/decor/lights/neon.ts';
import { box, founded, STANDING } from '../../../visual/geometry/boxes.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { prism } from '../../../visual/geometry/faces.ts';
import { archOutline } from '../../../visual/geometry/outlines.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../../visual/landmarks/monuments/gate.ts';

/** An underpass of tiled concrete, shuttered, inside three arches of neon. */
export const makeNeonGate = defineProp('neonGate', gateEntries, (b, gate) => {
  const [width, height, thickness] = [6.4, 6, 1.2];
  wall(b.paint('mosaic', 'navy', 1.5), { width, bottom: -0.3, top: height, openings: [GATE_ARCH] });
  founded(b.paint('concrete'), [width, height, thickness], -thickness / 2, {
    omit: ['front', 'bottom'],
    upright: true,
  });
  closeGate(b.paint('slats'), GATE_ARCH, gate, [width, height, thickness]);
  box(b.paint('concrete'), [width + 0.5, 0.3, thickness + 0.9], [0, height + 0.1, 0.3 - thickness / 2], {
    upright: true,
  });
  for (const side of SIDES)
    b.at({ x: side * (width / 2 - 0.1), yaw: -QUARTER_TURN }, () =>
      prism(
        b,
        [
          [0, -0.2],
          [0.06, -0.2],
          [0.7, height],
          [0, height],
        ],
        -0.16,
        0.16,
      ),
    );
  b.at({ y: 5.42 }, () => drawInscription(b, gate, 'charcoal'));
  for (const [i, color] of (['neonAmber', 'neonPink', 'neonViolet'] as const).entries()) {
    const out = 0.16 + i * 0.2;
    const [first, ...rest] = archOutline(GATE_ARCH.width + 2 * out, GATE_ARCH.height - 0.2 + out, GATE_ARCH.rise + out);
    b.at({ y: 0.1, z: 0.08 }, () => drawTubes(b, [[...rest, first]], color, 0.028));
  }
});

/** Panels of precast concrete along x, under a length of wire fence. */
export const makePanelWall = defineProp('panelWall', { width: length(6, 1, 60) }, (b, { width }) => {
  const height = 2.4;
  b.paint('concrete').grime = 0.7;
  founded(b, [width, height, 0.2], 0, STANDING);
  for (const x of divide(Math.ceil(width / 2.4), 0.1 - width / 2, width / 2 - 0.1))
    box(b, [0.2, height + 1.1, 0.3], [x, height / 2 + 0.25, 0], STANDING);
  b.at({ y: height }, () =>
    drawRailing(
      b,
      [
        [-width / 2, 0],
        [width / 2, 0],
      ],
      0.7,
      'lattice',
      'steel',
    ),
  );
  solidBox(b, [width, height + 0.7, 0.3]);
});
