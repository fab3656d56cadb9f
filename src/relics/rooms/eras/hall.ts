import { divide, SIDES, spread } from '../../../core/math.ts';
import { makeCat } from '../../../visual/decor/animals/cat.ts';
import { drawWallLantern } from '../../../visual/decor/lights/lanterns.ts';
import { makeBasket } from '../../../visual/decor/trades/basket.ts';
import { makeBarrel } from '../../../visual/decor/trades/containers.ts';
import { makeSack } from '../../../visual/decor/trades/sack.ts';
import { drawWares } from '../../../visual/decor/trades/wares.ts';
import { beam } from '../../../visual/geometry/boxes.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { drawReliquary } from '../cabinets/reliquary.ts';
import { drawBookPile, drawCrockery, drawVessel } from '../parts/clutter.ts';
import { drawChest, drawWallShelf } from '../parts/cupboards.ts';
import { drawCurio } from '../parts/curios.ts';
import { drawRug } from '../parts/floors.ts';
import { drawTable, type Suite } from '../parts/furniture.ts';
import { drawHerbs } from '../parts/greenery.ts';
import { drawTapestry } from '../parts/hangings.ts';
import { drawHoodedHearth } from '../parts/hearths.ts';
import { drawJoists, forStretches, frameOpening, lineWalls, SECTIONS } from '../parts/joinery.ts';
import { drawCandlestick, drawCandleWheel } from '../parts/lights.ts';
import { drawLeading, drawLeaf, drawSashes, drawSill } from '../parts/openings.ts';
import { drawStool } from '../parts/seats.ts';
import { block, board, extrudeAcross, hoop } from '../parts/shapes.ts';
import { drawTrophy } from '../parts/trophies.ts';
import { carpet, millefleur } from '../pictures/textiles.ts';
import { frames, HALF, type Household, type RoomStyle, THICKNESS, WIDTH } from '../plan.ts';
import { drawLevel, drawWalls } from '../shell.ts';

const OAK: Suite = { surface: 'wood', color: 'oak', legs: 'square' };
const CROCKS = ['terracotta', 'moss', 'cotto', 'steel'] as const;
const PLATE = 2.95;

function drawFabric(b: MeshBuilder): void {
  const { height, door, windows } = HALL;
  const on = frames(b);
  drawLevel(b.paint('flagstones', 'sandstone', 0.9), 0);
  drawLevel(b.paint('planks', 'pine'), height);
  drawWalls(b.paint('plaster', 'limewash'), HALL);
  lineWalls(b.paint('stone', 'sandstone'), HALL, [0, 0.95], 0.06);
  b.paint('wood', 'darkOak');
  forStretches(b, HALL, [0.9, 1], (width) => board(b, [width, 0.13, 0.1], [0, 0.95, 0.05]));
  forStretches(b, HALL, [PLATE, height], (width) => board(b, [width, 0.2, 0.12], [0, PLATE, 0.06]));
  for (const wall of [on.cabinet, on.door])
    wall({}, () => {
      for (const x of [-2.8, -0.95, 0.95, 2.8]) board(b, [0.18, height - 1.05, 0.08], [x, 1.05, 0.04]);
      for (const x of spread(9, -HALF, HALF)) board(b, [0.1, height - PLATE, 0.06], [x, PLATE, 0.03]);
      for (const side of SIDES) beam(b, [side * 2.8, 2.1, 0.02], [side * 2.1, PLATE + 0.05, 0.02], 0.14, 0.07);
    });
  drawJoists(b, 11, [0.11, 0.14], height, true);
  for (const z of [-2.05, 2.05]) board(b, [WIDTH, 0.28, 0.26], [0, height - 0.42, z]);
  for (const wall of [on.windows, on.hearth])
    for (const x of [-2.05, 2.05])
      wall({ x }, () => {
        board(b.paint('wood', 'darkOak'), [0.2, height - 1.05, 0.14], [0, 1.05, 0.07]);
        extrudeAcross(b, '0.1 2.2, 0.25 2.62, 0.55 2.95, 1.05 3.15, 1.05 3.2, 0.5 3.2, 0.1 2.7', -0.06, 0.06);
      });
  for (const hole of windows)
    on.windows({}, () => {
      frameOpening(b.paint('stoneLight', 'sandstone'), hole, SECTIONS.stone);
      drawSill(b, hole);
      drawSashes(b, hole, [2, 1], 0.03);
      drawLeading(b, hole);
    });
  on.door({}, () => {
    frameOpening(b.paint('stoneLight', 'sandstone'), door, '0 -0.05, 0.06 0.11, 0.24 0.11, 0.24 0');
    drawLeaf(b.paint('door', 'oxblood', 1.3), door);
    b.paint('iron');
    for (const y of [0.4, 1.6]) block(b, [door.width * 0.8, 0.06, 0.015], [-door.width * 0.1, y, 0.02 - door.reveal]);
    b.at({ x: 0.38, y: 1.05, z: 0.04 - door.reveal }, () => hoop(b, 0.07, 0.012));
  });
}

