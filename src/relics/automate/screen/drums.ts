import type { Box } from '../../drawing/glass.ts';
import type { Cell } from '../rules/template.ts';
import { WINDOW } from './layout.ts';

/** How much of a drum's round shows in the window, in radians to either side. */
const ARC = 0.78;
const RADIUS = WINDOW.height / 2 / Math.sin(ARC);
/** The share of a row that shows beyond the first and the last, together. */
const GLIMPSE = 0.36;

/** Where things lie on the drums. A row may be fractional while they turn. */
export class Drums {
  readonly symbolSize: number;
  private readonly rows: number;
  private readonly pitch: number;
  private readonly rowArc: number;

  constructor(reels: number, rows: number) {
    this.rows = rows;
    this.pitch = WINDOW.width / reels;
    this.rowArc = (2 * ARC) / (rows + GLIMPSE);
    this.symbolSize = Math.min(this.pitch - 4, this.rowArc * RADIUS);
  }

  boxOf(reel: number): Box {
    return { ...WINDOW, x: WINDOW.x + (reel + 0.5) * this.pitch - WINDOW.width / 2, width: this.pitch - 4 };
  }

  /** `squash` is how much of its height a symbol keeps as it rounds the drum. */
  placeOf([reel, row]: Cell): { x: number; y: number; squash: number } {
    const angle = (row - (this.rows - 1) / 2) * this.rowArc;
    return { x: this.boxOf(reel).x, y: WINDOW.y + Math.sin(angle) * RADIUS, squash: Math.cos(angle) };
  }

  /** Path data that joins each cell of a run to those of the next reel. */
  linksOf(cells: Cell[]): string {
    const link = (from: Cell, to: Cell): string => {
      const [a, b] = [this.placeOf(from), this.placeOf(to)];
      return `M${a.x} ${a.y}L${b.x} ${b.y}`;
    };
    return cells.flatMap((from) => cells.filter(([reel]) => reel === from[0] + 1).map((to) => link(from, to))).join('');
  }
}
