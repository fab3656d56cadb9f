import { lathe } from '../../geometry/curved.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

/** A spike with a knop, standing on the origin. */
export function drawFinial(b: MeshBuilder, height: number): void {
  b.at({ scale: height }, () =>
    lathe(
      b,
      [
        [0.08, -0.15],
        [0.035, 0.25],
        [0.1, 0.38],
        [0.025, 0.5],
        [0, 1],
      ],
      4,
    ),
  );
}

/** A cone or a pyramid of slate with flared eaves, under a weathervane. */
export function drawSpire(
  b: MeshBuilder,
  { radius, rise, sides }: { radius: number; rise: number; sides: number },
): void {
  lathe(
    b.paint('planks', 'darkOak'),
    [
      [0, 0],
      [radius, 0],
      [radius, 0.07],
    ],
    sides,
    { faceted: true },
  );
  lathe(
    b.paint('slate', 'slateLight'),
    [
      [radius, 0.07],
      [radius * 0.72, rise * 0.16],
      [radius * 0.33, rise * 0.58],
      [0, rise],
    ],
    sides,
    { faceted: sides < 10 },
  );
  b.at({ y: rise - 0.1, yaw: 0.4, scale: 0.8 + radius * 0.25 }, () => {
    drawFinial(b.paint('copper', 'bronze'), 1.1);
    prism(
      b,
      [
        [0, 0.62],
        [0.5, 0.62],
        [0.38, 0.73],
        [0.5, 0.84],
        [0, 0.84],
      ],
      -0.008,
      0.008,
    );
  });
}
