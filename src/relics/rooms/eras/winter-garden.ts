import {
  divide,
  GOLDEN_ANGLE,
  lerp,
  QUARTER_TURN,
  SIDES,
  spread,
  TURN,
  type Vec2,
  type Vec3,
} from '../../../core/math.ts';
import { drawBlooms, drawCreeper, drawFoliage } from '../../../visual/decor/plants/plants.ts';
import { drawGoods } from '../../../visual/decor/trades/goods.ts';
import { rod, sheet, tube } from '../../../visual/geometry/curved.ts';
import { emit, solidBox } from '../../../visual/geometry/declare.ts';
import { card, plate } from '../../../visual/geometry/faces.ts';
import { rib } from '../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc, archOutline, circle } from '../../../visual/geometry/outlines.ts';
import { drawSeedPod } from '../cabinets/seed-pod.ts';
import { drawBookPile, drawBooks, drawCrockery, drawVessel, JACKETS } from '../parts/clutter.ts';
import { drawShelves, drawSideboard, drawWallShelf } from '../parts/cupboards.ts';
import { drawCurio } from '../parts/curios.ts';
import { drawBoards, drawRug } from '../parts/floors.ts';
import { drawRoundTable, type Suite } from '../parts/furniture.ts';
import { drawPalm } from '../parts/greenery.ts';
import { drawFrame, forStretches, frameOpening, SECTIONS } from '../parts/joinery.ts';
import { shine } from '../parts/lights.ts';
import { drawLeaf, drawSashes, drawSill } from '../parts/openings.ts';
import { drawSofa, drawStool } from '../parts/seats.ts';
import { block, board, cushion, gild, hoop, slab } from '../parts/shapes.ts';
import { drawTrophy } from '../parts/trophies.ts';
import { plaited } from '../pictures/textiles.ts';
import { frames, HALF, type Household, type RoomStyle, THICKNESS } from '../plan.ts';
import { drawLevel, drawWalls } from '../shell.ts';

const LARCH: Suite = { surface: 'glulam', color: 'larch', legs: 'splayed' };
const STONEWARE = ['birch', 'teal', 'cotto'] as const;
const HAUNCH = 1.15;

/** Bent ribs that rise from the floor and cross the ceiling, each with a line of light under it. */
function drawRibs(b: MeshBuilder, height: number): void {
  const corner = arc(HAUNCH, 0, QUARTER_TURN, 8).map(
    ([z, y]): Vec2 => [HALF - 0.1 - HAUNCH + z, height - 0.14 - HAUNCH + y],
  );
  const half: Vec2[] = [[HALF - 0.1, 0], ...corner];
  const path = [...half, ...half.map(([z, y]): Vec2 => [-z, y]).reverse()];
  for (const z of [-2.5, 0, 2.5])
    b.at({ z, yaw: QUARTER_TURN }, () => {
      rib(b.paint('glulam'), path, 0.14, () => 0.22);
      const under = path.slice(1, -1).map(([across, y]) => [0, y - (y - 2.4) * 0.09, across * 0.958] as const);
      tube(b.paint('lamp', 'candle', 0.6), under, 0.01);
      for (const across of [-1.6, 0, 1.6]) shine(b, [0, height - 0.6, across], 'opal', 0.5);
    });
  for (const x of spread(34, -HALF, HALF)) board(b.paint('glulam'), [0.06, 0.05, 2 * HALF], [x, height - 0.05, 0]);
}

/** A round wall of leaves, about the origin. */
function drawLivingWall(b: MeshBuilder, radius: number): void {
  plate(b.paint('hedge', 'forest'), circle(radius, 32), 0.06);
  drawFrame(b.paint('glulam'), circle(radius, 32), '0 0, 0 0.2, 0.07 0.2, 0.07 0');
  b.at({ z: 0.2 }, () => hoop(b.paint('lamp', 'candle', 0.5), radius - 0.005, 0.008, 32));
  for (const [i, share] of spread(130, 0, 1).entries()) {
    const [x, y] = [Math.sin(i * GOLDEN_ANGLE), Math.cos(i * GOLDEN_ANGLE)].map(
      (axis) => axis * Math.sqrt(share) * (radius - 0.16),
    );
    b.paint(i % 3 ? 'ivy' : 'leaves', b.random.pick(['leaf', 'lawn', 'boxwood', 'herb']), b.random.range(1.6, 2.8));
    b.at({ x, y, z: b.random.range(0.1, 0.2), pitch: b.random.jitter(0.4), roll: b.random.range(0, TURN) }, () =>
      card(b, 0.42, 0.42),
    );
    if (i % 11 === 0) drawBlooms(b, [x, y, 0.1], 0.12, 1, b.random.pick(['white', 'lavender']));
  }
  for (const side of SIDES) shine(b, [side * radius * 0.7, radius * 0.5, 0.8], 'opal', radius * 0.7);
}

