import { divide, QUARTER_TURN, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { drawAerial } from '../../facade/elements/services.ts';
import { chanceLit, drawGlazing, type Glazing } from '../../facade/elements/windows.ts';
import { drawFlues } from '../../facade/roofs/zinc.ts';
import { box, founded, ON_WALL, STANDING } from '../../geometry/boxes.ts';
import { lathe, sleeve, tube } from '../../geometry/curved.ts';
import { band, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { drawStack } from './mill-stack.ts';

const DEPTH = 9;

/** Rows of windows on the front of a far block. */
function drawWindowGrid(
  b: MeshBuilder,
  width: number,
  height: number,
  pane: Vec2,
  glazing: Omit<Glazing, 'lit'>,
): void {
  const [across, tall] = pane;
  for (let y = height - tall - 0.8, row = 0; y > 1 && row < 5; y -= 3, row++) {
    for (const x of spread(Math.floor(width / (across + 0.95)), -width / 2, width / 2)) {
      const lit = chanceLit(b, 0.7);
      b.at({ x, y, z: DEPTH / 2 }, () =>
        drawGlazing(b, { x: 0, y: 0, width: across, height: tall, rise: 0, reveal: -0.06 }, { ...glazing, lit }),
      );
      box(b.paint('trim', 'sandstone'), [across + 0.3, 0.16, 0.3], [x, y + tall + 0.08, DEPTH / 2 + 0.15], {
        omit: ['back', 'top'],
        upright: true,
      });
    }
  }
}

const drawMass = (b: MeshBuilder, width: number, height: number): void =>
  founded(b, [width, height, DEPTH], 0, STANDING);

/** A round floor of rooms between mullions. */
function drawGlassDrum(b: MeshBuilder, radius: number, height: number): void {
  const SIDES_ROUND = 8;
  const pane = { x: 0, y: 0, width: 2 * radius * Math.tan(Math.PI / SIDES_ROUND), height, rise: 0, reveal: -radius };
  for (const yaw of spread(SIDES_ROUND, 0, TURN))
    b.at({ yaw }, () =>
      drawGlazing(b, pane, { lit: b.random.chance(0.6), room: 'loft', panes: 'sash', light: 'lantern', brightness: 2 }),
    );
}

/** One block of each later town, with its front on +z. */
export const BLOCKS = {
  mills(b, width, height) {
    drawMass(b.paint('millBrick', b.random.pick(['redBrick', 'sootBrick'])), width, height);
    const teeth = b.random.pick([1, 3, 3]);
    const half = width / teeth / 2;
    for (const x of spread(teeth, -width / 2, width / 2))
      b.at({ x, y: height }, () =>
        prism(
          b,
          [
            [-half, 0],
            [half, 0],
            [teeth > 1 ? half * 0.7 : 0, 2],
          ],
          -DEPTH / 2,
          DEPTH / 2,
        ),
      );
    drawWindowGrid(b, width, height, [1.2, 1.8], { room: 'mill', panes: 'iron' });
    if (b.random.chance(0.3))
      b.at({ x: width / 2, z: -DEPTH / 2 }, () => drawStack(b, height + b.random.range(8, 16), 6));
  },
  boulevards(b, width, height) {
    drawMass(b.paint('ashlar', b.random.pick(['parisStone', 'travertine', 'limewash'])), width, height);
    drawWindowGrid(b, width, height, [1.05, 2], { room: 'salon', panes: 'iron' });
    for (const y of [height - 2.9, height - 8.9].filter((each) => each > 2)) {
      box(b.paint('trim'), [width, 0.2, 0.6], [0, y - 0.1, DEPTH / 2 + 0.3], ON_WALL);
      b.at({ y, z: DEPTH / 2 + 0.55 }, () => band(b.paint('railing'), width, 0.95));
    }
    box(b.paint('trim'), [width + 0.3, 0.3, DEPTH + 0.7], [0, height, 0], { upright: true });
    const side = DEPTH / 2;
    b.at({ y: height, yaw: QUARTER_TURN }, () =>
      prism(
        b.paint('zinc'),
        [
          [side, 0],
          [side - 1.1, 2.4],
          [0, 3.2],
          [1.1 - side, 2.4],
          [-side, 0],
        ],
        -width / 2,
        width / 2,
      ),
    );
    b.at({ x: width / 2, y: height, z: 2, yaw: b.random.pick([0, QUARTER_TURN]) }, () =>
      drawFlues(b, 1.7, 3.9, 'parisStone'),
    );
  },
  towers(b, width, height) {
    drawMass(b.paint('concrete', b.random.pick(['concrete', 'blueWash', 'stoneLight'])), width, height);
    for (const y of spread(Math.floor(height / 2.8), 0, height).slice(-9)) {
      box(b.paint('concrete'), [width + 0.2, 0.4, 0.7], [0, y - 0.9, DEPTH / 2], ON_WALL);
      for (const x of spread(4, 0.3 - width / 2, width / 2 - 0.3)) {
        const lit = chanceLit(b, 0.8);
        const pane = { x: 0, y: 0, width: width / 4 - 0.5, height: 1.35, rise: 0, reveal: -0.05 };
        const light = b.random.pick(['candle', 'fluorescent', 'lantern']);
        b.at({ x, y: y - 0.4, z: DEPTH / 2 }, () =>
          drawGlazing(b, pane, { lit, room: 'flat', panes: 'plate', light, brightness: b.random.range(0.2, 0.6) }),
        );
      }
    }
    for (const x of divide(4, 0.3 - width / 2, width / 2 - 0.3))
      box(b.paint('concrete'), [0.2, height, 0.5], [x, height / 2, DEPTH / 2 + 0.2], {
        omit: ['back', 'bottom'],
        upright: true,
      });
    box(b, [width / 3, 2.2, 3], [b.random.jitter(width / 4), height + 1.1, 2], STANDING);
    if (b.random.chance(0.5)) b.at({ y: height, z: 3.5, scale: 2 }, () => drawAerial(b, 3));
  },
  gardens(b, width, height) {
    // A round tower of planted terraces, which swells, tapers and sways, inside a basket of ribs.
    const floors = Math.max(2, Math.round(height / 3));
    const lean = b.random.jitter(0.14) * width;
    const radiusAt = (up: number): number => width * 0.5 * (0.45 + 0.55 * Math.sin(0.7 + up * 2));
    const centreAt = (up: number): number => Math.sin(up * 3.4) * lean;
    for (const up of divide(floors, 0, 1)) {
      const radius = radiusAt(up);
      b.at({ x: centreAt(up), y: up * height }, () => {
        lathe(
          b.paint('composite', 'white'),
          [
            [radius * 0.7, -0.3],
            [radius, -0.1],
            [radius, 0.25],
          ],
          10,
        );
        b.paint('hedge', 'lawn', 1.4);
        lathe(
          b,
          [
            [radius, 0.25],
            [radius * 1.02, 0.95],
          ],
          10,
          { swell: (turn) => 1 + 0.07 * Math.sin(turn * 4 + up * 40) },
        );
        if (up === 1) sleeve(b, [radius, 0.95], [0, 1.4], 10);
        else drawGlassDrum(b, radius * 0.82, height / floors);
      });
    }
    b.paint('glulam');
    for (const start of spread(5, 0, TURN))
      tube(
        b,
        divide(12, 0, 1).map(
          (up): Vec3 => [
            centreAt(up) + Math.sin(start + up * 2) * radiusAt(up) * 1.03,
            up * height,
            Math.cos(start + up * 2) * radiusAt(up) * 1.03,
          ],
        ),
        0.2,
        3,
      );
  },
} satisfies Record<string, (b: MeshBuilder, width: number, height: number) => void>;
