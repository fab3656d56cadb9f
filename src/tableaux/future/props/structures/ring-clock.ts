import * as v from 'valibot';
import { divide, lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { flag, measure } from '../../../../core/options.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { drawRing } from '../../../../visual/decor/furniture/ironwork.ts';
import { drawIcicles, paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { lathe, lump, rod, sheet, sleeve, spline, tube } from '../../../../visual/geometry/curved.ts';
import { emit, sound, steadyLight } from '../../../../visual/geometry/declare.ts';
import { rib } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { FREESTANDING } from '../../../../visual/landmarks/monuments/footing.ts';
import type { Tint } from '../../../../visual/palette.ts';

const RADIUS = 3;
const DIAL = 0.42;

/** A ring about z. It is brightest on its inside. */
function drawHoop(b: MeshBuilder, radius: number, girth: number, color: Tint, sides: number): void {
  const [inner, outer] = [radius - girth, radius + girth];
  const rim: Vec2[] = [
    [inner, -girth * 2],
    [outer, -girth * 2],
    [outer, girth * 2],
    [inner, girth * 2],
  ];
  b.at({ pitch: QUARTER_TURN }, () => {
    lathe(b.paint('neon', color, 1.3), rim, sides);
    lathe(b.paint('neon', color, 2.4), [rim[3], [inner - 0.03, 0], rim[0]], sides);
  });
}

/** Two hoops, and between them a lamp for each hour and a bar for each minute. */
function drawDial(b: MeshBuilder): void {
  drawHoop(b, RADIUS, 0.09, 'lantern', 48);
  drawRing(b.paint('copper'), [0, 0, 0], RADIUS - DIAL, 0.03, 48);
  for (const [minute, roll] of divide(60, 0, TURN).slice(0, -1).entries())
    b.at({ roll }, () => {
      if (minute % 5 === 0)
        lump(
          b.paint('neon', 'opal', 2.2),
          [minute % 15 ? 0.045 : 0.08, DIAL * 0.62, 0.06],
          [0, RADIUS - DIAL * 0.7, 0],
          4,
        );
      else rod(b.paint('gilding', 'ormolu'), [0, RADIUS - DIAL, 0], [0, RADIUS, 0], 0.014, 3);
    });
  const out = RADIUS + 0.07;
  sheet(paintCover(b), 24, 2, (u, v) => {
    const [turn, heap] = [(u - 0.5) * 2, Math.sin(u * Math.PI) ** 0.5 * (0.08 + noise(u, 0, 12) * 0.14)];
    const reach = out + Math.sin(v * Math.PI) * heap + 0.02;
    return [Math.sin(turn) * reach, Math.cos(turn) * reach, (0.5 - v) * 0.38];
  });
  for (const turn of spread(7, -0.6, 0.6))
    b.at({ x: Math.sin(turn) * out, y: -Math.cos(turn) * out }, () => drawIcicles(b, 0.3));
}

/** A lens of blue glass within the rings, against which they show even in a pale sky. */
function drawLens(b: MeshBuilder): void {
  const face: Vec2[] = divide(2, RADIUS, 0).map((out) => [out, 0.01]);
  for (const side of SIDES)
    b.at({ pitch: side * QUARTER_TURN }, () => lathe(b.paint('pane', 'lapis').set({ grime: 0.34 }), face, 24));
}

/** Two bands of copper that cross round the dial, each with a light that it carries. */
function drawOrbits(b: MeshBuilder): void {
  for (const side of SIDES)
    b.at({ roll: side * 0.6 + 0.2 }, () =>
      b.at({ pitch: side * 0.42 }, () => {
        const radius = RADIUS + 1.3 + side * 0.25;
        sleeve(b.paint('gilding', 'copper'), [radius, -0.12], [radius, 0.12], 36);
        sleeve(b.paint('neon', 'lantern', 1.2), [radius, 0.12], [radius, -0.12], 36);
        lump(b.paint('neon', 'opal', 2.4), [0.22, 0.22, 0.22], [side * radius, 0, 0]);
        emit(b, 'halo', [side * radius, 0, 0], 1.4, 'cyan', 2);
      }),
    );
  emit(b, 'halo', [0, 0, 0], RADIUS * 2, 'lantern', 0.4);
}

/** A sheaf of ribs that rises from `depth` below the origin, and parts to hold the rings like a lyre. */
function drawCradle(b: MeshBuilder, depth: number): void {
  const clear = RADIUS + 1;
  for (const side of SIDES)
    for (const out of divide(2, 0, 1)) {
      const horn = spline(
        [
          [0, -depth, 0.9 + out * 1.5],
          [0, lerp(-depth, -clear, 0.55), 0.3 + out * 0.7],
          [0, -clear - out * 0.7, 1.5 + out * 0.7],
          [0, -1 - out * 0.5, clear + out * 0.75],
          [0, 2.4 - out * 0.4, clear * 0.9 + out * 0.95],
          [0, 5.6 - out * 2.4, clear * 0.55 + out * 1.7],
        ],
        18,
      );
      b.at({ yaw: side * QUARTER_TURN }, () => {
        const course = horn.map(([, y, z]): Vec2 => [z, y]);
        // Haze would make a ghost of anything pale so far away.
        if (out) b.paint('enamel', 'navy', 0.5);
        else b.paint('neon', 'lantern', 0.8);
        rib(b, course, 0.8, (along) => (out ? 0.36 : 0.12) * (1 - along ** 4) + 0.03);
      });
    }
}

/** A round seat of stone, from which the cradle grows. */
function drawSocle(b: MeshBuilder): void {
  const SOCLE = 3.2;
  const profile: Vec2[] = [
    [SOCLE - 0.2, -0.3],
    [SOCLE - 0.2, 0.3],
    [SOCLE, 0.34],
    [SOCLE, 0.46],
    [SOCLE - 0.5, 0.48],
  ];
  lathe(b.paint('ceramic'), profile, 28);
  sleeve(paintCover(b), [SOCLE - 0.5, 0.48], [0, 0.8], 28);
  sleeve(b.paint('neon', 'lantern', 0.6), [SOCLE - 0.18, 0.2], [SOCLE - 0.18, 0.26], 28);
  // With no bottom of its own, it would hang at the height of the dial.
  b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: SOCLE, bottom: 0, height: 6 }] });
}

