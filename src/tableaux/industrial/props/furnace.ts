import { GOLDEN_ANGLE, QUARTER_TURN, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawRailing, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawFire } from '../../../visual/decor/lights/torches.ts';
import { drawArchStones } from '../../../visual/facade/elements/stonework.ts';
import { beam, box, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, rod, sleeve, spline, tube } from '../../../visual/geometry/curved.ts';
import { castBy, emit, solidBox, solidPost, sound } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc, archOutline, circle } from '../../../visual/geometry/outlines.ts';
import { wall } from '../../../visual/geometry/wall.ts';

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
    sleeve(b.paint('glow', 'hearth', 1.3), [0.31, 0.35], [0, 0.36], 9);
    rod(b.paint('iron'), [-0.75, 0.3, 0], [0.75, 0.3, 0], 0.022);
    for (const x of spread(7, -0.2, 0.2)) emit(b, 'embers', [x, 0.4, 0], 1 + x * 3, 'hearth');
    b.declare({ lamps: [{ position: [0, 1, 0.2], color: castBy('hearth', 34), radius: 0.7, flickers: true }] });
    emit(b, 'halo', [0, 0.45, 0], 0.9, 'hearth');
    solidPost(b, 0.45, 0.5);
  });
  solidBox(b, [2.7, 8, 1.9], [0.3, 4, 0]);
  solidBox(b, [0.5, 0.8, 1], [0, 0.4, 1.3]);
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
    b.at({ y, yaw: i * GOLDEN_ANGLE }, () => drawLiveCoal(b, [0, 0, y * 0.23 * (i % 4 ? 1 : 0.3)]));
  for (const [x, z] of circle(0.14, 4)) emit(b, 'flame', [x, 0.86, z], b.random.range(0.2, 0.38), 'ember', 0.6);
  b.at({ y: 0.86 }, () => drawFire(b, 0.35, 12));
  solidPost(b, 0.38, 1);
});
