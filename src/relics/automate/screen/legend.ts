import { spread } from '../../../core/math.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { ring } from '../../drawing/paths.ts';
import { upTo } from '../rules/template.ts';
import type { ReelsTemplate } from '../schema.ts';
import { LEGEND, WINDOW } from './layout.ts';
import type { Studio } from './studio.ts';

const DOT_PITCH = 7.5;

/** Under the reels: a small chart of each line, or the count of the ways. */
export function paintLegend(brush: Brush, studio: Studio, template: ReelsTemplate): void {
  const { palette, phrases, version } = studio;
  const reels = version.bands.length;
  if (template.kind === 'ways') {
    studio.letter(brush, phrases.ways(template.rows ** reels), { x: WINDOW.x, y: LEGEND, size: 17 });
    return;
  }
  const dot = (reel: number, row: number): [number, number] => [
    (reel - (reels - 1) / 2) * DOT_PITCH,
    (row - (template.rows - 1) / 2) * DOT_PITCH,
  ];
  const grid = upTo(reels).flatMap((reel) => upTo(template.rows).map((row) => ring(...dot(reel, row), 1.3)));
  const places = spread(template.lines.length, WINDOW.x - 200, WINDOW.x + 200);
  for (const [i, line] of template.lines.entries()) {
    at(brush, { x: places[i], y: LEGEND }, () => {
      fill(brush, `${palette.ink}70`, grid.join(''));
      stroke(brush, palette.accent, 2.6, `M${[...line].map((row, reel) => dot(reel, +row).join(' ')).join('L')}`);
    });
  }
}
