import type { Mesh } from 'three';
import { SIDES } from '../../../core/math.ts';
import { drawCanopy } from '../../decor/furniture/cloth.ts';
import { drawRing } from '../../decor/furniture/ironwork.ts';
import { drawGoods } from '../../decor/trades/goods.ts';
import { drawWares } from '../../decor/trades/wares.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { dripEdge, haunts, solidBox } from '../../geometry/declare.ts';
import { plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archOutline } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import type { House } from '../options.ts';
import { STEP_RISE } from '../plan.ts';
import { TRADES, type Trade } from '../trades.ts';
import { drawBars, drawGlazing } from './windows.ts';

// Each element here is drawn about the middle of its opening's sill.

const TREAD = 0.32;
/** A step runs so far into the house, for those who go in. */
const HALL = 1;

/** Three raised panels on each leaf, under a transom. */
function drawPanels(b: MeshBuilder, width: number, height: number): void {
  box(b, [width, 0.1, 0.07], [0, height - 0.05, 0.035], { omit: ['back', 'left', 'right'] });
  for (const side of SIDES) {
    for (const [middle, share] of [
      [0.19, 0.26],
      [0.43, 0.12],
      [0.73, 0.38],
    ]) {
      box(b, [width / 2 - 0.2, height * share, 0.035], [(side * width) / 4, height * middle, 0.017], {
        omit: ['back'],
        bevelled: 'front',
        bevel: 0.05,
      });
    }
  }
}

/** The leaves, their ironwork and the steps. Returns the leaves, which merging leaves alone. */
export function drawDoor(b: MeshBuilder, opening: Opening, house: House): Mesh {
  const { width, height, rise, reveal } = opening;
  const outline = archOutline(width, height, rise);
  const z = 0.06 - reveal;
  plate(b.paint('matte', 'night'), outline, -reveal);
  const leaves = b.part({ z }, (part) => {
    prism(part.paint(house.panelledDoor ? 'wood' : 'door', house.shutterColor, 1.3), outline, -0.03, 0, 'front');
    if (house.panelledDoor) drawPanels(part, width, height - rise);
    box(part.paint('wood', house.shutterColor, 0.6), [0.05, height, 0.04], [0, height / 2, 0.02], {
      omit: ['back', 'top', 'bottom'],
    });
    for (const side of SIDES) {
      part.paint('iron', house.panelledDoor ? 'gold' : 'steel', 0.6);
      part.at({ x: side * 0.15, y: 1.12, roll: Math.PI / 4 }, () =>
        box(part, [0.09, 0.09, 0.04], [0, 0, 0.015], { omit: ['back'], bevelled: 'front' }),
      );
      drawRing(part, [side * 0.15, 1.06, 0.04], 0.06, 0.01, 8);
    }
  });
  drawThreshold(b, opening, house);
  return leaves.children[0] as Mesh;
}

/** A door's steps, and the place where one stands before it. */
export function drawThreshold(b: MeshBuilder, { width, reveal }: Opening, house: House): void {
  b.paint('stoneLight', 'granite');
  for (let step = 0; step < house.doorSteps; step++) {
    const [across, out, top] = [width + 0.4 + step * 0.2, TREAD * (step + 1), -step * STEP_RISE];
    box(b, [across, 0.4, out + reveal], [0, top - 0.196, (out - reveal) / 2], {
      omit: ['bottom', 'back'],
      bevelled: 'top',
      bevel: 0.025,
    });
    b.declare({
      floors: [{ kind: 'box', x: 0, z: (out - HALL) / 2, halfX: across / 2, halfZ: (out + HALL) / 2, height: top }],
    });
  }
  b.declare({ doors: [{ position: [0, 0, 0.9], normal: [0, 0, 1] }] });
}

/** A lit window on the trade's own room, with its lower shutter let down as a counter. */
export function drawShop(b: MeshBuilder, opening: Opening, house: House): void {
  const { room, wares, goods }: Trade = TRADES[house.trade ?? 'potter'];
  const { width, y } = opening;
  const REACH = 0.55;
  drawGlazing(b, opening, {
    lit: true,
    room,
    panes: house.panes === 'diamond' ? 'square' : house.panes,
    brightness: 0.22 + b.mats.theme.light.lampIntensity * 0.85,
  });
  drawBars(b, opening, house.timberColor, Math.round(width / 0.9));
  box(b.paint('planks', 'pine'), [width + 0.1, 0.06, REACH + 0.2], [0, -0.02, (REACH - 0.2) / 2], { omit: ['back'] });
  b.paint('wood', house.timberColor);
  for (const side of SIDES)
    beam(b, [side * (width / 2 - 0.2), -0.55, 0], [side * (width / 2 - 0.2), -0.05, REACH - 0.1], 0.07, 0.07, {
      omit: ['top', 'bottom'],
    });
  b.at({ y: 0.01, z: REACH / 2 }, () =>
    goods && wares.length === 0 ? drawGoods(b, goods, width) : drawWares(b, wares, width - 0.3),
  );
  haunts(b, 'look', [0, 0.1, REACH - 0.15], width);
  b.at({ y: -y }, () => solidBox(b, [width + 0.1, y + 0.35, REACH], [0, (y + 0.35) / 2, REACH / 2]));
}

/** A striped canvas on two iron stays, hung from the origin. */
export function drawAwning(b: MeshBuilder, width: number, color: Tint): void {
  const [reach, drop] = [1.45, 0.5];
  drawCanopy(b, { width, reach, drop, color });
  b.paint('iron');
  rod(b, [-width / 2, -drop - 0.02, reach - 0.02], [width / 2, -drop - 0.02, reach - 0.02], 0.018);
  for (const side of SIDES) rod(b, [(side * width) / 2, -0.08, 0], [(side * width) / 2, -drop - 0.02, reach], 0.016);
  dripEdge(b, width, -drop - 0.2, reach);
  solidBox(b, [width, drop + 0.2, reach], [0, -(drop + 0.2) / 2, reach / 2]);
}
