import { spread } from '../../../core/math.ts';
import { dressWindow } from '../../decor/trades/goods.ts';
import { haunts, steadyLight } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archOutline } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { House } from '../options.ts';
import { TRADES, type Trade } from '../trades.ts';
import { drawGlazing, type Glazing } from './windows.ts';
/** How deep a shop's window is, where a style asks for one that holds things. */
export const SHOWCASE_DEPTH = 0.75;

/** A lined recess with the trade's goods in it, between clear glass and the room. */
export function drawShowcase(b: MeshBuilder, opening: Opening, house: House, glazing: Partial<Glazing>): void {
  const { width, height, rise, reveal } = opening;
  const { room, goods }: Trade = TRADES[house.trade ?? 'grocer'];
  drawGlazing(b, opening, { lit: true, room, panes: 'plate', ...glazing });
  haunts(b, 'look', [0, Math.min(height / 2, 0.7), 0.1], width * 0.7);
  if (reveal < SHOWCASE_DEPTH) return;
  b.at({ z: -0.1 }, () => {
    plate(b.paint('pane'), archOutline(width, height, rise));
    if (goods && height > 1.6) dressWindow(b, goods, width - 0.1, reveal - 0.1);
  });
  for (const x of spread(Math.ceil(width / 2), -width / 2, width / 2))
    steadyLight(b, [x, height * 0.7, -0.1], glazing.light ?? 'opal', 1.2);
}
