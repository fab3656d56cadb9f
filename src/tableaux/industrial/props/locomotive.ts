import { divide, QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawIronWheel, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawGasLantern } from '../../../visual/decor/lights/gaslight.ts';
import { placePerson } from '../../../visual/folk/role.ts';
import { beam, box, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { drum, lathe, lump, rod, sleeve, tube } from '../../../visual/geometry/curved.ts';
import { emit, flameLight, solidBox, sound, steadyLight } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archCurve, archOutline, circle } from '../../../visual/geometry/outlines.ts';
import { drawChassis, lying } from './chassis.ts';

const DRIVER = { top: 'navy', skirt: 'smock', legs: 'charcoal', hat: 'cap', hatColor: 'soot', beard: 'hair' } as const;

/** What is fixed to the front of a boiler: rivets, hinge straps, a locking wheel, and the headlamp above. */
function drawSmokeboxDoor(b: MeshBuilder, radius: number): void {
  b.paint('polished', 'steel', 0.6);
  for (const [x, y] of circle(radius - 0.01, 20)) lump(b, [0.022, 0.022, 0.022], [x, y, 0.01], 3);
  for (const y of [-0.17, 0.17])
    tube(
      b,
      [
        [-0.5, y, 0.03],
        [-0.25, y, 0.14],
        [0.12, y, 0.16],
      ],
      0.028,
      3,
    );
  b.at({ z: 0.22, pitch: QUARTER_TURN }, () => drawIronWheel(b.paint('copper', 'bronze'), 0.12, 4, 8));
  b.at({ y: radius + 0.2, z: 0.02 }, () => {
    b.at({ pitch: QUARTER_TURN }, () => drum(b.paint('enamel', 'soot'), 0.2, -0.15, 0.14, 10));
    drawRing(b.paint('copper'), [0, 0, 0.15], 0.18, 0.03, 10);
    plate(b.paint('lamp', 'opal', 1.5), circle(0.16, 10), 0.15);
    steadyLight(b, [0, 0, 0.6], 'candle', 9, 1.1);
  });
}

function drawBoiler(b: MeshBuilder): void {
  const [axis, radius] = [1.62, 0.56];
  lying(b, axis, () => {
    sleeve(b.paint('enamel', 'engineGreen', 0.9), [radius, -1.1], [radius, 1.25], 14);
    lathe(
      b.paint('enamel', 'soot', 1.3),
      [
        [radius, 1.25],
        [radius + 0.04, 1.26],
        [radius + 0.04, 1.9],
        [radius - 0.07, 1.92],
        [0.3, 2.03],
        [0, 2.07],
      ],
      14,
    );
    b.paint('copper', 'bronze');
    for (const y of [-0.5, 0.35, 1.17]) sleeve(b, [radius + 0.01, y], [radius + 0.01, y + 0.07], 14);
  });
  b.at({ y: axis, z: 1.9 }, () => drawSmokeboxDoor(b, radius));
  b.paint('copper', 'bronze');
  for (const side of SIDES) rod(b, [side * 0.6, axis + 0.25, -1.1], [side * 0.6, axis + 0.25, 1.85], 0.016);
  b.at({ y: axis + radius - 0.1, z: 0.1 }, () =>
    lathe(
      b,
      [
        [0.38, 0],
        [0.27, 0.16],
        [0.27, 0.5],
        [0.17, 0.68],
        [0, 0.74],
      ],
      10,
    ),
  );
  b.at({ y: axis + radius - 0.06, z: 1.55 }, () => {
    lathe(
      b.paint('iron', 'soot', 1.5),
      [
        [0.3, 0],
        [0.17, 0.16],
        [0.19, 1.15],
      ],
      10,
    );
    lathe(
      b.paint('copper'),
      [
        [0.19, 1.15],
        [0.31, 1.38],
        [0.2, 1.42],
        [0, 1.3],
      ],
      10,
    );
    for (const size of [0.5, 0.8, 1.1]) emit(b, 'steam', [0, 1.4, 0], size, 'white');
  });
  box(b.paint('plating', 'soot'), [0.8, 0.3, 0.6], [0, 1.15, 1.56], OPEN_ENDED);
}

/** A small tank engine in steam, with a tall chimney, a brass dome and an open footplate. */
export const makeLocomotive = defineProp('locomotive', {}, (b) => {
  sound(b, 'steam', [0, 1, 1.8]);
  sound(b, 'chuffing', [0, 3, 1.5]);
  b.at({ x: 0.45, y: 1.06, z: -1.75 }, () => placePerson(b, DRIVER, { activity: 'drive' }));
  const axles = [-1.2, 0.05];
  drawChassis(b, 4.5, axles, 0.5, 'vermilion');
  // The guard that sweeps the rails.
  for (const x of divide(8, -0.8, 0.8))
    beam(b.paint('enamel', 'soot'), [x * 0.85, 0.7, 2.22], [x, 0.14, 2.72 - Math.abs(x) / 2], 0.05, 0.03);
  tube(
    b,
    [
      [-0.8, 0.14, 2.32],
      [0, 0.14, 2.72],
      [0.8, 0.14, 2.32],
    ],
    0.035,
  );
  drawBoiler(b);
  for (const side of SIDES) {
    const x = side * 0.86;
    lying(b, 0.62, () => drum(b.paint('enamel', 'engineGreen', 0.9), 0.22, 1.15, 1.85, 8), side * 0.78);
    beam(b.paint('polished'), [x, 0.3, axles[0] - 0.1], [x, 0.3, axles[1] + 0.1], 0.04, 0.08);
    beam(b, [x, 0.3, axles[1]], [x, 0.62, 1.2], 0.04, 0.07);
    emit(b, 'steam', [side * 1, 0.25, 1.8], 0.36, 'white');
    box(b.paint('plating', 'engineGreen', 0.9), [0.36, 0.75, 1.7], [side * 0.76, 1.43, -0.25], {
      ...STANDING,
      bevelled: 'top',
      bevel: 0.04,
    });
    box(b, [0.05, 0.9, 0.6], [side * 0.92, 1.5, -1.92], STANDING);
    rod(b.paint('copper', 'gold'), [side * 0.85, 1.05, -2.15], [side * 0.85, 3, -2.15], 0.025);
    b.at({ x: side * 0.48, y: 2.5, z: -1.06 }, () => {
      drawRing(b, [0, 0, 0], 0.17, 0.03, 10);
      plate(b.paint('polished', 'slateLight'), circle(0.17, 10), 0.005);
    });
    b.at({ x: side * 0.7, y: 1.06, z: 2.05, scale: 0.45 }, () => drawGasLantern(b, 2));
  }
  b.paint('plating', 'engineGreen', 0.9);
  b.at({ y: 1.05 }, () => prism(b, archOutline(1.8, 2, 0.25), -1.13, -1.07));
  box(b, [1.86, 0.9, 0.05], [0, 1.5, -2.2], STANDING);
  b.at({ y: 2.92 }, () => prism(b.paint('iron', 'soot'), archCurve(2, 0.2), -2.3, -0.95));
  b.at({ y: 1.4, z: -1.14, yaw: Math.PI }, () => plate(b.paint('glow'), circle(0.18, 8)));
  flameLight(b, [0, 1.5, -1.6], 'hearth', 3);
  solidBox(b, [2, 3.2, 5.3], [0, 1.6, 0.1]);
});
