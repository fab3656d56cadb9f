import { divide, SIDES, spread, TURN } from '../../../core/math.ts';
import { drawHanging } from '../../decor/furniture/cloth.ts';
import { aroundLedge, drawRailing } from '../../decor/furniture/ironwork.ts';
import { drawFoliage } from '../../decor/plants/plants.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { circle, rectangle } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import type { House } from '../options.ts';

// What a building of 1984 has bolted on.

/** An air conditioner on a wall, with its grille, its fan and its drain. */
export function drawCooler(b: MeshBuilder): void {
  box(b.paint('enamel', 'limewash', 0.75), [0.8, 0.52, 0.36], [0, 0, 0.24], { ...ON_WALL, bevelled: 'front' });
  b.at({ x: -0.12 }, () => plate(b.paint('slats', 'iron'), circle(0.2, 8), 0.43));
  b.paint('iron', 'rust');
  for (const side of SIDES) rod(b, [side * 0.3, -0.5, 0], [side * 0.3, -0.26, 0.38], 0.018, 3);
  rod(b.paint('matte', 'soot'), [0.36, -0.2, 0.1], [0.42, -1.1, 0.06], 0.014, 3);
}

/** A mast with two rakes of rods, standing on the origin. */
export function drawAerial(b: MeshBuilder, height: number): void {
  rod(b.paint('iron', 'soot'), [0, 0, 0], [0, height, 0], 0.028, 3);
  for (const [y, rods, half] of [
    [height - 0.1, 6, 0.22],
    [height - 0.75, 3, 0.5],
  ]) {
    b.at({ y, yaw: b.random.range(0, TURN) }, () => {
      rod(b, [0, 0, -0.75], [0, 0, 0.75], 0.018, 3);
      for (const z of divide(rods, -0.7, 0.7)) rod(b, [-half, 0, z], [half, 0, z], 0.014, 3);
    });
  }
}

/** A roller shutter and its box, let down over a share of an opening whose sill's middle is the origin. */
export function drawRollerShutter(
  b: MeshBuilder,
  { width, height, reveal }: Opening,
  share: number,
  color: Tint,
): void {
  const drop = height * share;
  b.at({ y: height - drop / 2 }, () => plate(b.paint('slats', color), rectangle(width, drop), 0.1 - reveal));
  box(b.paint('enamel', color, 0.6), [width, 0.05, 0.04], [0, height - drop, 0.11 - reveal], {
    omit: ['back', 'left', 'right'],
  });
}

/** A strip light under a shallow hood. */
export function drawBulkhead(b: MeshBuilder): void {
  box(b.paint('enamel', 'steel'), [0.2, 0.44, 0.08], [0, -0.4, 0.15], ON_WALL);
  box(b.paint('lamp', 'fluorescent', 0.7), [0.12, 0.36, 0.06], [0, -0.4, 0.21], { ...ON_WALL, bevelled: 'front' });
  b.paint('iron', 'soot');
  for (const y of [-0.5, -0.4, -0.3]) box(b, [0.15, 0.014, 0.08], [0, y, 0.21], ON_WALL);
  steadyLight(b, [0, -0.4, 0.6], 'fluorescent', 5);
}

/** A slab of concrete the width of the house, behind panels of colour, with what its tenants keep there. */
export function drawSlabBalcony(b: MeshBuilder, house: House): void {
  const [width, reach] = [house.width - 0.5, 0.85];
  box(b.paint('concrete', house.trimColor), [width, 0.18, reach], [0, 0, reach / 2], ON_WALL);
  const panels = Math.max(1, Math.round(width / 1.3));
  for (const x of spread(panels, -width / 2, width / 2)) {
    box(
      b.paint('slats', house.shutterColor, b.random.range(0.7, 1.2)),
      [width / panels - 0.1, 0.62, 0.03],
      [x, 0.52, reach - 0.04],
      OPEN_ENDED,
    );
    const kept = b.random.pick(['plant', 'washing', 'nothing', 'nothing']);
    if (kept === 'plant') drawFoliage(b, [x, 1.1, reach - 0.2], 0.25, 6, 'leaf', 0.6);
    if (kept === 'washing')
      b.at({ x, y: 1.02, z: reach + 0.04 }, () =>
        drawHanging(b.paint('cloth', b.random.pick(['linen', 'fuchsia', 'woad'])), { width: 0.6, height: 0.7 }),
      );
  }
  b.at({ y: 0.09 }, () => drawRailing(b, aroundLedge(width / 2, reach), 0.92, 'glazingBars', 'steel'));
  solidBox(b, [width, 1.2, reach], [0, 0.5, reach / 2]);
}
