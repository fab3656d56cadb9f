import { QUARTER_TURN, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { lathe, lump, tube } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { ColorName } from '../../palette.ts';

interface Ware {
  /** The room that one piece takes on a board. */
  width: number;
  /** Small things are sold by the basket. */
  heaped?: boolean;
  draw(b: MeshBuilder): void;
}

function produce(colors: ColorName[], radii: Vec3): Ware {
  return {
    width: radii[0] * 2.1,
    heaped: true,
    draw(b) {
      b.paint('matte', b.random.pick(colors), b.random.range(0.8, 1.15));
      lump(b, radii, [0, radii[1] * 0.8, 0], 5);
    },
  };
}

function drawJug(b: MeshBuilder): void {
  const height = b.random.range(0.22, 0.34);
  b.paint('glazed', b.random.pick(['terracotta', 'forest', 'oldTile', 'ochre']));
  lathe(
    b,
    [
      [0.055, 0],
      [0.105, height * 0.42],
      [0.045, height * 0.8],
      [0.062, height],
      [0, height * 0.85],
    ],
    7,
  );
  tube(
    b,
    [
      [0.045, height * 0.86, 0],
      [0.135, height * 0.78, 0],
      [0.1, height * 0.42, 0],
    ],
    0.013,
    3,
  );
}

export const WARES = {
  loaves: {
    width: 0.3,
    draw(b) {
      const turn = b.random.range(0, TURN);
      // Scored into quarters, as a round loaf is.
      const swell = (angle: number, y: number): number => 1 - y * 2 * Math.max(0, Math.cos((angle - turn) * 4));
      lathe(
        b.paint('matte', 'crust', b.random.range(0.7, 1.15)),
        [
          [0.11, 0],
          [0.14, 0.04],
          [0.115, 0.095],
          [0.06, 0.125],
          [0, 0.12],
        ],
        8,
        { swell },
      );
    },
  },
  apples: produce(['apple', 'apple', 'weld'], [0.062, 0.056, 0.062]),
  cabbages: {
    width: 0.2,
    heaped: true,
    draw(b) {
      lump(b.paint('matte', 'cabbage', 1.3), [0.068, 0.064, 0.068], [0, 0.09, 0], 7);
      // The outer leaves, which curl away from the heart.
      const ruffle = { swell: (turn: number, y: number): number => 1 + y * 2 * Math.sin(turn * 4) };
      lathe(
        b.paint('matte', 'leaf', b.random.range(0.9, 1.4)),
        [
          [0.04, 0],
          [0.1, 0.1],
          [0.05, 0.05],
        ],
        8,
        ruffle,
      );
    },
  },
  onions: produce(['pumpkin', 'straw'], [0.06, 0.06, 0.06]),
  cheeses: {
    width: 0.36,
    draw(b) {
      for (let y = 0; y < b.random.range(0.05, 0.3); y += 0.1) {
        lathe(
          b.paint('matte', 'weld', b.random.range(0.8, 1.2)),
          [
            [0.14, y],
            [0.165, y + 0.05],
            [0.14, y + 0.1],
            [0, y + 0.1],
          ],
          8,
        );
      }
    },
  },
  jugs: { width: 0.3, draw: drawJug },
  bolts: {
    width: 0.32,
    draw(b) {
      for (let y = 0.06; y < b.random.range(0.1, 0.36); y += 0.125) {
        b.paint('sacking', b.random.pick(['madder', 'woad', 'weld', 'forest', 'linen', 'plum']));
        b.at({ y, yaw: b.random.jitter(0.15), pitch: QUARTER_TURN, scale: [1.7, 1, 1] }, () =>
          lathe(
            b,
            [
              [0, -0.22],
              [0.07, -0.24],
              [0.07, 0.24],
              [0, 0.22],
            ],
            7,
          ),
        );
      }
    },
  },
} satisfies Record<string, Ware>;

export type WareName = keyof typeof WARES;

export function drawBasket(b: MeshBuilder, name: WareName, height = 0.12): void {
  const ware: Ware = WARES[name];
  b.paint('hay', 'pine');
  lathe(
    b,
    [
      [0.17, 0],
      [0.245, height],
      [0.22, height + 0.02],
      [0, height - 0.05],
    ],
    8,
  );
  const around = Math.min(6, Math.floor(0.85 / ware.width));
  for (const yaw of spread(around, 0, TURN))
    b.at({ yaw }, () => b.at({ z: 0.125, y: height - 0.035 }, () => ware.draw(b)));
  b.at({ y: height + 0.02 }, () => ware.draw(b));
}

/** Lays wares in a row along x, on a board at y = 0. */
export function drawWares(b: MeshBuilder, names: readonly WareName[], width: number): void {
  const share = width / names.length;
  for (const [i, name] of names.entries()) {
    const ware: Ware = WARES[name];
    const left = -width / 2 + i * share;
    for (const x of spread(Math.floor(share / (ware.heaped ? 0.5 : ware.width)), left, left + share)) {
      b.at({ x, z: b.random.jitter(0.03), yaw: b.random.jitter(0.35) }, () =>
        ware.heaped ? drawBasket(b, name) : ware.draw(b),
      );
    }
  }
}
