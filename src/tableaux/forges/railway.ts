import * as v from 'valibot';
import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawGasLantern } from '../../visual/decor/gaslight.ts';
import { drawGirder, drawIronWheel, drawRing } from '../../visual/decor/ironwork.ts';
import { drawFinial } from '../../visual/facade/roofs/spire.ts';
import { beam, box, ON_WALL, OPEN_ENDED, STANDING } from '../../visual/geometry/boxes.ts';
import { drum, lathe, lump, rod, sheet, tube } from '../../visual/geometry/curved.ts';
import { emit, flameLight, solidBox, solidPost, sound, steadyLight } from '../../visual/geometry/declare.ts';
import { plate, prism, showPicture } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { archCurve, archOutline, circle } from '../../visual/geometry/outlines.ts';
import { GAUGE } from '../../visual/ground/ground-plan.ts';
import { type Tint, tint } from '../../visual/palette.ts';
import { lightbox } from '../../visual/signs/lettered.ts';

// What runs on the rails. Each vehicle faces +z.

/** Draws in a frame whose y runs forward, at a height: what is turned about y then lies along the track. */
const lying = (b: MeshBuilder, y: number, draw: () => void, x = 0): void => b.at({ x, y, pitch: QUARTER_TURN }, draw);

function drawChassis(b: MeshBuilder, span: number, axles: readonly number[], radius: number, color: Tint): void {
  for (const z of axles) {
    for (const side of SIDES)
      b.at({ x: (side * GAUGE) / 2, y: radius, z, roll: QUARTER_TURN }, () => {
        drawIronWheel(b.paint('enamel', color), radius, 8);
        // The tyre, with its flange on the inside of the rail.
        b.at({ scale: [1, side, 1] }, () =>
          lathe(
            b.paint('polished', 'iron'),
            [
              [radius - 0.04, -0.06],
              [radius + 0.005, -0.06],
              [radius + 0.005, 0.04],
              [radius + 0.04, 0.06],
            ],
            12,
          ),
        );
      });
    rod(b.paint('iron', 'soot'), [-GAUGE / 2, radius, z], [GAUGE / 2, radius, z], 0.06);
  }
  box(b.paint('plating', 'soot'), [1.25, 0.45, span - 0.2], [0, 0.78, 0], { upright: true });
  box(b.paint('matte', 'soot'), [1.95, 0.06, span], [0, 1.03, 0], { upright: true });
  for (const yaw of [0, Math.PI]) {
    b.at({ yaw }, () => {
      box(b.paint('enamel', color), [1.95, 0.34, 0.12], [0, 0.84, span / 2 - 0.05], { bevelled: 'front' });
      for (const side of SIDES)
        b.at({ z: span / 2 }, () =>
          lying(
            b,
            0.84,
            () =>
              lathe(
                b.paint('polished', 'iron'),
                [
                  [0.08, 0],
                  [0.06, 0.24],
                  [0.16, 0.26],
                  [0, 0.3],
                ],
                7,
              ),
            side * 0.68,
          ),
        );
      b.at({ y: 0.68, z: span / 2 + 0.1, yaw: QUARTER_TURN }, () => drawRing(b, [0, 0, 0], 0.11, 0.022));
    });
  }
}

/** Coal heaped over a rectangle or, if `round`, over the oval within it. */
function drawCoalHeap(b: MeshBuilder, [width, height, depth]: Vec3, round: boolean): void {
  const seed = b.random.integer(0, 99);
  const at = (u: number, v: number): Vec3 => {
    const [x, z] = [u - 0.5, 0.5 - v];
    const mound = Math.max(0, Math.sin(u * Math.PI) * Math.sin(v * Math.PI));
    const [across, along] = round ? [Math.sqrt(1 - z * z * 1.8), Math.sqrt(1 - x * x * 1.8)] : [1, 1];
    return [x * across * width, mound * height * (0.7 + noise(u, v, 5, 6, seed) * 0.5), z * along * depth];
  };
  sheet(b.paint('coal'), 7, 9, at);
  for (let piece = 0; piece < 70; piece++) {
    const [x, y, z] = at(b.random.range(0.03, 0.97), b.random.range(0.03, 0.97));
    const radius = b.random.range(0.04, 0.085);
    b.paint('enamel', 'coal', b.random.range(0.5, 1.3));
    b.at({ x, y, z, yaw: piece, roll: b.random.range(0, TURN), scale: [1.4, 0.8, 1] }, () =>
      lathe(
        b,
        [
          [0, -radius],
          [radius, 0],
          [0, radius * 0.7],
        ],
        3,
        { faceted: true },
      ),
    );
  }
}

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
    lathe(
      b.paint('enamel', 'engineGreen', 0.9),
      [
        [radius, -1.1],
        [radius, 1.25],
      ],
      14,
    );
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
    for (const y of [-0.5, 0.35, 1.17])
      lathe(
        b,
        [
          [radius + 0.01, y],
          [radius + 0.01, y + 0.07],
        ],
        14,
      );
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
    b.at({ x: side * 0.7, y: 1.06, z: 2.05, scale: 0.45 }, () => drawGasLantern(b, 2, 'soot'));
  }
  b.paint('plating', 'engineGreen', 0.9);
  b.at({ y: 1.05 }, () => prism(b, archOutline(1.8, 2, 0.25), -1.13, -1.07));
  box(b, [1.86, 0.9, 0.05], [0, 1.5, -2.2], STANDING);
  b.at({ y: 2.92 }, () => prism(b.paint('iron', 'soot'), archCurve(2, 0.2), -2.3, -0.95));
  b.at({ y: 1.4, z: -1.14, yaw: Math.PI }, () => plate(b.paint('glow'), circle(0.18, 8)));
  flameLight(b, [0, 1.5, -1.6], 'hearth', 3);
  solidBox(b, [2, 3.2, 5.3], [0, 1.6, 0.1]);
});

