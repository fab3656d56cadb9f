import { SIDES, type Vec2 } from '../../../core/math.ts';
import { aroundLedge, drawRailing } from '../../decor/furniture/ironwork.ts';
import { box } from '../../geometry/boxes.ts';
import { lump } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { circle } from '../../geometry/outlines.ts';
import { frameOf } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import type { FittedRoof } from '../roofs/fitted.ts';
import type { Roof } from '../roofs/lay-roof.ts';
import { fittedMansard, mansardRoof } from '../roofs/mansard.ts';
import { paintRoof } from '../roofs/pitched.ts';
import type { FacadeStyle } from '../style.ts';
import { drawCorbelBrace } from './framing.ts';
import { drawPediment, drawVase } from './orders.ts';

// What sets a great house of 1680 apart from its neighbours.

/** The king's gilded sun about the origin, facing +z. */
function drawSunburst(b: MeshBuilder, radius: number): void {
  const rays = circle(radius, 24).map(([x, y], i): Vec2 => (i % 2 ? [x * 0.5, y * 0.5] : [x, y]));
  prism(b.paint('gilding'), rays, -0.03, 0.03, 'front');
  lump(b, [radius * 0.42, radius * 0.42, radius * 0.2]);
}

/** A balcony along most of the front, on consoles, behind scrolls of blued iron. */
export function drawHotelBalcony(b: MeshBuilder, house: House): void {
  const [width, reach, floor] = [Math.min(house.width - 1.4, 6.4), 0.95, 0.24];
  box(b.paint('trim', house.trimColor), [width + 0.16, 0.2, reach + 0.08], [0, floor - 0.1, reach / 2], {
    omit: ['back'],
  });
  for (const share of [-0.47, -0.24, 0.24, 0.47])
    b.at({ x: share * width, y: floor - 0.2 }, () => drawCorbelBrace(b, reach - 0.1, 0.6, 0.24));
  b.at({ y: floor }, () => drawRailing(b, aroundLedge(width / 2, reach - 0.04), 0.9, 'scrollwork', 'navy'));
  solidBox(b, [width, 1.7, reach], [0, 0.3, reach / 2]);
}

const pedimentOf = ({ width, roofRise }: House): Vec2 => [width * 0.8, Math.min(width * 0.24, roofRise * 0.6)];

const gableOf = (width: number, rise: number): Vec2[] => [
  [width / 2, 0.15],
  [0, rise + 0.15],
  [-width / 2, 0.15],
];

/** A great pediment over the front, on y = 0. */
function drawGreatPediment(b: MeshBuilder, house: House): void {
  const [width, rise] = pedimentOf(house);
  drawPediment(b.paint('trim', house.trimColor), { width, rise, depth: 0.6, kind: 'triangular' });
  prism(paintRoof(b, house), gableOf(width, rise), -rise * 0.5 - 0.3, 0, 'none');
  b.at({ y: rise * 0.5, z: 0.24 }, () => drawSunburst(b, rise * 0.38));
  for (const side of SIDES)
    b.at({ x: side * (house.width / 2 - 0.3), z: 0.2 }, () => drawVase(b.paint('trim', house.trimColor), 6));
}

/** With `roof: 'gable'`, the pediment takes the place of dormers and balustrade. */
const behindPediment = (house: House): House =>
  house.roof === 'gable' ? { ...house, dormer: false, balustrade: false } : house;

/** A mansard, perhaps behind a pediment. */
export const hotelRoof: FacadeStyle['roof'] = (b, plan, style) => {
  const { house, topStorey } = plan;
  if (house.roof === 'gable') b.at({ y: house.height, z: topStorey.overhang }, () => drawGreatPediment(b, house));
  return mansardRoof(b, { ...plan, house: behindPediment(house) }, style);
};

const hasPediment = (house: House, { top }: Roof): boolean => house.roof === 'gable' && top.outline[0].role === 'front';

export const fittedHotel: FittedRoof = {
  shape: (house, top) => fittedMansard.shape(behindPediment(house), top),
  paint: fittedMansard.paint,
  dress(b, plan, roof, style) {
    const { house } = plan;
    if (hasPediment(house, roof)) b.at(frameOf(roof.top.outline[0]), () => drawGreatPediment(b, house));
    fittedMansard.dress(b, { ...plan, house: behindPediment(house) }, roof, style);
  },
  sketch(b, plan, roof, style) {
    const { house } = plan;
    const [width, rise] = pedimentOf(house);
    if (hasPediment(house, roof))
      b.at(frameOf(roof.top.outline[0]), () => plate(b.paint('trim', house.trimColor), gableOf(width, rise), 0.3));
    fittedMansard.sketch?.(b, { ...plan, house: behindPediment(house) }, roof, style);
  },
};
