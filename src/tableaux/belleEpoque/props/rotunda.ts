import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawClock } from '../../../visual/decor/furniture/clock.ts';
import { drawRailing, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawColumn } from '../../../visual/facade/elements/orders.ts';
import { drawBars, drawGlazing } from '../../../visual/facade/elements/windows.ts';
import { drum, lathe, spline, tube } from '../../../visual/geometry/curved.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc, archCurve, circle } from '../../../visual/geometry/outlines.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import { drawBase, drawShutDoor, eachDial, FREESTANDING } from '../../../visual/landmarks/monuments/footing.ts';
import { cssOf, type Tint } from '../../../visual/palette.ts';
import { fillPath, ring, strokePath, write } from '../../../visual/signs/pen.ts';
import { weathered } from '../../../visual/signs/pictures.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';

const ROTUNDA = { radius: 3.6, height: 13, sides: 10 };
const DIAL = { y: 10.2, radius: 1.75 };

/** Twelve petals of coloured glass round a sun, with the hours on opal drops. */
const stainedDial: Picture = weathered('stained dial', 512, 512, 'lapis', (brush) => {
  const pane = (color: Tint, path: string): void => {
    fillPath(brush, cssOf(color), path);
    strokePath(brush, cssOf('soot'), 5, path);
  };
  for (let hour = 0; hour < 12; hour++) {
    brush.save();
    brush.translate(256, 256);
    brush.rotate((hour * TURN) / 12);
    pane('verdigris', 'M0 -60C70 -120 20 -200 66 -247C90 -190 60 -100 0 -60');
    pane(hour % 2 ? 'cream' : 'straw', 'M0 -40C-44 -90 -34 -140 0 -170C34 -140 44 -90 0 -40');
    pane('opal', ring(0, -204, 39));
    brush.translate(0, -204);
    brush.rotate((-hour * TURN) / 12);
    brush.fillStyle = cssOf('soot');
    write(brush, `${hour || 12}`, { x: 0, y: 3, size: 58, width: 62, face: 'nouveau' });
    brush.restore();
  }
  pane('weld', ring(256, 256, 52));
});

function drawDome(b: MeshBuilder): void {
  const { radius, sides } = ROTUNDA;
  const shell = arc(1, -0.15, 1.35, 7).map(([out, up]): Vec2 => [out * (radius - 0.2), 0.6 + up * 4.4]);
  lathe(b.paint('slate', 'slateLight', 1.3), shell, sides * 2);
  b.paint('gilding');
  for (const yaw of spread(sides, 0, TURN))
    b.at({ yaw }, () =>
      tube(
        b,
        shell.map(([out, y]): Vec3 => [0, y, out]),
        0.09,
        3,
      ),
    );
  lathe(
    b,
    [
      [0.8, 4.8],
      [1.05, 5.1],
      [0.55, 5.2],
      [0.55, 6.1],
      [0.8, 6.2],
      [0.5, 6.8],
      [0.08, 7.2],
      [0, 8.8],
    ],
    8,
  );
  for (const yaw of divide(5, 0, TURN).slice(1))
    b.at({ yaw, y: 1.7 }, () => {
      drawRing(b.paint('gilding'), [0, 0, radius - 0.1], 0.45, 0.12, 8);
      plate(b.paint('lamp', 'candle', 0.5), circle(0.45, 8), radius - 0.1);
    });
}

/** The corner of a department store: a round tower of windows under a dome, with a dial of stained glass. */
export const makeRotunda = defineProp('rotunda', FREESTANDING, (b, { freestanding }) => {
  const { radius, height, sides } = ROTUNDA;
  const [width, apothem] = [2 * radius * Math.sin(Math.PI / sides), radius * Math.cos(Math.PI / sides)];
  for (const [i, yaw] of divide(sides, 0, TURN).slice(0, -1).entries()) {
    const seen = freestanding || i <= 3 || i >= sides - 3;
    const turn = freestanding ? i % (sides / 2) : i;
    const isBehindDial = turn <= 1 || turn === (freestanding ? sides / 2 : sides) - 1;
    const hasDoor = freestanding && i === 0;
    const openings = (seen ? [0.8, 4.7, 8.6].slice(0, isBehindDial ? 2 : 3) : []).map((y, floor) => ({
      x: 0,
      y: hasDoor && floor === 0 ? 0 : y,
      width: 1.35,
      height: 2.9 + (hasDoor && floor === 0 ? y : 0),
      rise: 0.67,
      reveal: 0.2,
    }));
    b.at({ yaw }, () =>
      b.at({ z: apothem }, () => {
        wall(b.paint('ashlar', 'parisStone'), { width, bottom: -0.3, top: height, openings });
        for (const opening of openings)
          b.at({ y: opening.y }, () => {
            if (opening.y === 0) b.at({ z: -opening.reveal }, () => drawShutDoor(b, opening, 'parisGreen'));
            else {
              drawGlazing(b, opening, { lit: true, room: 'salon', panes: 'plate', brightness: 0.6 });
              drawBars(b, opening, 'soot');
            }
            tube(
              b.paint('trim'),
              archCurve(opening.width + 0.1, opening.rise).map(
                ([x, y]): Vec3 => [x, y + opening.height - opening.rise, 0],
              ),
              0.09,
              3,
            );
          });
        if (freestanding) drawBase(b, width - 0.18, 'parisStone', hasDoor ? 1.66 : 0);
        if (seen) b.at({ x: width / 2, y: 4.5 }, () => drawColumn(b.paint('trim'), 0.2, height - 5.3));
      }),
    );
  }
  b.paint('trim');
  for (const y of [4.5, height])
    lathe(
      b,
      [
        [radius - 0.2, y - 0.8],
        [radius + 0.1, y - 0.7],
        [radius + 0.15, y - 0.3],
        [radius + 0.6, y - 0.1],
        [radius + 0.6, y],
        [0, y],
      ],
      sides * 2,
    );
  for (const y of [4.5, height])
    b.at({ y }, () => drawRailing(b, arc(radius + 0.5, 0, TURN, sides * 2), 0.95, 'railing', 'soot'));
  b.at({ y: height }, () => drawDome(b));
  if (freestanding) solidPost(b, radius + 0.15, height);
  eachDial(b, freestanding, { y: DIAL.y, z: radius + 0.1 }, () => {
    b.at({ pitch: QUARTER_TURN }, () => drum(b.paint('enamel', 'parisGreen'), DIAL.radius + 0.25, -1.2, 0.02, 20));
    drawClock(b.paint('gilding'), DIAL.radius, stainedDial, [
      { length: 0.55, period: 12, color: 'soot' },
      { length: 0.88, period: 1, color: 'soot' },
    ]);
    const tendril = spline(
      [
        [0.05, -2.9, -0.3],
        [0.5, -2.2, 0],
        [1.75, -1.3, 0.05],
        [2.1, 0.3, 0.05],
        [1.4, 1.65, 0.05],
        [0.25, 2.25, 0.1],
        [0.4, 2.75, 0.3],
        [0.85, 2.5, 0.3],
      ],
      22,
    );
    for (const side of SIDES)
      b.at({ scale: [side, 1, 1] }, () => tube(b.paint('enamel', 'parisGreen', 1.5), tendril, divide(22, 0.17, 0.06)));
  });
});
