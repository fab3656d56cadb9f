import { panel, ring } from '../signs/pen.ts';
import {
  fill,
  type Room,
  rail,
  SIDE,
  type Sketch,
  shelves,
  sitter,
  stroke,
  table,
  type Ware,
  WHOLE_WALL,
} from './sketch.ts';

export const pot: Ware = (brush, random) => {
  const height = random.range(14, 27);
  fill(
    brush,
    random.pick(['terracotta', 'forest', 'oldTile', 'linen', 'woad']),
    `M-5 0Q-15 ${height * 0.55} -4 ${height * 0.8}L-6 ${height}H6L4 ${height * 0.8}Q15 ${height * 0.55} 5 0Z`,
  );
};
const loaf: Ware = (brush) => {
  fill(brush, 'crust', 'M-12 0Q-13 19 0 19T12 0Z');
  stroke(brush, 'linen', 1.4, 'M-6 6l3 6M1 6l3 6');
};
export const bolt: Ware = (brush, random) => {
  for (const y of [0, 10, 20])
    fill(brush, random.pick(['madder', 'woad', 'weld', 'forest', 'linen', 'plum']), panel(-11, y, 22, 9));
};
export const book: Ware = (brush, random) => {
  for (const x of [-12, -4, 4])
    fill(brush, random.pick(['blood', 'hide', 'forest']), panel(x, 0, 7, random.range(18, 28)));
};
const boot: Ware = (brush, random) => fill(brush, random.pick(['hide', 'soot', 'oxblood']), 'M-8 0V24H3V9L13 4V0Z');
const bunch: Ware = (brush, random) => {
  stroke(brush, 'soot', 1, 'M0 0V-14');
  fill(
    brush,
    random.pick(['herb', 'leaf', 'lavender', 'straw']),
    `M0 -10Q-15 -34 -6 ${random.range(-50, -40)}L0 -38L6 -46Q15 -34 0 -10Z`,
  );
};
const tapers: Ware = (brush, random) =>
  stroke(brush, 'linen', 2.6, `M-6 0V${random.range(-46, -34)}M0 0V-40M6 0V${random.range(-46, -34)}`);
export const tool: Ware = (brush, random) =>
  stroke(
    brush,
    'soot',
    3,
    random.pick(['M0 0V-44M-8 -42H8M-8 -45H8', 'M-5 0L4 -50M5 0L-4 -50', 'M0 0V-12M-7 -30Q-10 -10 0 -12Q10 -10 7 -30']),
  );

const framedWall: Sketch = (brush) => {
  fill(brush, 'plaster', WHOLE_WALL);
  fill(brush, 'oak', panel(0, 0, SIDE, 70));
  stroke(brush, 'darkOak', 12, 'M0 0V300M100 0V300M200 0V300M300 0V300M0 236H300M0 72H300M0 150L60 236');
};

const hearth: Sketch = (brush) => {
  fill(brush, 'stoneLight', 'M85 0V140L110 300H190L215 140V0Z');
  fill(brush, 'soot', 'M102 0V100Q150 140 198 100V0Z');
  fill(brush, 'ember', 'M115 10Q112 60 132 78Q136 56 148 108Q166 60 172 84Q192 50 185 10Z');
  fill(brush, 'candle', 'M130 10Q132 50 149 76Q168 46 168 10Z');
  fill(brush, 'wood', panel(78, 138, 144, 12));
};

const tapestry: Sketch = (brush, random) => {
  fill(brush, random.pick(['blood', 'woad', 'forest']), panel(75, 90, 150, 135));
  stroke(brush, 'weld', 3, `${panel(82, 97, 136, 121)}M150 105L205 157L150 210L95 157Z${ring(150, 157, 18)}`);
};

const bed: Sketch = (brush) => {
  fill(brush, 'blood', 'M60 230H240V60H215Q222 150 185 200H115Q78 150 85 60H60Z');
  fill(brush, 'linen', panel(85, 50, 130, 40));
};

const casks: Sketch = (brush) => {
  for (const [x, y] of [
    [70, 45],
    [150, 45],
    [230, 45],
    [110, 115],
    [190, 115],
  ]) {
    fill(brush, 'oak', ring(x, y, 38));
    stroke(brush, 'soot', 4, `${ring(x, y, 36)}M${x} ${y - 14}v-12`);
  }
};

export const chandelier: Sketch = (brush) => {
  stroke(brush, 'soot', 3, 'M150 300V232L118 196H182L150 232');
  for (const x of [120, 150, 180]) {
    stroke(brush, 'linen', 3, `M${x} 198v11`);
    fill(brush, 'white', ring(x, 213, 3));
  }
};

/** Rooms of beams and candles. */
export const OLD_ROOMS = {
  kitchen: [
    [framedWall, hearth],
    [rail(bunch, 232), table(pot)],
  ],
  hall: [[framedWall, tapestry], [chandelier]],
  chamber: [[framedWall, bed], []],
  study: [
    [framedWall, shelves(book, 110)],
    [sitter(112), table(book)],
  ],
  bakery: [[framedWall, shelves(loaf)], [table(loaf)]],
  smithy: [[framedWall, hearth], [rail(tool, 215)]],
  herbalist: [
    [framedWall, shelves(pot)],
    [rail(bunch, 220), table(pot)],
  ],
  draper: [[framedWall, shelves(bolt)], [table(bolt)]],
  tavern: [
    [framedWall, casks],
    [sitter(85), sitter(205), table(pot), chandelier],
  ],
  chandler: [
    [framedWall, shelves(pot, 150)],
    [rail(tapers, 215), rail(tapers, 160)],
  ],
  pottery: [[framedWall, shelves(pot)], [table(pot)]],
  bookshop: [[framedWall, shelves(book)], [table(book)]],
  studio: [
    [framedWall, tapestry],
    [sitter(190), table(pot)],
  ],
  cobbler: [
    [framedWall, shelves(boot)],
    [sitter(200), table(boot)],
  ],
} satisfies Record<string, Room>;
