import { divide, SIDES, spread, TURN } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawClock } from '../../../visual/decor/furniture/clock.ts';
import { drawCornice, drawPediment, drawPilaster, drawVase } from '../../../visual/facade/elements/orders.ts';
import { drawArchStones } from '../../../visual/facade/elements/stonework.ts';
import { drawWindow } from '../../../visual/facade/elements/windows.ts';
import { prism } from '../../../visual/geometry/faces.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import {
  drawBase,
  drawShutDoor,
  eachDial,
  FREESTANDING,
  solidBlock,
} from '../../../visual/landmarks/monuments/footing.ts';
import { dial } from '../../../visual/signs/pictures.ts';
import { drawSquareDome } from './park.ts';

const [WIDTH, HEIGHT] = [8, 10.4];
/** The lower opening of the middle bay. */
const DOOR_BAY = 2;
const DIAL = { y: 1.5, radius: 1.25, rays: 28 };

/** A palace's pavilion, with the king's sun for a clock in its pediment. */
export const makeClockPavilion = defineProp('clockPavilion', FREESTANDING, (b, { freestanding }) => {
  if (freestanding) solidBlock(b, [WIDTH + 0.2, HEIGHT, WIDTH + 0.2]);
  const openings = spread(3, 0.4 - WIDTH / 2, WIDTH / 2 - 0.4).flatMap((x) =>
    [1, 5.6].map((y) => ({ x, y, width: 1.2, height: 3.2, rise: 0.6, reveal: 0.25 })),
  );
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    b.at({ yaw }, () =>
      b.at({ z: WIDTH / 2 }, () => {
        const back = yaw === TURN / 2 && !freestanding;
        const isDressed = yaw === TURN || freestanding;
        const hasDoor = freestanding && yaw === TURN;
        const own = openings.map((each) =>
          hasDoor && each === openings[DOOR_BAY] ? { ...each, y: 0, height: each.y + each.height } : each,
        );
        wall(b.paint('ashlar', 'limestone', 0.45), {
          width: WIDTH,
          bottom: -0.3,
          top: HEIGHT,
          openings: back ? [] : own,
        });
        if (back) return;
        if (freestanding) drawBase(b, WIDTH, 'limestone', hasDoor ? 1.8 : 0);
        for (const opening of own) {
          b.at({ x: opening.x, y: opening.y }, () => {
            if (opening.y === 0) b.at({ z: -opening.reveal }, () => drawShutDoor(b, opening, 'navy'));
            else drawWindow(b, opening, { timberColor: 'limewash', panes: 'sash' });
            if (isDressed) drawArchStones(b, opening, 'dove', 0.16);
          });
        }
        b.paint('trim', 'limestone', 0.75);
        for (const x of divide(3, 0.4 - WIDTH / 2, WIDTH / 2 - 0.4))
          b.at({ x }, () => drawPilaster(b, 0.55, HEIGHT - 0.7));
        b.at({ y: HEIGHT }, () => drawCornice(b, WIDTH, 0.66, isDressed));
      }),
    );
  }
  b.at({ y: HEIGHT }, () => drawSquareDome(b, WIDTH / 2 - 0.3, 6.4));
  eachDial(b, freestanding, { y: HEIGHT, z: WIDTH / 2 - 0.4 }, () => {
    drawPediment(b.paint('trim', 'limestone', 0.75), { width: WIDTH + 0.8, rise: 3.3, depth: 1, kind: 'segmental' });
    for (const side of SIDES) b.at({ x: side * (WIDTH / 2 + 0.3), y: 0.5, z: 0.5, scale: 1.3 }, () => drawVase(b, 8));
    b.at({ y: DIAL.y + 0.3, z: 0.75 }, () => {
      for (const [i, roll] of spread(DIAL.rays, 0, TURN).entries()) {
        const tip = DIAL.radius + (i % 2 ? 0.6 : 0.95);
        b.at({ roll }, () =>
          prism(
            b.paint('gilding'),
            [
              [-0.13, DIAL.radius],
              [0.13, DIAL.radius],
              [0, tip],
            ],
            -0.4,
            0.08,
            'front',
          ),
        );
      }
      drawClock(b, DIAL.radius, dial('lapis'), [
        { length: 0.55, period: 12, color: 'gold' },
        { length: 0.9, period: 1, color: 'gold' },
      ]);
    });
  });
});
