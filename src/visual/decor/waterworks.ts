import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { drawPitchedRoof } from '../facade/roofs/pitched.ts';
import { beam, box, OPEN_ENDED } from '../geometry/boxes.ts';
import { lathe, lump, tube } from '../geometry/curved.ts';
import { solidBox, solidPost, sound } from '../geometry/declare.ts';
import { plate } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { archOutline, circle, rectangle } from '../geometry/outlines.ts';
import { defineProp, length } from './define-prop.ts';
import { drawBucket } from './farm.ts';
import { drawRing } from './ironwork.ts';
import { drawCresset, drawWallLantern } from './lanterns.ts';

export function drawWater(b: MeshBuilder, radius: number, y: number, sides: number): void {
  b.paint('water');
  b.at({ y, pitch: -QUARTER_TURN, roll: TURN / sides / 2 }, () => plate(b, circle(radius, sides)));
}

/** A thread of water that leaves the origin along +z, and the foam where it lands. */
export function drawJet(b: MeshBuilder, reach: number, fall: number): void {
  sound(b, 'water');
  b.paint('water', 'moon', 1.6).sway = -1.3;
  tube(
    b,
    divide(8, 0, 1).map((t): Vec3 => [0, -fall * t * t, reach * t]),
    divide(8, 0.009, 0.018),
    3,
  );
  b.at({ y: -fall, z: reach }, () =>
    lathe(
      b,
      [
        [0.15, 0.005],
        [0.08, 0.04],
        [0, 0.015],
      ],
      7,
    ),
  );
}

/** An octagonal basin round a pinnacle, with four spouts and a fire on top. */
export const makeFountain = defineProp('makeFountain', { radius: length(1.6, 1.1, 4) }, (b, { radius }) => {
  const [rim, level, spout] = [0.78, 0.6, 1.55];
  const octagon = (profile: Vec2[]): void => lathe(b, profile, 8, { faceted: true });
  b.paint('flagstones', 'granite');
  octagon([
    [radius + 0.42, -0.1],
    [radius + 0.42, 0.11],
    [radius + 0.39, 0.14],
    [radius, 0.14],
  ]);
  b.paint('stoneLight');
  octagon([
    [radius + 0.06, 0.14],
    [radius + 0.06, 0.24],
    [radius - 0.04, 0.31],
    [radius - 0.04, rim - 0.16],
    [radius + 0.07, rim - 0.09],
    [radius + 0.07, rim - 0.03],
    [radius + 0.03, rim],
    [radius - 0.22, rim],
    [radius - 0.24, 0.3],
  ]);
  octagon([
    [0.42, 0.3],
    [0.42, 0.85],
    [0.27, 1],
    [0.27, 1.3],
    [0.36, 1.4],
    [0.36, 1.72],
    [0.43, 1.8],
    [0.24, 1.92],
    [0.21, 2.6],
    [0.33, 2.7],
    [0.2, 2.8],
    [0.07, 3.4],
    [0.14, 3.47],
    [0, 3.5],
  ]);
  b.paint('stoneLight', 'moss', 0.4);
  octagon([
    [radius - 0.23, 0.32],
    [0, 0.32],
  ]);
  for (const [i, yaw] of divide(8, 0, TURN).slice(1).entries()) {
    b.at({ yaw: yaw + TURN / 16 }, () =>
      tube(
        b.paint('stoneLight'),
        [
          [0, 0.2, radius - 0.02],
          [0, rim - 0.08, radius - 0.02],
        ],
        0.075,
        5,
      ),
    );
    b.at({ yaw }, () => {
      const apothem = Math.cos(TURN / 16);
      b.paint('stoneLight', 'stone', 0.8);
      for (const x of spread(3, -radius * 0.3, radius * 0.3))
        b.at({ x, y: 0.34 }, () => plate(b, archOutline(0.19, 0.26, 0.13), (radius - 0.04) * apothem + 0.006));
      if (i % 2) return;
      b.at({ y: 2.02 }, () => plate(b, archOutline(0.11, 0.5, 0.12), 0.225));
      lump(b.paint('copper', 'bronze'), [0.1, 0.12, 0.08], [0, spout + 0.02, 0.34]);
      tube(
        b,
        [
          [0, spout, 0.34],
          [0, spout, 0.56],
        ],
        0.028,
        5,
      );
      b.at({ y: spout, z: 0.55 }, () => drawJet(b, radius * 0.3, spout - level));
    });
  }
  drawWater(b, radius - 0.22, level, 8);
  b.at({ y: 3.76 }, () => drawCresset(b, 0.2, 15));
  b.declare({ floors: [{ kind: 'circle', x: 0, z: 0, radius: radius + 0.38, height: 0.14 }] });
  solidPost(b, radius + 0.07, rim);
  solidPost(b, 0.45, 4.2);
});

