import { divide, QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { drawIronColumn, drawIronWheel } from '../../../visual/decor/furniture/ironwork.ts';
import { drawWallGas } from '../../../visual/decor/lights/gaslight.ts';
import { drawBucket } from '../../../visual/decor/trades/bucket.ts';
import { makeCrate } from '../../../visual/decor/trades/containers.ts';
import { makeSack } from '../../../visual/decor/trades/sack.ts';
import { lump, rod, sheet } from '../../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import { showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { poster } from '../../../visual/signs/lettered.ts';
import { drawEngine } from '../cabinets/engine.ts';
import { drawBookPile, drawBooks, drawCrockery, drawPapers } from '../parts/clutter.ts';
import { drawChest, drawShelves, drawWallShelf } from '../parts/cupboards.ts';
import { drawCurio } from '../parts/curios.ts';
import { drawBoards } from '../parts/floors.ts';
import { drawTable, type Suite } from '../parts/furniture.ts';
import { drawDial, drawFramed } from '../parts/hangings.ts';
import { drawStove } from '../parts/hearths.ts';
import { drawJoists, drawPanel, frameOpening, lineWalls, MOULDINGS, runMoulding, SECTIONS } from '../parts/joinery.ts';
import { drawPendant, drawTableLamp } from '../parts/lights.ts';
import { drawPanelledDoor, drawSashes, drawSill } from '../parts/openings.ts';
import { drawArmchair, drawStool } from '../parts/seats.ts';
import { block, boss, gild } from '../parts/shapes.ts';
import { drawTrophy } from '../parts/trophies.ts';
import { blueprint } from '../pictures/paintings.ts';
import { frames, HALF, type Household, type RoomStyle, THICKNESS, WIDTH } from '../plan.ts';
import { drawWalls } from '../shell.ts';

const OAK: Suite = { surface: 'wood', color: 'oak', legs: 'turned' };
const SPRING = 3.55;
const VAULTS = 4;

/** Shallow brick arches between iron beams, and a line shaft that turns under them. */
function drawCeiling(b: MeshBuilder): void {
  for (const z of spread(VAULTS, -HALF, HALF))
    sheet(b.paint('millBrick', 'brick'), 1, 8, (u, v) => [
      (u - 0.5) * WIDTH,
      SPRING + Math.sin(v * Math.PI) * 0.3,
      z + ((v - 0.5) * WIDTH) / VAULTS,
    ]);
  b.paint('plating', 'engineGreen');
  drawJoists(b, VAULTS - 1, [0.08, 0.2], SPRING + 0.04);
  drawJoists(b, VAULTS - 1, [0.22, 0.035], SPRING - 0.15);
  for (const z of divide(2, -1.45, 1.45)) block(b, [0.1, 0.3, 0.06], [-1.5, SPRING - 0.46, z]);
  const drawShaft = (part: MeshBuilder): void => {
    rod(part.paint('enamel', 'steel'), [0, -HALF, 0], [0, HALF, 0], 0.03, 8);
    for (const y of [-0.7, 0.9, 2.2])
      part.at({ y }, () => drawIronWheel(part.paint('enamel', 'redLead', 1.3), 0.24, 5, 16));
  };
  b.part({ x: -1.5, y: SPRING - 0.4, pitch: QUARTER_TURN }, drawShaft, (joint, { time }) =>
    joint.rotation.set(0, time, 0),
  );
}

function drawFabric(b: MeshBuilder, { dye }: Household): void {
  const { height, door, windows } = COUNTING_HOUSE;
  const on = frames(b);
  drawBoards(b.paint('wood', 'woodLight', 1.2), 0.19);
  drawWalls(b.paint('millBrick', 'travertine'), COUNTING_HOUSE);
  drawCeiling(b);
  lineWalls(b.paint('planks', dye, 1.5), COUNTING_HOUSE, [0, 1.05]);
  runMoulding(b.paint('wood', 'darkOak'), COUNTING_HOUSE, MOULDINGS.rail, 1.05);
  runMoulding(b, COUNTING_HOUSE, MOULDINGS.skirting, 0);
  for (const wall of [on.windows, on.hearth])
    for (const x of wall === on.hearth ? [-1.45, 1.45] : [0])
      wall({ x, z: 0.14 }, () => {
        drawIronColumn(b.paint('enamel', 'engineGreen'), 0.07, SPRING - 0.18);
        solidPost(b, 0.12, height);
      });
  for (const hole of windows)
    on.windows({}, () => {
      frameOpening(b.paint('brick', 'brick'), hole, '0 0, 0 0.03, 0.2 0.03, 0.2 0');
      drawSill(b.paint('trim', 'sandstone'), hole);
      drawSashes(b.paint('enamel', 'coal'), hole, [5, 7], 0.018);
    });
  on.door({}, () => {
    frameOpening(b.paint('wood', 'darkOak'), door, SECTIONS.architrave);
    drawPanelledDoor(b.paint('enamel', dye), door, [0.42, 0.98]);
    b.at({ y: 2.85, z: 0.06 }, () => drawDial(b.paint('wood', 'darkOak'), 0.26));
  });
}

function drawSafe(b: MeshBuilder): void {
  block(b.paint('enamel', 'coal', 1.6), [0.7, 1, 0.55]);
  drawPanel(b.paint('enamel', 'engineGreen'), 0.6, 0.86, 0, 0.52, 0.275);
  for (const y of [0.45, 0.65]) boss(gild(b), [0.1, y, 0.29], '0.06 0, 0.05 0.015, 0.015 0.02, 0.03 0.05, 0 0.06');
  solidBox(b, [0.7, 1, 0.55]);
}

function furnish(b: MeshBuilder, household: Household): void {
  const on = frames(b);
  const { dye, emblem, title } = household;
  const ledgers = (width: number, rank: number): void =>
    rank === 2 ? drawCrockery(b, width, ['forest', 'crust', 'steel']) : drawBooks(b, width);
  drawFabric(b, household);
  for (const z of [-1.45, 1.45]) b.at({ y: SPRING - 0.18, z }, () => drawPendant(b, 0.4, 'engineGreen', 'candle', 2.6));

  on.cabinet({}, () => drawEngine(b, household));
  on.cabinet({ x: -1.85, y: 1.95 }, () =>
    drawFramed(b.paint('wood', 'darkOak'), blueprint(household), 1.2, SECTIONS.flat),
  );
  on.cabinet({ x: -1.8, z: 0.42 }, () =>
    drawTable(b, OAK, 1.5, 0.7, () => {
      drawPapers(b);
      b.at({ x: 0.5, z: -0.1 }, () => drawTableLamp(b, 'lawn'));
      b.at({ x: -0.5 }, () => drawBookPile(b, 5));
    }),
  );
  on.cabinet({ x: -1.6, z: 1.05 }, () => drawStool(b, OAK, 'hide', 0.55));
  on.cabinet({ x: 1.75, y: 2.2 }, () => drawTrophy(b, household));
  on.cabinet({ x: 1.75, z: 0.3 }, () =>
    drawChest(b, OAK, [1.4, 1.1, 0.5], 4, () => {
      drawCurio(b, household, -0.2);
      b.at({ x: 0.42 }, () => drawBookPile(b, 2));
    }),
  );

  on.hearth({ x: -0.75, z: 0.55, yaw: 0.3 }, () => drawStove(b, COUNTING_HOUSE.height));
  on.hearth({ x: -0.1, z: 0.4 }, () => {
    drawBucket(b, 'coal');
    for (const x of spread(6, -0.1, 0.1)) lump(b.paint('coal'), [0.06, 0.05, 0.06], [x, 0.3, b.random.jitter(0.08)], 4);
    solidPost(b, 0.2, 0.4);
  });
  on.hearth({ x: 0.7, z: 0.65, yaw: -0.5 }, () => drawArmchair(b, OAK, 'hide'));
  on.hearth({ x: 0.5, y: 1.6 }, () => drawWallShelf(b, OAK, 1.3, () => drawBooks(b, 1.2)));
  on.hearth({ x: -2.1, y: 1.9 }, () =>
    showPicture(
      b.paint('signs'),
      poster({ lines: ['Grand concours', title], emblem, ground: 'cream', ink: dye }, 'slab'),
      0.66,
      0.96,
      0.006,
    ),
  );
  on.hearth({ x: 2.3, z: 0.45 }, () => b.attach(makeSack(b.mats)));

  on.windows({ x: 0.95, z: 0.36 }, () => {
    drawSafe(b);
    b.at({ y: 1 }, () => drawBookPile(b, 2));
  });
  on.windows({ x: -0.9, z: 0.42 }, () => b.attach(makeCrate(b.mats, { size: 0.65 })));
  for (const side of SIDES) on.door({ x: side * 1.9, z: 0.22 }, () => drawShelves(b, OAK, [1.3, 2.3, 0.36], ledgers));
  on.door({ x: 0.98, y: 2.5, scale: 0.6 }, () => drawWallGas(b));
}

/** 1860: a mill's counting house, under fireproof vaults, on a smoky afternoon. */
export const COUNTING_HOUSE: RoomStyle = {
  height: 3.9,
  door: { x: 0, y: 0, width: 1.15, height: 2.25, rise: 0, reveal: 0.2 },
  windows: [-1.3, 1.3].map((x) => ({ x, y: 1.15, width: 1.5, height: 1.95, rise: 0.25, reveal: THICKNESS })),
  dyes: { souffle: 'engineGreen', passe: 'redLead', automate: 'woad' },
  theme: { fog: { shafts: 1.1 }, light: { keyPosition: [20, 12, -6], hemisphereIntensity: 5.6, exposure: 1.25 } },
  opposite: { style: 'industrial', height: 9, stories: 3, tallChimneys: true },
  furnish,
};
