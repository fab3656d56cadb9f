import { divide, lerp, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { drawPalm } from '../../decor/plants/palm.ts';
import { drawCreeper } from '../../decor/plants/plants.ts';
import { drawGoods } from '../../decor/trades/goods.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { sheet, tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Opening } from '../../geometry/wall.ts';
import { drawGlazing } from '../elements/windows.ts';
import type { House } from '../options.ts';
import { TRADES, type Trade } from '../trades.ts';
import { drawRibs } from './cove.ts';
import { type GardenFront, paintCladding } from './front.ts';
import { drawPendant } from './pendant.ts';
import { alongEdge, type Edge, sweep } from './trimmings.ts';

export const BOW_REACH = 0.75;
/** Up to this width, a shop is too small for a bow window to look well. */
const NARROW_FRONT = 5;
const PLINTH = 0.35;

/** A plaque hangs where the bow would be. */
export const hasBow = ({ shop, width, sign }: House): boolean => shop && width > NARROW_FRONT && !sign;

/** Shelves of the trade's goods, a palm at each end, and lamps and creepers overhead. */
function furnish(b: MeshBuilder, { width, height }: Opening, { goods }: Trade): void {
  for (const [tier, y] of [PLINTH, 0.85, 1.35].entries())
    b.at({ y, z: 0.35 - tier * 0.4 }, () => {
      const span = width * (0.55 + tier * 0.08);
      box(b.paint('litTimber', 'pine', 0.5), [span, y, 0.4], [0, -y / 2, 0], { omit: ['back', 'bottom'] });
      if (goods) drawGoods(b, goods, span);
    });
  for (const x of [-0.36, 0.36]) b.at({ x: x * width, z: -0.25 }, () => drawPalm(b, b.random.range(1, 1.5), 0.45, 7));
  for (const [i, x] of spread(Math.ceil(width / 0.6), -width * 0.42, width * 0.42).entries()) {
    const place: Vec3 = [x, height - b.random.range(0.35, 0.7), 0.15];
    if (i % 2) b.at({ x, y: height - 0.2, z: -0.2 }, () => drawCreeper(b, 0.5));
    else {
      drawPendant(b.paint('matte', 'charcoal'), place, height, { radius: 0.07 });
      steadyLight(b, place, 'candle', 15);
    }
  }
}

/** A shop's window that swells into the street, so that it shows its goods to whoever is still far up it. */
export function drawBowWindow(b: MeshBuilder, opening: Opening, house: House, front: GardenFront): void {
  const { width, height, y: sill } = opening;
  const trade: Trade = TRADES[house.trade ?? 'grocer'];
  const edge: Edge = divide(Math.ceil(width / 0.55), -1, 1).map(
    (u): Vec2 => [(Math.sin(u * 1.2) / Math.sin(1.2)) * (width / 2), Math.cos((u * Math.PI) / 2) ** 0.7 * BOW_REACH],
  );
  const rim = (y: number, out = 1): Vec3[] => edge.map(([x, z]) => [x, y, z * out]);
  drawGlazing(b, opening, { lit: true, room: trade.room, panes: 'plate', light: 'lantern', brightness: 1.2 });
  furnish(b, opening, trade);

  paintCladding(b, front, house, 0);
  loft(b, [rim(-sill - 0.1), rim(PLINTH)]);
  loft(b, [rim(height + 0.1), rim(height + 0.1, 0)]);
  b.paint('litTimber', 'pine', 0.5);
  loft(b, [rim(0.02), rim(0.02, 0)]);
  loft(b, [rim(height, 0), rim(height)]);
  sweep(b.paint('glulam', 'larch'), edge, [
    [0, height - 0.06],
    [0.06, height + 0.1],
  ]);
  tube(b.paint('lamp', 'opal', 1.6), rim(PLINTH), 0.02, 3);
  // The ribs of the floors above start here, and leave room for the shop's name.
  const ribbed = house.front === 'terraces' && house.stories > 1;
  for (const [x, z] of edge.filter(([x]) => ribbed && Math.abs(x) > 1.05))
    b.at({ x, y: -sill, z: z - 0.22 }, () => drawRibs(b, house, [[0, 0.8]], height + sill + 1));
  alongEdge(b, edge, (pane, i) => {
    if (!front.frameless || i % 3 === 1)
      box(b.paint('glulam', 'wood'), [0.025, height - PLINTH, 0.05], [pane / 2, (height + PLINTH) / 2, 0], OPEN_ENDED);
    // The cold mists the foot of the glass.
    sheet(b.paint('pane', 'cyan'), 1, 2, (u, v) => [(u - 0.5) * pane, lerp(PLINTH, height, v), 0], {
      dress: (_, v) => b.set({ grime: v ? (v - 0.6) * 0.2 : 0.1 }),
    });
  });
  for (const x of spread(2, -width / 2, width / 2)) steadyLight(b, [x, 0.9, BOW_REACH + 0.7], 'lantern', 1.5);
  solidBox(b, [width, height + sill, BOW_REACH], [0, (height - sill) / 2, BOW_REACH / 2]);
}
