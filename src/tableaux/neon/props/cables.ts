import { divide, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { tube } from '../../../visual/geometry/curved.ts';
import { emit } from '../../../visual/geometry/declare.ts';

/** Cables slung along x, none as tight as its neighbour. */
export const makeCables = defineProp('cables', { length: length(16.2, 1, 60) }, (b, { length: span }) => {
  b.paint('matte', 'night');
  for (let cable = 0; cable < 3; cable++) {
    const [sag, skew] = [b.random.range(0.3, 1.2), b.random.jitter(0.8)];
    tube(
      b,
      divide(8, -1, 1).map((t): Vec3 => [(t * span) / 2, sag * (t * t - 1) + cable * 0.1, t * skew]),
      0.016,
      3,
    );
    emit(b, 'drips', [0, cable * 0.1 - sag, 0], 1, 'white');
  }
});