/**
 * Rings of light afloat about the origin. Two of them carry a hand, and tell the hour and the minute.
 * `cradle` adds a lyre of ribs, whose foot is that far below; `freestanding` sets that foot in a socle; `orbits` adds two tilted bands.
 */
export const makeRingClock = defineProp(
  'ringClock',
  {
    cradle: v.optional(measure(6, 30)),
    glazed: v.optional(flag, false),
    orbits: v.optional(flag, false),
    ...FREESTANDING,
  },
  (b, { cradle, glazed, orbits, freestanding }) => {
    if (cradle && freestanding) b.at({ y: -cradle }, () => drawSocle(b));
    if (cradle) drawCradle(b, cradle);
    sound(b, 'clock');
    drawDial(b);
    lump(b.paint('neon', 'opal', 2.4), [0.17, 0.17, 0.17], [0, 0, 0], 10);
    emit(b, 'halo', [0, 0, 0], 1.2, 'lantern', 2);
    for (const z of SIDES) steadyLight(b, [0, -1.2, z], 'lantern', 14);
    for (const [period, radius, reach] of [
      [12, 0.55, 1.5],
      [1, 1.85, 2.4],
    ]) {
      const drawHand = (hand: MeshBuilder): void => {
        drawHoop(hand, radius, 0.045, 'cyan', 32);
        tube(
          hand.paint('neon', 'candle', 1.6),
          [0, 0.3, 1].map((along): Vec3 => [0, reach * along, 0.1]),
          [0.04, 0.08 + period * 0.003, 0.01],
        );
      };
      b.part({}, drawHand, (joint, { hour }) => {
        joint.rotation.z = (-hour / period) * TURN;
      });
    }
    if (glazed) drawLens(b);
    if (orbits) drawOrbits(b);
    b.part(
      {},
      (gimbal) => drawRing(gimbal.paint('neon', 'cyan', 2), [0, 0, 0], RADIUS + 0.7, 0.05, 48),
      (joint, { time }) => {
        joint.rotation.set(0.15 + 0.2 * Math.sin(time * 0.21), -0.2 + 0.35 * Math.sin(time * 0.17), 0);
      },
    );
  },
);