/** A round well with a windlass, a bucket and a slate roof. */
export const makeWell = defineProp('makeWell', {}, (b) => {
  const [radius, kerb, eaves, post] = [0.85, 0.86, 2.35, 0.93];
  lathe(
    b.paint('fieldstone', 'granite'),
    [
      [radius + 0.07, -0.1],
      [radius, 0.2],
      [radius, kerb - 0.1],
    ],
    12,
  );
  lathe(
    b.paint('stone', 'granite', 0.35),
    [
      [radius - 0.24, kerb - 0.1],
      [radius - 0.24, 0.15],
      [0, 0.15],
    ],
    12,
  );
  b.paint('stoneLight');
  lathe(
    b,
    [
      [radius, kerb - 0.14],
      [radius + 0.06, kerb - 0.11],
      [radius + 0.06, kerb - 0.03],
      [radius + 0.02, kerb],
      [radius - 0.26, kerb],
      [radius - 0.26, kerb - 0.12],
    ],
    12,
    { faceted: true },
  );
  drawWater(b, radius - 0.23, 0.24, 12);

  b.paint('wood', 'oak');
  for (const side of SIDES) {
    beam(b, [side * post, -0.1, 0], [side * post, eaves + 0.62, 0], 0.14, 0.14, { omit: ['top', 'bottom'] });
    box(b, [0.1, 0.1, 1.4], [side * post, eaves - 0.02, 0]);
    for (const end of SIDES)
      beam(b, [side * post, eaves - 0.6, 0], [side * post, eaves - 0.05, end * 0.52], 0.07, 0.07, {
        omit: ['top', 'bottom'],
      });
  }
  tube(
    b,
    [
      [-post, 1.62, 0],
      [post, 1.62, 0],
    ],
    0.075,
    6,
  );
  tube(
    b.paint('iron'),
    [
      [post, 1.62, 0],
      [post + 0.17, 1.62, 0],
      [post + 0.18, 1.36, 0.1],
      [post + 0.36, 1.35, 0.1],
    ],
    0.017,
  );
  tube(
    b.paint('hay', 'burlap'),
    [
      [-0.22, 1.62, 0],
      [-0.2, 1.62, 0],
      [0.2, 1.62, 0],
      [0.22, 1.62, 0],
    ],
    [0.07, 0.105, 0.105, 0.07],
    6,
  );
  tube(
    b,
    [
      [0.1, 1.62, 0.1],
      [0.16, 1.36, 0.4],
      [0.2, kerb + 0.44, 0.68],
    ],
    0.013,
    3,
  );
  b.at({ x: 0.2, y: kerb, z: 0.68 }, () => drawBucket(b));
  b.at({ y: eaves + 0.04, yaw: QUARTER_TURN }, () =>
    drawPitchedRoof(b, {
      span: 1.35,
      length: post * 2,
      rise: 0.75,
      eaves: 0.22,
      verge: 0.28,
      covering: { roofMat: null, roofColor: 'oldTile' },
      timber: 'oak',
    }),
  );
  b.at({ x: -post - 0.05, y: eaves - 0.05, yaw: -QUARTER_TURN, scale: 0.9 }, () => drawWallLantern(b, 0.5, 10));
  solidPost(b, radius + 0.08, kerb);
  solidBox(b, [post * 2 + 0.6, eaves, 0.3]);
  solidBox(b, [post * 2 + 0.7, 1.25, 1.9], [0, eaves + 0.25, 0]);
});

/** A hollowed stone for horses. */
export const makeTrough = defineProp('makeTrough', { length: length(1.6, 0.8, 5) }, (b, { length: span }) => {
  b.paint('stoneLight', 'granite');
  for (const side of SIDES) {
    box(b, [0.26, 0.26, 0.6], [side * (span / 2 - 0.3), 0.07, 0], { omit: ['bottom', 'top'] });
    box(b, [span, 0.4, 0.11], [0, 0.37, side * 0.265], { bevelled: 'top', bevel: 0.025, upright: true });
    box(b, [0.12, 0.38, 0.44], [side * (span / 2 - 0.065), 0.36, 0], { bevelled: 'top', bevel: 0.02, upright: true });
  }
  box(b.paint('stoneLight', 'moss', 0.5), [span - 0.1, 0.08, 0.5], [0, 0.22, 0], { upright: true });
  b.at({ y: 0.48, pitch: -QUARTER_TURN }, () => plate(b.paint('water'), rectangle(span - 0.2, 0.44)));
  b.paint('iron', 'rust');
  for (const x of [-span * 0.28, span * 0.28]) box(b, [0.05, 0.4, 0.66], [x, 0.35, 0], OPEN_ENDED);
  drawRing(b, [0, 0.36, 0.33], 0.07, 0.012);
  solidBox(b, [span, 0.58, 0.64]);
});
