import type { Vec2 } from '../../core/math.ts';

/** Capitals that a glass-bender could make. A stroke is points "xy" on a grid 4 wide and 6 high; `|` starts another. */
const GLYPHS: Record<string, string> = {
  A: '00 04 16 36 44 40|02 42',
  B: '00 06 36 45 33 42 41 30 00|03 33',
  C: '45 36 16 05 01 10 30 41',
  D: '00 06 26 44 42 20 00',
  E: '46 06 00 40|03 33',
  F: '46 06 00|03 33',
  G: '45 36 16 05 01 10 30 41 43 23',
  H: '00 06|40 46|03 43',
  I: '00 06',
  J: '46 41 30 10 01',
  K: '00 06|46 03 40',
  L: '06 00 40',
  M: '00 06 22 46 40',
  N: '00 06 40 46',
  O: '10 01 05 16 36 45 41 30 10',
  P: '00 06 36 45 44 33 03',
  Q: '10 01 05 16 36 45 41 30 10|22 40',
  R: '00 06 36 45 44 33 03|23 40',
  S: '45 36 16 05 04 42 41 30 10 01',
  T: '06 46|26 20',
  U: '06 01 10 30 41 46',
  V: '06 20 46',
  W: '06 10 24 30 46',
  X: '00 46|06 40',
  Y: '06 23 46|23 20',
  Z: '06 46 00 40',
  0: '10 01 05 16 36 45 41 30 10',
  1: '04 26 20',
  2: '05 16 36 45 44 00 40',
  3: '06 46 24 43 41 30 10 01',
  4: '30 36 02 42',
  5: '46 06 04 34 43 41 30 00',
  6: '36 03 01 10 30 41 42 33 03',
  7: '06 46 10',
  8: '13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33',
  9: '10 43 45 36 16 05 04 13 43',
  '-': '03 23',
  '’': '16 04',
  "'": '16 04',
  ' ': '',
  // Accents, which sit on the letter before them.
  '\u0301': '17 38',
  '\u0300': '37 18',
  '\u0302': '17 28 37',
};
const GRID_HEIGHT = 6;
const [GAP, SPACE] = [1.7, 2];

export interface Lettering {
  /** In units of a capital's height, centred on the origin. */
  strokes: Vec2[][];
  /** From its first letter to its last. */
  extent: number;
}

/** Sets a text in strokes, on one line or one letter under another. Undefined if it has a sign that the font lacks. */
export function setStrokes(words: string, upright = false): Lettering | undefined {
  const signs = [...words.toUpperCase().normalize('NFD')];
  if (!signs.every((sign) => Object.hasOwn(GLYPHS, sign))) return undefined;
  const strokes: Vec2[][] = [];
  let [start, pen, across] = [0, 0, 0];
  for (const sign of signs) {
    const own = GLYPHS[sign]
      .split('|')
      .filter(Boolean)
      .map((stroke) => stroke.split(' ').map((point): Vec2 => [+point[0], +point[1]]));
    const accent = /\p{M}/u.test(sign);
    if (!accent) {
      across = own.length ? Math.max(...own.flat().map(([x]) => x)) : SPACE;
      start = pen;
      pen += upright ? GRID_HEIGHT + GAP * 1.4 : across + GAP;
    }
    const shift = accent ? across / 2 - 2 : 0;
    strokes.push(
      ...own.map((stroke) =>
        stroke.map(
          ([x, y]): Vec2 =>
            upright ? [x + shift - across / 2, y - GRID_HEIGHT - start] : [start + x + shift, y - GRID_HEIGHT / 2],
        ),
      ),
    );
  }
  const extent = Math.max(pen - GAP * (upright ? 1.4 : 1), 0);
  const centred = ([x, y]: Vec2): Vec2 =>
    upright ? [x / GRID_HEIGHT, (y + extent / 2) / GRID_HEIGHT] : [(x - extent / 2) / GRID_HEIGHT, y / GRID_HEIGHT];
  return { strokes: strokes.map((stroke) => stroke.map(centred)), extent: extent / GRID_HEIGHT };
}