/** A paper moon on a cord from the origin. */
function drawMoon(b: MeshBuilder, drop: number, radius: number): void {
  rod(b.paint('matte', 'soot'), [0, 0, 0], [0, -drop, 0], 0.004);
  const ball = (u: number, v: number): Vec3 => {
    const reach = Math.sin(lerp(0.2, 3, v)) * radius;
    return [Math.sin(u * TURN) * reach, -drop - Math.cos(lerp(0.2, 3, v)) * radius * 0.88, Math.cos(u * TURN) * reach];
  };
  // Brightest level with its light, and darker at each rib.
  const dress = (_: number, v: number) =>
    b.set({ shade: 0.04 + Math.sin(v * Math.PI) ** 2 * (0.24 + 0.05 * Math.cos(v * 16 * Math.PI)) });
  sheet(b.paint('lamp', 'candle'), 14, 16, ball, { dress });
  emit(b, 'halo', [0, -drop, 0], radius * 3, 'candle', 0.5);
  shine(b, [0, -drop, 0], 'candle', radius * 5);
}

function drawFabric(b: MeshBuilder, { dye }: Household): void {
  const { height, door, windows } = WINTER_GARDEN;
  const on = frames(b);
  drawBoards(b.paint('glulam', 'ochre', 0.8), 0.24);
  drawWalls(b.paint('paintwork', 'birch'), WINTER_GARDEN);
  drawLevel(b.paint('matte', 'hide'), height);
  drawRibs(b, height);
  forStretches(b, WINTER_GARDEN, [0, 1], (width) => {
    block(b.paint('paintwork', dye, 0.5), [width, 1, 0.01], [0, 0, 0.005]);
    for (const x of spread(Math.round(width / 0.09), -width / 2, width / 2))
      board(b.paint('glulam'), [0.05, 1, 0.03], [x, 0, 0.02]);
    board(b, [width, 0.04, 0.07], [0, 1, 0.035]);
  });
  for (const hole of windows)
    on.windows({}, () => {
      frameOpening(b.paint('glulam'), hole, SECTIONS.flat);
      drawSill(b, hole);
      drawSashes(b, hole, [3, 2], 0.035);
    });
  on.door({}, () => {
    frameOpening(b.paint('glulam'), door, SECTIONS.architrave);
    drawLeaf(b.paint('glulam', 'pine'), door);
    b.at({ y: 0.9, z: 0.02 - door.reveal }, () => {
      plate(b.paint('lamp', 'blueWash', 0.2), archOutline(0.3, 1.2, 0.15));
      drawFrame(b.paint('glulam'), archOutline(0.3, 1.2, 0.15), SECTIONS.bead);
      rod(gild(b), [0.48, -0.1, 0.02], [0.48, 0.5, 0.02], 0.016, 6);
    });
  });
}

