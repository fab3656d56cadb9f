import { drawNeonWords, drawTubes } from '../../decor/lights/neon.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { dripEdge, solidBox } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { NEON_COLORS } from '../../palette.ts';
import type { House } from '../options.ts';
import { FASCIA, type Face } from '../plan.ts';
import type { Fittings } from '../style.ts';
import { drawBulkhead, drawRollerShutter } from './services.ts';
import { drawDisplay, drawGlazedDoor, piersOf } from './shopfront.ts';

/** Tiled piers, and a deep fascia that carries the name in neon and drips along its edge. */
export function drawNeonFront(b: MeshBuilder, house: House, face: Face): void {
  const { width, storey } = face;
  const [head, reach] = [storey.height - FASCIA, 0.42];
  b.paint('mosaic', house.baseColor);
  for (const [x, across] of piersOf(face))
    box(b, [across + 0.02, head + 0.3, 0.3], [x, head / 2 - 0.15, -0.05], OPEN_ENDED);
  box(
    b.paint('slats', house.shutterColor, 0.5),
    [width - 0.1, FASCIA - 0.1, reach],
    [0, head + FASCIA / 2 - 0.05, reach / 2],
    ON_WALL,
  );
  for (const y of [head, storey.height - 0.1])
    box(b.paint('polished', 'steel'), [width - 0.04, 0.05, reach + 0.08], [0, y, reach / 2], ON_WALL);
  b.at({ y: head + FASCIA / 2, z: reach + 0.07 }, () => {
    const words = house.name;
    if (words)
      drawNeonWords(b, { words, color: house.neonColor, size: [width - 1.2, 0.54], slant: b.random.pick([0, 0.22]) });
    drawTubes(
      b,
      [
        [
          [0.3 - width / 2, -0.48],
          [width / 2 - 0.3, -0.48],
        ],
      ],
      words ? b.random.pick(NEON_COLORS) : house.neonColor,
      0.014,
    );
  });
  dripEdge(b, width, head, reach + 0.05);
  solidBox(b, [width, FASCIA, reach + 0.1], [0, head + FASCIA / 2, reach / 2]);
}

export const NEON_FITTINGS: Partial<Fittings> = {
  shop(b, opening, house) {
    // A shop with no name has closed for good.
    if (house.name) drawDisplay(b, opening, house, 'fluorescent');
    drawRollerShutter(b, opening, house.name ? 0.1 : 1, 'steel');
  },
  door: drawGlazedDoor,
  lamp: drawBulkhead,
  // The neon says it all.
  tradeSign: () => {},
};
