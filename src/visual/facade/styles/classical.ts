import { clamp, divide, SIDES, type Vec2 } from '../../../core/math.ts';
import { aroundLedge, drawRailing, drawRing } from '../../decor/furniture/ironwork.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { solidBox } from '../../geometry/declare.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import { archOutline } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import { drawHotelBalcony, fittedHotel, hotelRoof } from '../elements/hotel.ts';
import { drawPilaster } from '../elements/orders.ts';
import { entablature } from '../elements/ornaments.ts';
import { drawArchStones, drawPlinth } from '../elements/stonework.ts';
import { withTurret } from '../footprint/corner-turret.ts';
import type { House } from '../options.ts';
import { atOpenings, type Face, groundUnder, mitresOf } from '../plan.ts';
import { fittedGable } from '../roofs/fitted-gable.ts';
import { gabledRoof } from '../roofs/gabled.ts';
import type { FacadeStyle } from '../style.ts';

const ARCHITRAVE = 0.14;
const PILASTER_WIDTH = 0.3;

/** A raised band round a window, a keystone if it is arched, and a sill on two consoles. */
function drawSurround(b: MeshBuilder, { width, height, rise }: Opening): void {
  const path = (out: number): Vec2[] => {
    const [start, ...rest] = archOutline(width + 2 * out, height + out, rise && rise + out);
    return [...rest, start];
  };
  prism(b, [...path(ARCHITRAVE), ...path(-0.01).reverse()], -0.04, 0.07, 'front');
  if (rise)
    prism(
      b,
      [
        [-0.06, height - 0.03],
        [0.06, height - 0.03],
        [0.1, height + 0.17],
        [-0.1, height + 0.17],
      ],
      0,
      0.12,
      'front',
    );
  box(b, [width + 0.44, 0.1, 0.3], [0, -0.045, 0.04], ON_WALL);
  for (const side of SIDES)
    box(b, [0.12, 0.2, 0.12], [side * (width / 2 + 0.07), -0.19, 0.06], { omit: ['back', 'top'], upright: true });
}

function dressWithOrder(b: MeshBuilder, house: House, face: Face): void {
  const { storey, width, name } = face;
  atOpenings(b, face, (opening, { kind }) =>
    kind === 'window'
      ? drawSurround(b.paint('trim', house.trimColor), opening)
      : drawArchStones(b, opening, house.trimColor, 0.24),
  );
  if (storey.index === 0) drawPlinth(b.paint('stoneLight', house.baseColor, 0.8), face);
  b.paint('trim', house.trimColor).grime = 0.4;
  if (storey.index > 0)
    moulding(
      b,
      [
        [0, -0.24],
        [0.05, -0.22],
        [0.05, -0.1],
        [0.17, -0.02],
        [0.17, 0.04],
        [0, 0.08],
      ],
      -width / 2,
      width / 2,
      mitresOf(face),
    );
  if (name !== 'front' || (storey.index === 0 && house.stories > 1)) return;
  const height = storey.height - (storey.index === house.stories - 1 ? entablature(house) : 0.24);
  const end = width / 2 - PILASTER_WIDTH * 0.7;
  for (const x of divide(house.pilasterBays, -width / 2, width / 2))
    b.at({ x: clamp(x, -end, end), y: 0.05 }, () => drawPilaster(b, PILASTER_WIDTH, height - 0.05));
}

/** What a palazzo offers the street: a cage over each window, a stone bench below it, and a ring for a horse. */
function dressStreetLevel(b: MeshBuilder, house: House, face: Face): void {
  for (const { kind, opening, x, width } of face.cells) {
    if (kind !== 'window' || !opening) continue;
    const half = opening.width / 2 + 0.1;
    b.at({ x, y: opening.y + 0.02 }, () =>
      drawRailing(b, aroundLedge(half, 0.18), opening.height - opening.rise, 'glazingBars', 'soot'),
    );
    if (Math.abs(groundUnder(face, x)) > 0.1) continue;
    box(b.paint('stoneLight', house.baseColor), [width - 0.5, 0.1, 0.44], [x, 0.42, 0.22], {
      ...ON_WALL,
      bevelled: 'top',
    });
    box(b, [width - 0.8, 0.5, 0.3], [x, 0.12, 0.15], OPEN_ENDED);
    solidBox(b, [width - 0.5, 0.5, 0.44], [x, 0.25, 0.22]);
    drawRing(b.paint('iron', 'soot'), [x + half + 0.35, 1.25, 0.05], 0.09, 0.016);
    box(b, [0.05, 0.09, 0.09], [x + half + 0.35, 1.35, 0.04], ON_WALL);
  }
}

