import { spread } from '../../../core/math.ts';
import { at, type Brush, stroke } from '../../drawing/brush.ts';
import { legible } from '../../drawing/lettering.ts';
import { KEY, SHORTEST_RUN, WILD } from '../schema.ts';
import { TABLE } from './layout.ts';
import type { Studio } from './studio.ts';

const LINE = 17;
/** Three lines, and a gap before the next symbol. */
const LINES_AN_ENTRY = 3.4;
const COLUMN = { left: 1, middle: 24, right: 48 };

/** What a symbol does, where that is not to score. */
function roleOf({ version, phrases }: Studio, mark: string): string[] {
  if (mark === WILD) return [phrases.wild];
  return mark === KEY && version.freeSpins ? phrases.keysFor(version.freeSpins.keys) : [];
}

function paintEntry(brush: Brush, studio: Studio, mark: string, height: number): void {
  const { points } = studio.version.symbols[mark];
  const { accent } = studio.palette;
  const pitch = Math.min(legible(brush, LINE), height / LINES_AN_ENTRY);
  const lineOf = (index: number, { length }: unknown[]): number => (index - (length - 1) / 2) * pitch;
  if (points.length === 1) {
    at(brush, { y: -height * 0.13 }, () => studio.medal(brush, mark, Math.min(76, height * 0.64)));
    studio.letter(brush, `${points[0]}`, { x: 0, y: Math.min(38, height * 0.32), size: 24 });
    return;
  }
  at(brush, { x: -26 }, () => studio.medal(brush, mark, 48));
  roleOf(studio, mark).forEach((words, i, all) => {
    studio.letter(brush, words, { x: COLUMN.middle, y: lineOf(i, all), size: 16, width: 48, ink: accent });
  });
  for (const [i, value] of points.entries()) {
    const y = lineOf(i, points);
    studio.letter(brush, `${SHORTEST_RUN + i}`, { x: COLUMN.left, y, size: 13, width: 10, align: 'left', ink: accent });
    studio.letter(brush, `${value}`, { x: COLUMN.right, y, size: LINE, tallest: pitch, width: 31, align: 'right' });
  }
}

/** What each symbol is worth. */
export function paintTable(brush: Brush, studio: Studio): void {
  const marks = Object.keys(studio.version.symbols);
  const half = TABLE.height / 2 - 4;
  const height = (2 * half) / marks.length;
  for (const [i, y] of spread(marks.length, TABLE.y - half, TABLE.y + half).entries()) {
    at(brush, { x: TABLE.x, y }, () => {
      if (i > 0) stroke(brush, `${studio.palette.metal}60`, 1, `M-42 ${-height / 2}H42`);
      paintEntry(brush, studio, marks[i], height);
    });
  }
}
