import { clamp, divide, QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { drawNeonWords, drawTubes } from '../../decor/neon.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe } from '../../geometry/curved.ts';
import { dripEdge, solidBox } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Opening } from '../../geometry/wall.ts';
import { drawDownpipe } from '../elements/brickwork.ts';
import { drawAerial, drawBulkhead, drawCooler, drawRollerShutter, drawSlabBalcony } from '../elements/services.ts';
import { drawDisplay, drawGlazedDoor, piersOf } from '../elements/shopfront.ts';
import { drawGlazing } from '../elements/windows.ts';
import type { House } from '../options.ts';
import { FASCIA, type Face, towardDoor } from '../plan.ts';
import { flatRoof } from '../roofs/flat.ts';
import { zincRoof } from '../roofs/zinc.ts';
import type { FacadeStyle, Fittings } from '../style.ts';
import { drawFrenchWindow, haussmann } from './haussmann.ts';

const NEON_COLORS = ['neonPink', 'neonBlue', 'neonGreen', 'neonAmber', 'neonViolet', 'neonRed'] as const;

function drawRibbonWindow(b: MeshBuilder, opening: Opening, house: House): void {
  const { width, height, reveal } = opening;
  const room = b.random.pick(['flat', 'flat', 'office']);
  const light = room === 'office' ? 'fluorescent' : b.random.pick(['candle', 'opal', 'lantern']);
  drawGlazing(b, opening, {
    lit: b.random.chance(b.mats.theme.weather.litWindows),
    room,
    panes: 'plate',
    light,
    brightness: b.random.range(0.12, 0.36),
  });
  b.paint('polished', house.timberColor);
  for (const x of divide(Math.ceil(width / 1.1), 0.03 - width / 2, width / 2 - 0.03))
    box(b, [0.06, height, 0.07], [x, height / 2, 0.03 - reveal], OPEN_ENDED);
  if (b.random.chance(0.55)) drawRollerShutter(b, opening, b.random.range(0.15, 0.8), 'linen');
}

/** Tiled piers, and a deep fascia that carries the name in neon and drips along its edge. */
function drawNeonFront(b: MeshBuilder, house: House, face: Face): void {
  const { width, storey } = face;
  const [head, reach] = [storey.height - FASCIA, 0.42];
  b.paint('mosaic', house.baseColor);
  for (const [x, across] of piersOf(face))
    box(b, [across + 0.02, head + 0.3, 0.3], [x, head / 2 - 0.15, -0.05], OPEN_ENDED);
  box(
    b.paint('slats', house.shutterColor, 0.5),
    [width - 0.1, FASCIA - 0.1, reach],
    [0, head + FASCIA / 2 - 0.05, reach / 2],
    ON_WALL,
  );
  for (const y of [head, storey.height - 0.1])
    box(b.paint('polished', 'steel'), [width - 0.04, 0.05, reach + 0.08], [0, y, reach / 2], ON_WALL);
  b.at({ y: head + FASCIA / 2, z: reach + 0.07 }, () => {
    const words = house.name;
    if (words)
      drawNeonWords(b, { words, color: house.neonColor, size: [width - 1.2, 0.6], slant: b.random.pick([0, 0.22]) });
    drawTubes(
      b,
      [
        [
          [0.3 - width / 2, -0.48],
          [width / 2 - 0.3, -0.48],
        ],
      ],
      words ? b.random.pick(NEON_COLORS) : house.neonColor,
      0.014,
    );
  });
  dripEdge(b, width, head, reach + 0.05);
  solidBox(b, [width, FASCIA, reach + 0.1], [0, head + FASCIA / 2, reach / 2]);
}

