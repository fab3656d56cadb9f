import { QUARTER_TURN, SIDES, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { drum, lathe, lump, rod } from '../../../visual/geometry/curved.ts';
import { castBy, emit } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';
import { points } from '../plan.ts';
import { bend, boss, gild, hoop, turn } from './shapes.ts';

type Metal = 'iron' | 'gilding';

const forge = (b: MeshBuilder, metal: Metal): MeshBuilder => (metal === 'iron' ? b.paint('iron') : gild(b));

/** Light for the bake alone. */
export const shine = (b: MeshBuilder, position: Vec3, color: Tint, intensity: number, flickers = false): void =>
  b.declare({ lamps: [{ position, color: castBy(color, intensity), radius: 0.3, flickers }] });

/** A lit candle in a drip pan, on the origin. */
export function drawCandle(b: MeshBuilder, metal: Metal, intensity: number): void {
  const height = b.random.range(0.1, 0.2);
  turn(forge(b, metal), '0.01 -0.03, 0.05 0, 0.02 0.002, 0.02 0.03', 6);
  drum(b.paint('shown', 'cream', 1.4), 0.014, 0, height, 6);
  lump(b.paint('glow', 'candle', 2), [0.008, 0.022, 0.008], [0, height + 0.024, 0], 4);
  emit(b, 'halo', [0, height + 0.03, 0], 0.2, 'candle');
  shine(b, [0, height + 0.05, 0], 'candle', intensity, true);
}

export function drawCandlestick(b: MeshBuilder, metal: Metal, intensity = 0.7): void {
  turn(forge(b, metal), '0.065 0, 0.06 0.015, 0.015 0.04, 0.028 0.09, 0.012 0.12, 0.02 0.17, 0.01 0.2', 8);
  b.at({ y: 0.22 }, () => drawCandle(b, metal, intensity));
}

/** Two candles on gilded, scrolled arms, on a wall. */
export function drawSconce(b: MeshBuilder, intensity: number): void {
  b.at({ scale: [1, 2.2, 1] }, () => boss(gild(b), [0, 0, 0], '0.06 0, 0.05 0.02, 0.02 0.025, 0 0.05', 8));
  for (const side of SIDES)
    b.at({ yaw: side * 0.6 }, () => {
      bend(gild(b), '0 0 0, 0 -0.09 0.1, 0 -0.07 0.21, 0 0.03 0.24', 0.009, 4);
      b.at({ y: 0.05, z: 0.24 }, () => drawCandle(b, 'gilding', intensity));
    });
}

/** An iron hoop of candles, on three chains from the origin. */
export function drawCandleWheel(b: MeshBuilder, drop: number): void {
  b.at({ y: -drop }, () => {
    lathe(b.paint('iron'), points('0.48 -0.03, 0.5 -0.03, 0.5 0.03, 0.48 0.03, 0.48 -0.03'), 16);
    for (const yaw of spread(3, 0, TURN)) b.at({ yaw }, () => rod(b, [0, 0, 0.49], [0, drop, 0], 0.008));
    for (const yaw of spread(8, 0.3, TURN + 0.3))
      b.at({ yaw }, () => b.at({ y: 0.05, z: 0.49 }, () => drawCandle(b, 'iron', 0.4)));
  });
}

/** A gilded chandelier under the origin. `drawLight` stands something on each arm; `drops` hangs crystals. */
export function drawChandelier(b: MeshBuilder, drop: number, arms: number, drawLight: () => void, drops = false): void {
  turn(gild(b), '0 -0.1, 0.05 -0.07, 0.13 0');
  rod(b, [0, 0, 0], [0, -drop + 0.3, 0], 0.012);
  b.at({ y: -drop }, () => {
    turn(
      b,
      '0 -0.24, 0.025 -0.2, 0.012 -0.17, 0.085 -0.1, 0.07 -0.02, 0.025 0.03, 0.055 0.14, 0.02 0.25, 0.04 0.3, 0 0.34',
    );
    for (const yaw of spread(arms, 0, TURN))
      b.at({ yaw }, () => {
        bend(gild(b), '0 0 0.03, 0 0.06 0.14, 0 -0.1 0.28, 0 -0.1 0.41, 0 0.02 0.45', 0.011, 4);
        bend(b, '0 0.16 0.03, 0 0.3 0.1, 0 0.3 0.2, 0 0.22 0.2', 0.007, 3);
        b.at({ y: 0.04, z: 0.45 }, drawLight);
        if (!drops) return;
        b.paint('shown', 'white', 1.6);
        for (const [z, y] of points('0.2 0.16, 0.2 -0.1, 0.34 -0.19, 0.48 -0.06'))
          b.at({ y, z }, () => lathe(b, points('0 -0.05, 0.016 -0.025, 0 0.05'), 4, { faceted: true }));
      });
  });
}

/** A tulip of frosted glass on the origin. */
export function drawTulip(b: MeshBuilder, intensity: number): void {
  turn(gild(b), '0.01 -0.03, 0.04 0.01', 6);
  lathe(b.paint('lamp', 'candle', 0.7), points('0.03 0, 0.06 0.05, 0.055 0.11, 0.08 0.16, 0.05 0.11, 0 0.05'), 10);
  emit(b, 'halo', [0, 0.1, 0], 0.32, 'candle');
  shine(b, [0, 0.1, 0], 'candle', intensity);
}

/** A lamp on the origin, under a lit dome of glass or silk. */
export function drawTableLamp(b: MeshBuilder, shade: Tint, intensity = 1.6): void {
  const stem = 0.36;
  turn(b.paint('gilding', 'bronze', 1.5), `0.11 0, 0.1 0.02, 0.025 0.06, 0.035 0.12, 0.012 0.2, 0.012 ${stem + 0.1}`);
  b.at({ y: stem }, () => {
    turn(b.paint('lamp', shade, 0.4), '0 0.02, 0.2 0, 0.185 0.07, 0.12 0.14, 0 0.175', 14);
    b.at({ pitch: QUARTER_TURN }, () => hoop(b.paint('gilding', 'bronze'), 0.2, 0.007, 14));
    emit(b, 'halo', [0, 0.05, 0], 0.5, 'candle', 0.6);
    shine(b, [0, 0, 0], 'candle', intensity);
  });
}

/** An enamelled shade on a cord from the origin, over a bare light. */
export function drawPendant(b: MeshBuilder, drop: number, shade: Tint, light: Tint, intensity: number): void {
  rod(b.paint('matte', 'soot'), [0, 0, 0], [0, -drop, 0], 0.008);
  b.at({ y: -drop }, () => {
    turn(b.paint('enamel', shade), '0.24 -0.17, 0.2 -0.11, 0.06 -0.04, 0.04 0.03, 0 0.04', 14);
    turn(b.paint('shown', 'opal', 2), '0 -0.06, 0.19 -0.12, 0.24 -0.17', 14);
    lump(b.paint('lamp', light), [0.045, 0.055, 0.045], [0, -0.16, 0], 8);
    emit(b, 'halo', [0, -0.19, 0], 0.45, light, 0.7);
    b.declare({
      lamps: [{ position: [0, -0.1, 0], normal: [0, -1, 0], color: castBy(light, intensity), radius: 0.35 }],
    });
    shine(b, [0, -0.3, 0], light, intensity * 0.2);
  });
}
