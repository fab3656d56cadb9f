import { divide, QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { drawNeonWords, drawTubes } from '../../../visual/decor/lights/neon.ts';
import { rod } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { plate, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../visual/geometry/outlines.ts';
import { lightbox, poster } from '../../../visual/signs/lettered.ts';
import { drawUpright } from '../cabinets/upright.ts';
import { drawBooks, drawVessel, JACKETS } from '../parts/clutter.ts';
import { drawSideboard, drawWallShelf } from '../parts/cupboards.ts';
import { drawCurio } from '../parts/curios.ts';
import { drawRoundTable, type Suite } from '../parts/furniture.ts';
import { drawPalm } from '../parts/greenery.ts';
import { drawFramed, drawPapered } from '../parts/hangings.ts';
import { drawJoists, frameOpening, lineWalls, MOULDINGS, runMoulding, SECTIONS } from '../parts/joinery.ts';
import { drawPendant, shine } from '../parts/lights.ts';
import { drawDrinksMachine, drawPinball, drawStereo } from '../parts/machines.ts';
import { drawLeaf, drawSashes, drawSill } from '../parts/openings.ts';
import { drawSofa, drawStool } from '../parts/seats.ts';
import { block, hoop } from '../parts/shapes.ts';
import { drawTrophy } from '../parts/trophies.ts';
import { sunset } from '../pictures/paintings.ts';
import { confetti } from '../pictures/textiles.ts';
import { frames, HALF, type Household, points, type RoomStyle, THICKNESS, WIDTH } from '../plan.ts';
import { drawLevel, drawWalls } from '../shell.ts';

const CHROME: Suite = { surface: 'enamel', color: 'steel', legs: 'splayed' };
const TEAK: Suite = { surface: 'glulam', color: 'russet', legs: 'splayed' };
const NEON = { souffle: 'neonBlue', passe: 'neonPink', automate: 'neonAmber' } as const;

function drawFabric(b: MeshBuilder, { dye }: Household): void {
  const { height, door, windows } = ARCADE;
  const on = frames(b);
  drawLevel(b.paint('matte', 'navy'), 0);
  b.at({ pitch: -QUARTER_TURN }, () => drawPapered(b, confetti(), WIDTH, WIDTH, 1.45));
  drawWalls(b.paint('brick', 'concrete', 0.8), ARCADE);
  lineWalls(b.paint('mosaic', dye, 1.4), ARCADE, [0, 1]);
  for (const [i, color] of (['mustard', 'orange', 'fuchsia'] as const).entries())
    lineWalls(b.paint('paintwork', color), ARCADE, [1 + i * 0.06, 1.06 + i * 0.06]);
  runMoulding(b.paint('paintwork', 'charcoal'), ARCADE, MOULDINGS.skirting, 0);
  drawLevel(b.paint('concrete', 'concrete', 0.6), height);
  drawJoists(b, 3, [0.22, 0.24], height);
  b.paint('paintwork', 'steel');
  rod(b, [-2, height - 0.42, -HALF], [-2, height - 0.42, HALF], 0.16, 12);
  for (const z of spread(7, -HALF, HALF)) b.at({ x: -2, y: height - 0.42, z }, () => hoop(b, 0.162, 0.012, 12));
  for (const x of [1.9, 2])
    rod(b.paint('paintwork', 'vermilion'), [x, height - 0.27, -HALF], [x, height - 0.27, HALF], 0.025, 6);

  for (const hole of windows)
    on.windows({}, () => {
      frameOpening(b.paint('paintwork', 'steel'), hole, SECTIONS.flat);
      drawSill(b, hole);
      drawSashes(b, hole, [3, 1], 0.04);
      b.paint('paintwork', 'linen');
      for (const y of divide(11, hole.height * 0.56, hole.height - 0.03))
        b.at({ x: hole.x, y: hole.y + y, z: -0.1, pitch: 0.4 }, () => block(b, [hole.width - 0.04, 0.004, 0.05]));
    });
  on.door({}, () => {
    frameOpening(b.paint('paintwork', 'steel'), door, SECTIONS.flat);
    drawLeaf(b.paint('paintwork', dye), door);
    b.at({ z: 0.02 - door.reveal }, () => {
      block(b.paint('paintwork', 'steel', 1.4), [door.width - 0.1, 0.3, 0.006], [0, 0.05, 0]);
      rod(b, [-0.5, 1.02, 0.05], [0.5, 1.02, 0.05], 0.02, 6);
      b.at({ y: 1.6 }, () => {
        hoop(b, 0.2, 0.025);
        plate(b.paint('lamp', 'moonlight', 0.2), circle(0.2, 18));
      });
    });
    block(b.paint('paintwork', 'linen'), [0.58, 0.16, 0.08], [0, 2.37, 0.04]);
    b.at({ y: 2.45 }, () => showPicture(b.paint('screen'), lightbox('SORTIE', 'forest', 'white'), 0.54, 0.12, 0.082));
    shine(b, [0, 2.4, 0.3], 'neonGreen', 0.5);
  });
}

function furnish(b: MeshBuilder, household: Household): void {
  const on = frames(b);
  const { emblem, title, game } = household;
  drawFabric(b, household);
  for (const z of [-1.45, 1.45])
    b.at({ y: ARCADE.height - 0.24, z }, () => drawPendant(b, 0.2, 'vermilion', 'opal', 4.5));

  on.cabinet({}, () => drawUpright(b, household));
  on.cabinet({ y: 2.62, z: 0.06 }, () =>
    drawNeonWords(b, { words: 'RECORD', color: NEON[game], size: [1.4, 0.3], slant: 0.2 }),
  );
  on.cabinet({ z: 0.05 }, () => {
    for (const side of SIDES)
      b.at({ scale: [side, 1, 1] }, () =>
        drawTubes(b, [points('0.72 1.3, 0.72 2.1, 1.05 2.74, 2.7 2.74')], 'neonViolet', 0.012),
      );
  });
  on.cabinet({ x: -1.8, z: 0.76 }, () => drawPinball(b, household));
  on.cabinet({ x: 1.85, y: 2 }, () => drawTrophy(b, household));
  on.cabinet({ x: 1.75, z: 0.3 }, () =>
    drawSideboard(b, TEAK, [1.5, 0.8, 0.48], ['cream', 'mustard', 'cream'], () => {
      b.at({ x: -0.3 }, () => drawStereo(b));
      drawCurio(b, household, 0.45);
    }),
  );
  on.cabinet({ x: 0.85, z: 1.05 }, () => drawStool(b, CHROME, 'vermilion', 0.72));

  on.hearth({ x: -0.7, z: 0.48 }, () => drawSofa(b, 2, 'dove', ['mustard', 'fuchsia']));
  on.hearth({ x: -0.7, y: 1.95 }, () =>
    drawFramed(b.paint('paintwork', 'soot'), sunset(household), 1.4, SECTIONS.bead),
  );
  on.hearth({ x: -0.7, y: 2.62, z: 0.05 }, () => drawTubes(b, [points('-1 0, 1 0')], 'neonPink', 0.012));
  on.hearth({ x: 0.7, z: 0.45 }, () =>
    drawRoundTable(b, CHROME, 0.3, 0.55, () => {
      for (const side of SIDES)
        drawVessel(b, side > 0 ? 'bottle' : 'cup', side > 0 ? 'forest' : 'vermilion', side * 0.1);
    }),
  );
  on.hearth({ x: 1.75, z: 0.36 }, () => drawDrinksMachine(b));

  on.windows({ x: -0.3, y: 1.02, z: 0.2 }, () => {
    block(b.paint('glulam', 'russet'), [2.6, 0.04, 0.4]);
    for (const side of SIDES)
      rod(b.paint('paintwork', 'steel'), [side * 1.1, 0, 0.1], [side * 1.1, -1.02, 0.1], 0.02, 6);
    b.at({ y: 0.04 }, () => drawVessel(b, 'bottle', 'crust', 0.6));
  });
  on.windows({ x: -0.3 }, () => solidBox(b, [2.6, 1.06, 0.4], [0, 0.53, 0.2]));
  for (const x of [-1, 0.3]) on.windows({ x, z: 0.66 }, () => drawStool(b, CHROME, 'vermilion', 0.72));

  const bill = poster({ lines: ['Tournoi', title], emblem, ground: 'navy', ink: 'mustard' }, 'modern');
  on.door({ x: -1.3, y: 1.85, roll: 0.03 }, () => showPicture(b.paint('signs'), bill, 0.7, 1.02, 0.006));
  for (const y of [1.5, 1.95])
    on.door({ x: 1.6, y }, () => drawWallShelf(b, TEAK, 1.3, () => drawBooks(b, 1.2, JACKETS)));
  on.door({ x: 2.3, z: 0.6 }, () => drawPalm(b, 'cream', 1));
}

/** 1984: the back room of an arcade, in neon, with rain at the blind. */
export const ARCADE: RoomStyle = {
  height: 3.4,
  door: { x: 0, y: 0, width: 1.15, height: 2.2, rise: 0, reveal: 0.2 },
  windows: [{ x: 0, y: 1.2, width: 3.4, height: 1.5, rise: 0, reveal: THICKNESS }],
  dyes: { souffle: 'woad', passe: 'plum', automate: 'teal' },
  theme: { fog: { shafts: 1 }, light: { keyPosition: [20, 11, -3], keyIntensity: 3 } },
  opposite: { style: 'modern', height: 10, stories: 3, shop: true, trade: 'arcade', name: 'Flipper' },
  furnish,
};