function dressInConcrete(b: MeshBuilder, house: House, face: Face): void {
  const { storey, cells, width, name } = face;
  const openings = cells.flatMap((cell) => cell.opening ?? []);
  if (storey.index) box(b.paint('concrete', house.trimColor), [width + 0.14, 0.28, 0.14], [0, 0, 0], ON_WALL);
  if (name !== 'front') return;
  b.at({ x: -towardDoor(house) * (width / 2 - 0.08), z: -0.08 }, () => drawDownpipe(b, storey.height, 'concrete'));
  if (storey.index === 0) {
    drawNeonFront(b, house, face);
    return;
  }
  if (house.balcony) {
    if (storey.index > 1) drawSlabBalcony(b, house);
    return;
  }
  const { y, height } = openings[0] ?? { y: 1, height: 1 };
  if (house.facing === 'concrete') {
    // Precast panels: each window at the bottom of its own splayed frame.
    for (const opening of openings) {
      b.at(
        {
          x: opening.x,
          y: y + height / 2,
          pitch: QUARTER_TURN,
          scale: [opening.width / Math.SQRT2, 1, height / Math.SQRT2],
        },
        () =>
          lathe(
            b.paint('concrete', house.trimColor, 1.2),
            [
              [1.3, 0],
              [1.24, 0.3],
              [1.15, 0.3],
              [0.98, 0],
            ],
            4,
            { faceted: true },
          ),
      );
    }
  } else {
    b.paint('concrete', house.trimColor, 1.2).grime = 0.6;
    box(b, [width, 0.1, 0.24], [0, y - 0.05, 0.06], ON_WALL);
    box(b, [width, 0.1, 0.5], [0, y + height + 0.06, 0.2], ON_WALL);
  }
  for (const { x } of openings)
    if (b.random.chance(0.28)) b.at({ x: x + b.random.jitter(0.4), y: y - 0.52 }, () => drawCooler(b));
}

const SHOP_FITTINGS: Partial<Fittings> = {
  shop(b, opening, house) {
    drawDisplay(b, opening, house, 'fluorescent');
    drawRollerShutter(b, opening, house.name ? 0.1 : 1, 'steel');
  },
  door: drawGlazedDoor,
  lamp: drawBulkhead,
  // The neon says it all.
  tradeSign: () => {},
};

/** A block of 1984: concrete or tile, ribbon windows, roller shutters, and a shop under neon. */
export const modern: FacadeStyle = {
  vary: (random, { width = 6 }) => ({
    timber: false,
    timberColor: 'steel',
    facing: random.pick(['concrete', 'mosaic']),
    wall: 'concrete',
    trimColor: 'concrete',
    baseColor: random.pick(['turquoise', 'charcoal', 'mustard']),
    shutterColor: random.pick(['navy', 'vermilion', 'charcoal']),
    neonColor: random.pick(NEON_COLORS),
    panes: 'plate',
    chimney: false,
    doorSteps: 0,
    pilasterBays: Math.max(1, Math.round(width / 2.3)),
    doorSide: random.pick(['left', 'right']),
  }),
  plumb: true,
  bayWidth: 2.3,
  frontBays: (house) => house.pilasterBays,
  shopSill: 0.4,
  shopRise: 0,
  doorRise: () => 0,
  windowShape({ index, height }, bay, house) {
    const y = house.balcony && index ? 0.2 : 0.95;
    const width = Math.max(bay - (house.facing === 'concrete' && !house.balcony ? bay * 0.3 : 0.1), 0.4);
    return { y, width, height: clamp(height - y - (index ? 0.5 : FASCIA + 0.1), 0.5, 2.2), rise: 0, reveal: 0.18 };
  },
  paintWall: (b, house) => void b.paint(house.facing, house.wall),
  dressFace: dressInConcrete,
  roof: flatRoof,
  fittings: { ...SHOP_FITTINGS, window: drawRibbonWindow, balcony: drawSlabBalcony },
};

/** A block of 1900 as 1984 found it: black with soot, with aerials on its zinc and neon over its shop. */
export const refaced: FacadeStyle = {
  ...haussmann,
  vary: (random, options) => ({
    ...modern.vary(random, options),
    ...haussmann.vary(random, options),
    wall: 'stoneLight',
    trimColor: 'stoneLight',
    baseColor: 'vermilion',
  }),
  shopSill: modern.shopSill,
  doorRise: modern.doorRise,
  dressFace(b, house, face) {
    if (face.storey.index === 0 && face.name === 'front') drawNeonFront(b, house, face);
    else haussmann.dressFace(b, house, face);
  },
  roof(b, plan, style) {
    const { height, roofRise, width } = plan.house;
    for (const side of SIDES)
      b.at({ x: side * width * 0.3, y: height + roofRise * 0.7, z: -roofRise * 0.45 }, () => drawAerial(b, 2.8));
    return zincRoof(b, plan, style);
  },
  fittings: { ...SHOP_FITTINGS, window: drawFrenchWindow },
};
