import { QUARTER_TURN, SIDES, spread, TURN } from '../../../core/math.ts';
import { rod, sleeve } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { defineProp, length } from '../define-prop.ts';

const DIAMETER = 0.2;
const ROWS = 4;

/** A log along y. Its near end shows pale sapwood round a darker heart. */
function drawLog(b: MeshBuilder): void {
  const [radius, half, tone] = [
    DIAMETER * b.random.range(0.5, 0.58),
    b.random.range(0.26, 0.32),
    b.random.range(1, 1.6),
  ];
  sleeve(b.paint('hay', 'darkOak', tone), [radius, -half], [radius, half], 7);
  sleeve(b.paint('matte', 'pine', tone * 1.3), [radius, half], [radius * 0.55, half], 7);
  sleeve(b, [0, -half], [radius, -half], 7);
  sleeve(b.paint('matte', 'pine', tone * 0.8), [radius * 0.55, half], [0, half], 7);
}

/** Logs stacked end on, between two stakes. */
export const makeWoodpile = defineProp('makeWoodpile', { width: length(1.4, 0.8, 6) }, (b, { width }) => {
  const across = Math.floor(width / DIAMETER);
  for (let row = 0; row < ROWS; row++) {
    const logs = across - row;
    for (const x of spread(logs, (-logs * DIAMETER) / 2, (logs * DIAMETER) / 2))
      b.at({ x, y: DIAMETER * (0.45 + row * 0.85), z: b.random.jitter(0.05), pitch: QUARTER_TURN }, () =>
        b.at({ yaw: b.random.range(0, TURN) }, () => drawLog(b)),
      );
  }
  b.paint('wood', 'oak');
  for (const side of SIDES) {
    const x = side * ((across * DIAMETER) / 2 + 0.02);
    rod(b, [x, -0.05, 0.1], [x + side * 0.03, 0.5, 0.1], [0.03, 0.004]);
  }
  solidBox(b, [width, ROWS * DIAMETER * 0.85, 0.7]);
});
