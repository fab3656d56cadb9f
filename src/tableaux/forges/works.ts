import { QUARTER_TURN, SIDES, spread, TURN, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawGasLantern } from '../../visual/decor/gaslight.ts';
import { drawGirder, drawIronWheel, drawRailing, drawRing } from '../../visual/decor/ironwork.ts';
import { drawFire } from '../../visual/decor/lanterns.ts';
import { drawArchStones } from '../../visual/facade/elements/stonework.ts';
import { beam, box, ON_WALL, OPEN_ENDED, STANDING } from '../../visual/geometry/boxes.ts';
import { drum, lathe, lump, rod, spline, tube } from '../../visual/geometry/curved.ts';
import { castBy, emit, solidBox, solidPost, sound } from '../../visual/geometry/declare.ts';
import { plate, prism } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc, archOutline, circle } from '../../visual/geometry/outlines.ts';
import { wall } from '../../visual/geometry/wall.ts';

// The plant of the works along the street.

/** A lattice footbridge along x, on cast brackets. Its ends run into the walls. */
export const makeFootbridge = defineProp(
  'footbridge',
  { length: length(16.4, 4, 40), height: length(6.6, 3, 15) },
  (b, { length: span, height }) => {
    const BRACKET = 2.4;
    const [half, wallX] = [0.85, span / 2 - 0.3];
    box(b.paint('planks', 'driftwood', 0.7), [span, 0.08, half * 2], [0, height + 0.05, 0], { upright: true });
    b.paint('plating', 'slate');
    for (const x of spread(Math.round(span / 1.2), -span / 2, span / 2))
      box(b, [0.1, 0.16, half * 2 + 0.3], [x, height - 0.1, 0], { omit: ['top'], upright: true });
    for (const z of [-half, half]) {
      b.at({ y: height, z }, () => drawGirder(b, span, 1.35, 'slate'));
      for (const side of SIDES) {
        b.at({ z, scale: [side, 1, 1] }, () => {
          tube(
            b.paint('enamel', 'slate'),
            arc(BRACKET, 0, QUARTER_TURN, 6).map(
              ([x, y]): Vec3 => [wallX - BRACKET + x, height - BRACKET - 0.1 + y, 0],
            ),
            0.09,
          );
          drawRing(b, [wallX - 0.42, height - 0.52, 0], 0.38, 0.045, 10);
        });
      }
    }
    for (const side of SIDES) {
      b.at({ x: side * (span / 2 - 0.55), y: height, yaw: -side * QUARTER_TURN }, () => {
        prism(b.paint('plating', 'slate'), archOutline(half * 2 + 0.3, 2.7, 0.35), -0.7, 0, 'front');
        plate(b.paint('door', 'driftwood'), archOutline(1.2, 2.3, 0.25), 0.02);
      });
    }
    b.at({ y: height - 1.45 }, () => {
      rod(b.paint('iron', 'soot'), [0, 0.9, 0], [0, 1.4, 0], 0.02);
      drawGasLantern(b, 14, 'soot');
    });
    solidBox(b, [span, 1.7, half * 2 + 0.2], [0, height + 0.6, 0]);
  },
);

/** A lump of coal, anywhere between black and bright red. */
function drawLiveCoal(b: MeshBuilder, centre: Vec3): void {
  const heat = b.random.next();
  b.paint(heat > 0.4 ? 'glow' : 'matte', heat > 0.4 ? 'ember' : 'coal', heat * 0.7);
  lump(b, [0.08, 0.06, 0.08], centre, 4);
}

