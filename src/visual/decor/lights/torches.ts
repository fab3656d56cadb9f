import { divide, QUARTER_TURN, TURN } from '../../../core/math.ts';
import { beam } from '../../geometry/boxes.ts';
import { lathe, rod, tube } from '../../geometry/curved.ts';
import { emit, flameLight, sound } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { defineProp } from '../define-prop.ts';
import { drawRing } from '../furniture/ironwork.ts';

export function drawFire(b: MeshBuilder, size: number, intensity: number): void {
  sound(b, 'fire');
  emit(b, 'flame', [0, 0, 0], size, 'ember');
  emit(b, 'embers', [0, size * 0.4, 0], size * 1.8, 'hearth');
  flameLight(b, [0, size * 0.6, 0], 'hearth', intensity, 0.5);
}

/** An iron basket of coals, with its rim at the origin. */
export function drawCresset(b: MeshBuilder, radius: number, intensity: number): void {
  b.paint('iron', 'soot');
  for (const yaw of divide(6, 0, TURN).slice(1)) {
    b.at({ yaw }, () =>
      tube(
        b,
        [
          [0, -radius * 1.5, 0.01],
          [0, -radius * 0.9, radius * 0.85],
          [0, radius * 0.35, radius * 1.1],
        ],
        0.008 + radius * 0.04,
        3,
      ),
    );
  }
  b.at({ pitch: QUARTER_TURN }, () => drawRing(b, [0, 0, 0], radius, 0.008 + radius * 0.04));
  b.paint('glow', 'ember', 0.3);
  lathe(
    b,
    [
      [0, -radius * 1.25],
      [radius * 0.75, -radius * 0.7],
      [radius * 0.85, -radius * 0.1],
      [0, radius * 0.15],
    ],
    6,
  );
  drawFire(b, 0.25 + radius * 2, intensity);
}

export function drawTorch(b: MeshBuilder): void {
  b.paint('iron');
  beam(b, [0, -0.45, 0.02], [0, 0.12, 0.02], 0.07, 0.04, { omit: ['back'] });
  rod(b, [0, 0.02, 0], [0, 0.05, 0.3], 0.016, 3);
  b.paint('wood', 'darkOak');
  rod(b, [0, -0.42, 0.04], [0, 0.24, 0.41], [0.02, 0.032], 5);
  b.at({ y: 0.36, z: 0.43 }, () => drawCresset(b, 0.09, 13));
}

/** A torch in an iron sconce, on a wall behind the origin. */
export const makeTorch = defineProp('makeTorch', {}, drawTorch);
