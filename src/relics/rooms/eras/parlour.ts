import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { makeCat } from '../../../visual/decor/animals/cat.ts';
import { band, plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline, rectangle } from '../../../visual/geometry/outlines.ts';
import { poster } from '../../../visual/signs/lettered.ts';
import { drawNouveauCabinet } from '../cabinets/nouveau.ts';
import { drawBooks, drawVessel } from '../parts/clutter.ts';
import { drawChest, drawShelves } from '../parts/cupboards.ts';
import { drawCurio } from '../parts/curios.ts';
import { drawParquet, drawRug } from '../parts/floors.ts';
import { drawRoundTable, type Suite } from '../parts/furniture.ts';
import { drawBouquet, drawPalm } from '../parts/greenery.ts';
import { drawCurtains, drawDial, drawFramed, drawPapered } from '../parts/hangings.ts';
import { BREAST, drawMantel } from '../parts/hearths.ts';
import * as joinery from '../parts/joinery.ts';
import { drawChandelier, drawTableLamp, drawTulip } from '../parts/lights.ts';
import { drawPanelledDoor, drawSashes, drawSill } from '../parts/openings.ts';
import { drawArmchair } from '../parts/seats.ts';
import { bend, block, boss, gild, turn } from '../parts/shapes.ts';
import { drawTrophy } from '../parts/trophies.ts';
import { landscape, lookingGlass } from '../pictures/paintings.ts';
import { carpet, damask } from '../pictures/textiles.ts';
import { frames, type Household, type RoomStyle, THICKNESS } from '../plan.ts';
import { drawLevel, drawWalls } from '../shell.ts';

const MAHOGANY: Suite = { surface: 'paintwork', color: 'hide', legs: 'curved' };
const { MOULDINGS, SECTIONS } = joinery;
const [DADO, PICTURE_RAIL] = [0.95, 3.05];

/** Two stems that climb from the dado and meet over a cabinet or a door. */
function drawStems(b: MeshBuilder): void {
  b.paint('paintwork', 'russet');
  for (const side of SIDES)
    b.at({ z: 0.03, scale: [side, 1, 1] }, () => {
      bend(b, '0.88 1 0, 0.92 1.6 0, 1.08 2.2 0, 0.85 2.72 0, 0.3 2.86 0, 0 3.02 0', [0.045, 0.025], 6);
      bend(b, '0.92 1.6 0, 1.16 2.3 0, 1.25 2.8 0, 1.7 3.04 0', [0.03, 0.015]);
      bend(b, '1.14 2.25 0, 1.1 2.75 0, 0.85 2.96 0, 0.72 2.88 0', [0.02, 0.008]);
    });
}

function drawFabric(b: MeshBuilder, { dye }: Household): void {
  const { height, door, windows } = PARLOUR;
  const on = frames(b);
  drawParquet(b.paint('glulam', 'pine'), 0.1);
  drawWalls(b.paint('paintwork', dye), PARLOUR);
  joinery.lineWalls(b.paint('paintwork', 'cream'), PARLOUR, [PICTURE_RAIL, height], 0.005);
  drawLevel(b, height);
  joinery.runMoulding(b, PARLOUR, MOULDINGS.cornice, height);
  b.at({ y: height, pitch: QUARTER_TURN }, () => {
    joinery.drawFrame(b, rectangle(4.5, 4.5), SECTIONS.bead);
    boss(b, [0, 0, 0], '0.55 0, 0.52 0.04, 0.45 0.02, 0.3 0.03, 0.2 0.07, 0 0.07', 20);
    for (const roll of spread(8, 0, 4 * QUARTER_TURN))
      b.at({ roll }, () => bend(b, '0 0.55 0, 0.15 0.8 0, 0 1.05 0, -0.1 0.92 0', [0.03, 0.01]));
  });
  joinery.forStretches(b, PARLOUR, [DADO, PICTURE_RAIL], (width) =>
    b.at({ y: (DADO + PICTURE_RAIL) / 2 }, () => drawPapered(b, damask(dye, 'dandelion'), width, PICTURE_RAIL - DADO)),
  );
  joinery.drawWainscot(b.paint('paintwork', 'hide', 1.2), PARLOUR, DADO, 0.5);
  joinery.runMoulding(b, PARLOUR, MOULDINGS.rail, PICTURE_RAIL);
  joinery.forStretches(b, PARLOUR, [PICTURE_RAIL + 0.1, height], (width) =>
    b.at({ y: PICTURE_RAIL + 0.08, z: 0.01 }, () => band(b.paint('whiplash', 'copper'), width, 0.36)),
  );
  for (const wall of [on.cabinet, on.door]) wall({}, () => drawStems(b));
  for (const hole of windows)
    on.windows({}, () => {
      joinery.frameOpening(b.paint('paintwork', 'hide', 1.2), hole, SECTIONS.architrave);
      drawSill(b, hole);
      drawSashes(b.paint('paintwork', 'cream'), hole, [2, 4]);
      b.at({ x: hole.x, y: hole.y, z: -THICKNESS }, () => band(b.paint('whiplash', 'soot'), hole.width, 0.6));
      drawCurtains(b, hole, 'mustard');
    });
  on.door({}, () => {
    joinery.frameOpening(b.paint('paintwork', 'hide', 1.2), door, SECTIONS.architrave);
    drawPanelledDoor(b, door, [0.4]);
    b.at({ y: 1.08, z: 0.02 - door.reveal }, () => {
      plate(b.paint('lamp', 'lantern', 0.16), archOutline(0.84, 1.1, 0.25));
      joinery.drawFrame(gild(b), archOutline(0.84, 1.1, 0.25), SECTIONS.bead);
      b.at({ z: 0.01 }, () => band(b.paint('whiplash', 'soot'), 0.84, 0.86));
    });
  });
}