/** A palazzo of 1520: equal bays between pilasters, under a low roof with deep eaves. */
export const renaissance: FacadeStyle = {
  vary: (random) => ({
    timber: false,
    timberColor: 'darkOak',
    wall: 'travertine',
    facing: 'ashlar',
    base: 'stone',
    doorSide: 'centre',
    panes: 'square',
    panelledDoor: true,
    trimColor: random.pick(['limestone', 'serena']),
    baseColor: random.pick(['travertine', 'sandstone', 'stoneLight']),
    shutterColor: random.pick(['oak', 'pine', 'woodLight', 'forest']),
  }),
  bayWidth: 2.4,
  frontBays: (house) => house.pilasterBays,
  shopRise: 1,
  doorRise: ({ doorWidth, doorHeight }) => Math.min(doorWidth / 2, doorHeight * 0.4),
  windowShape({ index, height }, bay, house) {
    const width = clamp(bay - 1.3, 0.4, 1.15);
    if (index === 0)
      return { y: 1.3, width: width * 0.85, height: clamp(height - 2.5, 0.6, 2.1), rise: 0, reveal: 0.28 };
    const y = height * 0.21;
    const above = (index === house.stories - 1 ? entablature(house) : 0.25) + (house.pediments ? 0.6 : 0.3);
    return { y, width, height: clamp(height - y - above, 0.55, 2.5), rise: 0, reveal: 0.22 };
  },
  paintWall(b, { facing = 'ashlar', wall, base, baseColor }, { index }) {
    if (index) b.paint(facing, wall);
    // A plaster base carries the facing down to the ground, unless that is stone.
    else if (base === 'plaster') b.paint(facing === 'ashlar' ? base : facing, wall);
    else b.paint(base === 'fieldstone' ? base : 'ashlar', baseColor);
  },
  dressFace(b, house, face) {
    dressWithOrder(b, house, face);
    if (face.storey.index === 0 && face.name === 'front') dressStreetLevel(b, house, face);
  },
  roof: gabledRoof,
  fittedRoof: () => fittedGable,
};

/** An hôtel of 1680: the same order, with tall small-paned windows and a slate mansard. */
export const classical: FacadeStyle = {
  ...renaissance,
  vary: (random) => ({
    timber: false,
    timberColor: 'limewash',
    wall: 'limestone',
    facing: 'ashlar',
    base: 'stone',
    doorSide: 'centre',
    panes: 'sash',
    panelledDoor: true,
    trimColor: 'limestone',
    baseColor: 'limestone',
    roofColor: 'slateLight',
    roofRise: 3.2,
    cornice: true,
    dormer: true,
    tallChimneys: true,
    shutterColor: random.pick(['woad', 'forest', 'oxblood', 'slateLight']),
  }),
  dressFace: dressWithOrder,
  shopRise: 0.3,
  doorRise: ({ doorWidth }) => doorWidth * 0.22,
  windowShape(storey, bay, house) {
    const shape = renaissance.windowShape(storey, bay, house);
    if (storey.index === 0)
      return { ...shape, y: 1, width: shape.width / 0.85, height: clamp(storey.height - 1.75, 0.6, 3.1) };
    return { ...shape, y: shape.y * 0.65, height: shape.height + shape.y * 0.35 };
  },
  roof: hotelRoof,
  fittedRoof: () => fittedHotel,
  suit: withTurret,
  fittings: { balcony: drawHotelBalcony },
};