function furnish(b: MeshBuilder, household: Household): void {
  const { mats } = b;
  const on = frames(b);
  drawFabric(b);
  drawRug(b, carpet(household, 'oxblood'), 0.5, 1.9, 2.5);
  b.at({ y: HALL.height, z: 0.3 }, () => drawCandleWheel(b, 0.72));
  for (const x of divide(4, -1.9, -0.9))
    b.at({ x, y: HALL.height - 0.42, z: 2.02 }, () => drawHerbs(b, b.random.pick(['herb', 'lavender', 'straw'])));

  on.cabinet({}, () => drawReliquary(b, household));
  on.cabinet({ x: -1.75, y: 2.7 }, () => drawTapestry(b, millefleur(household), 1.2));
  on.cabinet({ x: -1.75, z: 0.36 }, () =>
    drawChest(b, OAK, [1.3, 0.66, 0.52], 1, () => {
      b.at({ x: 0.45 }, () => drawCandlestick(b, 'iron'));
      b.at({ x: -0.35 }, () => drawBookPile(b, 3));
    }),
  );
  on.cabinet({ x: 1.7, y: 2 }, () => drawTrophy(b, household));
  on.cabinet({ x: 1.55, z: 0.42 }, () =>
    drawTable(b, OAK, 1.15, 0.6, () => {
      drawCurio(b, household, -0.18);
      b.at({ x: 0.3, z: 0.05 }, () => drawCandlestick(b, 'iron', 1));
    }),
  );
  on.cabinet({ x: 2.48, z: 0.45, scale: 0.85 }, () => b.attach(makeBarrel(mats)));

  on.hearth({ x: -0.6 }, () => drawHoodedHearth(b, HALL.height));
  on.hearth({ x: -0.6, y: 1.78, z: 0.62, scale: 0.8 }, () => drawCrockery(b, 2.2, CROCKS));
  on.hearth({ x: -0.95, z: 1.05, yaw: 0.5 }, () => b.attach(makeCat(mats)));
  on.hearth({ x: 0.5, z: 1.1, yaw: 0.4 }, () => drawStool(b, OAK, 'hide'));
  for (const y of [1.45, 1.95])
    on.hearth({ x: 1.2, y }, () => drawWallShelf(b, OAK, 1.2, () => drawCrockery(b, 1.1, CROCKS)));
  on.hearth({ x: 1.2, z: 0.4 }, () => b.attach(makeBasket(mats)));
  on.hearth({ x: 2.3, z: 0.45 }, () => b.attach(makeSack(mats, { open: true })));

  on.windows({ x: 0.1, z: 0.48 }, () =>
    drawTable(b, OAK, 1.9, 0.72, () => {
      b.at({ x: -0.35 }, () => drawWares(b, ['loaves', 'cheeses'], 0.9));
      drawVessel(b, 'jug', 'moss', 0.65, -0.1);
      drawVessel(b, 'bowl', 'terracotta', 0.6, 0.18);
      b.at({ x: 0.25 }, () => drawCandlestick(b, 'iron'));
    }),
  );
  on.windows({ x: 0.45, z: 1.08 }, () => drawStool(b, OAK, 'hide'));

  on.door({ x: 0.95, y: 2.2, z: 0.08, scale: 0.75 }, () => drawWallLantern(b, 0.45, 2));
  on.door({ x: -1.8, y: 2.7 }, () => drawTapestry(b, millefleur(household), 1.1));
  on.door({ x: -1.6, z: 0.34 }, () => drawChest(b, OAK, [1, 0.55, 0.48], 1, () => drawVessel(b, 'jug', 'cotto', 0.2)));
  for (const x of [1.65, 2.4]) on.door({ x, z: 0.46 }, () => b.attach(makeBarrel(mats, { seed: x })));
}

/** 1350: a merchant's hall by night, between the fire and the moon. */
export const HALL: RoomStyle = {
  height: 3.6,
  door: { x: 0, y: 0, width: 1.2, height: 2.35, rise: 0.75, reveal: 0.25 },
  windows: [-0.9, 1.1].map((x) => ({ x, y: 1.2, width: 0.95, height: 1.5, rise: 0.65, reveal: THICKNESS })),
  dyes: { souffle: 'woad', passe: 'blood', automate: 'forest' },
  theme: { light: { keyPosition: [20, 13, -3], keyIntensity: 9, hemisphereIntensity: 5, exposure: 1.45 } },
  opposite: { style: 'medieval', height: 7, stories: 3, roof: 'gable', roofRise: 4 },
  furnish,
};
