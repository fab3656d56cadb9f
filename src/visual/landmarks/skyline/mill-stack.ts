import { defineProp, length } from '../../decor/define-prop.ts';
import { lathe, sleeve } from '../../geometry/curved.ts';
import { emit } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

/** A mill's chimney on the origin, with iron bands, an oversailing cap and its smoke. */
export function drawStack(b: MeshBuilder, height: number, sides: number): void {
  const radius = 0.45 + height * 0.026;
  const girth = (share: number): number => radius * (1 - share * 0.42);
  const top = girth(1);
  lathe(
    b.paint('millBrick', 'sootBrick'),
    [
      [radius, -0.3],
      [girth(0.93), height * 0.93],
      [top * 1.45, height * 0.965],
      [top * 1.45, height * 0.975],
      [top, height * 0.985],
      [top, height],
      [0, height],
    ],
    sides,
  );
  b.paint('iron', 'soot');
  for (const share of [0.55, 0.68, 0.81])
    sleeve(b, [girth(share) + 0.06, height * share], [girth(share) + 0.06, height * share + 0.22], sides);
  // Three plumes in one place are one thick plume.
  for (const x of [-0.1, 0, 0.1]) emit(b, 'smoke', [x, height, 0], top * (2.7 + x * 6), 'iron');
}

export const makeStack = defineProp('makeStack', { height: length(24, 6, 80) }, (b, { height }) =>
  drawStack(b, height, 10),
);
