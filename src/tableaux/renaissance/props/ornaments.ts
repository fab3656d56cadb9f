import { divide, SIDES, spread, TURN } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawFlowerPot } from '../../../visual/decor/plants/plants.ts';
import { drawJet, drawWater } from '../../../visual/decor/water/water.ts';
import { drawPediment } from '../../../visual/facade/elements/orders.ts';
import { box, OPEN_ENDED } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, sleeve } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { face, plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline } from '../../../visual/geometry/outlines.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import type { Tint } from '../../../visual/palette.ts';

/** A wind rose of coloured marbles, let into the paving. */
export const makeCompassRose = defineProp('compassRose', { radius: length(2, 0.5, 6) }, (b, { radius }) => {
  const inlay = (color: Tint, shade = 1): MeshBuilder =>
    b.paint('trim', color, shade).set({ wetness: 0.1, grime: 0.15 });
  // Clear of the road's camber, and flush at its rim.
  const LEVEL = 0.04;
  lathe(
    inlay('travertine'),
    [
      [radius + 0.08, -0.03],
      [radius, LEVEL],
      [radius * 0.88, LEVEL],
    ],
    32,
  );
  sleeve(inlay('serena', 0.4), [radius * 0.88, LEVEL], [0, LEVEL], 32);
  for (const [i, yaw] of divide(16, 0, TURN).slice(1).entries()) {
    const rank = i % 2 ? (i % 4 === 3 ? 2 : 1) : 0;
    const [tip, y] = [radius * (0.62 + rank * 0.12), LEVEL + 0.004 * (rank + 1)];
    for (const side of SIDES) {
      inlay(side < 0 ? 'marble' : (['forest', 'ochre', 'oxblood'] as const)[rank]);
      b.at({ y, yaw, scale: [side, 1, 1] }, () =>
        face(b, [
          [0, 0, 0],
          [0, 0, tip],
          [tip * 0.16, 0, tip * 0.3],
        ]),
      );
    }
  }
  b.declare({ floors: [{ kind: 'circle', x: 0, z: 0, radius, height: LEVEL }] });
});

/** A flower seller's steps, with a pot on each place. */
export const makeFlowerStand = defineProp('flowerStand', {}, (b) => {
  const WIDTH = 1.9;
  for (const [step, z] of spread(3, 0.55, -0.55).entries()) {
    const top = 0.2 + step * 0.3;
    box(b.paint('planks', 'pine'), [WIDTH, 0.04, 0.36], [0, top, z]);
    for (const side of SIDES)
      box(b.paint('wood', 'oak'), [0.06, top + 0.05, 0.3], [side * (WIDTH / 2 - 0.15), top / 2 - 0.03, z], OPEN_ENDED);
    for (const x of spread(4, -WIDTH / 2, WIDTH / 2)) {
      b.at({ x, y: top + 0.02, z }, () => drawFlowerPot(b, 0.17));
    }
  }
  solidBox(b, [WIDTH, 1.3, 1.2]);
});

/** A niche under a pediment, on a wall behind the origin, where a mask spouts into a shell. */
export const makeWallFountain = defineProp('wallFountain', {}, (b) => {
  const niche = { x: 0, y: 0, width: 0.9, height: 1.85, rise: 0.45, reveal: 0.16 };
  b.at({ z: 0.18 }, () => {
    wall(b.paint('trim', 'serena'), { width: 1.5, bottom: -0.1, top: 2.1, openings: [niche] });
    box(b, [1.5, 2.2, 0.18], [0, 1, -0.09], { omit: ['front', 'back', 'bottom'], upright: true });
    plate(b.paint('mosaic', 'lapis'), archOutline(niche.width, niche.height, niche.rise), -niche.reveal);
  });
  b.at({ y: 2.1 }, () =>
    drawPediment(b.paint('trim', 'serena'), { width: 1.7, rise: 0.3, depth: 0.3, kind: 'triangular' }),
  );
  lump(b.paint('copper', 'bronze'), [0.14, 0.17, 0.1], [0, 1.4, 0.06], 7);
  b.at({ y: 1.33, z: 0.14 }, () => drawJet(b, 0.2, 0.6));
  b.at({ z: 0.3 }, () => {
    lathe(
      b.paint('stoneLight', 'marble'),
      [
        [0.22, -0.1],
        [0.1, 0.3],
        [0.16, 0.55],
        [0.46, 0.74],
        [0.44, 0.8],
        [0, 0.68],
      ],
      10,
    );
    drawWater(b, 0.41, 0.77, 10);
  });
  solidBox(b, [1.5, 2.3, 0.8], [0, 1.15, 0.36]);
});
