import { divide, QUARTER_TURN, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { lathe, sleeve, tube } from '../../geometry/curved.ts';
import { emit, sound } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { circle } from '../../geometry/outlines.ts';
import { OPEN_WATER } from '../../materials/glsl/weathering.ts';

/** Paints a sheet of water that lies near y = 0. Only ground in a wet theme mirrors the street. */
export function paintOpenWater(b: MeshBuilder, shade = 1): MeshBuilder {
  if (b.mats.theme.weather.wetness === 0) return b.paint('water');
  return b.paint('stillWater', 'blueWash', shade).set({ wetness: OPEN_WATER });
}

export function drawWater(b: MeshBuilder, radius: number, y: number, sides: number): void {
  b.paint('water');
  b.at({ y, pitch: -QUARTER_TURN, roll: TURN / sides / 2 }, () => plate(b, circle(radius, sides)));
}

/** A sheet of water that spills from a brim round the origin, and the spray where it lands. */
export function drawVeil(b: MeshBuilder, radius: number, fall: number): void {
  sound(b, 'water');
  b.paint('water', 'moon', 1.1).sway = 1.3;
  const reach = Math.sqrt(fall) * 0.2;
  const curve = divide(3, 1, 0).map((t): Vec2 => [radius + reach * t, -fall * t * t]);
  lathe(b, curve, 16);
  for (const [x, z] of circle(radius + reach, 8)) emit(b, 'splash', [x, -fall, z], 0.3, 'white');
}

/** A thread of water that leaves the origin along +z, and the spray and the rings where it lands. */
export function drawJet(b: MeshBuilder, reach: number, fall: number): void {
  sound(b, 'water');
  b.paint('water', 'moon', 1.1).sway = -1.3;
  tube(
    b,
    divide(8, 0, 1).map((t): Vec3 => [0, -fall * t * t, reach * t]),
    divide(8, 0.014, 0.008),
    3,
  );
  b.at({ y: 0.004 - fall, z: reach }, () => sleeve(b, [0.2, 0], [0.17, 0], 8));
  emit(b, 'splash', [0, -fall, reach], 0.3, 'white');
}