/** The railed ring from which a cupola is fed, and the ladder up to it. */
function drawChargingStage(b: MeshBuilder): void {
  const [HEIGHT, RADIUS] = [4, 1.45];
  lathe(
    b.paint('plating', 'soot', 1.5),
    [
      [0.8, HEIGHT - 0.06],
      [RADIUS, HEIGHT - 0.06],
      [RADIUS, HEIGHT],
      [0.8, HEIGHT],
    ],
    10,
  );
  for (const yaw of spread(6, 0, TURN))
    b.at({ yaw }, () => rod(b, [0, HEIGHT - 0.8, 0.8], [0, HEIGHT - 0.05, RADIUS - 0.1], 0.03, 3));
  b.at({ y: HEIGHT }, () => drawRailing(b, arc(RADIUS - 0.08, 0, TURN, 10), 0.95, 'glazingBars', 'soot'));
  b.paint('iron', 'rust');
  for (const z of [0.1, 0.5]) rod(b, [-1.5, -0.05, z], [-1.42, HEIGHT + 0.9, z], 0.025);
  for (const y of spread(13, 0.1, HEIGHT)) rod(b, [-1.5 + y * 0.016, y, 0.1], [-1.5 + y * 0.016, y, 0.5], 0.016, 3);
  solidBox(b, [2 * RADIUS, 1.2, 2 * RADIUS], [0, HEIGHT + 0.4, 0]);
  solidPost(b, 0.25, HEIGHT, -1.45, 0.3);
}

/** A cupola furnace being tapped: white iron runs down its spout into a ladle. */
export const makeFurnace = defineProp('furnace', {}, (b) => {
  sound(b, 'fire', [0, 1, 1]);
  const mouth = { x: 0, y: 0.75, width: 0.95, height: 0.95, rise: 0.4, reveal: 0.35 };
  b.at({ z: 0.9 }, () => {
    wall(b.paint('millBrick', 'sootBrick', 0.8), { width: 2, bottom: -0.1, top: 2.2, openings: [mouth] });
    b.at({ y: mouth.y }, () => {
      plate(b.paint('glow', 'vermilion', 0.16), archOutline(mouth.width, mouth.height, mouth.rise), -mouth.reveal);
      drawArchStones(b, mouth, 'soot', 0.16);
      for (const x of spread(22, -0.42, 0.42))
        drawLiveCoal(b, [x, b.random.range(0, 0.34 - Math.abs(x) / 2), b.random.range(-0.3, -0.08)]);
      for (const x of [-0.26, 0.02, 0.24]) emit(b, 'flame', [x, 0.2, -0.2], b.random.range(0.35, 0.55), 'ember', 0.5);
      for (const x of spread(6, -0.46, 0.46)) rod(b.paint('matte', 'soot'), [x, 0, -0.02], [x, 0.3, 0], 0.018, 3);
    });
  });
  box(b.paint('millBrick', 'sootBrick', 0.8), [2, 2.3, 1.8], [0, 1.05, 0], {
    omit: ['front', 'bottom'],
    upright: true,
  });
  b.paint('plating', 'soot', 1.4);
  for (const y of [0.35, 2.1]) box(b, [2.08, 0.14, 1.88], [0, y, 0], { upright: true });
  for (const x of [-0.92, 0.92]) for (const z of [-0.92, 0.92]) box(b, [0.2, 2.4, 0.1], [x, 1.1, z], STANDING);
  b.at({ x: -0.56, y: 0.75, z: 0.96, yaw: -2.95 }, () =>
    prism(
      b.paint('matte', 'soot', 0.5),
      archOutline(0.5, 0.9, 0.2).map(([x, y]) => [x + 0.25, y]),
      0,
      0.05,
    ),
  );
  drawChargingStage(b);
  lathe(
    b.paint('plating', 'iron'),
    [
      [0.86, 2.2],
      [0.8, 2.35],
      [0.8, 4],
      [0.88, 4.05],
      [0.4, 4.9],
      [0.36, 8],
      [0.5, 8.2],
      [0, 8.1],
    ],
    12,
  );
  tube(
    b,
    spline(
      [
        [0.5, 3.3, 0.3],
        [1.1, 3.2, 0.45],
        [1.28, 2.5, 0.45],
        [1.28, 0, 0.45],
      ],
      8,
    ),
    0.17,
    7,
  );
  emit(b, 'smoke', [0, 8.2, 0], 0.7, 'granite');

  beam(b.paint('iron', 'soot'), [0, 0.72, 0.6], [0, 0.58, 1.6], 0.26, 0.1);
  tube(
    b.paint('glow', 'hearth', 1.6),
    spline(
      [
        [0, 0.79, 0.6],
        [0, 0.68, 1.4],
        [0, 0.6, 1.68],
        [0, 0.35, 1.76],
      ],
      6,
    ),
    0.04,
  );
  b.at({ z: 1.8 }, () => {
    lathe(
      b.paint('plating', 'soot'),
      [
        [0.26, -0.05],
        [0.38, 0.42],
        [0.32, 0.42],
        [0.3, 0.34],
      ],
      9,
    );
    lathe(
      b.paint('glow', 'hearth', 1.3),
      [
        [0.31, 0.35],
        [0, 0.36],
      ],
      9,
    );
    rod(b.paint('iron'), [-0.75, 0.3, 0], [0.75, 0.3, 0], 0.022);
    for (const x of spread(7, -0.2, 0.2)) emit(b, 'embers', [x, 0.4, 0], 1 + x * 3, 'hearth');
    b.declare({ lamps: [{ position: [0, 1, 0.2], color: castBy('hearth', 34), radius: 0.7, flickers: true }] });
    emit(b, 'halo', [0, 0.45, 0], 0.9, 'hearth');
    solidPost(b, 0.45, 0.5);
  });
  solidBox(b, [2.7, 8, 1.9], [0.3, 4, 0]);
  solidBox(b, [0.5, 0.8, 1], [0, 0.4, 1.3]);
});

