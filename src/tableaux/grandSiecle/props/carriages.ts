import * as v from 'valibot';
import { divide, QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { flag } from '../../../core/options.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawWheel } from '../../../visual/decor/trades/cart.ts';
import { drawGlazing } from '../../../visual/facade/elements/windows.ts';
import { drawFinial } from '../../../visual/facade/roofs/spire.ts';
import { placeAnimal, placePerson, type Role } from '../../../visual/folk/role.ts';
import { beam, box } from '../../../visual/geometry/boxes.ts';
import { lathe, rod, spline, tube } from '../../../visual/geometry/curved.ts';
import { solidBox, sound, wheel } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../visual/geometry/outlines.ts';
import type { Tint } from '../../../visual/palette.ts';
import { seal } from '../../../visual/signs/pictures.ts';

/** Half of a cabin seen from the side, as shares of its half length and of its height. */
const CABIN: Vec2[] = [
  [0.45, 0],
  [0.78, 0.1],
  [0.95, 0.34],
  [0.93, 0.52],
  [1, 1],
];

/** A lacquered, bellied cabin on the origin, with gilded edges, glazed sides and a domed roof. It runs along z. */
function drawCabin(b: MeshBuilder, [width, height, long]: Vec3, color: Tint, windows: number[]): void {
  const half = CABIN.map(([along, up]): Vec2 => [(along * long) / 2, up * height]);
  const outline = [...half, ...half.map(([along, up]): Vec2 => [-along, up]).reverse()];
  const pane = (across: number): void => {
    const [sill, tall] = [height * 0.56, height * 0.34];
    b.at({ y: sill }, () =>
      drawGlazing(
        b,
        { x: 0, y: 0, width: across, height: tall, rise: 0.08, reveal: -0.015 },
        { lit: false, room: 'chamber', panes: 'square' },
      ),
    );
    const [x, top] = [across / 2, sill + tall];
    for (const side of SIDES)
      tube(
        b.paint('copper', 'gold'),
        [
          [0, sill, 0.02],
          [side * x, sill, 0.02],
          [side * x, top - 0.08, 0.02],
          [0, top + 0.02, 0.02],
        ],
        0.022,
        3,
      );
  };
  b.at({ yaw: QUARTER_TURN }, () => prism(b.paint('lacquer', color), outline, -width / 2, width / 2));
  for (const side of SIDES) {
    b.at({ x: (side * width) / 2, yaw: side * QUARTER_TURN }, () => {
      tube(
        b.paint('copper', 'gold'),
        [...outline, outline[0]].map(([x, y]): Vec3 => [x, y, 0]),
        0.032,
        4,
      );
      for (const x of windows) b.at({ x }, () => pane((long * 0.72) / windows.length));
      b.at({ y: height * 0.3 }, () =>
        plate(b.paint('signs'), circle(height * 0.14, 10), 0.015, b.mats.atlas.place(seal('sun'))),
      );
    });
    b.at({ yaw: side > 0 ? 0 : Math.PI }, () => b.at({ z: long * 0.495 }, () => pane(width * 0.66)));
    for (const end of SIDES)
      b.at({ x: (side * width) / 2, y: height + 0.05, z: (end * long) / 2 }, () =>
        drawFinial(b.paint('copper', 'gold'), 0.3),
      );
  }
  b.at({ y: height, scale: [width / 2 + 0.06, 1, long / 2 + 0.06] }, () => {
    lathe(
      b.paint('leather', 'soot'),
      [
        [0, 0],
        [Math.SQRT2, 0],
        [Math.SQRT2, 0.05],
        [1, 0.17],
        [0, 0.24],
      ],
      4,
      { faceted: true },
    );
  });
}

const COACHMAN = {
  top: 'lapis',
  skirt: 'coat',
  trim: 'gold',
  legs: 'linen',
  boots: true,
  hat: 'plumed',
  hatColor: 'soot',
} as const;
/** From the middle of a coach to that of its horses. */
const HARNESSED = 3.4;

/** A pair of horses about the origin, with their pole, traces and reins running back toward a coach. */
function drawTeam(b: MeshBuilder, bond: Role['bond']): void {
  for (const side of SIDES) {
    b.at({ x: side * 0.5, z: side * 0.06 }, () => placeAnimal(b, 'horse', 'marble', bond));
    beam(b.paint('leather', 'soot'), [side * 0.6, 0.6, -1.7], [side * 0.82, 1.2, 0.45], 0.015, 0.05);
    tube(
      b,
      spline(
        [
          [side * 0.12, 1.95, -1.5],
          [side * 0.35, 1.62, -0.3],
          [side * 0.5, 1.64, 0.4],
        ],
        6,
      ),
      0.008,
      3,
    );
  }
  rod(b.paint('lacquer', 'madder'), [0, 0.54, -1.9], [0, 1, 0.7], [0.055, 0.035], 5);
}

/** A pair of horses in harness, to tow a `coach`. */
export const makeTeam = defineProp('team', {}, (b) => {
  drawTeam(b, 'walking');
  sound(b, 'hooves');
  solidBox(b, [1.7, 2.1, 2.7], [0, 1.05, 0.15]);
});

/**
 * A town coach that faces +z. Its pole rests on the ground, unless it has `horses` that stand before it, or is `driven`
 * by a coachman behind a `team`.
 */
export const makeCoach = defineProp(
  'coach',
  { horses: v.optional(flag, false), driven: v.optional(flag, false) },
  (b, { horses, driven }) => {
    if (horses)
      b.at({ z: HARNESSED }, () => {
        drawTeam(b, 'carried');
        solidBox(b, [1.7, 2.1, 2.7], [0, 1.05, 0.15]);
      });
    if (driven) b.at({ y: 1.2, z: 1.58 }, () => placePerson(b, COACHMAN, { activity: 'drive', seat: 0.53 }));
    sound(b, 'wheels');
    const [track, floor] = [0.88, 0.78];
    b.at({ y: floor }, () => drawCabin(b, [1.3, 1.55, 1.9], 'blood', [-0.58, 0, 0.58]));
    for (const [z, radius] of [
      [-1.2, 0.78],
      [1.45, 0.5],
    ]) {
      wheel(b, { y: radius - 0.02, z }, radius, (axle) => {
        for (const side of SIDES)
          axle.at({ x: side * track, roll: QUARTER_TURN }, () => drawWheel(axle, radius, 'madder'));
      });
      box(b.paint('lacquer', 'madder'), [track * 2, 0.1, 0.12], [0, radius, z]);
      for (const side of SIDES) {
        const spring = divide(4, 0, 1).map(
          (t): Vec3 => [side * 0.5, radius + t * (1.55 - radius), z + Math.sign(z) * Math.sin(t * 2.8) * 0.22],
        );
        tube(b.paint('copper', 'gold'), spring, 0.035);
        beam(b.paint('leather', 'soot'), spring[4], [side * 0.5, floor + 0.12, Math.sign(z) * 0.72], 0.06, 0.02);
      }
    }
    tube(
      b.paint('lacquer', 'madder'),
      [
        [0, 0.78, -1.2],
        [0, 0.55, 0],
        [0, 0.52, 1.45],
      ],
      0.06,
      5,
    );
    box(b.paint('sacking', 'lapis'), [1.1, 0.36, 0.5], [0, 1.55, 1.55], { bevelled: 'top', bevel: 0.06 });
    box(b.paint('copper', 'gold'), [1.13, 0.06, 0.53], [0, 1.38, 1.55]);
    b.at({ y: 1.08, z: 2, pitch: -0.5 }, () => box(b.paint('lacquer', 'madder'), [0.9, 0.04, 0.6]));
    solidBox(b, [track * 2 + 0.3, 2.6, 4.2], [0, 1.3, 0.1]);
    if (horses || driven) return;
    rod(b, [0, 0.52, 1.45], [0, 0.06, 3.3], [0.06, 0.035], 5);
    solidBox(b, [0.14, 0.5, 1.2], [0, 0.25, 2.75]);
  },
);

/** A sedan chair set down, with its two poles along z. */
export const makeSedanChair = defineProp('sedanChair', {}, (b) => {
  b.at({ y: 0.04 }, () => drawCabin(b, [0.72, 1.55, 0.95], 'lapis', [0]));
  b.paint('wood', 'darkOak');
  for (const side of SIDES) {
    beam(b, [side * 0.42, 0.72, -1.35], [side * 0.42, 0.72, 1.35], 0.05);
    box(b, [0.07, 0.1, 0.8], [side * 0.3, 0.02, 0]);
  }
  solidBox(b, [0.92, 1.8, 1]);
  solidBox(b, [0.92, 0.78, 2.7]);
});
