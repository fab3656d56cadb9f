import { spread } from '../../../core/math.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import { KEY, SHORTEST_RUN, WILD } from '../schema.ts';
import { TABLE } from './layout.ts';
import { at, stroke } from './paint.ts';
import type { Studio } from './studio.ts';

const LINE = 17;
const COLUMN = { left: 1, right: 48 };

function paintPoints(brush: Brush, studio: Studio, mark: string): void {
  const { version, palette, phrases } = studio;
  const { points } = version.symbols[mark];
  const word = { x: 24, y: 0, size: 17, width: 50, ink: palette.accent };
  if (mark === WILD) studio.letter(brush, phrases.wild, word);
  else if (mark === KEY) studio.letter(brush, `× ${version.freeSpins?.keys ?? 0}`, word);
  else if (points.length === 1) studio.letter(brush, `${points[0]}`, { ...word, size: 24, ink: palette.ink });
  else {
    for (const [i, value] of points.entries()) {
      const y = (i - (points.length - 1) / 2) * LINE;
      studio.letter(brush, `${SHORTEST_RUN + i}`, { x: COLUMN.left, y, size: 13, align: 'left', ink: palette.accent });
      studio.letter(brush, `${value}`, { x: COLUMN.right, y, size: 17, width: 34, align: 'right' });
    }
  }
}

/** What each symbol is worth. */
export function paintTable(brush: Brush, studio: Studio): void {
  const marks = Object.keys(studio.version.symbols);
  const half = TABLE.height / 2 - 4;
  for (const [i, y] of spread(marks.length, TABLE.y - half, TABLE.y + half).entries()) {
    at(brush, { x: TABLE.x, y }, () => {
      if (i > 0) stroke(brush, `M-42 ${-half / marks.length}H42`, `${studio.palette.metal}60`, 1);
      at(brush, { x: -26 }, () => studio.medal(brush, marks[i], 48));
      paintPoints(brush, studio, marks[i]);
    });
  }
}
