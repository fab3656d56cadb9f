import { divide, lerp, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawGlazing } from '../../../visual/facade/elements/windows.ts';
import { drawFinial } from '../../../visual/facade/roofs/spire.ts';
import { box, ON_WALL } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, rod, sheet } from '../../../visual/geometry/curved.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';
import { showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import { type Advert, poster } from '../../../visual/signs/lettered.ts';

const BILLS: Advert[] = [
  { lines: ['Cirque', 'D’AUTOMNE'], emblem: 'mask', ground: 'vermilion', ink: 'cream' },
  { lines: ['Exposition', '1900'], emblem: 'balloon', ground: 'lapis', ink: 'weld' },
  { lines: ['Le', 'PHONO', 'chez soi'], emblem: 'gramophone', ground: 'weld', ink: 'wine' },
  { lines: ['Lampe', 'AURORE'], emblem: 'bulb', ground: 'cream', ink: 'cypress' },
  { lines: ['Concert', 'DES ÉTOILES'], emblem: 'lute', ground: 'forest', ink: 'cream' },
];

/** An onion of scaled zinc over a flared eave, with a spike. Its radius is 1 before scaling. */
function drawCupola(b: MeshBuilder): void {
  const sides = 6;
  lathe(
    b.paint('enamel', 'engineGreen', 1.4),
    [
      [0.7, -0.3],
      [0.78, -0.05],
      [1.2, 0],
      [1.2, 0.16],
      [0.75, 0.26],
      [0.7, 0.42],
    ],
    sides,
    { faceted: true },
  );
  lathe(
    b.paint('slate', 'parisGreen'),
    [
      [0.66, 0.4],
      [0.76, 0.65],
      [0.6, 1],
      [0.14, 1.35],
    ],
    10,
  );
  b.at({ y: 1.38 }, () => drawFinial(b.paint('copper', 'gold'), 0.9));
  for (const yaw of spread(sides, 0, TURN)) b.at({ yaw }, () => lump(b, [0.07, 0.12, 0.05], [0, 0.2, 1.17], 4));
}

export const makePosterColumn = defineProp('posterColumn', {}, (b) => {
  const [radius, around] = [0.6, 4];
  lathe(
    b.paint('enamel', 'engineGreen', 1.4),
    [
      [0.72, -0.05],
      [0.72, 0.15],
      [0.64, 0.22],
      [0.64, 0.6],
      [0.68, 0.68],
      [radius - 0.03, 0.72],
      [radius - 0.03, 3.4],
    ],
    12,
  );
  b.paint('signs', 'white', 1.2);
  for (let bill = 0; bill < around * 2; bill++) {
    const { left, right, bottom, top } = b.mats.atlas.place(poster(BILLS[bill % BILLS.length], 'nouveau'));
    const at = (u: number, v: number): Vec3 => {
      const turn = ((bill + u * 0.97) * TURN) / around + 0.6;
      return [Math.sin(turn) * radius, 0.76 + Math.floor(bill / around) * 1.3 + v * 1.27, Math.cos(turn) * radius];
    };
    sheet(b, 4, 1, at, { uv: (u, v) => [lerp(left, right, u), lerp(bottom, top, v)] });
  }
  b.at({ y: 3.6, scale: 0.85 }, () => drawCupola(b));
  solidPost(b, 0.72, 4.6);
});

/** A six-sided newspaper kiosk, open toward +z. */
export const makeKiosk = defineProp('kiosk', {}, (b) => {
  const [side, apothem, height] = [1, 0.866, 2.7];
  const hatch = { x: 0, y: 1.05, width: 0.84, height: 1.3, rise: 0.25, reveal: 0.1 };
  for (const [i, yaw] of divide(6, 0, TURN).slice(0, -1).entries()) {
    b.at({ yaw }, () =>
      b.at({ z: apothem }, () => {
        wall(b.paint('enamel', 'engineGreen', 1.4), {
          width: side,
          bottom: -0.1,
          top: height,
          openings: i ? [] : [hatch],
        });
        box(b, [0.76, 0.6, 0.04], [0, 0.5, 0], { ...ON_WALL, bevelled: 'front', bevel: 0.04 });
        rod(b, [side / 2, 0, 0], [side / 2, height, 0], 0.05);
        if (i)
          b.at({ y: 1.7 }, () =>
            showPicture(b.paint('signs', 'white', 1.2), poster(BILLS[i - 1], 'nouveau'), 0.8, 1.16, 0.012),
          );
        else
          b.at({ y: hatch.y }, () =>
            drawGlazing(b, hatch, { lit: true, room: 'library', panes: 'plate', brightness: 0.5 }),
          );
      }),
    );
  }
  box(b.paint('wood', 'oak'), [1, 0.04, 0.36], [0, 1.02, apothem + 0.16]);
  for (const x of [-0.3, 0, 0.3])
    box(b.paint('sacking', 'limewash'), [0.24, b.random.range(0.04, 0.14), 0.3], [x, 1.07, apothem + 0.17]);
  b.at({ y: height + 0.1, scale: 1.2 }, () => drawCupola(b));
  solidPost(b, 1.15, 4);
});