/** A jib that leaves a wall at the origin, with a crate swaying from its chain. */
export const makeHoist = defineProp('hoist', { drop: length(3, 1, 12) }, (b, { drop }) => {
  const REACH = 1.9;
  b.at({ y: -0.4, z: REACH / 2, yaw: QUARTER_TURN }, () => drawGirder(b, REACH + 0.2, 0.4, 'soot'));
  beam(b.paint('plating', 'soot'), [0, -1.7, 0], [0, -0.4, REACH * 0.7], 0.09, 0.09);
  b.at({ y: -0.55, z: REACH - 0.25, roll: QUARTER_TURN }, () => drawIronWheel(b.paint('iron', 'rust'), 0.26, 4, 9));
  const phase = b.random.range(0, 9);
  const drawLoad = (part: MeshBuilder): void => {
    rod(part.paint('iron', 'soot'), [0, 0, 0], [0, -drop, 0], 0.022, 3);
    for (const side of SIDES) rod(part, [0, -drop, 0], [side * 0.42, -drop - 0.5, 0], 0.016, 3);
    box(part.paint('planks', 'pine'), [0.85, 0.7, 0.7], [0, -drop - 0.85, 0]);
    for (const side of SIDES) box(part.paint('wood', 'oak'), [0.09, 0.75, 0.75], [side * 0.33, -drop - 0.85, 0]);
  };
  b.part({ y: -0.55, z: REACH }, drawLoad, (joint, { time }) => {
    joint.rotation.set(0, Math.sin(time * 0.4 + phase) * 0.5, Math.sin(time * 1.5 + phase) * 0.015);
  });
  solidBox(b, [1.1, drop + 1.8, 1.1], [0, -(drop + 1.8) / 2, REACH]);
});

/** A flanged steam main along x, with a leaking valve. */
export const makeSteamPipe = defineProp('steamPipe', { length: length(16, 1, 40) }, (b, { length: span }) => {
  b.at({ roll: QUARTER_TURN }, () => {
    lathe(
      b.paint('plating', 'iron'),
      [
        [0.16, -span / 2],
        [0.16, span / 2],
      ],
      7,
    );
    for (const y of spread(Math.ceil(span / 2.2), -span / 2, span / 2)) drum(b, 0.25, y - 0.05, y + 0.05, 7);
  });
  b.at({ x: span * 0.22 }, () => {
    rod(b.paint('copper', 'bronze'), [0, 0, 0], [0, 0.36, 0], 0.08, 6);
    b.at({ y: 0.38 }, () => drawIronWheel(b.paint('enamel', 'redLead'), 0.24, 4, 9));
    emit(b, 'steam', [0.15, 0.15, 0], 0.3, 'white');
  });
  solidBox(b, [span, 0.5, 0.5], [0, 0, 0]);
});