function drawGramophone(b: MeshBuilder): void {
  block(b.paint('paintwork', 'russet'), [0.32, 0.13, 0.32]);
  turn(b.paint('paintwork', 'soot'), '0.14 0.13, 0.14 0.145, 0 0.145', 16);
  bend(gild(b), '0.06 0.16 0.06, 0 0.2 -0.13, 0 0.32 -0.17, 0 0.4 -0.1', 0.014);
  b.at({ y: 0.39, z: -0.11, pitch: 1 }, () => turn(b, '0.015 0, 0.05 0.2, 0.11 0.32, 0.23 0.39, 0.1 0.325, 0 0.1', 12));
}

function furnish(b: MeshBuilder, household: Household): void {
  const on = frames(b);
  const { dye, emblem, title, game } = household;
  const bill = poster({ lines: ['Tous les soirs', title], emblem, ground: 'weld', ink: 'wine' }, 'nouveau');
  drawFabric(b, household);
  drawRug(b, carpet(household, 'wine'), 0.2, 2.3, 3);
  b.at({ y: PARLOUR.height }, () => drawChandelier(b, 0.95, 5, () => drawTulip(b, 0.55)));

  on.cabinet({}, () => drawNouveauCabinet(b, household));
  on.cabinet({ x: -1.85, y: 2 }, () => drawFramed(gild(b), bill, 0.75, SECTIONS.flat));
  on.cabinet({ x: -1.4, z: 0.6, yaw: 0.3 }, () => drawArmchair(b, MAHOGANY, 'mustard'));
  on.cabinet({ x: -2.3, z: 0.55 }, () => drawPalm(b, 'turquoise'));
  on.cabinet({ x: 1.9, y: 2.2 }, () => drawTrophy(b, household));
  on.cabinet({ x: 1.85, z: 0.32 }, () =>
    drawChest(b, MAHOGANY, [1.4, 0.92, 0.5], 2, () => {
      b.at({ x: -0.4, yaw: -0.5 }, () => drawGramophone(b));
      b.at({ x: 0.45 }, () => drawTableLamp(b, 'orange', 1));
    }),
  );

  on.hearth({ x: -0.6 }, () => {
    drawMantel(b, 'paintwork', 'marble', 1.5, 1.15);
    block(b.paint('paintwork', 'cream'), [1.5, PARLOUR.height - 1.15, BREAST], [0, 1.15, BREAST / 2]);
    b.at({ y: 2.05, z: BREAST }, () => drawFramed(gild(b), lookingGlass(), 1.05));
    b.at({ y: 1.15, z: 0.45 }, () => {
      drawCurio(b, household);
      for (const side of SIDES) drawVessel(b, 'vase', 'turquoise', side * 0.62);
    });
  });
  on.hearth({ x: 1.3, z: 0.5 }, () => drawArmchair(b, MAHOGANY, 'mustard', 1.4));
  on.hearth({ x: 1.1, y: 0.51, z: 0.55 }, () => b.attach(makeCat(b.mats, { color: 'charcoal' })));
  on.hearth({ x: 1.4, y: 2 }, () => drawFramed(gild(b), landscape(game), 1.1));

  on.windows({ z: 0.65 }, () =>
    drawRoundTable(b, MAHOGANY, 0.36, 0.74, () => {
      drawBouquet(b, dye, 'white');
      for (const side of SIDES) drawVessel(b, 'cup', 'marble', side * 0.22, 0.12);
    }),
  );
  on.door({ x: -2, z: 0.22 }, () => drawShelves(b, MAHOGANY, [1.2, 2.1, 0.36], (width) => drawBooks(b, width)));
  on.door({ x: 2.3, z: 0.55 }, () => drawPalm(b, 'mustard', 1.3));
  on.door({ x: 1.7, y: 2.1, z: 0.06 }, () => drawDial(gild(b), 0.22));
  on.door({ x: 1.5, z: 0.4 }, () => drawRoundTable(b, MAHOGANY, 0.26, 0.8, () => drawTableLamp(b, 'rose')));
}

/** 1900: a parlour of whiplash curves and tulip lamps, at sunset. */
export const PARLOUR: RoomStyle = {
  height: 3.85,
  door: { x: 0, y: 0, width: 1.2, height: 2.4, rise: 0.3, reveal: 0.2 },
  windows: [-1.25, 1.25].map((x) => ({ x, y: 0.5, width: 1.2, height: 2.3, rise: 0.3, reveal: THICKNESS })),
  dyes: { souffle: 'teal', passe: 'plum', automate: 'parisGreen' },
  theme: { light: { keyPosition: [20, 8, -7], key: 'lantern', hemisphereIntensity: 4.2, exposure: 1.2 } },
  opposite: { style: 'haussmann', height: 11, stories: 3 },
  furnish,
};
