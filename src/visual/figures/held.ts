import { QUARTER_TURN } from '../../core/math.ts';
import { box } from '../geometry/boxes.ts';
import { lathe, lump, rod, tube } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Tint } from '../palette.ts';

/** In the frame of the right hand, whose forearm points down. */
export const HELD = {
  hammer(b) {
    rod(b.paint('wood', 'pine'), [0, -0.02, -0.08], [0, -0.08, 0.28], 0.015);
    box(b.paint('iron'), [0.055, 0.14, 0.055], [0, -0.08, 0.28]);
  },
  basket(b) {
    lathe(
      b.paint('hay', 'straw'),
      [
        [0, -0.38],
        [0.11, -0.38],
        [0.15, -0.2],
        [0.13, -0.2],
        [0, -0.3],
      ],
      9,
    );
    tube(
      b,
      [
        [0, -0.2, -0.14],
        [0, -0.03, -0.05],
        [0, -0.03, 0.05],
        [0, -0.2, 0.14],
      ],
      0.01,
      3,
    );
  },
  spear(b) {
    b.at({ pitch: QUARTER_TURN }, () => {
      rod(b.paint('wood', 'pine'), [0, -1.1, 0], [0, 1, 0], 0.017);
      b.at({ scale: [1, 1, 0.3] }, () =>
        lathe(
          b.paint('iron', 'steel'),
          [
            [0.015, 0.98],
            [0.05, 1.08],
            [0, 1.32],
          ],
          4,
        ),
      );
    });
  },
  lantern(b) {
    lathe(
      b.paint('iron', 'soot'),
      [
        [0, -0.14],
        [0.085, -0.15],
        [0, -0.04],
      ],
      5,
    );
    lathe(
      b.paint('glow', 'lantern', 0.7),
      [
        [0, -0.32],
        [0.055, -0.32],
        [0.068, -0.15],
      ],
      5,
    );
  },
  cane(b) {
    rod(b.paint('lacquer', 'soot'), [0, 0, 0], [0, -0.82, 0.14], 0.011);
    lump(b.paint('polished'), [0.022, 0.022, 0.022], [0, 0.02, 0.03], 4);
  },
  shovel(b) {
    rod(b.paint('wood', 'pine'), [0, 0.25, -0.08], [0, -0.75, 0.24], 0.017);
    b.at({ y: -0.86, z: 0.275, pitch: -0.31 }, () => box(b.paint('iron'), [0.24, 0.3, 0.015]));
  },
  /** Upright when the forearm is level. */
  umbrella(b, color) {
    b.at({ pitch: QUARTER_TURN + 0.1, roll: -0.16 }, () => {
      rod(b.paint('lacquer', 'soot'), [0, -0.1, 0], [0, 1.1, 0], 0.009, 3);
      lathe(
        b.paint('matte', color),
        [
          [0, 0.97],
          [0.52, 0.78],
          [0.33, 0.95],
          [0, 1.03],
        ],
        8,
        { faceted: true },
      );
    });
  },
} satisfies Record<string, (b: MeshBuilder, color: Tint) => void>;
