import { drawGlazing } from '../../facade/elements/windows.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe } from '../../geometry/curved.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

/** Far walls go right down to the street's level: the rows in front stand in for the hill. */
export const BEDROCK = -0.3;

/** A block under a two-sided roof whose ridge runs along z. The walls take the builder's paint. */
export function drawFarBlock(
  b: MeshBuilder,
  width: number,
  height: number,
  depth: number,
  rise: number,
  tiled = false,
): void {
  const [x, z] = [width / 2, depth / 2];
  box(b, [width, height - BEDROCK, depth], [0, (height + BEDROCK) / 2, 0], OPEN_ENDED);
  for (const yaw of [0, Math.PI])
    b.at({ yaw }, () =>
      face(b, [
        [-x, height, z],
        [x, height, z],
        [0, height + rise, z],
      ]),
    );
  if (tiled) b.paint('terracotta');
  else b.paint('slate', b.random.pick(['slate', 'slateLight', 'slateLight']));
  const [out, low] = [x + 0.35, height - (0.35 * rise) / x + 0.1];
  for (const yaw of [0, Math.PI]) {
    b.at({ yaw }, () => {
      face(b, [
        [out, low, z + 0.3],
        [out, low, -z - 0.3],
        [0, height + rise + 0.1, -z - 0.3],
        [0, height + rise + 0.1, z + 0.3],
      ]);
      face(b, [
        [out, low - 0.3, z + 0.3],
        [out, low, z + 0.3],
        [0, height + rise + 0.1, z + 0.3],
        [0, height + rise - 0.3, z + 0.3],
      ]);
      face(b, [
        [-out, low, z + 0.3],
        [-out, low - 0.3, z + 0.3],
        [0, height + rise - 0.3, z + 0.3],
        [0, height + rise + 0.1, z + 0.3],
      ]);
    });
  }
}

export function drawFarSpire(
  b: MeshBuilder,
  radius: number,
  height: number,
  rise: number,
  sides: number,
  masonry: 'stone' | 'brick' = 'stone',
): void {
  lathe(
    b.paint(masonry, 'granite'),
    [
      [radius, BEDROCK],
      [radius, height - radius],
      [radius * 1.15, height - radius * 0.8],
      [radius * 1.15, height],
    ],
    sides,
    { faceted: sides < 8 },
  );
  lathe(
    b.paint('slate'),
    [
      [radius * 1.3, height],
      [radius * 0.7, height + rise * 0.28],
      [0.08, height + rise],
      [0, height + rise * 1.15],
    ],
    sides,
    { faceted: sides < 8 },
  );
}

export function drawFarWindow(b: MeshBuilder, x: number, y: number, z: number, lit: boolean): void {
  b.at({ x, y, z }, () =>
    drawGlazing(
      b,
      { x: 0, y: 0, width: 0.75, height: 1.1, rise: 0, reveal: -0.08 },
      { lit, room: 'hall', brightness: 1.5, panes: 'square' },
    ),
  );
}
