import { divide, SIDES, TURN } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawClock } from '../../../visual/decor/furniture/clock.ts';
import { drawColumn, drawCornice, drawParapet, drawPilaster } from '../../../visual/facade/elements/orders.ts';
import { drawArchStones, drawQuoins } from '../../../visual/facade/elements/stonework.ts';
import { drawWindow } from '../../../visual/facade/elements/windows.ts';
import { drawFinial } from '../../../visual/facade/roofs/spire.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe } from '../../../visual/geometry/curved.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import { drawTowerFoot, eachDial, FREESTANDING } from '../../../visual/landmarks/monuments/footing.ts';
import { cssOf } from '../../../visual/palette.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure, fillPath, rays, ring, strokePath } from '../../../visual/signs/pen.ts';
import { HOURS, weathered, writeRound } from '../../../visual/signs/pictures.ts';

const WIDTH = 5;
const STAGES = [8.6, 14.4];
const WINDOWS = SIDES.map((side) => ({ x: side * 0.62, y: 5.2, width: 0.8, height: 2, rise: 0.4, reveal: 0.25 }));
const ZODIAC = ['Ari', 'Tau', 'Gem', 'Cnc', 'Leo', 'Vir', 'Lib', 'Sco', 'Sgr', 'Cap', 'Aqr', 'Psc'];

const ASTRONOMICAL_DIAL = weathered('astronomical dial', 512, 512, 'marble', (brush) => {
  fillPath(brush, cssOf('lapis'), ring(256, 256, 186));
  strokePath(
    brush,
    cssOf('gold'),
    5,
    `${ring(256, 256, 186)}${ring(256, 256, 128)}${ring(256, 256, 250)}${ring(256, 232, 92)}`,
  );
  brush.save();
  brush.translate(256, 256);
  brush.rotate(TURN / 24);
  strokePath(brush, cssOf('gold'), 4, rays(0, 0, 128, 186, 12));
  brush.restore();
  drawFigure(brush, EMBLEMS.sun, { x: 256, y: 256, size: 130, ink: cssOf('gold'), ground: cssOf('lapis') });
  brush.fillStyle = cssOf('gold');
  writeRound(brush, ZODIAC, 157, 36);
  brush.fillStyle = cssOf('soot');
  writeRound(brush, HOURS, 217, 58);
});

/** A tower with a blue and gold dial, under an open bell turret. Its second hand follows the moon. */
export const makeClockTower = defineProp('clockTower', FREESTANDING, (b, { freestanding }) => {
  const [shaft, top] = STAGES;
  const MOON_HOURS = 24.84;
  if (freestanding) drawTowerFoot(b, WIDTH, top, 'marble');
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    b.at({ yaw }, () =>
      b.at({ z: WIDTH / 2 }, () => {
        wall(b.paint('brick', 'sienna', 0.6), { width: WIDTH, bottom: -0.3, top: shaft, openings: WINDOWS });
        for (const opening of WINDOWS) {
          b.at({ x: opening.x, y: opening.y }, () => {
            drawWindow(b, opening, { timberColor: 'darkOak', panes: 'square' });
            drawArchStones(b, opening, 'marble', 0.16);
          });
        }
        if (yaw === TURN || (freestanding && yaw === TURN / 2)) drawQuoins(b, WIDTH, shaft - 0.4, 'marble');
        wall(b.paint('ashlar', 'ochre', 0.6), { width: WIDTH, bottom: shaft, top });
        b.paint('trim', 'travertine', 0.8);
        for (const side of SIDES)
          b.at({ x: side * (WIDTH / 2 - 0.3), y: shaft }, () => drawPilaster(b, 0.46, top - shaft - 0.65));
        b.at({ y: shaft }, () => drawCornice(b, WIDTH, 0.4, false));
        b.at({ y: top }, () => drawCornice(b, WIDTH, 0.62));
        b.at({ y: top }, () => drawParapet(b, WIDTH + 0.3, 'marble'));
      }),
    );
  }
  const hands = [
    { length: 0.5, period: MOON_HOURS, color: 'moon' },
    { length: 0.85, period: 12, color: 'gold' },
  ] as const;
  eachDial(b, freestanding, { y: (shaft + top) / 2 - 0.2, z: WIDTH / 2 }, () =>
    drawClock(b.paint('trim', 'marble'), 1.68, ASTRONOMICAL_DIAL, hands),
  );

  b.at({ y: top }, () => {
    box(b.paint('trim', 'marble'), [WIDTH, 0.1, WIDTH], [0, 0, 0]);
    lathe(
      b,
      [
        [1.75, 0],
        [1.7, 1.1],
        [0, 1.1],
      ],
      8,
      { faceted: true },
    );
    for (const yaw of divide(8, 0, TURN).slice(1))
      b.at({ yaw: yaw + TURN / 16 }, () => b.at({ y: 1.1, z: 1.45 }, () => drawColumn(b, 0.14, 2.3)));
    lathe(
      b,
      [
        [0, 3.4],
        [1.65, 3.4],
        [1.65, 3.7],
        [1.9, 3.9],
        [1.6, 3.95],
      ],
      8,
      { faceted: true },
    );
    lathe(
      b.paint('slate', 'terracotta'),
      [
        [1.6, 3.9],
        [1.45, 4.6],
        [0.95, 5.25],
        [0.1, 5.65],
      ],
      12,
    );
    lathe(
      b.paint('copper', 'bronze'),
      [
        [0, 2],
        [0.62, 1.9],
        [0.44, 2.15],
        [0.34, 2.75],
        [0.05, 2.95],
        [0.05, 3.4],
      ],
      8,
    );
    b.at({ y: 5.65 }, () => drawFinial(b.paint('copper', 'gold'), 1.4));
  });
});
