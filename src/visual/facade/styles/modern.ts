import { clamp, divide, QUARTER_TURN } from '../../../core/math.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Opening } from '../../geometry/wall.ts';
import { NEON_COLORS } from '../../palette.ts';
import { drawDownpipe } from '../elements/brickwork.ts';
import { drawNeonFront, NEON_FITTINGS } from '../elements/neon-front.ts';
import { drawCooler, drawRollerShutter, drawSlabBalcony } from '../elements/services.ts';
import { sketchNeonFront } from '../elements/sketches.ts';
import { chanceLit, drawGlazing, type Glazing } from '../elements/windows.ts';
import type { House } from '../options.ts';
import { FASCIA, type Face, openingsOf } from '../plan.ts';
import { fittedFlat, flatRoof } from '../roofs/flat.ts';
import { type FacadeStyle, onBase } from '../style.ts';

function flatOrOffice(b: MeshBuilder, { panes }: House): Glazing {
  const room = b.random.pick(['flat', 'flat', 'office']);
  const light = room === 'office' ? 'fluorescent' : b.random.pick(['candle', 'opal', 'lantern']);
  return { lit: chanceLit(b), room, panes, light, brightness: b.random.range(0.12, 0.36) };
}

function drawRibbonWindow(b: MeshBuilder, opening: Opening, house: House): void {
  const { width, height, reveal } = opening;
  drawGlazing(b, opening, flatOrOffice(b, house));
  b.paint('polished', house.timberColor);
  for (const x of divide(Math.ceil(width / 1.1), 0.03 - width / 2, width / 2 - 0.03))
    box(b, [0.06, height, 0.07], [x, height / 2, 0.03 - reveal], OPEN_ENDED);
  if (b.random.chance(0.55)) drawRollerShutter(b, opening, b.random.range(0.15, 0.8), 'linen');
}

function dressInConcrete(b: MeshBuilder, house: House, face: Face): void {
  const { storey, width, name } = face;
  const openings = openingsOf(face);
  if (storey.index) box(b.paint('concrete', house.trimColor), [width + 0.14, 0.28, 0.14], [0, 0, 0], ON_WALL);
  if (name !== 'front') return;
  drawDownpipe(b, face, [0.08, 0.08], 'concrete');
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
  lintels: true,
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
  paintWall: onBase((b, house) => void b.paint(house.facing ?? 'concrete', house.wall)),
  dressFace: dressInConcrete,
  sketchFront: sketchNeonFront,
  roof: flatRoof,
  fittedRoof: () => fittedFlat,
  fittings: { ...NEON_FITTINGS, window: drawRibbonWindow, home: flatOrOffice, balcony: drawSlabBalcony },
};