/** A riveter's fire, on three legs. */
export const makeBrazier = defineProp('brazier', {}, (b) => {
  b.paint('iron', 'soot');
  for (const yaw of spread(3, 0, TURN)) b.at({ yaw }, () => rod(b, [0, -0.03, 0.34], [0, 0.45, 0.18], 0.02));
  for (const yaw of spread(14, 0, TURN))
    b.at({ yaw }, () => beam(b, [0, 0.42, 0.19], [0, 0.88, 0.3], 0.05, 0.012, OPEN_ENDED));
  for (const [y, radius] of [
    [0.43, 0.2],
    [0.84, 0.3],
  ])
    b.at({ y, pitch: QUARTER_TURN }, () => drawRing(b, [0, 0, 0], radius, 0.022, 12));
  for (const [i, y] of spread(36, 0.48, 0.9).entries())
    b.at({ y, yaw: i * 2.4 }, () => drawLiveCoal(b, [0, 0, y * 0.23 * (i % 4 ? 1 : 0.3)]));
  for (const [x, z] of circle(0.14, 4)) emit(b, 'flame', [x, 0.86, z], b.random.range(0.2, 0.38), 'ember', 0.6);
  b.at({ y: 0.86 }, () => drawFire(b, 0.35, 12));
  solidPost(b, 0.38, 1);
});

/** A grating in the ground that breathes steam. */
export const makeVent = defineProp('vent', {}, (b) => {
  lathe(
    b.paint('matte', 'night'),
    [
      [0.4, 0.012],
      [0, 0.012],
    ],
    12,
  );
  lathe(
    b.paint('plating', 'iron', 1.3),
    [
      [0.5, -0.02],
      [0.47, 0.03],
      [0.38, 0.03],
      [0.37, 0.01],
    ],
    12,
  );
  b.at({ y: 0.02, pitch: QUARTER_TURN }, () => {
    for (const radius of [0.1, 0.24]) drawRing(b, [0, 0, 0], radius, 0.02, 10);
    for (const [x, y] of circle(0.39, 12)) rod(b, [x / 4, y / 4, 0], [x, y, 0], 0.018, 3);
  });
  emit(b, 'steam', [0, 0, 0], 0.36, 'white', 0.9);
});

/** Cast pipes in a stack along z, and a spare gear beside them. */
export const makeCastings = defineProp('castings', {}, (b) => {
  for (const [x, y] of [
    [-0.42, 0.2],
    [0, 0.2],
    [0.42, 0.2],
    [-0.21, 0.55],
    [0.21, 0.55],
  ]) {
    b.paint('iron', b.random.pick(['rust', 'iron']), b.random.range(0.8, 1.2));
    b.at({ x, y, z: b.random.jitter(0.15), pitch: QUARTER_TURN }, () =>
      lathe(
        b,
        [
          [0.11, -0.4],
          [0.11, -1],
          [0.2, -1],
          [0.2, -0.93],
          [0.15, -0.9],
          [0.15, 0.9],
          [0.2, 0.93],
          [0.2, 1],
          [0.11, 1],
          [0.11, 0.4],
        ],
        8,
      ),
    );
  }
  for (const z of [-0.6, 0.6]) box(b.paint('wood', 'pine'), [1.6, 0.1, 0.12], [0, 0.02, z]);
  b.at({ x: 0.86, y: 0.48, z: -0.3, roll: -1.15 }, () => {
    drawIronWheel(b.paint('plating', 'steel', 0.8), 0.48, 5);
    for (const yaw of spread(16, 0, TURN)) b.at({ yaw }, () => box(b, [0.08, 0.1, 0.1], [0, 0, 0.5], ON_WALL));
  });
  solidBox(b, [2.3, 0.8, 2.3], [0.5, 0.4, 0]);
});
