import { divide, QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { box } from '../../geometry/boxes.ts';
import { lathe, lump } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { face as flat, plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { wrapMoulding } from '../../geometry/moulding.ts';
import { circle } from '../../geometry/outlines.ts';
import { type Opening, wall } from '../../geometry/wall.ts';
import type { House } from '../options.ts';
import { type Face, hasOpenings, mitresOf } from '../plan.ts';
import { paintRoof } from '../roofs/pitched.ts';
import { drawCorbelBrace } from './framing.ts';
import { drawColumn, drawCornice, drawParapet, drawPediment, drawPilaster, PEDIMENT_KINDS } from './orders.ts';

export const CORNICE_REACH = 0.55;
/** The height of the cornice and the frieze under it. */
export const entablature = (house: House): number =>
  (house.cornice ? CORNICE_REACH : 0.1) + (house.medallions ? 0.62 : 0.15);

/** A stone ring round a head in white on blue. */
function drawMedallion(b: MeshBuilder, house: House): void {
  b.at({ pitch: QUARTER_TURN }, () =>
    lathe(
      b.paint('trim', house.trimColor),
      [
        [0.28, 0],
        [0.25, 0.11],
        [0.19, 0.05],
      ],
      9,
    ),
  );
  plate(b.paint('glazed', 'lapis'), circle(0.2, 9), 0.06);
  lump(b.paint('trim', 'marble'), [0.07, 0.09, 0.05], [0, 0.04, 0.07], 4);
  lump(b, [0.13, 0.06, 0.04], [0, -0.1, 0.07], 4);
}

function drawPorch(b: MeshBuilder, house: House, door: Opening, ceiling: number): void {
  const [width, top] = [door.width + 0.95, door.y + door.height + 0.26];
  b.paint('trim', house.trimColor);
  for (const side of SIDES) b.at({ x: side * (width / 2 - 0.17), z: 0.03 }, () => drawPilaster(b, 0.26, top));
  b.at({ y: top }, () =>
    drawPediment(b, {
      width: width + 0.2,
      rise: Math.min(Math.max(ceiling - top - 0.15, 0.25), width * 0.2),
      depth: 0.34,
      kind: 'triangular',
    }),
  );
}

/** An arcade that stands out on corbels, with columns, a parapet and a roof of its own. */
function drawLoggia(b: MeshBuilder, house: House, storeyHeight: number): void {
  const [reach, thickness, floor] = [1.25, 0.24, 0.12];
  const width = Math.min(house.width - 0.9, house.loggia * 1.9);
  const span = width / house.loggia;
  const top = storeyHeight - 0.35;
  const rise = Math.min(span / 2 - 0.12, top * 0.3);
  const spring = top - rise - 0.22;
  b.paint('trim', house.trimColor);
  wrapMoulding(
    b,
    [
      [-0.1, -0.16],
      [0, -0.1],
      [0.06, 0.04],
      [0.06, floor],
      [-reach / 2, floor],
    ],
    width,
    reach,
  );
  box(b, [width, 0.2, reach], [0, 0, reach / 2], { omit: ['back', 'front', 'left', 'right'], upright: true });
  for (const x of divide(house.loggia, 0.13 - width / 2, width / 2 - 0.13)) {
    b.at({ x, y: -0.1 }, () => drawCorbelBrace(b, reach - 0.1, 0.5, 0.22));
    b.at({ x, y: floor, z: reach - thickness / 2 }, () => drawColumn(b, 0.1, spring - floor));
  }

  const arcade = (across: number, arches: number): void => {
    const openings = spread(arches, -across / 2, across / 2).map((x) => ({
      x,
      y: spring,
      width: across / arches - 0.24,
      height: rise,
      rise: rise - 0.01,
      reveal: thickness / 2,
      open: true,
    }));
    b.paint('plaster', house.wall);
    for (const yaw of [0, Math.PI])
      b.at({ yaw }, () => b.at({ z: thickness / 2 }, () => wall(b, { width: across, bottom: spring, top, openings })));
    b.at({ y: floor }, () => drawParapet(b, across - 0.2, house.trimColor, 0.8));
  };
  b.at({ z: reach - thickness / 2 }, () => arcade(width, house.loggia));
  for (const side of SIDES)
    b.at({ x: (side * (width - thickness)) / 2, z: reach / 2 - 0.002, yaw: QUARTER_TURN }, () => arcade(reach, 1));

  box(b.paint('planks', 'darkOak'), [width + 0.4, 0.08, reach + 0.25], [0, top + 0.04, (reach + 0.25) / 2], {
    omit: ['back', 'top'],
  });
  const [x, z, low] = [width / 2 + 0.22, reach + 0.28, top + 0.08];
  flat(paintRoof(b, house), [
    [-x, low, z],
    [x, low, z],
    [x - 0.5, low + 0.45, 0],
    [0.5 - x, low + 0.45, 0],
  ]);
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () =>
      flat(b, [
        [x, low, z],
        [x, low, 0],
        [x - 0.5, low + 0.45, 0],
      ]),
    );
  solidBox(b, [width + 0.4, top + 0.9, reach + 0.1], [0, top / 2 - 0.1, reach / 2 + 0.05]);
}

/** The classical options, which any style may wear. In the frame of a face. */
export function drawOrnaments(b: MeshBuilder, house: House, face: Face): void {
  const { name, storey, cells, width } = face;
  const [front, topmost] = [name === 'front', storey.index === house.stories - 1];
  const gallery = front && storey.index === 1 && house.loggia > 0;
  if (gallery) drawLoggia(b, house, storey.height);
  if (topmost && house.cornice)
    b.at({ y: storey.height }, () =>
      drawCornice(b.paint('trim', house.trimColor), width, CORNICE_REACH, front || hasOpenings(face), mitresOf(face)),
    );
  if (topmost && front) {
    for (const x of spread(house.medallions, -width / 2, width / 2))
      b.at({ x, y: storey.height - entablature(house) + 0.3, z: 0.04 }, () => drawMedallion(b, house));
  }

  for (const [i, { kind, opening }] of cells.entries()) {
    if (opening && kind === 'door' && house.doorPediment)
      b.at({ x: opening.x }, () => drawPorch(b, house, opening, storey.height));
    if (!opening || kind !== 'window' || !house.pediments || gallery || (storey.index === 0 && house.stories > 1))
      continue;
    const pediment = {
      width: opening.width + 0.5,
      rise: 0.26,
      depth: 0.24,
      kind: PEDIMENT_KINDS[(i + storey.index) % 2],
    };
    b.at({ x: opening.x, y: opening.y + opening.height + 0.17 }, () =>
      drawPediment(b.paint('trim', house.trimColor), pediment),
    );
  }
}