export const makeCoalWagon = defineProp('coalWagon', { color: v.optional(tint, 'driftwood') }, (b, { color }) => {
  const [width, span, top] = [1.9, 2.9, 1.95];
  drawChassis(b, span, [-0.8, 0.8], 0.42, 'soot');
  for (const [i, yaw] of divide(4, 0, TURN).slice(1).entries()) {
    const [across, out] = i % 2 ? [width, span / 2] : [span, width / 2];
    b.at({ yaw }, () => {
      for (const y of spread(4, 1.06, top))
        box(b.paint('planks', color, b.random.range(0.6, 1)), [across - 0.02, 0.21, 0.06], [0, y, out - 0.04]);
      b.paint('iron', 'rust');
      for (const x of [-0.47, -0.16, 0.16, 0.47])
        box(b, [0.08, top - 1, 0.03], [x * across, top / 2 + 0.5, out], ON_WALL);
      for (const side of SIDES) {
        beam(
          b,
          [side * across * 0.46, top - 0.06, out + 0.01],
          [side * across * 0.17, 1.1, out + 0.01],
          0.06,
          0.02,
          ON_WALL,
        );
        if (i % 2) continue;
        // An axle box, under its leaf spring.
        box(b.paint('iron', 'soot', 1.5), [0.2, 0.24, 0.14], [side * 0.8, 0.44, out - 0.06], { bevelled: 'front' });
        tube(
          b,
          [
            [side * 0.8 - 0.45, 1, out - 0.08],
            [side * 0.8, 0.6, out - 0.08],
            [side * 0.8 + 0.45, 1, out - 0.08],
          ],
          [0.02, 0.05, 0.02],
        );
        b.paint('iron', 'rust');
      }
      if (i % 2 === 0)
        b.at({ y: 1.6 }, () =>
          showPicture(b.paint('signs'), lightbox('HOUILLE', 'soot', 'linen', 'slab'), 0.8, 0.19, out),
        );
    });
  }
  b.at({ y: top - 0.12 }, () => drawCoalHeap(b, [width - 0.1, 0.5, span - 0.1], false));
  solidBox(b, [2, 2.3, span + 0.6]);
});

export const makeCoalHeap = defineProp('coalHeap', {}, (b) => {
  b.at({ y: -0.03 }, () => drawCoalHeap(b, [2.2, 0.75, 2.4], true));
  b.at({ x: 0.3, y: 0.55, z: 0.2, roll: -0.35 }, () => {
    rod(b.paint('wood', 'pine'), [0, 0, 0], [0, 1, 0], 0.02);
    rod(b, [-0.08, 1, 0], [0.08, 1, 0], 0.02);
    box(b.paint('iron', 'steel'), [0.24, 0.32, 0.02], [0, -0.05, 0]);
  });
  solidPost(b, 0.85, 0.8);
});

/** The end of a siding, facing +z: a red beam on two frames of rail. */
export const makeBufferStop = defineProp('bufferStop', {}, (b) => {
  for (const side of SIDES) {
    const x = (side * GAUGE) / 2;
    beam(b.paint('iron', 'rust'), [x, -0.05, 0.25], [x, 1.05, 0.25], 0.08, 0.12);
    beam(b, [x, -0.05, -0.5], [x, 0.95, 0.22], 0.08, 0.12);
  }
  box(b.paint('planks', 'madder'), [2, 0.3, 0.2], [0, 0.85, 0.4], { bevelled: 'front' });
  b.at({ y: 1, z: 0.4, scale: 0.45 }, () => drawGasLantern(b, 2, 'soot'));
  solidBox(b, [2, 1.4, 1.05]);
});

/** A semaphore on a lattice post, with its arm toward +x. */
export const makeSignal = defineProp('signal', {}, (b) => {
  const HEIGHT = 5;
  b.at({ x: 0.14, y: HEIGHT / 2 - 0.1, roll: QUARTER_TURN }, () => drawGirder(b, HEIGHT, 0.28, 'driftwood'));
  b.at({ y: HEIGHT - 0.05 }, () => drawFinial(b.paint('enamel', 'redLead'), 0.7));
  b.at({ y: HEIGHT - 0.6, z: 0.1, roll: Math.PI + 0.5 }, () => {
    box(b.paint('enamel', 'madder'), [1.3, 0.24, 0.03], [0.55, 0, 0]);
    box(b.paint('enamel', 'limewash'), [0.18, 0.245, 0.04], [0.9, 0, 0]);
    drawRing(b.paint('iron', 'soot'), [-0.3, 0, 0], 0.14, 0.03, 8);
    lump(b.paint('lamp', 'madder'), [0.12, 0.12, 0.04], [-0.3, 0, 0]);
  });
  solidPost(b, 0.22, HEIGHT);
});
