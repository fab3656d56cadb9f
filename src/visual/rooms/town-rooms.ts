import { spread } from '../../core/math.ts';
import type { ColorName } from '../palette.ts';
import { panel, rays, ring, strokePath } from '../signs/pen.ts';
import { bolt, book, chandelier, pot, tool } from './old-rooms.ts';
import {
  fill,
  type Room,
  rail,
  row,
  SIDE,
  type Sketch,
  shelves,
  sitter,
  stroke,
  table,
  uprights,
  type Ware,
  WHOLE_WALL,
} from './sketch.ts';

const papered =
  (...colors: ColorName[]): Sketch =>
  (brush, random) => {
    fill(brush, random.pick(colors), WHOLE_WALL);
    strokePath(brush, 'rgb(255 240 210 / 0.16)', 7, uprights(15));
    fill(brush, 'darkOak', panel(0, 0, SIDE, 80));
    stroke(
      brush,
      'oak',
      3,
      `M0 80H300${spread(4, 0, SIDE)
        .map((x) => panel(x - 28, 14, 56, 52))
        .join('')}`,
    );
  };

const limewashed: Sketch = (brush) => {
  fill(brush, 'plaster', WHOLE_WALL);
  fill(brush, 'oldTile', panel(0, 0, SIDE, 110));
};

/** Black brick, with the daylight of the yard in two tall windows. */
const shedWall: Sketch = (brush) => {
  fill(brush, 'sootBrick', WHOLE_WALL);
  fill(brush, 'coal', panel(0, 0, SIDE, 95));
  for (const x of [75, 225]) {
    fill(brush, 'fluorescent', `M${x - 34} 115V235Q${x} 262 ${x + 34} 235V115Z`);
    stroke(brush, 'soot', 3, `M${x - 11} 115V250M${x + 11} 115V250M${x - 34} 148h68M${x - 34} 181h68M${x - 34} 214h68`);
  }
};

const furnaces: Sketch = (brush) => {
  fill(brush, 'coal', WHOLE_WALL);
  for (const x of [70, 220]) {
    fill(brush, 'redBrick', `M${x - 60} 0V170L${x - 24} 230V300h48V230L${x + 60} 170V0Z`);
    fill(brush, 'ember', `M${x - 38} 60V130Q${x} 185 ${x + 38} 130V60Z`);
    fill(brush, 'lantern', `M${x - 28} 60V122Q${x} 164 ${x + 28} 122V60Z`);
    fill(brush, 'white', `M${x - 18} 60Q${x - 16} 110 ${x} 128Q${x + 18} 100 ${x + 18} 60Z`);
  }
};

const ladle: Sketch = (brush) => {
  stroke(brush, 'soot', 4, 'M0 250H300M200 250V180L172 140M200 180L228 140');
  fill(brush, 'soot', 'M168 142H232L222 88H178Z');
  stroke(brush, 'lantern', 5, 'M170 142H230M169 141Q156 130 155 40');
};

const mirror: Sketch = (brush) => {
  fill(brush, 'gold', 'M95 105V215Q150 265 205 215V105Z');
  fill(brush, 'blueWash', 'M104 113V211Q150 252 196 211V113Z');
  fill(brush, 'marble', `${panel(80, 95, 140, 10)}${panel(86, 0, 18, 95)}${panel(196, 0, 18, 95)}`);
};

const paintings: Sketch = (brush, random) => {
  for (const x of [55, 150, 245]) {
    const picture = panel(x - 28, random.range(130, 160), 56, random.range(40, 66));
    fill(brush, random.pick(['forest', 'woad', 'ochre']), picture);
    stroke(brush, 'gold', 5, picture);
  }
};

export const shadedLamp =
  (x: number): Sketch =>
  (brush) => {
    stroke(brush, 'soot', 4, `M${x} 0V150`);
    fill(brush, 'white', `M${x - 20} 145L${x - 11} 172H${x + 11}L${x + 20} 145Z`);
  };

const palm: Sketch = (brush, random) => {
  fill(brush, 'lapis', 'M205 60L198 100H242L235 60Z');
  for (const reach of spread(8, -55, 55))
    stroke(
      brush,
      'forest',
      5,
      `M220 100Q${220 + reach * 0.4} ${random.range(190, 220)} ${220 + reach} ${190 - Math.abs(reach)}`,
    );
};