function furnish(b: MeshBuilder, household: Household): void {
  const on = frames(b);
  const { height } = WINTER_GARDEN;
  drawFabric(b, household);
  drawRug(b, plaited(household, 'linen'), 0.3, 2.7);
  for (const [i, x] of divide(2, -1.9, -1.2).entries())
    b.at({ x, y: height, z: lerp(0.4, 1.4, (i * 0.7) % 1) }, () => drawMoon(b, 0.75 + i * 0.17, 0.2 - i * 0.04));

  on.cabinet({ y: 1.85 }, () => drawLivingWall(b, 1.3));
  on.cabinet({ z: 0.1 }, () => drawSeedPod(b, household));
  on.cabinet({ x: 2.05, z: 0.3 }, () =>
    drawShelves(b, LARCH, [1, 2.1, 0.34], (width, rank) =>
      rank % 2 ? drawCrockery(b, width, STONEWARE) : drawBooks(b, width, JACKETS),
    ),
  );
  for (const x of [1.7, 2.35]) on.cabinet({ x, y: 2.2, z: 0.5, scale: 0.55 }, () => drawCreeper(b, x * 0.6));
  on.cabinet({ x: -2.05, z: 0.6 }, () => drawPalm(b, 'birch', 1.8));
  on.cabinet({ x: -1.25, z: 0.55 }, () => drawRoundTable(b, LARCH, 0.3, 0.75, () => drawCurio(b, household)));

  on.hearth({ x: -1.15, z: 0.5 }, () => drawSofa(b, 1.9, 'linen', [household.dye, 'ochre']));
  on.hearth({ x: -1.2, y: 1.9 }, () => drawTrophy(b, household));
  on.hearth({ x: 0.3, z: 0.7 }, () =>
    drawRoundTable(b, LARCH, 0.33, 0.45, () => {
      drawVessel(b, 'jug', 'teal', -0.1);
      drawVessel(b, 'cup', 'birch', 0.14, 0.1);
    }),
  );
  on.hearth({ x: 1.45, z: 0.3 }, () =>
    drawSideboard(b, LARCH, [1.4, 0.8, 0.46], ['birch', household.dye, 'birch'], () => drawCrockery(b, 1.1, STONEWARE)),
  );
  on.hearth({ x: 1.3, y: 2 }, () => drawLivingWall(b, 0.55));

  on.windows({ x: 1.2, z: 0.3 }, () => {
    slab(b.paint('glulam'), [1.7, 0.4, 0.5], 0.4, 0.1);
    cushion(b.paint('paintwork', household.dye), [1.1, 0.1, 0.48], [-0.25, 0.44, 0]);
    b.at({ x: 0.55, y: 0.4 }, () => drawBookPile(b, 3, JACKETS));
    solidBox(b, [1.7, 0.5, 0.5]);
  });
  on.windows({ x: -1.25, z: 0.3 }, () => {
    slab(b.paint('paintwork', 'birch'), [1.7, 0.42, 0.46], 0.42, 0.2);
    for (const x of spread(5, -0.7, 0.7)) drawFoliage(b, [x, 0.55, 0], 0.16, 9, b.random.pick(['lawn', 'herb']), 0.4);
    solidBox(b, [1.7, 0.7, 0.46]);
  });
  on.door({ x: -1.4, z: 0.4 }, () => drawStool(b, LARCH, 'ochre'));
  for (const y of [1.45, 1.95])
    on.door({ x: -1.65, y }, () =>
      drawWallShelf(b, LARCH, 1.3, () => (y > 1.5 ? drawGoods(b, 'plants', 1.3) : drawBooks(b, 1.1, JACKETS))),
    );
  on.door({ x: 1.5, y: 2 }, () => drawLivingWall(b, 0.5));
  on.door({ x: 2.25, z: 0.6 }, () => drawPalm(b, 'teal', 1.4));
  for (const side of SIDES) on.door({ x: side * 1.3, y: height, z: 0.9 }, () => drawMoon(b, 1, 0.15));
}

/** 2126: a winter garden under bent larch, at first light on the snow. */
export const WINTER_GARDEN: RoomStyle = {
  height: 3.7,
  door: { x: 0, y: 0, width: 1.25, height: 2.45, rise: 0.62, reveal: 0.2 },
  windows: [-1.25, 1.25].map((x) => ({ x, y: 0.55, width: 1.9, height: 2.5, rise: 0.9, reveal: THICKNESS })),
  dyes: { souffle: 'turquoise', passe: 'lavender', automate: 'pumpkin' },
  theme: {
    fog: { shafts: 1.2 },
    light: { keyPosition: [20, 8, -6], keyIntensity: 4.5, hemisphereIntensity: 2.8, exposure: 1.15 },
  },
  opposite: { style: 'garden', height: 10.4, stories: 3, doorWidth: 1.5, doorHeight: 2.8, shop: true },
  furnish,
};
