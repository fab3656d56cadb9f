import { divide, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';

import { drawStringCourse } from '../../../facade/elements/stonework.ts';
import { paintRoof } from '../../../facade/roofs/pitched.ts';
import { box } from '../../../geometry/boxes.ts';
import { lathe, lump, rod, tube } from '../../../geometry/curved.ts';
import { plate } from '../../../geometry/faces.ts';
import type { MeshBuilder } from '../../../geometry/mesh-builder.ts';
import { arc, archOutline } from '../../../geometry/outlines.ts';
import { wall } from '../../../geometry/wall.ts';
import { eachFace, solidBlock } from '../footing.ts';
import { drawRose } from './glass.ts';
import type { Look } from './looks.ts';
import { archAt, drawPinnacle, drawRoll, drawStretch, paintWall } from './walls.ts';

const BELFRY = 4.6;
/** The lowest storey that has a window, on each face of a tower. The church hides the foot of its back and of -x. */
const OUTSIDE_FROM = [0, 1, 2, 2];
/** From the middle of an octagon to a corner, and the length of a side, when its sides are 1 from the middle. */
export const OCTAGON = { corner: 1 / Math.cos(TURN / 16), side: 2 * Math.tan(TURN / 16) };

export function drawCross(b: MeshBuilder, height: number): void {
  b.paint('gilding', 'bronze');
  lump(b, [0.16, 0.16, 0.16], [0, 0.1, 0]);
  rod(b, [0, -0.3, 0], [0, height, 0], 0.05);
  rod(b, [-height * 0.24, height * 0.7, 0], [height * 0.24, height * 0.7, 0], 0.05);
}

/** One face of the bell chamber: two louvred arches. */
function drawBellFace(b: MeshBuilder, look: Look, width: number): void {
  const openings = SIDES.map((side) => archAt(look, side * width * 0.17, 0.6, width * 0.24, BELFRY - 1.4));
  wall(paintWall(b, look), { width, top: BELFRY, openings });
  for (const opening of openings)
    b.at({ x: opening.x, y: opening.y }, () => {
      plate(b.paint('matte', 'night'), archOutline(opening.width, opening.height, opening.rise), -opening.reveal);
      drawRoll(b.paint('stoneLight', look.trim), opening, 0.1);
      b.paint('planks', 'driftwood');
      for (const y of spread(3, 0, opening.height - opening.rise))
        b.at({ y, z: -0.15, pitch: 0.7 }, () =>
          box(b, [opening.width, 0.04, 0.4], [0, 0, 0], { omit: ['left', 'right', 'back'] }),
        );
    });
  drawStringCourse(b, width, BELFRY - 0.1, look.trim);
}

/** A needle of eight sides between pinnacles, or a low pyramid. */
function drawSteeple(b: MeshBuilder, look: Look, width: number): void {
  const rise = width * look.spire * b.random.range(0.85, 1.15);
  const isNeedle = look.arch > 0.5;
  box(b.paint('stoneLight', look.trim), [width + 0.4, 0.24, width + 0.4], [0, 0.1, 0], { upright: true });
  const radius = isNeedle ? width * 0.53 : (width / 2 + 0.35) * Math.SQRT2;
  const profile: Vec2[] = [
    [radius * 0.8, 0.2],
    [radius, 0.22],
    [radius * 0.82, rise * 0.13 + 0.2],
    [0, rise],
  ];
  lathe(paintRoof(b, look.covering), profile, isNeedle ? 8 : 4, { faceted: true });
  b.at({ y: rise }, () => drawCross(b, 1.7));
  if (!isNeedle) return;
  b.paint('stoneLight', look.trim);
  eachFace(b, [width - 0.6, width - 0.6], (across) => b.at({ x: across / 2, y: 0.2 }, () => drawPinnacle(b, 0.42, 3)));
}

/** A square tower about the origin. With a `portal` it is the church's front, and has the rose. */
export function drawBellTower(b: MeshBuilder, look: Look, width: number, shaft: number, portal?: number): void {
  const stages = [shaft * 0.42, shaft * 0.74];
  eachFace(b, [width, width], (_, face) => {
    const isFront = face === 0 && portal !== undefined;
    const windows = [
      archAt(look, 0, 2.2, 0.7, 2.1),
      archAt(look, 0, stages[0] + 1.3, 0.7, 2.2),
      archAt(look, 0, stages[1] + 1, 0.8, 2.2),
    ].slice(isFront ? 2 : OUTSIDE_FROM[face]);
    drawStretch(b, look, { width, top: shaft, windows, portal: isFront ? portal : undefined });
    for (const y of stages) drawStringCourse(b, width, y, look.trim);
    if (isFront) b.at({ y: (stages[0] + stages[1]) / 2 }, () => drawRose(b, width * 0.26, look.trim));
    // A clasp of dressed stone up the corner.
    box(
      b.paint('ashlar', look.trim, 0.7),
      [0.6, shaft + BELFRY, 0.6],
      [width / 2 - 0.21, (shaft + BELFRY) / 2 - 0.2, -0.21],
      {
        omit: ['top', 'bottom'],
        upright: true,
      },
    );
    b.at({ y: shaft }, () => drawBellFace(b, look, width));
  });
  b.at({ y: shaft + BELFRY }, () => drawSteeple(b, look, width));
  solidBlock(b, [width, shaft, width]);
}

/** A ribbed dome on a drum of windows, under a lantern. The drum starts at the origin, within the roof. */
export function drawCupola(b: MeshBuilder, look: Look, half: number, roof: number): void {
  const top = roof + 4;
  for (const yaw of divide(8, 0, TURN).slice(1))
    b.at({ yaw }, () =>
      b.at({ z: half }, () => {
        const width = half * OCTAGON.side;
        drawStretch(b, look, { width, bottom: 0, top, windows: [archAt(look, 0, roof + 0.7, width * 0.42, 2.4)] });
        rod(b.paint('trim', look.trim), [width / 2, 0, 0], [width / 2, top - 0.3, 0], 0.2, 6);
      }),
    );
  const shell = arc(1, 0, 1.34, 7).map(([out, up]): Vec2 => [out * half * OCTAGON.corner, top + up * half * 1.35]);
  lathe(b.paint('zinc', b.random.pick(['verdigris', 'slateLight'])), shell, 16);
  b.paint('trim', look.trim);
  for (const yaw of spread(8, 0, TURN)) {
    const rib = shell.map(([out, y]): Vec3 => [0, y, out]);
    b.at({ yaw }, () => tube(b, rib, 0.13));
  }
  const [neck, crest] = shell[shell.length - 1];
  b.at({ y: crest }, () => {
    const lantern = [1.2, 1.2, 0.55, 0.55, 1.15, 1.15, 0.7, 0].map(
      (out, i): Vec2 => [out * neck, [-0.3, 0.2, 0.2, 1.8, 1.8, 2, 2.6, 3][i]],
    );
    lathe(b, lantern, 8, { faceted: true });
    for (const yaw of spread(8, 0, TURN)) b.at({ yaw }, () => rod(b, [0, 0.2, neck], [0, 1.8, neck], 0.08));
    b.at({ y: 3 }, () => drawCross(b, 1.5));
  });
}