/** Belts from a line shaft, down to the machines. */
const shafting: Sketch = (brush) => {
  stroke(brush, 'soot', 4, 'M0 228H300');
  for (const x of [60, 160, 250]) {
    stroke(
      brush,
      'soot',
      4,
      `${ring(x, 228, 15)}${rays(x, 228, 0, 15, 4)}${ring(x - 16, 112, 22)}${rays(x - 16, 112, 0, 22, 6)}`,
    );
    stroke(brush, 'hide', 3, `M${x - 15} 228L${x - 38} 112M${x + 15} 228L${x + 6} 112`);
    fill(brush, 'iron', panel(x - 44, 0, 70, 92));
  }
};

const glassShelf =
  (y: number): Sketch =>
  (brush) =>
    stroke(brush, 'gold', 2.5, `M0 ${y - 1}H${SIDE}`);

const bobbin: Ware = (brush) => stroke(brush, 'linen', 5, 'M-8 0V22M0 0V22M8 0V22');

const bottle: Ware = (brush, random) => {
  for (const x of [-7, 7]) {
    fill(
      brush,
      random.pick(['forest', 'wine', 'weld', 'crust']),
      `M${x - 4} 0V18L${x - 1.5} 23V31h3V23L${x + 4} 18V0Z`,
    );
    fill(brush, 'linen', panel(x - 4, 6, 8, 7));
  }
};

const tin: Ware = (brush, random) => {
  const height = random.range(16, 28);
  fill(brush, random.pick(['vermilion', 'weld', 'lapis', 'forest', 'cream']), panel(-10, 0, 20, height));
  fill(brush, 'linen', ring(0, height / 2, 5));
};

const cake: Ware = (brush, random) => {
  const [half, height] = [random.range(7, 12), random.range(7, 22)];
  const shapes = [
    panel(-half, 8, 2 * half, height),
    `M${-half} 8Q0 ${8 + 2 * height} ${half} 8Z`,
    `${ring(-6, 12, 4)}${ring(6, 12, 4)}${ring(0, 17, 4)}`,
  ];
  fill(brush, 'marble', 'M-6 0L-2 6H-13v2H13V6H2L6 0Z');
  fill(brush, random.pick(['rose', 'cream', 'hide', 'crust', 'cabbage']), random.pick(shapes));
  stroke(brush, random.pick(['white', 'apple']), 2, `M${-half * 0.7} 12H${half * 0.7}`);
};

const piano: Sketch = (brush) => {
  fill(brush, 'soot', 'M50 60H62V112H178V60H190V112H240V135H50ZM100 137L225 205L228 200L112 137Z');
  stroke(brush, 'white', 5, 'M34 120H70');
  stroke(brush, 'gold', 2, 'M205 135V190M72 128H236');
};

const hat: Ware = (brush, random) => {
  const y = random.range(18, 50);
  stroke(brush, 'gold', 2, `M0 0V${y}`);
  fill(
    brush,
    random.pick(['straw', 'plum', 'cream', 'navy', 'rose']),
    `M-19 ${y}Q-9 ${y + 5} -8 ${y + 13}H8Q9 ${y + 5} 19 ${y}Z`,
  );
  stroke(brush, random.pick(['madder', 'white']), 4, `M-6 ${y + 7}Q8 ${y + 10} 13 ${y + 23}`);
};

/** Rooms of wallpaper and gaslight. */
export const TOWN_ROOMS = {
  garret: [
    [limewashed, shelves(pot, 170)],
    [sitter(110), table(pot)],
  ],
  parlour: [[papered('forest', 'wine', 'ochre'), paintings], [shadedLamp(110)]],
  salon: [
    [papered('rose', 'cream'), mirror],
    [chandelier, palm],
  ],
  mill: [[shedWall, row(bobbin, 95, 9)], [shafting]],
  workshop: [
    [shedWall, rail(tool, 112)],
    [shafting, sitter(110)],
  ],
  foundry: [[furnaces], [ladle, sitter(100)]],
  cafe: [
    [papered('wine'), shelves(bottle)],
    [sitter(85), sitter(215), table(bottle), chandelier],
  ],
  grocery: [[papered('forest'), shelves(tin)], [table(tin)]],
  patisserie: [
    [papered('navy'), shelves(cake)],
    [row(cake, 172, 7), glassShelf(172), chandelier],
  ],
  millinery: [
    [papered('plum'), mirror],
    [table(hat), chandelier],
  ],
  couture: [[papered('wine'), shelves(bolt)], [chandelier]],
  music: [
    [papered('ochre'), paintings],
    [piano, shadedLamp(272)],
  ],
  library: [
    [papered('forest'), shelves(book)],
    [table(book), shadedLamp(260)],
  ],
} satisfies Record<string, Room>;
