import { clamp, divide } from '../../../core/math.ts';
import { drawIronColumn } from '../../decor/furniture/ironwork.ts';
import { drawWallGas } from '../../decor/lights/gaslight.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { band } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { drawCorbelTable, drawDownpipe, drawSegmentalArch, drawTiePlate } from '../elements/brickwork.ts';
import { drawGallery, drawIronStair } from '../elements/galleries.ts';
import { drawMillWindow, isWorks, millRoom } from '../elements/mill-windows.ts';
import { drawDisplay, drawEnamelSign, drawJoinery, drawNameBoard, piersOf } from '../elements/shopfront.ts';
import { drawShowcase, SHOWCASE_DEPTH } from '../elements/showcase.ts';
import { sketchJoinery } from '../elements/sketches.ts';
import { drawPlinth } from '../elements/stonework.ts';
import { drawSill } from '../elements/windows.ts';
import type { House } from '../options.ts';
import { atOpenings, FASCIA, type Face, hasOpenings } from '../plan.ts';
import { fittedGable } from '../roofs/fitted-gable.ts';
import { gabledRoof } from '../roofs/gabled.ts';
import { fittedSawtooth, sawtoothRoof } from '../roofs/sawtooth.ts';
import { type FacadeStyle, onBase } from '../style.ts';

const PIER = { width: 0.46, depth: 0.12 };

/** A ground floor opened up on cast-iron columns, under a riveted beam that bears the firm's name. */
function drawIronFront(b: MeshBuilder, house: House, face: Face): void {
  const head = face.storey.height - FASCIA;
  const between = face.cells.flatMap(({ kind, opening }) =>
    kind === 'shop' && opening
      ? divide(Math.ceil(opening.width / 2.2), opening.x - opening.width / 2, opening.x + opening.width / 2).slice(
          1,
          -1,
        )
      : [],
  );
  b.paint('enamel', house.shutterColor);
  for (const x of [...piersOf(face).map(([middle]) => middle), ...between])
    b.at({ x, z: 0.04 }, () => drawIronColumn(b, 0.11, head));
  box(b.paint('plating', house.shutterColor), [face.width, 0.8, 0.3], [0, head + 0.4, -0.03], ON_WALL);
  for (const y of [head, head + 0.8]) box(b, [face.width + 0.02, 0.06, 0.44], [0, y, 0.04], ON_WALL);
  b.at({ y: head + 0.4 }, () => drawNameBoard(b, house, face.width - 0.7, 0.135));
}

function dressInBrick(b: MeshBuilder, house: House, face: Face): void {
  const { storey, width, name } = face;
  const [front, topmost] = [name === 'front', storey.index === house.stories - 1];
  if (topmost) b.at({ y: storey.height }, () => drawCorbelTable(b, width, house, front));
  if (front) drawDownpipe(b, face, [0.1, 0], 'soot');
  if (front && storey.index === 0 && house.shop) {
    (isWorks(house) ? drawIronFront : drawJoinery)(b, house, face);
    return;
  }

  atOpenings(b, face, (opening, { kind }) => {
    drawSegmentalArch(b, opening, house.trimColor);
    if (kind === 'window') drawSill(b.paint('stoneLight', 'sandstone'), opening);
  });
  if (storey.index === 0) drawPlinth(b.paint('stone', house.baseColor), face);
  if (!hasOpenings(face)) return;
  if (storey.index === 0) return;
  box(b.paint('millBrick', house.trimColor), [width + 0.08, 0.225, 0.08], [0, 0.04, 0], ON_WALL);
  if (!front) return;
  if (house.balcony && storey.index > 1) drawGallery(b, house);
  if (house.balcony && !topmost) {
    const run = (storey.index % 2 ? 1 : -1) * Math.min(width - 2.4, 2.6);
    b.at({ x: -run / 2, y: 0.23, z: 0.55 }, () => drawIronStair(b, run, storey.height));
  }
  const end = (width - PIER.width) / 2;
  for (const x of divide(isWorks(house) ? house.pilasterBays : 1, -end, end)) {
    industrial.paintWall(b, house, storey);
    box(b, [PIER.width, storey.height, PIER.depth], [x, storey.height / 2, PIER.depth / 2], {
      omit: ['back', 'top'],
      upright: true,
    });
    b.at({ x, y: 0.3, z: PIER.depth }, () => drawTiePlate(b));
  }
}

/** A mill or a tenement of 1860: sooty brick in English bond, segmental arches, and cast iron. */
export const industrial: FacadeStyle = {
  vary: (random, { width = 6, roof }) => ({
    timber: false,
    timberColor: random.pick(['soot', 'engineGreen', 'driftwood']),
    wall: random.pick(['redBrick', 'sootBrick']),
    trimColor: 'stockBrick',
    baseColor: 'granite',
    facing: 'brick',
    panes: 'iron',

    tallChimneys: true,
    chimney: roof !== 'sawtooth',
    pilasterBays: Math.max(1, Math.round(width / 2.2)),
    doorSide: random.pick(['left', 'right']),
    shutterColor: random.pick(['engineGreen', 'redLead', 'navy']),
  }),
  plumb: true,
  bayWidth: 2.2,
  frontBays: (house) => house.pilasterBays,
  shopSill: 0.7,
  shopDepth: SHOWCASE_DEPTH,
  shopRise: 0,
  doorRise: () => 0,
  windowShape({ index, height }, bay, house) {
    const y = index ? height * 0.24 : 1.2;
    const width = clamp(bay - 0.85, 0.4, isWorks(house) ? 1.5 : 1.05);
    return {
      y,
      width,
      height: clamp(height - y - (index === house.stories - 1 ? 0.95 : 0.6), 0.5, 2.4),
      rise: 0,
      reveal: 0.24,
    };
  },
  // Soot thickens toward the chimneys.
  paintWall: onBase(
    (b, house, { index }) => void b.paint('millBrick', house.wall, 1.15 - (0.4 * index) / house.stories),
  ),
  dressFace: dressInBrick,
  sketchFront: sketchJoinery,
  roof: (b, plan, style) => (plan.house.roof === 'sawtooth' ? sawtoothRoof : gabledRoof)(b, plan, style),
  fittedRoof: ({ roof }) => (roof === 'sawtooth' ? fittedSawtooth : fittedGable),
  fittings: {
    window: drawMillWindow,
    home: millRoom,
    shop(b, opening, house) {
      if (!isWorks(house)) return drawDisplay(b, opening, house, 'candle');
      drawShowcase(b, opening, house, { light: 'candle', brightness: 0.6 });
      const { width, height } = opening;
      b.at({ y: height * 0.7, z: -0.08 }, () => band(b.paint('glazingBars', 'soot'), width, height * 0.3));
    },
    balcony: drawGallery,
    lamp: drawWallGas,
    tradeSign: drawEnamelSign,
  },
};
