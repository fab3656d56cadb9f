import { spread } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { type ColorName, cssOf } from '../palette.ts';
import { type Brush, DrawnTexture } from '../textures/drawn-texture.ts';
import { fillPath, panel, ring, strokePath } from './pen.ts';

export const ROOM_GRID = { columns: 8, rows: 4 };
/** Metres across one picture. Rooms are drawn in centimetres, with y up from the floor. */
export const ROOM_SIDE = 3;
const CELL_PIXELS = 256;
const SIDE = ROOM_SIDE * 100;

type Sketch = (brush: Brush, random: Random) => void;
/** Draws one thing that stands on, or hangs from, the origin. */
type Ware = Sketch;

const fill = (brush: Brush, color: ColorName, path: string): void => fillPath(brush, cssOf(color), path);
const stroke = (brush: Brush, color: ColorName, width: number, path: string): void =>
  strokePath(brush, cssOf(color), width, path);

const pot: Ware = (brush, random) => {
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
const bolt: Ware = (brush, random) => {
  for (const y of [0, 10, 20])
    fill(brush, random.pick(['madder', 'woad', 'weld', 'forest', 'linen', 'plum']), panel(-11, y, 22, 9));
};
const book: Ware = (brush, random) => {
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
const tool: Ware = (brush, random) =>
  stroke(
    brush,
    'soot',
    3,
    random.pick(['M0 0V-44M-8 -42H8M-8 -45H8', 'M-5 0L4 -50M5 0L-4 -50', 'M0 0V-12M-7 -30Q-10 -10 0 -12Q10 -10 7 -30']),
  );

const row =
  (ware: Ware, y: number, count: number, from = 20, to = SIDE - 20): Sketch =>
  (brush, random) => {
    for (const x of spread(count, from, to)) {
      brush.save();
      brush.translate(x + random.jitter(3), y);
      if (random.chance(0.9)) ware(brush, random);
      brush.restore();
    }
  };

const shelves =
  (ware: Ware, from = 25, to = SIDE - 25): Sketch =>
  (brush, random) => {
    fillPath(brush, 'rgb(34 18 8 / 0.6)', panel(from, 60, to - from, 170));
    for (const y of [75, 115, 155, 195]) {
      fill(brush, 'darkOak', panel(from, y - 5, to - from, 5));
      row(ware, y, Math.floor((to - from) / 27), from, to)(brush, random);
    }
  };

const rail =
  (ware: Ware, y: number): Sketch =>
  (brush, random) => {
    stroke(brush, 'wood', 4, `M0 ${y}H${SIDE}`);
    row(ware, y, 10)(brush, random);
  };

const table =
  (ware: Ware): Sketch =>
  (brush, random) => {
    fill(brush, 'darkOak', `${panel(50, 88, 200, 7)}${panel(62, 0, 9, 88)}${panel(229, 0, 9, 88)}`);
    row(ware, 95, 5, 60, 240)(brush, random);
  };

const framedWall: Sketch = (brush) => {
  fill(brush, 'plaster', panel(0, 0, SIDE, SIDE));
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

/** Someone at home, seen against the light. */
const sitter =
  (x: number): Sketch =>
  (brush, random) => {
    fill(
      brush,
      random.pick(['wood', 'oxblood', 'slate']),
      `M${x - 30} 0L${x - 24} 118Q${x - 22} 138 ${x - 8} 141Q${x - 18} 160 ${x - 22} 150Q${x - 12} 178 ${x + 4} 170Q${x + 16} 160 ${x + 8} 141Q${x + 24} 136 ${x + 26} 116L${x + 32} 0Z`,
    );
  };

const chandelier: Sketch = (brush) => {
  stroke(brush, 'soot', 3, 'M150 300V232L118 196H182L150 232');
  for (const x of [120, 150, 180]) {
    stroke(brush, 'linen', 3, `M${x} 198v11`);
    fill(brush, 'white', ring(x, 213, 3));
  }
};

/** What is against the back wall, then what stands near the window. */
const ROOMS = {
  kitchen: [[hearth], [rail(bunch, 232), table(pot)]],
  hall: [[tapestry], [chandelier]],
  chamber: [[bed], []],
  study: [[shelves(book, 110)], [sitter(112), table(book)]],
  bakery: [[shelves(loaf)], [table(loaf)]],
  smithy: [[hearth], [rail(tool, 215)]],
  herbalist: [[shelves(pot)], [rail(bunch, 220), table(pot)]],
  draper: [[shelves(bolt)], [table(bolt)]],
  tavern: [[casks], [sitter(85), sitter(205), table(pot), chandelier]],
  chandler: [[shelves(pot, 150)], [rail(tapers, 215), rail(tapers, 160)]],
  pottery: [[shelves(pot)], [table(pot)]],
  bookshop: [[shelves(book)], [table(book)]],
  studio: [[tapestry], [sitter(190), table(pot)]],
  cobbler: [[shelves(boot)], [sitter(200), table(boot)]],
} satisfies Record<string, [Sketch[], Sketch[]]>;

/** Leaded diamonds, leaded squares, or small panes in painted bars. */
export const PANES = ['diamond', 'square', 'sash'] as const;
export type Panes = (typeof PANES)[number];

export type RoomName = keyof typeof ROOMS;
export const ROOM_NAMES = Object.keys(ROOMS) as RoomName[];
export const HOMES: readonly RoomName[] = ['kitchen', 'hall', 'chamber', 'study'];

/** The pictures that windows look in on, two to a room. */
export function createRoomTexture(): DrawnTexture {
  const { columns, rows } = ROOM_GRID;
  return new DrawnTexture(columns * CELL_PIXELS, rows * CELL_PIXELS, (brush) => {
    const pictures = Object.values(ROOMS).flatMap(([back, front]) => [[framedWall, ...back], front]);
    for (const [cell, sketches] of pictures.entries()) {
      const scale = CELL_PIXELS / SIDE;
      brush.save();
      brush.setTransform(
        scale,
        0,
        0,
        -scale,
        (cell % columns) * CELL_PIXELS,
        (Math.floor(cell / columns) + 1) * CELL_PIXELS,
      );
      brush.clip(new Path2D(panel(0, 0, SIDE, SIDE)));
      // Each thing shades what is behind it, which is most of what keeps it from looking flat.
      Object.assign(brush, { shadowColor: 'rgb(10 4 0 / 0.85)', shadowBlur: 7, shadowOffsetX: 3, shadowOffsetY: 2 });
      const random = new Random(`room ${cell}`);
      for (const sketch of sketches) sketch(brush, random);
      brush.restore();
    }
  });
}
