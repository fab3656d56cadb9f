import { divide, fract, SIDES, smoothstep, TURN } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawClock } from '../../../visual/decor/furniture/clock.ts';
import { drawLantern, drawWallLantern } from '../../../visual/decor/lights/lanterns.ts';
import { drawArchStones, drawStringCourse } from '../../../visual/facade/elements/stonework.ts';
import { drawGlazing } from '../../../visual/facade/elements/windows.ts';
import { drawSpire } from '../../../visual/facade/roofs/spire.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, rod, tube } from '../../../visual/geometry/curved.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline } from '../../../visual/geometry/outlines.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import { drawTowerFoot, eachDial, FREESTANDING } from '../../../visual/landmarks/monuments/footing.ts';
import { dial } from '../../../visual/signs/pictures.ts';

const WIDTH = 4.8;
const DIAL = { y: 13, radius: 1.65 };
const CHAMBER = { floor: 15.3, height: 3.5 };
/** Seconds from one stroke of the hour to the next. */
const STROKE = 2;

/** The bell, and the iron man who strikes the hours on it. */
function drawStriker(b: MeshBuilder): void {
  b.at({ x: 0.45, y: 1.15 }, () => {
    lathe(
      b.paint('copper', 'gold'),
      [
        [0, 0.1],
        [0.62, 0],
        [0.45, 0.22],
        [0.36, 0.75],
        [0.24, 0.98],
        [0.06, 1.03],
        [0.06, 1.7],
      ],
      10,
    );
  });
  b.at({ x: -0.78 }, () => {
    b.paint('iron', 'soot');
    for (const side of SIDES) rod(b, [side * 0.12, 0, 0], [side * 0.07, 0.85, 0], [0.06, 0.1]);
    lathe(
      b,
      [
        [0.27, 0.7],
        [0.15, 1.05],
        [0.23, 1.4],
        [0.05, 1.52],
      ],
      6,
    );
    lump(b, [0.11, 0.13, 0.11], [0, 1.62, 0]);
    lathe(
      b,
      [
        [0, 1.68],
        [0.22, 1.66],
        [0.1, 1.74],
        [0, 1.86],
      ],
      6,
    );
    const drawHammer = (arm: MeshBuilder): void => {
      tube(
        arm.paint('iron', 'soot'),
        [
          [0, 0, 0],
          [0.28, -0.12, 0],
          [0.7, 0.2, 0],
        ],
        [0.06, 0.05, 0.025],
      );
      box(arm, [0.24, 0.14, 0.14], [0.7, 0.22, 0]);
    };
    b.part({ y: 1.36, z: 0.2 }, drawHammer, (arm, { hour }) => {
      const strokes = (fract(hour) * 3600) / STROKE;
      const striking = strokes < (Math.floor(hour) % 12 || 12);
      arm.rotation.z = striking
        ? 0.9 * smoothstep(0, 0.85, fract(strokes)) * smoothstep(1, 0.92, fract(strokes))
        : 0.55;
    });
  });
}

function drawSide(b: MeshBuilder): void {
  const lancet = { x: 0, y: 8.2, width: 0.6, height: 1.7, rise: 0.45, reveal: 0.3 };
  const bay = { x: 0, y: CHAMBER.floor + 0.2, width: 2.7, height: 2.9, rise: 1.4, reveal: 1.3 };
  const top = CHAMBER.floor + CHAMBER.height;
  wall(b.paint('stone', 'sandstone'), { width: WIDTH, bottom: -0.3, top, openings: [lancet, bay] });
  for (const opening of [lancet, bay]) b.at({ y: opening.y }, () => drawArchStones(b, opening, 'stoneLight'));
  b.at({ y: lancet.y }, () => drawGlazing(b, lancet, { lit: true, room: 'hall' }));
  b.at({ y: bay.y, z: -bay.reveal, scale: [bay.width, bay.height, 1] }, () => {
    plate(b.paint('lantern', 'lantern', 0.075), archOutline(1, 1, 0), 0, {
      left: 0.02,
      right: 0.98,
      bottom: 0.25,
      top: 0.98,
    });
  });
  for (const y of [7.4, 10.7, CHAMBER.floor, top - 0.05]) drawStringCourse(b, WIDTH, y, 'stoneLight');
  b.at({ x: WIDTH / 2, y: CHAMBER.floor }, () => {
    lathe(
      b.paint('stone', 'sandstone'),
      [
        [0, -1.3],
        [0.3, -0.8],
        [0.34, -0.45],
        [0.58, 0],
        [0.55, 0.15],
        [0.55, CHAMBER.height + 0.3],
      ],
      8,
    );
    b.at({ y: CHAMBER.height + 0.3 }, () =>
      lathe(
        b.paint('slate', 'slateLight'),
        [
          [0, 0],
          [0.75, 0],
          [0.4, 0.7],
          [0.03, 2.2],
          [0, 2.8],
        ],
        8,
      ),
    );
  });
}

/** The town's belfry: the first of the seven clocks. */
export const makeBelfry = defineProp('belfry', FREESTANDING, (b, { freestanding }) => {
  if (freestanding) drawTowerFoot(b, WIDTH, CHAMBER.floor, 'stoneLight', 0.95);
  for (const yaw of divide(4, 0, TURN).slice(1)) b.at({ yaw }, () => b.at({ z: WIDTH / 2 }, () => drawSide(b)));
  eachDial(b, freestanding, { y: DIAL.y, z: WIDTH / 2 }, () => {
    // One hand is all that a clock of 1350 has.
    drawClock(b.paint('stoneLight'), DIAL.radius, dial('woad'), [{ length: 0.74, period: 12, color: 'gold' }]);
    for (const side of SIDES)
      b.at({ x: side * (DIAL.radius + 0.3), y: 0.25 - DIAL.radius, scale: 1.3 }, () => drawWallLantern(b, 0.7, 9));
  });
  b.at({ y: CHAMBER.floor + 0.2, z: WIDTH / 2 - 0.45 }, () => {
    drawStriker(b);
    b.at({ x: -0.1, y: 0.55, z: 0.35 }, () => drawLantern(b, { intensity: 9, panes: 4 }));
  });
  b.at({ y: CHAMBER.floor + CHAMBER.height }, () => drawSpire(b, { radius: WIDTH * 0.7, rise: 5, sides: 4 }));
});
