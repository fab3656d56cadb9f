import { divide, spread } from '../../core/math.ts';
import { type ColorName, cssOf, NEON_COLORS } from '../palette.ts';
import { fade, fillPath, panel, ring } from '../signs/pen.ts';
import { bolt, book, chandelier, pot, tool } from './old-rooms.ts';
import {
  fill,
  levels,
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
import { shadedLamp } from './town-rooms.ts';

const painted =
  (...colors: ColorName[]): Sketch =>
  (brush, random) =>
    fill(brush, random.pick(colors), WHOLE_WALL);

const stripes: Sketch = (brush) => {
  for (const [i, color] of (['neonPink', 'neonAmber', 'neonBlue'] as const).entries())
    stroke(brush, color, 5, `M0 ${238 + i * 9}H${SIDE}`);
};

const blinds: Sketch = (brush) => stroke(brush, 'linen', 4, levels(spread(9, 175, 245)));

const television: Sketch = (brush) => {
  fill(brush, 'darkOak', `${panel(150, 92, 74, 54)}${panel(140, 0, 94, 90)}`);
  fill(brush, 'cyan', panel(156, 98, 50, 42));
  stroke(brush, 'soot', 1.5, 'M170 180L187 146L208 176');
};

const cabinet: Ware = (brush, random) => {
  fill(brush, 'night', panel(-31, 0, 62, 175));
  fill(brush, random.pick(NEON_COLORS), panel(-27, 154, 54, 16));
  stroke(brush, random.pick(NEON_COLORS), 2, panel(-23, 108, 46, 38));
  for (let sprite = 0; sprite < 12; sprite++)
    fill(brush, random.pick(NEON_COLORS), panel(random.range(-20, 16), random.range(112, 139), 4, 3));
  fill(brush, random.pick(NEON_COLORS), panel(-31, 90, 62, 7));
};

const cassettes: Ware = (brush, random) => {
  for (const x of [-13, 1]) {
    fill(brush, random.pick([...NEON_COLORS, 'white', 'soot']), panel(x, 0, 12, 24));
    fill(brush, random.pick(['soot', 'skin', 'white']), ring(x + 6, 12, 3.5));
  }
};

const washer: Ware = (brush, random) => {
  fill(brush, 'limewash', panel(-33, 0, 66, 76));
  fill(brush, 'steel', `${ring(0, 33, 24)}${panel(-29, 64, 58, 8)}`);
  fill(brush, 'navy', ring(0, 33, 18));
  fill(brush, random.pick(['fuchsia', 'white', 'mustard']), 'M-15 26Q-4 40 14 28Q2 8 -15 26');
};

const shrub: Ware = (brush, random) => {
  for (let leaf = 0; leaf < 14; leaf++)
    fill(
      brush,
      random.pick(['leaf', 'lawn', 'forest']),
      ring(random.jitter(12), random.range(10, 32), random.range(3, 6)),
    );
  fill(
    brush,
    random.pick(['orange', 'apple', 'cream']),
    `${ring(random.jitter(9), 24, 2.5)}${ring(random.jitter(9), 16, 2.5)}`,
  );
  fill(brush, 'limewash', 'M-6 0L-8 10H8L6 0Z');
};

const bouquet: Ware = (brush, random) => {
  const color = random.pick(['weld', 'vermilion', 'white', 'lavender']);
  for (const x of spread(5, -13, 13)) {
    const y = random.range(24, 36);
    stroke(brush, 'leaf', 1.5, `M0 8L${x} ${y}`);
    fill(brush, color, ring(x, y, 4));
  }
  fill(brush, 'turquoise', 'M-6 0L-3 15H3L6 0Z');
};

const battens: Sketch = (brush) => stroke(brush, 'oak', 3, uprights(8));

/** Lines of light along the wall. */
const strips =
  (...heights: number[]): Sketch =>
  (brush) =>
    stroke(brush, 'white', 4, levels(heights));

const pendants: Sketch = (brush, random) => {
  for (const x of [90, 128, 215]) {
    const y = random.range(170, 225);
    stroke(brush, 'soot', 1, `M${x} 300V${y}`);
    fill(brush, 'white', ring(x, y, random.range(7, 12)));
  }
};

const indoorTree: Sketch = (brush, random) => {
  stroke(brush, 'darkOak', 4, 'M215 0Q205 110 222 190M212 120L186 172M216 140L248 180');
  for (let leaf = 0; leaf < 60; leaf++)
    fill(
      brush,
      random.pick(['leaf', 'lawn', 'forest']),
      ring(217 + random.jitter(45), 190 + random.jitter(36), random.range(4, 8)),
    );
};

/** A wall with a screen of slats, washed by a hidden line of light from above. */
const cove: Sketch = (brush) => {
  const colors = (['night', 'darkOak', 'oak', 'opal'] as const).map(cssOf);
  fillPath(brush, fade(brush, 40, SIDE, ...colors), WHOLE_WALL);
  for (const x of spread(9, 0, SIDE / 3)) fill(brush, 'oak', panel(x, 0, 5, SIDE));
};

/** A potted palm, dark against the room. */
const palm =
  (x: number): Sketch =>
  (brush, random) => {
    for (const lean of spread(7, -70, 70)) {
      const top = 235 - Math.abs(lean) + random.jitter(16);
      const at = (t: number): [number, number] => [x + lean * t * t, 60 + (top - 60) * Math.sin(t * 1.9)];
      stroke(brush, 'night', 1.5, `M${divide(8, 0, 1).map(at).join('L')}`);
      for (const [u, v] of divide(11, 0.4, 1).map(at))
        stroke(brush, 'cypress', 2.4, `M${u - 13} ${v - 12}L${u} ${v}l13 -12`);
    }
  };

/** Plants that trail from the ceiling, so that the top of a tall window is not bare. */
const vines: Sketch = (brush, random) => {
  for (const x of spread(5, 0, SIDE)) {
    const end = random.range(200, 270);
    for (let y = 296; y > end; y -= 4)
      fill(brush, random.pick(['leaf', 'lawn', 'forest']), ring(x + random.jitter((y - end) * 0.22 + 3), y, 4.5));
  }
};

const sofa: Sketch = (brush, random) =>
  fill(brush, random.pick(['turquoise', 'terracotta', 'mustard']), 'M30 40V100Q30 128 60 128H140Q170 128 170 100V40Z');

/** Rooms of 1984 and of 2126. */
export const LATE_ROOMS = {
  flat: [
    [painted('mustard', 'sienna', 'sageWash'), sofa],
    [television, shadedLamp(70)],
  ],
  office: [
    [painted('blueWash'), shelves(book, 150)],
    [blinds, sitter(110)],
  ],
  arcade: [
    [painted('navy'), stripes, row(cabinet, 40, 4, 0, SIDE)],
    [row(cabinet, 35, 2, 0, SIDE), sitter(140)],
  ],
  videoShop: [[painted('lapis'), stripes, shelves(cassettes, 0, SIDE)], [table(cassettes)]],
  launderette: [[painted('teal'), row(washer, 138, 4, 0, SIDE)], [row(washer, 80, 4, 0, SIDE)]],
  foyer: [[painted('wine')], [sitter(120), chandelier]],
  loft: [
    [cove, shelves(shrub, 130, 230), sofa],
    [vines, pendants, palm(205)],
  ],
  den: [
    [cove, shelves(book, 20, 130)],
    [pendants, sitter(190), palm(80)],
  ],
  nursery: [
    [cove, shelves(shrub, 0, SIDE), strips(108, 148, 188, 232)],
    [vines, palm(80), palm(215)],
  ],
  florist: [
    [painted('travertine'), battens, shelves(bouquet, 20, 170), indoorTree],
    [table(bouquet), pendants],
  ],
  atelier: [
    [painted('sageWash'), strips(240), rail(tool, 215)],
    [sitter(200), table(bolt), pendants],
  ],
  teahouse: [
    [cove, shelves(pot, 0, 230), strips(108, 148, 188, 232)],
    [pendants, sitter(85), sitter(215), table(pot)],
  ],
} satisfies Record<string, Room>;
