import { QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { band, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline, rectangle } from '../../../visual/geometry/outlines.ts';
import { drawBoulleCabinet, drawSun } from '../cabinets/boulle.ts';
import { drawBookPile, drawPapers, drawVessel } from '../parts/clutter.ts';
import { drawChest } from '../parts/cupboards.ts';
import { drawCurio } from '../parts/curios.ts';
import { drawParquet, drawRug } from '../parts/floors.ts';
import { drawRoundTable, drawTable, type Suite } from '../parts/furniture.ts';
import { drawBouquet } from '../parts/greenery.ts';
import { drawCurtains, drawDial, drawFramed, drawPapered } from '../parts/hangings.ts';
import { BREAST, drawMantel } from '../parts/hearths.ts';
import * as joinery from '../parts/joinery.ts';
import { drawCandle, drawCandlestick, drawChandelier, drawSconce } from '../parts/lights.ts';
import { drawPanelledDoor, drawSashes, drawSill } from '../parts/openings.ts';
import { drawArmchair } from '../parts/seats.ts';
import { bend, block, boss, gild, hoop, turn } from '../parts/shapes.ts';
import { drawTrophy } from '../parts/trophies.ts';
import { landscape, lookingGlass } from '../pictures/paintings.ts';
import { carpet, damask } from '../pictures/textiles.ts';
import { frames, type Household, type RoomStyle, THICKNESS } from '../plan.ts';
import { drawLevel, drawWalls } from '../shell.ts';

const GILT: Suite = { surface: 'gilding', color: 'copper', legs: 'curved' };
const MARQUETRY: Suite = { surface: 'paintwork', color: 'hide', legs: 'curved' };
const { MOULDINGS, SECTIONS } = joinery;

/** A gilded bead, with a scroll at its head. */
function drawGiltPanel(b: MeshBuilder, width: number, height: number): void {
  joinery.drawFrame(gild(b), rectangle(width - 0.06, height - 0.06), SECTIONS.bead);
  if (width < 0.45) return;
  b.at({ y: height > 1 ? height / 2 - 0.14 : 0 }, () => {
    boss(b, [0, 0, 0], '0.05 0, 0.03 0.02, 0 0.03', 6);
    for (const side of SIDES)
      b.at({ scale: [side, 1, 1] }, () =>
        bend(b, '0.03 0 0, 0.1 -0.04 0, 0.17 0.01 0, 0.13 0.05 0', [0.014, 0.005], 3),
      );
  });
}

function drawFabric(b: MeshBuilder, { dye }: Household): void {
  const { height, door, windows } = SALON;
  const on = frames(b);
  drawParquet(b.paint('glulam', 'larch', 0.85), 0.11);
  drawWalls(b.paint('paintwork', 'birch'), SALON);
  drawLevel(b, height);
  joinery.runMoulding(b, SALON, MOULDINGS.skirting, 0);
  joinery.runMoulding(b, SALON, MOULDINGS.rail, 0.85);
  joinery.runMoulding(b, SALON, MOULDINGS.cornice, height);
  joinery.forStretches(b, SALON, [height - 0.6, height], (width) =>
    b.at({ y: height - 0.61, z: 0.01 }, () => band(b.paint('giltScrolls'), width, 0.24)),
  );
  for (const y of [height - 0.69, height - 0.37]) joinery.runMoulding(gild(b), SALON, MOULDINGS.rail, y);
  for (const span of [
    [0.25, 0.8],
    [1, height - 0.78],
  ] as const)
    joinery.forPanels(b, SALON, span, 1.9, (width, tall) => b.at({ z: -0.012 }, () => drawGiltPanel(b, width, tall)));
  for (const x of [-1.88, 0, 1.88]) on.cabinet({ x, y: 2.17 }, () => drawPapered(b, damask(dye), 1.62, 2.1));
  b.at({ y: height, pitch: QUARTER_TURN }, () => {
    joinery.drawFrame(gild(b), rectangle(4.6, 4.6), SECTIONS.picture);
    for (const radius of [1.1, 1.22]) hoop(b, radius, 0.025, 32);
    drawSun(b, 0.95);
  });
  for (const hole of windows)
    on.windows({}, () => {
      joinery.frameOpening(b.paint('paintwork', 'birch'), hole, SECTIONS.architrave);
      drawSill(b, hole);
      drawSashes(b, hole, [4, 8]);
      drawCurtains(b, hole, dye);
    });
  on.door({}, () => {
    joinery.frameOpening(gild(b), door, SECTIONS.architrave);
    drawPanelledDoor(b.paint('paintwork', 'birch'), door, [0.3, 0.42, 0.98]);
    b.at({ y: 2.95 }, () => drawFramed(gild(b), landscape('over the door', 400, 150), 1.2));
  });
}

function furnish(b: MeshBuilder, household: Household): void {
  const on = frames(b);
  const { dye, game } = household;
  drawFabric(b, household);
  drawRug(b, carpet(household, 'limestone'), 0.2, 2.4, 3.1);
  b.at({ y: SALON.height }, () => drawChandelier(b, 1.15, 8, () => drawCandle(b, 'gilding', 0.25), true));

  on.cabinet({}, () => drawBoulleCabinet(b, household));
  for (const side of SIDES) on.cabinet({ x: side * 0.94, y: 2.05 }, () => drawSconce(b, 0.25));
  on.cabinet({ x: -1.88, y: 2.2 }, () => drawTrophy(b, household));
  on.cabinet({ x: -1.8, z: 0.45 }, () => drawArmchair(b, GILT, dye, 1.3));
  on.cabinet({ x: 1.88, y: 2.25 }, () => drawFramed(gild(b), landscape(`${game} salon`), 1.15));
  on.cabinet({ x: 1.85, z: 0.34 }, () =>
    drawChest(b, MARQUETRY, [1.3, 0.9, 0.52], 3, () => {
      drawCurio(b, household, -0.25);
      b.at({ x: 0.35 }, () => drawBouquet(b, 'woad', 'rose'));
    }),
  );

  on.hearth({ x: -0.6 }, () => {
    drawMantel(b, 'paintwork', 'marble', 1.6, 1.2);
    block(b.paint('paintwork', 'birch'), [1.6, SALON.height - 1.2, BREAST], [0, 1.2, BREAST / 2]);
    b.at({ y: 2.2, z: BREAST }, () => {
      showPicture(b.paint('signs'), lookingGlass(), 1.1, 1.7, 0.005);
      b.at({ y: -0.85 }, () => joinery.drawFrame(gild(b), archOutline(1.1, 1.7, 0), SECTIONS.picture));
      b.at({ y: 1.02, z: 0.05 }, () => drawSun(b, 0.26));
    });
    b.at({ y: 1.2, z: 0.45 }, () => {
      b.at({ scale: [1.5, 1, 0.7] }, () => turn(gild(b), '0.13 0, 0.12 0.04, 0.06 0.08, 0.05 0.16'));
      b.at({ y: 0.25, z: 0.03 }, () => drawDial(b, 0.11));
      for (const side of SIDES) b.at({ x: side * 0.65 }, () => drawCandlestick(b, 'gilding', 0.3));
    });
  });
  on.hearth({ x: 0.8, z: 0.75, yaw: -0.6 }, () => drawArmchair(b, GILT, dye));
  on.hearth({ x: 1.65, z: 0.45 }, () => drawRoundTable(b, MARQUETRY, 0.3, 0.74, () => drawBookPile(b, 2)));
  on.hearth({ x: 1.88, y: 2.1 }, () => drawFramed(gild(b), landscape(`${game} tall`, 280, 360), 0.85));

  on.windows({ z: 0.6 }, () => drawRoundTable(b, MARQUETRY, 0.32, 0.76, () => drawBouquet(b, 'marble', 'madder')));
  on.door({ x: 1.8, z: 0.4 }, () =>
    drawTable(b, GILT, 1.2, 0.55, () => {
      drawPapers(b);
      drawVessel(b, 'vase', 'lapis', -0.4);
    }),
  );
  on.door({ x: -1.7, z: 0.45 }, () => drawArmchair(b, GILT, dye, 1.3));
  for (const side of SIDES) {
    on.door({ x: side * 1.8, y: 2.17 }, () => drawPapered(b, damask(dye), 1.76, 2.1));
    on.door({ x: side * 1.8, y: 2.05 }, () => drawSconce(b, 0.4));
  }
}

/** 1680: a salon in white, gold and damask, on a clear morning. */
export const SALON: RoomStyle = {
  height: 4.1,
  door: { x: 0, y: 0, width: 1.3, height: 2.45, rise: 0, reveal: 0.2 },
  windows: [-1.25, 1.25].map((x) => ({ x, y: 0.6, width: 1.2, height: 2.5, rise: 0, reveal: THICKNESS })),
  dyes: { souffle: 'woad', passe: 'blood', automate: 'forest' },
  theme: {
    light: { keyPosition: [20, 14, -6], keyIntensity: 7, sky: 'moon', hemisphereIntensity: 3.3, exposure: 1.15 },
  },
  opposite: { style: 'classical', height: 8, stories: 2 },
  furnish,
};
