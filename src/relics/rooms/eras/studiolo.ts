import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { drawPediment, drawPilaster } from '../../../visual/facade/elements/orders.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';
import { band, plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../../visual/geometry/outlines.ts';
import { drawStatue } from '../../../visual/landmarks/monuments/statue.ts';
import { drawTabernacle } from '../cabinets/tabernacle.ts';
import { drawBookPile, drawBooks, drawCrockery, drawPapers, drawVessel } from '../parts/clutter.ts';
import { drawChest, drawShelves } from '../parts/cupboards.ts';
import { drawCurio } from '../parts/curios.ts';
import { drawRug, drawTiles } from '../parts/floors.ts';
import { drawTable, type Suite } from '../parts/furniture.ts';
import { drawFramed } from '../parts/hangings.ts';
import { BREAST, drawMantel } from '../parts/hearths.ts';
import * as joinery from '../parts/joinery.ts';
import { drawCandle, drawCandlestick, drawChandelier, drawSconce } from '../parts/lights.ts';
import { drawPanelledDoor, drawSashes, drawSill } from '../parts/openings.ts';
import { drawArmchair } from '../parts/seats.ts';
import { block, boss, gild, turn } from '../parts/shapes.ts';
import { drawTrophy } from '../parts/trophies.ts';
import { landscape } from '../pictures/paintings.ts';
import { carpet } from '../pictures/textiles.ts';
import { frames, HALF, type Household, type RoomStyle, THICKNESS } from '../plan.ts';
import { drawLevel, drawWalls } from '../shell.ts';

const WALNUT: Suite = { surface: 'glulam', color: 'oak', legs: 'turned' };
const MAIOLICA = ['cream', 'lapis', 'weld'] as const;
const FRIEZE = 3.1;

function drawCoffers(b: MeshBuilder, height: number): void {
  drawLevel(b.paint('paintwork', 'lapis'), height);
  b.paint('glulam', 'ginger', 0.5);
  for (const lengthwise of [false, true]) joinery.drawJoists(b, 4, [0.2, lengthwise ? 0.15 : 0.16], height, lengthwise);
  for (const x of spread(5, -HALF, HALF))
    for (const z of spread(5, -HALF, HALF))
      b.at({ x, y: height, z, pitch: QUARTER_TURN }, () => {
        joinery.drawFrame(gild(b), rectangle(0.76, 0.76), '0 0, 0.02 0.04, 0.06 0.05, 0.1 0.11');
        boss(b, [0, 0, 0], '0.16 0, 0.13 0.04, 0.06 0.02, 0.04 0.07, 0 0.09', 8);
      });
}

function drawFabric(b: MeshBuilder, { dye }: Household): void {
  const { height, door, windows } = STUDIOLO;
  const on = frames(b);
  drawTiles(b, 0.36, (column, row) =>
    b.paint('trim', column % 3 === 0 && row % 3 === 0 ? 'serena' : 'cotto', (column + row) % 2 ? 0.75 : 1),
  );
  drawWalls(b.paint('paintwork', 'limestone'), STUDIOLO);
  drawCoffers(b, height);
  joinery.drawWainscot(b.paint('glulam', 'ginger', 0.5), STUDIOLO, 1, 0.6);
  joinery.lineWalls(b.paint('paintwork', dye), STUDIOLO, [FRIEZE, height]);
  joinery.forPanels(b, STUDIOLO, [FRIEZE + 0.1, FRIEZE + 0.42], 0.7, (width, tall) => {
    b.at({ y: -0.13, z: 0.004 }, () => band(b.paint('giltScrolls'), width - 0.1, tall - 0.06));
    boss(gild(b), [width / 2 + 0.04, 0, 0], '0.06 0, 0.04 0.02, 0 0.03', 8);
  });
  joinery.runMoulding(b.paint('trim', 'serena'), STUDIOLO, joinery.MOULDINGS.rail, FRIEZE - 0.04);
  joinery.runMoulding(b.paint('glulam', 'ginger', 0.5), STUDIOLO, joinery.MOULDINGS.cornice, height - 0.1);
  joinery.forPanels(b, STUDIOLO, [1.2, FRIEZE - 0.14], 1.9, (width, tall) => {
    b.paint('paintwork', 'sienna');
    b.at({ z: -0.012 }, () => joinery.drawFrame(b, rectangle(width - 0.3, tall - 0.1), '0 0.002, 0.05 0.002'));
    plate(b.paint('paintwork', 'ochre'), rectangle(width - 0.36, tall - 0.16), -0.01);
  });
  b.paint('trim', 'serena');
  for (const side of SIDES) on.cabinet({ x: side * 0.95, y: 1.07 }, () => drawPilaster(b, 0.22, FRIEZE - 1.11));
  for (const hole of windows)
    on.windows({}, () => {
      joinery.frameOpening(b.paint('trim', 'serena'), hole, joinery.SECTIONS.architrave);
      drawSill(b, hole);
      drawSashes(b.paint('wood', 'darkOak'), hole, [4, 6], 0.016);
    });
  on.door({}, () => {
    joinery.frameOpening(b.paint('trim', 'serena'), door, joinery.SECTIONS.architrave);
    b.at({ y: door.height + 0.16 }, () => drawPediment(b, { width: 1.7, rise: 0.3, depth: 0.2, kind: 'segmental' }));
    drawPanelledDoor(b.paint('glulam', 'ginger', 0.5), door, [0.3, 0.72, 0.98]);
  });
}

function furnish(b: MeshBuilder, household: Household): void {
  const on = frames(b);
  const { dye, game } = household;
  drawFabric(b, household);
  drawRug(b, carpet(household, 'navy'), 0.3, 2.1, 2.8);
  b.at({ y: STUDIOLO.height }, () => drawChandelier(b, 1.05, 6, () => drawCandle(b, 'gilding', 0.4)));

  on.cabinet({}, () => drawTabernacle(b, household));
  on.cabinet({ x: 1.9, z: 0.22 }, () =>
    drawShelves(b, WALNUT, [1.45, 2.5, 0.36], (width, rank) =>
      rank === 3 ? drawCrockery(b, width, MAIOLICA) : drawBooks(b, width),
    ),
  );
  on.cabinet({ x: -1.9, y: 2.15 }, () => drawFramed(gild(b), landscape(game), 1.25));
  on.cabinet({ x: -1.85, z: 0.34 }, () =>
    drawChest(b, WALNUT, [1.4, 0.9, 0.52], 1, () => {
      drawCurio(b, household);
      for (const side of SIDES) b.at({ x: side * 0.55 }, () => drawCandlestick(b, 'gilding', 0.5));
    }),
  );

  on.hearth({ x: -0.7 }, () => {
    drawMantel(b, 'trim', 'serena', 1.7, 1.45);
    block(b.paint('paintwork', 'limestone'), [1.6, FRIEZE - 1.5, BREAST], [0, 1.45, BREAST / 2]);
    b.at({ y: 2.35, z: BREAST }, () => drawTrophy(b, household));
    for (const side of SIDES) b.at({ y: 1.45 }, () => drawVessel(b, 'vase', 'lapis', side * 0.7, 0.43));
  });
  on.hearth({ x: 0.75, z: 0.7, yaw: -0.6 }, () => drawArmchair(b, WALNUT, dye));
  on.hearth({ x: 1.5, y: 2.1 }, () => drawFramed(gild(b), landscape(`${game} tall`, 280, 360), 0.8));

  on.windows({ x: 0.9, z: 0.52 }, () =>
    drawTable(b, WALNUT, 1.5, 0.75, () => {
      drawPapers(b);
      b.at({ x: 0.52 }, () => drawBookPile(b, 4));
      b.at({ x: -0.5, z: -0.1 }, () => drawCandlestick(b, 'gilding', 0.4));
    }),
  );
  on.windows({ x: -0.35, z: 0.6, yaw: 0.9 }, () => drawArmchair(b, WALNUT, dye));

  for (const side of SIDES) on.door({ x: side * 1.1, y: 1.9 }, () => drawSconce(b, 0.45));
  on.door({ x: -2, z: 0.22 }, () => drawShelves(b, WALNUT, [1.2, 2.5, 0.36], (width) => drawBooks(b, width)));
  on.door({ x: 2.1, z: 0.6 }, () => {
    turn(b.paint('paintwork', 'marble'), '0.3 0, 0.3 0.12, 0.22 0.18, 0.21 0.72, 0.27 0.78, 0.27 0.84, 0 0.84', 14);
    b.at({ y: 0.84, yaw: -0.5, scale: 0.75 }, () => drawStatue(b));
    solidPost(b, 0.32, 2.3);
  });
}

const MORNING = { zenith: 0x4f7cb8, skylight: 0xa4b8e0 };

/** 1520: a scholar's study under a coffered ceiling, at sunrise. */
export const STUDIOLO: RoomStyle = {
  height: 4,
  door: { x: 0, y: 0, width: 1.2, height: 2.3, rise: 0, reveal: 0.2 },
  windows: [-1.1, 1.1].map((x) => ({ x, y: 1.1, width: 1.1, height: 1.8, rise: 0.55, reveal: THICKNESS })),
  dyes: { souffle: 'teal', passe: 'blood', automate: 'lapis' },
  theme: {
    sky: { zenith: MORNING.zenith, horizon: 'dawnLight', starOpacity: 0 },
    light: { keyPosition: [20, 9, -7], keyIntensity: 8, exposure: 1.3, sky: MORNING.skylight },
  },
  opposite: { style: 'renaissance', height: 8, stories: 2, archedWindows: true },
  furnish,
};
