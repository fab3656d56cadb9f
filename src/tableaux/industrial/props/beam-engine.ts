import { Vector2 } from 'three';
import { divide, planar, QUARTER_TURN, SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawIronColumn, drawIronWheel, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawGasLantern } from '../../../visual/decor/lights/gaslight.ts';
import { box, ON_WALL, STANDING } from '../../../visual/geometry/boxes.ts';
import { drum, lathe, lump, rod, sleeve, spline, tube } from '../../../visual/geometry/curved.ts';
import { emit, solidBox, sound } from '../../../visual/geometry/declare.ts';
import { prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

const BED = { width: 5.2, height: 0.45, depth: 1.7 };
const BEAM = { y: 4.05, half: 1.75 };
const CRANK = { y: 2.26, radius: 0.42 };
const FLYWHEEL = 1.75;
const TEETH = 56;
const TOOTH = { ...ON_WALL, bevelled: 'front' } as const;
const RADIANS_PER_SECOND = 1.3;
const ROD = BEAM.y - CRANK.y;

const linkage = { turn: 0, tilt: 0, pin: new Vector2(), end: new Vector2() };

/** Where the crank pin is, and the beam's tilt that keeps the connecting rod's length. It is good until the next call. */
export function linkageAt(time: number): Readonly<typeof linkage> {
  const turn = time * RADIANS_PER_SECOND;
  const pin = linkage.pin.set(BEAM.half + Math.cos(turn) * CRANK.radius, CRANK.y + Math.sin(turn) * CRANK.radius);
  const apart = planar(pin.x, pin.y - BEAM.y);
  const tilt =
    Math.atan2(pin.y - BEAM.y, pin.x) + Math.acos((BEAM.half ** 2 + apart ** 2 - ROD ** 2) / (2 * BEAM.half * apart));
  linkage.turn = turn;
  linkage.tilt = tilt;
  linkage.end.set(Math.cos(tilt) * BEAM.half, BEAM.y + Math.sin(tilt) * BEAM.half);
  return linkage;
}

function drawCylinder(b: MeshBuilder): void {
  sleeve(b.paint('plating', 'iron', 1.2), [0.42, BED.height], [0.42, 1.9], 12);
  b.paint('copper', 'bronze');
  for (const y of [0.8, 1.25, 1.7]) sleeve(b, [0.43, y], [0.43, y + 0.06], 12);
  lathe(
    b.paint('enamel'),
    [
      [0.55, BED.height],
      [0.55, 0.58],
      [0.42, 0.62],
    ],
    12,
  );
  lathe(
    b,
    [
      [0.42, 1.88],
      [0.52, 1.9],
      [0.52, 2],
      [0.14, 2.06],
      [0.12, 2.2],
      [0, 2.2],
    ],
    12,
  );
  tube(
    b.paint('copper'),
    spline(
      [
        [0, 1.6, -0.3],
        [0, 1.65, -0.68],
        [0, 2.1, -0.76],
        [0, 3, -0.76],
      ],
      6,
    ),
    0.08,
    6,
  );
  emit(b, 'steam', [0, 3, -0.76], 0.6, 'white');
}

/** Two brass balls that whirl on a spindle. */
function drawGovernor(b: MeshBuilder): void {
  rod(b.paint('polished'), [0, BED.height, 0], [0, 2.2, 0], 0.025);
  const drawBalls = (part: MeshBuilder): void => {
    for (const side of SIDES) {
      for (const y of [0, -0.5]) rod(part.paint('polished'), [0, y, 0], [side * 0.26, -0.33, 0], 0.012, 3);
      lump(part.paint('copper', 'gold'), [0.08, 0.08, 0.08], [side * 0.26, -0.33, 0]);
    }
  };
  b.part({ y: 2.2 }, drawBalls, (joint, { time }) => {
    joint.rotation.y = time * RADIANS_PER_SECOND * 3;
  });
}

function drawMotion(b: MeshBuilder): void {
  const fishBelly = divide(8, 0, TURN)
    .slice(1)
    .map((turn): Vec2 => [Math.cos(turn) * (BEAM.half + 0.2), Math.sin(turn) * 0.36]);
  const drawBeam = (part: MeshBuilder): void => {
    prism(part.paint('plating', 'engineGreen', 0.8), fishBelly, -0.09, 0.09);
    // The flange round its edge, and the rib along it.
    prism(
      part.paint('enamel', 'soot', 1.5),
      fishBelly.map(([x, y]): Vec2 => [x * 1.01, y * 1.15]),
      -0.06,
      0.06,
    );
    box(part, [BEAM.half * 2, 0.07, 0.28]);
    part.paint('copper', 'bronze');
    for (const x of [-BEAM.half, 0, BEAM.half])
      part.at({ x, pitch: QUARTER_TURN }, () => drum(part, x ? 0.11 : 0.16, -0.2, 0.2));
  };
  b.part({ y: BEAM.y }, drawBeam, (joint, { time }) => {
    joint.rotation.z = linkageAt(time).tilt;
  });
  b.part(
    {},
    (part) =>
      tube(
        part.paint('polished'),
        [
          [0, 0, 0],
          [0, ROD / 2, 0],
          [0, ROD, 0],
        ],
        [0.05, 0.08, 0.05],
        6,
      ),
    (joint, { time }) => {
      const { pin, end } = linkageAt(time);
      joint.position.set(pin.x, pin.y, 0.13);
      joint.rotation.z = Math.atan2(pin.x - end.x, end.y - pin.y);
    },
  );
  b.part(
    { x: -BEAM.half + 0.02 },
    (part) => rod(part.paint('polished'), [0, 0, 0], [0, -2.5, 0], 0.045, 6),
    (joint, { time }) => {
      joint.position.y = 2 * BEAM.y - linkageAt(time).end.y;
    },
  );
  const drawFlywheel = (part: MeshBuilder): void => {
    box(part.paint('polished'), [CRANK.radius + 0.22, 0.17, 0.08], [CRANK.radius / 2, 0, 0.02]);
    rod(part, [0, 0, 0], [0, 0, -0.75], 0.08, 6);
    part.at({ z: -0.55, pitch: QUARTER_TURN }, () => {
      drawIronWheel(part.paint('polished', 'steel', 0.7), FLYWHEEL - 0.06, 8, 32);
      drum(part, 0.36, -0.17, 0.17, 10);
      for (const yaw of spread(TEETH, 0, TURN))
        part.at({ yaw }, () => box(part, [0.1, 0.2, 0.14], [0, 0, FLYWHEEL - 0.02], TOOTH));
      part.at({ y: 0.11, pitch: QUARTER_TURN }, () =>
        drawRing(part.paint('copper', 'bronze'), [0, 0, 0], FLYWHEEL - 0.28, 0.025, 32),
      );
    });
  };
  b.part({ x: BEAM.half, y: CRANK.y }, drawFlywheel, (joint, { time }) => {
    joint.rotation.z = linkageAt(time).turn;
  });
}

/** A working beam engine on a brick bed: the cylinder toward -x, the crank and the flywheel toward +x. */
export const makeBeamEngine = defineProp('beamEngine', {}, (b) => {
  sound(b, 'engine', [0, 2, 0]);
  box(b.paint('millBrick'), [BED.width + 1, BED.height, BED.depth], [0.6, BED.height / 2 - 0.1, -0.1], STANDING);
  box(b.paint('stone', 'stone'), [BED.width + 1.1, 0.12, BED.depth + 0.1], [0.6, BED.height - 0.06, -0.1], {
    bevelled: 'top',
  });
  b.at({ y: BED.height }, () =>
    drawIronColumn(b.paint('enamel', 'engineGreen', 0.8), 0.19, BEAM.y - BED.height - 0.28),
  );
  for (const z of [-0.16, 0.16]) box(b, [0.4, 0.42, 0.08], [0, BEAM.y - 0.1, z], { bevelled: 'top' });
  b.at({ x: BEAM.half, y: BED.height }, () => {
    const top = CRANK.y - BED.height;
    for (const z of [-0.28, -0.84]) {
      // A cast frame, on a sole bolted to the bed.
      b.paint('plating', 'engineGreen', 0.55);
      prism(
        b,
        [
          [-0.75, 0],
          [-0.4, 0],
          [-0.2, top * 0.45],
          [0.2, top * 0.45],
          [0.4, 0],
          [0.75, 0],
          [0.17, top],
          [-0.17, top],
        ],
        z - 0.05,
        z + 0.05,
      );
      box(b, [1.7, 0.1, 0.22], [0, 0.05, z], { bevelled: 'top' });
      box(b, [0.3, 0.26, 0.16], [0, top, z], { bevelled: 'top' });
    }
  });
  b.at({ x: -BEAM.half + 0.02 }, () => drawCylinder(b));
  b.at({ x: 0.7, z: 0.4 }, () => drawGovernor(b));
  drawMotion(b);
  b.at({ x: -0.9, y: 1.3, z: 0.68, scale: 0.6 }, () => drawGasLantern(b, 14));
  b.at({ x: 2.9, y: 1.3, z: 0.68, scale: 0.6 }, () => drawGasLantern(b, 10));
  b.paint('iron', 'bronze', 0.6);
  for (const x of divide(4, -2.4, 2.9)) rod(b, [x, BED.height, 0.68], [x, 1.3, 0.68], 0.022);
  for (const y of [0.9, 1.3]) rod(b, [-2.4, y, 0.68], [2.9, y, 0.68], 0.02);
  solidBox(b, [BED.width + 1.1, 4.6, BED.depth + 0.1], [0.6, 2.3, -0.1]);
});
