import { clamp, SIDES } from '../../../core/math.ts';
import { drawWallGlobe } from '../../decor/lights/gaslight.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { band } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { wrapMoulding } from '../../geometry/moulding.ts';
import type { Opening } from '../../geometry/wall.ts';
import { drawRunningBalcony, drawWindowGuard } from '../elements/balconies.ts';
import { drawDownpipe } from '../elements/brickwork.ts';
import { entablature } from '../elements/ornaments.ts';
import { drawDisplay, drawEnamelSign, drawGlazedDoor, drawJoinery } from '../elements/shopfront.ts';
import { SHOWCASE_DEPTH } from '../elements/showcase.ts';
import { sketchJoinery } from '../elements/sketches.ts';
import { drawPlinth } from '../elements/stonework.ts';
import { chanceLit, drawBars, drawGlazing, type Glazing } from '../elements/windows.ts';
import type { House } from '../options.ts';
import { atOpenings, type Face, hasOpenings, openingsOf } from '../plan.ts';
import { fittedZinc, zincRoof } from '../roofs/zinc.ts';
import { type FacadeStyle, onBase } from '../style.ts';

/** The second floor is the best: the first, over the shops, is only an entresol. */
const nobleFloor = ({ stories }: House): number => (stories > 3 ? 2 : 1);

const hasRunningBalcony = (house: House, index: number): boolean =>
  index === nobleFloor(house) || (index === house.stories - 1 && house.stories > 4);

export const parisHome = (b: MeshBuilder, { panes }: House): Glazing => ({
  lit: chanceLit(b),
  room: b.random.pick(['salon', 'parlour']),
  panes,
  brightness: b.random.range(0.3, 0.7),
});

export function drawFrenchWindow(b: MeshBuilder, opening: Opening, house: House): void {
  drawGlazing(b, opening, parisHome(b, house));
  drawBars(b, opening, house.timberColor);
}

function drawWindowDressing(b: MeshBuilder, house: House, opening: Opening, noble: boolean): void {
  const { width, height } = opening;
  b.paint('trim', house.trimColor);
  for (const side of SIDES)
    box(b, [0.15, height, 0.06], [side * (width / 2 + 0.07), height / 2, 0.03], {
      omit: ['back', 'top', 'bottom'],
      upright: true,
    });
  box(b, [width + 0.29, 0.15, 0.07], [0, height + 0.07, 0.03], ON_WALL);
  if (noble) drawHood(b, house, opening);
  else box(b, [0.2, 0.3, 0.14], [0, height + 0.12, 0.07], { ...ON_WALL, bevelled: 'front', bevel: 0.03 });
}

/** A cornice over a carved frieze. */
function drawHood(b: MeshBuilder, house: House, { width, height }: Opening): void {
  b.at({ y: height + 0.36 }, () =>
    wrapMoulding(
      b,
      [
        [0, 0],
        [0.07, 0.08],
        [0.18, 0.1],
        [0.18, 0.16],
        [0, 0.2],
      ],
      width + 0.3,
      0.06,
    ),
  );
  b.at({ y: height + 0.15, scale: 0.55 }, () =>
    box(b.paint('carving', house.trimColor), [(width + 0.3) / 0.55, 0.4, 0.1], [0, 0.2, 0.05], ON_WALL),
  );
}

function dressInParisStone(b: MeshBuilder, house: House, face: Face): void {
  const { storey, width, name } = face;
  const { index } = storey;
  if (!hasOpenings(face) && !face.corners.some(({ shared }) => shared)) return;
  if (name === 'front') drawDownpipe(b, face, [0.06, 0.1], 'zinc');
  if (index === 0 && name === 'front' && house.shop) {
    drawJoinery(b, house, face);
    return;
  }
  if (index === 0) {
    atOpenings(b, face, (opening) => drawWindowDressing(b, house, opening, false));
    drawPlinth(b.paint('stoneLight', house.baseColor), face);
    return;
  }

  const noble = index === nobleFloor(house);
  const running = hasRunningBalcony(house, index);
  if (running) {
    const beside = (x: number, across: number): number[] =>
      noble ? SIDES.map((side) => x + side * (across / 2 + 0.24)) : [x + across / 2 + 0.5];
    const supports = openingsOf(face).flatMap((opening) => beside(opening.x, opening.width));
    drawRunningBalcony(
      b,
      face,
      noble ? 0.8 : 0.6,
      supports.filter((x) => Math.abs(x) < width / 2 - 0.25 && !(index === 1 && house.shop)),
    );
  } else if (index > 1) {
    b.at({ y: -0.4 }, () => box(b.paint('carving', house.trimColor), [width, 0.4, 0.08], [0, 0.2, 0], ON_WALL));
  }
  atOpenings(b, face, (opening) => {
    drawWindowDressing(b, house, opening, noble);
    if (!running) drawWindowGuard(b, house, opening);
  });
}

/** A Paris block of 1900: shops, an entresol, a noble floor and a fifth with running balconies, and zinc. */
export const haussmann: FacadeStyle = {
  vary: (random, { width = 6 }) => ({
    timber: false,
    timberColor: 'limewash',
    wall: 'parisStone',
    trimColor: 'limestone',
    baseColor: 'travertine',
    roofColor: 'zinc',
    roofRise: 3.2,
    panes: 'plate',
    cornice: true,
    dormer: true,
    chimney: false,
    pilasterBays: Math.max(1, Math.round(width / 2.25)),
    doorSide: random.pick(['left', 'right']),
    shutterColor: random.pick(['wine', 'engineGreen', 'navy', 'soot']),
  }),
  plumb: true,
  bayWidth: 2.3,
  frontBays: (house) => house.pilasterBays,
  storeyShare: (index, house) => (index === nobleFloor(house) ? 1.2 : index === 1 ? 0.88 : 1),
  shopSill: 0.6,
  shopDepth: SHOWCASE_DEPTH,
  shopRise: 0,
  doorRise: ({ shop, doorWidth }) => (shop ? 0 : doorWidth * 0.3),
  windowShape({ index, height }, bay, house) {
    const y = index ? 0.14 : 1.1;
    const above = index === house.stories - 1 ? entablature(house) + 0.05 : index === nobleFloor(house) ? 1 : 0.66;
    return {
      y,
      width: clamp(bay - 1.1, 0.4, 1.15),
      height: clamp(height - y - above, 0.6, 2.6),
      rise: 0,
      reveal: 0.22,
    };
  },
  paintWall: onBase(
    (b, house, { index }) =>
      void b.paint(index < nobleFloor(house) ? 'rusticated' : (house.facing ?? 'ashlar'), house.wall, 1.1),
  ),
  dressFace: dressInParisStone,
  sketchFront(b, face) {
    const { house, storey, width } = face;
    sketchJoinery(b, face);
    if (!hasRunningBalcony(house, storey.index)) return;
    box(b.paint('trim', house.trimColor), [width, 0.25, 0.7], [0, -0.05, 0.35], ON_WALL);
    b.at({ y: 0.07, z: 0.65 }, () => band(b.paint('railing', 'soot'), width, 0.95));
  },
  roof: zincRoof,
  fittedRoof: () => fittedZinc,
  fittings: {
    window: drawFrenchWindow,
    home: parisHome,
    shop: drawDisplay,
    door: drawGlazedDoor,
    lamp: drawWallGlobe,
    tradeSign: drawEnamelSign,
  },
};
